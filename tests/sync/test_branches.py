"""What a sync does to proposals and decisions."""

import pytest

from tests.helpers import UNSAFE, git, skill_text, write_files
from tests.sync.machines import add_to_branch, clone, commit, holds, kinds, live, port, refs, states

pytestmark = pytest.mark.slow


@pytest.fixture
def shared(laptop, server):
    """A pending proposal that both machines have."""
    proposal = port(laptop, 9090)
    assert laptop.sync().proposals_sent == server.sync().proposals_arrived == [proposal.id]
    return proposal


def everyone(*libraries):
    for library in (*libraries, *libraries):
        library.sync()


def test_a_proposal_is_approved_on_another_machine(laptop, server, shared, remote):
    server.approve(shared.id)
    server.sync()
    assert laptop.sync().decisions_arrived == {shared.id: "applied"}
    assert "port 9090" in live(laptop)
    assert not refs(remote, "refs/heads/proposal") and not refs(laptop.path, "refs/heads/proposal")


def test_a_rejection_travels_and_can_be_undone_anywhere(laptop, server, shared, remote):
    server.reject(shared.id, "wrong port")
    everyone(server, laptop)
    for library in (laptop, server, clone(remote, "desk")):
        assert (library.inspect(shared.id).state, library.inspect(shared.id).reason) == (
            "rejected",
            "wrong port",
        )
    assert not refs(remote, "refs/heads/proposal")

    laptop.reopen(shared.id)
    everyone(laptop, server)
    assert server.inspect(shared.id).state == "pending"
    git(server.path, "branch", "-D", shared.branch)
    everyone(server, laptop)
    assert laptop.inspect(shared.id).state == "rejected"


@pytest.mark.parametrize("approver_first", [True, False])
def test_approval_beats_rejection(laptop, server, shared, approver_first):
    laptop.approve(shared.id), server.reject(shared.id)
    everyone(*((laptop, server) if approver_first else (server, laptop)))
    assert laptop.inspect(shared.id).state == server.inspect(shared.id).state == "applied"
    assert "port 9090" in live(server)


def test_two_rejections_keep_both_reasons(laptop, server, shared, remote):
    laptop.reject(shared.id, "too high"), server.reject(shared.id, "too low")
    everyone(laptop, server)
    chain = git(remote, "log", f"refs/skillgit/decisions/{shared.id}")
    assert "too high" in chain and "too low" in chain
    assert laptop.inspect(shared.id).reason == server.inspect(shared.id).reason


@pytest.mark.parametrize("verb", ["reject", "approve", "quarantine"])
def test_a_branch_that_was_added_to_is_never_deleted(laptop, server, shared, remote, verb):
    revised = server.propose_patch("deploy", "Tell the team", "Tell everyone", onto=shared.id)
    server.sync()
    getattr(laptop, verb)(shared.id)
    everyone(laptop, server)
    assert git(remote, "rev-parse", shared.branch) == revised.commit
    assert laptop.inspect(shared.id).state == ("quarantined" if verb == "quarantine" else "pending")


def test_revisions_on_two_machines_merge_or_split(laptop, server, shared):
    laptop.propose_patch("deploy", "Build the image", "Build it", onto=shared.id)
    server.propose_patch("deploy", "Tell the team", "Tell everyone", onto=shared.id)
    everyone(laptop, server)
    text = laptop.show("deploy", revision=shared.branch).content
    assert "Build it" in text and "Tell everyone" in text

    port(laptop, 1111, was=9090, onto=shared.id), port(server, 2222, was=9090, onto=shared.id)
    everyone(laptop, server)
    texts = "".join(laptop.show("deploy", revision=p.commit).content for p in laptop.proposals())
    assert "port 1111" in texts and "port 2222" in texts


def test_rejected_and_quarantined_content_stays_here(laptop, remote):
    rejected, quarantined = port(laptop, 1111), port(laptop, 2222)
    laptop.reject(rejected.id), laptop.quarantine(quarantined.id, "suspicious")
    laptop.sync()
    assert list(refs(remote, "refs/skillgit")) == [f"refs/skillgit/decisions/{rejected.id}"]
    assert not any(holds(remote, text) for text in ("port 1111", "port 2222", quarantined.id))

    laptop.reopen(quarantined.id)
    assert not laptop.sync().attention
    assert holds(remote, "port 2222") and not holds(remote, "suspicious")


def test_quarantining_a_shared_proposal_withdraws_it(laptop, server, shared, remote):
    laptop.quarantine(shared.id, "suspicious")
    everyone(laptop, server)
    assert (laptop.inspect(shared.id).state, server.inspect(shared.id).state) == ("quarantined", "rejected")
    assert not refs(remote, "refs/heads/proposal") and not holds(remote, "suspicious")


def test_an_unsafe_proposal_that_arrives_is_quarantined_until_mended(laptop, plain, remote, cli):
    git(plain, "push", "origin", "main:refs/heads/proposal/odd")
    assert cli("sync").code == 0 and not laptop.proposals()
    add_to_branch(plain, "proposal/odd", {"skills/deploy/SKILL.md": skill_text() + UNSAFE})
    before = refs(remote)

    result = cli("sync")
    assert result.code == 3 and "odd arrived unsafe" in result.out
    assert laptop.inspect("odd").state == "quarantined" and not refs(laptop.path, "refs/heads/proposal")
    assert cli("sync").code == 0 and refs(remote) == before

    add_to_branch(plain, "proposal/odd", {"skills/deploy/SKILL.md": skill_text() + "Be careful.\n"})
    assert cli("sync").code == 0 and laptop.inspect("odd").state == "pending"


def test_facts_and_drift_leave_only_once_approved(laptop, remote):
    fact = laptop.remember("The user likes green tea.")
    write_files(f"{laptop.path}-skills", {"deploy/SKILL.md": skill_text() + "A private note.\n"})
    laptop.publish()
    assert len(laptop.sync().waiting) == 2
    assert not holds(remote, "green tea") and not holds(remote, "A private note")
    laptop.approve(fact.id)
    laptop.sync()
    assert holds(remote, "green tea") and not holds(remote, "A private note")


def test_a_deletion_is_noticed_even_after_git_pruned_it(laptop, server, shared, remote):
    git(remote, "branch", "-D", shared.branch)
    git(laptop.path, "fetch", "--prune")
    assert laptop.sync().decisions_arrived == {shared.id: "rejected"}


def test_moving_to_a_new_remote_rejects_nothing(laptop, shared, home):
    git(home, "init", "--quiet", "--bare", "new.git")
    git(laptop.path, "remote", "set-url", "origin", home / "new.git")
    assert laptop.sync().proposals_sent == [shared.id]


@pytest.mark.parametrize("spelling", ["file://{}", "{}/", "../remote.git"])
def test_a_respelled_remote_is_the_same_one(laptop, server, shared, remote, spelling):
    server.quarantine(shared.id)
    server.sync()
    git(laptop.path, "remote", "set-url", "origin", spelling.format(remote))
    assert laptop.sync().decisions_arrived == {shared.id: "rejected"}
    assert not refs(remote, "refs/heads/proposal")


def test_what_is_missing_at_a_new_address_waits_for_a_person(laptop, server, shared, remote):
    server.quarantine(shared.id)
    server.sync()
    moved = remote.rename(remote.with_name("moved.git"))
    git(laptop.path, "remote", "set-url", "origin", moved)
    later = port(laptop, 1, "backup")
    for _ in range(2):
        [item] = laptop.sync().attention
        assert (item.kind, item.subject, laptop.inspect(shared.id).state) == ("skipped", shared.id, "pending")
        assert list(refs(moved, "refs/heads/proposal")) == [f"refs/heads/{later.branch}"]
    git(laptop.path, *item.hint.rpartition(": git ")[2].split())
    assert not laptop.sync().attention and git(moved, "rev-parse", shared.branch) == shared.commit


@pytest.mark.parametrize(("by_git", "pulled"), [(False, False), (True, False), (False, True)])
def test_an_approval_that_loses_a_conflict_is_not_applied(laptop, server, shared, remote, by_git, pulled):
    kept = port(laptop, 1, "backup", approve=True)
    if by_git:
        git(laptop.path, "merge", "--no-ff", shared.branch)
    else:
        laptop.approve(shared.id)
    port(server, 2222, approve=True)
    server.sync(), laptop.sync()
    if pulled:
        git(server.path, "pull")
    everyone(server, laptop)
    [heir] = laptop.proposals()
    for library in (laptop, server, clone(remote, "desk")):
        library.publish()
        lost = library.inspect(shared.id)
        assert lost.state == "rejected" and ("came first" if pulled else heir.id) in lost.reason
        assert states(library) == states(laptop) and states(library)[kept.id] == "applied"
        assert shared.id not in [step.proposal for step in library.log()]
    assert list(refs(remote, "refs/heads/proposal")) == [f"refs/heads/{heir.branch}"]
    server.approve(heir.id)
    assert "port 9090" in live(server)


def test_a_decided_branch_that_is_checked_out_waits(laptop, server, shared):
    git(server.path, "switch", shared.branch)
    laptop.reject(shared.id)
    laptop.sync()
    assert kinds(server.sync()) == ["skipped"]
    git(server.path, "switch", "main")
    everyone(server, laptop)
    assert laptop.inspect(shared.id).state == server.inspect(shared.id).state == "rejected"


def test_changes_arrive_past_many_old_decisions(laptop, server, shared, home):
    for number in range(30):
        laptop.reject(port(laptop, number, "backup").id)
    laptop.sync()
    for number, key in enumerate(["gitdir:**/.skillgit/", "gitdir:**/.skillgit/.git"]):
        # The remote is reachable only through configuration that is conditional on the git folder.
        write_files(home, {"route": f'[url "{home}/remote.git"]\ninsteadOf = {home}/alias\n'})
        write_files(home, {".gitconfig": f'[includeIf "{key}"]\npath = route\n'})
        git(laptop.path, "remote", "set-url", "origin", home / "alias")
        server.propose_write("backup", f"{number}.md", "A note.\n", approve=True)
        server.sync()
        assert laptop.sync().arrived == ["backup"]
    assert (laptop.store.state / "fetching").exists() and not git(laptop.path, "fsck", "--no-dangling")


def test_refs_that_are_no_decisions_are_ignored(laptop, plain, shared):
    blob = git(plain, "rev-parse", "HEAD:skillgit.yaml")
    empty = git(plain, "hash-object", "-t", "tree", "-w", "/dev/null")
    claim = (
        f"Apply\n\nSkill-Proposal: x\nSkill-Decision: applied\nSkill-Landed: {blob} {blob}\nSkill-Commit: ?"
    )
    pushed = {
        "blob": blob,
        shared.id: commit(plain, {"a": "a"}),
        "x": git(plain, "commit-tree", "-m", claim, empty),
    }
    git(plain, "push", "origin", *(f"{sha}:refs/skillgit/decisions/{id}" for id, sha in pushed.items()))
    git(plain, "push", "origin", f"{blob}:refs/skillgit/usage/1", "HEAD:refs/skillgit/kept/y")

    assert kinds(laptop.sync()) == ["skipped", "skipped"]
    assert {p.id: p.state for p in laptop.proposals("all")}[shared.id] == "pending"
    assert set(refs(laptop.path, "refs/skillgit")) == {
        "refs/skillgit/decisions/x",
        f"refs/skillgit/kept/{shared.id}",
    }
