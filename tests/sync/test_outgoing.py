"""What may not leave the machine, by sync or by plain git."""

import re

import pytest

from skillgit import Refused
from tests.helpers import UNSAFE, git, skill_text, token, try_git
from tests.sync.machines import commit, holds, hook, kinds, port, refs


def test_a_secret_in_history_is_not_pushed_and_the_hint_removes_it(laptop, remote, cli):
    commit(laptop.path, {"skills/deploy/SKILL.md": skill_text() + token()})
    commit(laptop.path, {"skills/deploy/SKILL.md": skill_text() + "Ask for the token.\n"})
    above = port(laptop, 1, "backup")

    pushed, synced = try_git(laptop.path, "push"), cli("sync")
    assert pushed.returncode and synced.code == 3
    assert not holds(remote, token()) and token() not in pushed.stderr + synced.out + synced.err

    git(laptop.path, *re.search(r"git (reset --soft \w+)", pushed.stderr)[1].split())
    git(laptop.path, "commit", "-m", "Say where the token is")
    assert [(item.kind, item.subject) for item in laptop.sync().attention] == [("held", above.id)]
    assert holds(remote, "Ask for the token") and not holds(remote, token())


def test_blocked_text_in_history_is_not_synced_and_the_hint_removes_it(laptop, remote):
    commit(laptop.path, {"skills/deploy/SKILL.md": skill_text() + UNSAFE})
    commit(laptop.path, {"skills/deploy/SKILL.md": skill_text() + "Be careful.\n"})
    [held] = laptop.sync().attention
    assert held.kind == "held" and "(in commit " in held.message and not holds(remote, UNSAFE)

    git(laptop.path, *re.search(r"git (reset --soft \w+)", held.hint)[1].split())
    git(laptop.path, "commit", "-m", "Warn")
    assert not laptop.sync().attention
    assert holds(remote, "Be careful") and not holds(remote, UNSAFE)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["skills/deploy/notes.md", "skills/new/SKILL.md"])
def test_blocked_text_in_a_proposals_history_stays_here(laptop, remote, path):
    git(laptop.path, "switch", "--create", "proposal/mended")
    commit(laptop.path, {path: skill_text("new") + UNSAFE})
    commit(laptop.path, {path: skill_text("new")})
    git(laptop.path, "switch", "main")
    assert kinds(laptop.sync()) == ["held"]
    with pytest.raises(Refused, match="in commit"):
        laptop.pr("mended")
    assert not holds(remote, UNSAFE)


@pytest.mark.slow
def test_blocked_text_that_the_remote_has_already_holds_nothing_back(laptop, plain):
    proposal = port(laptop, 1, "backup")
    commit(plain, {"skills/deploy/SKILL.md": skill_text() + UNSAFE})
    git(plain, "push")
    laptop.sync()
    laptop.rebase(proposal.id)
    synced = laptop.sync()
    assert kinds(synced) == ["blocked"] and synced.proposals_sent == [proposal.id]


def test_a_secret_in_a_message_or_on_another_branch_is_not_pushed(laptop, remote):
    git(laptop.path, "switch", "--create", "proposal/by-hand")
    commit(laptop.path, {"skills/deploy/notes.md": "Notes.\n"}, f"Use {token()}")
    assert try_git(laptop.path, "push", "origin", "HEAD:refs/heads/other").returncode
    assert kinds(laptop.sync()) == ["held"]
    assert not holds(remote, token())


def test_a_waived_secret_may_leave(laptop):
    commit(laptop.path, {"skills/deploy/SKILL.md": skill_text() + token()})
    [found] = laptop.status().notices[0].findings
    laptop.waive(found.fingerprint, "a made-up sample")
    git(laptop.path, "push")


@pytest.mark.parametrize("verb", [pytest.param("reject", marks=pytest.mark.slow), "quarantine"])
def test_plain_git_cannot_push_what_was_decided_against(laptop, remote, verb):
    first = port(laptop, 1111)
    revised = port(laptop, 2222, was=1111, onto=first.id)
    getattr(laptop, verb)(first.id)
    before = refs(remote)
    attempts = [
        ["--mirror"],
        ["origin", "refs/skillgit/*:refs/skillgit/*"],
        *(["origin", f"{sha}:refs/heads/copy"] for sha in (first.commit, revised.commit)),
    ]
    for attempt in attempts:
        result = try_git(laptop.path, "push", *attempt)
        assert result.returncode and "hint:" in result.stderr
    assert refs(remote) == before
    record = try_git(laptop.path, "push", "origin", f"refs/skillgit/decisions/{first.id}")
    assert bool(record.returncode) == (verb == "quarantine")


def test_the_users_own_hook_can_refuse_a_sync(laptop, cli):
    hook(laptop.path / ".git", "pre-push", "echo not on Fridays >&2; exit 1")
    port(laptop, 9090, approve=True)
    result = cli("sync")
    assert result.code == 1 and "not on Fridays" in result.err


@pytest.mark.slow
def test_no_side_door_lets_a_secret_or_quarantined_content_out(laptop):
    git(laptop.path, "tag", "--annotate", "v1", "-m", f"Use {token()}")
    git(laptop.path, "switch", "--create", "proposal/two")
    first = commit(laptop.path, {"skills/deploy/one.md": "One.\n"})
    commit(laptop.path, {"skills/deploy/two.md": "Two.\n"})
    git(laptop.path, "switch", "main")
    laptop.quarantine("two")
    for refspec in ("v1", f"main:refs/heads/x-{token()}", f"{first}:refs/heads/copy"):
        assert try_git(laptop.path, "push", "origin", refspec).returncode


def test_facts_do_not_leave_with_the_switch_to_pull_requests(laptop, remote):
    laptop.remember("The user likes green tea.", approve=True)
    laptop.forget(laptop.memory()[0].id, approve=True)
    laptop.config("approval", "pull-request")
    assert kinds(laptop.sync()) == ["held"] and not holds(remote, "green tea")
