"""Pull-request approval, with plain git in the forge's place."""

import pytest

from skillgit import Library, Refused, Stale
from tests.helpers import git, skill_text, try_git, write_files
from tests.sync.machines import add_to_branch, clone, commit, holds, kinds, live, port, refs

pytestmark = pytest.mark.slow


def squash(plain, branch):
    git(plain, "pull", "--quiet")
    git(plain, "merge", "--squash", f"origin/{branch}")
    git(plain, "commit", "-m", "A squash with no trailers")
    git(plain, "push", "--quiet")


def test_nothing_leaves_until_pr_sends_it(team, remote, cli):
    proposal = port(team, 9090)
    team.reject(port(team, 1).id)
    rollback = team.rollback("backup")
    before = refs(remote)
    team.sync()
    assert refs(remote) == before and rollback.state == "pending"
    refusal = cli("approve", proposal.id)
    assert refusal.code == 3 and f"skillgit pr {proposal.id}" in refusal.err

    result = cli("pr", proposal.id)
    assert result.code == 0 and f"open a pull request from {proposal.branch} into main" in result.out
    assert refs(remote) == before | {f"refs/heads/{proposal.branch}": proposal.commit}


def test_a_local_commit_cannot_switch_the_forge_off(team, remote):
    before = refs(remote)
    commit(team.path, {"skillgit.yaml": "format: 1\n", "skills/deploy/SKILL.md": skill_text(body="Mine.\n")})
    later = port(team, 1, "backup")
    assert team.settings.approval == "pull-request" and live(team) == skill_text()

    assert kinds(team.sync()) == ["proposed"]
    assert refs(remote) == before and team.store.head == before["refs/heads/main"]
    assert sorted(proposal.skills for proposal in team.proposals()) == [["backup"], ["deploy"]]
    team.pr(later.id)
    assert not holds(remote, "Mine.")


def test_switching_to_pull_requests_and_back(laptop, server, plain):
    port(server, 9090, approve=True)
    laptop.config("approval", "pull-request")
    laptop.sync()
    assert kinds(server.sync()) == ["proposed"] and "port 8080" in live(server)

    back = laptop.config("approval", "local")
    laptop.pr(back.id)
    squash(plain, back.branch)
    server.sync()
    server.approve(server.proposals()[0].id)
    server.sync(), laptop.sync()
    assert "port 9090" in live(laptop)


def test_a_personal_library_that_joins_a_team_keeps_its_facts_here(team, remote, home):
    desk = Library.init(home / "desk", [home / "desk-skills"])
    desk.propose_create("notes", skill_text("notes"), approve=True)
    desk.remember("The user likes green tea.", approve=True)
    clone(remote, "desk")
    facts, notes = sorted(desk.proposals(), key=lambda proposal: proposal.skills)
    desk.pr(notes.id)
    with pytest.raises(Refused, match="personal facts"):
        desk.pr(facts.id)
    assert holds(remote, "name: notes") and not holds(remote, "green tea")


@pytest.mark.parametrize("related", [False, True])
def test_a_proposal_reopened_after_joining_carries_no_personal_skill(laptop, server, remote, home, related):
    desk = server if related else Library.init(home / "desk", [home / "desk-skills"])
    desk.propose_create("diary", skill_text("diary", "Dear diary.\n"), approve=True)
    old = desk.propose_create("notes", skill_text("notes"), message="Add notes", origin="agent")
    desk.reject(old.id)
    laptop.config("approval", "pull-request")
    laptop.sync()
    clone(remote, desk.path.name)
    desk.reopen(old.id)
    if related:
        desk.rebase(old.id)
    assert "the trunk has dropped" in try_git(desk.path, "push", "origin", old.branch).stderr
    desk.pr(old.id)
    sent = desk.inspect(old.id)
    assert (sent.skills, sent.message, sent.origin) == (["notes"], "Add notes", "agent")
    assert holds(remote, "name: notes") and not holds(remote, "Dear diary")


def test_a_dropped_commit_does_not_leave_as_a_proposal(team, remote):
    commit(team.path, {"skills/diary/SKILL.md": skill_text("diary", "Dear diary.\n")})
    git(team.path, "rm", "-r", "skills/diary")
    git(team.path, "branch", "proposal/old", commit(team.path, {"skills/deploy/notes.md": "Notes.\n"}))
    team.sync()
    with pytest.raises(Refused, match="the trunk has dropped"):
        team.pr("old")
    assert not holds(remote, "Dear diary")


@pytest.mark.parametrize(
    ("message", "steps", "state"),
    [
        (None, "Uno.\n", "applied"),
        ("Merged in {branch} (pull request #4)", "Uno.\n", "applied"),
        ("Add the steps", "One.\nTwo.\nTres.\n", "applied"),
        ("Another way than {branch}", "One.\nDos.\nTres.\n", "rejected"),
    ],
)
def test_a_squash_that_a_reviewer_altered(team, plain, remote, message, steps, state):
    proposal = team.propose_edit("deploy", skill_text() + "One.\nTwo.\nThree.\n")
    team.pr(proposal.id)
    git(plain, "pull", "--quiet")
    git(plain, "merge", "--squash", f"origin/{proposal.branch}")
    write_files(plain, {"skills/deploy/SKILL.md": skill_text() + steps})
    git(plain, "commit", "--all", *(["-m", message.format(branch=proposal.branch)] if message else []))
    git(plain, "push", "origin", "main", f":{proposal.branch}")
    assert team.sync().decisions_arrived == {proposal.id: state}
    if state == "applied":
        undone = team.rollback(proposal.id)
        assert team.show("deploy", revision=undone.commit).content == skill_text()


@pytest.mark.parametrize("deleted", [True, False])
def test_a_squash_beside_another_edit_is_applied(team, plain, remote, deleted):
    proposal = port(team, 9090)
    team.pr(proposal.id)
    git(plain, "pull", "--quiet")
    commit(plain, {"skills/deploy/SKILL.md": skill_text() + "One more line.\n"})
    git(plain, "push", "--quiet")
    squash(plain, proposal.branch)
    if deleted:
        git(remote, "branch", "-D", proposal.branch)
    assert team.sync().decisions_arrived == {proposal.id: "applied"}
    assert "port 9090" in live(team) and not team.sync().waiting and not clone(remote, "new").proposals()
    squash(plain, team.pr(team.rollback(proposal.id).id).branch)
    assert not team.sync().waiting and live(team) == skill_text() + "One more line.\n"


def test_a_reviewers_commits_are_picked_up_and_never_overwritten(team, plain, remote):
    proposal = port(team, 9090)
    team.pr(proposal.id)
    theirs = add_to_branch(plain, proposal.branch, {"skills/deploy/notes.md": "From the reviewer.\n"})
    team.propose_patch("deploy", "Tell the team", "Tell everyone", onto=proposal.id)
    sent = team.pr(proposal.id)
    assert sent.commit == git(remote, "rev-parse", proposal.branch)
    assert team.store.repo.contains(sent.commit, theirs) and holds(remote, "Tell everyone")


def test_a_deleted_branch_rejects_and_a_restored_one_reopens(team, remote):
    proposal = port(team, 9090)
    team.pr(proposal.id)
    git(remote, "branch", "-D", proposal.branch)
    assert team.sync().decisions_arrived == {proposal.id: "rejected"}
    git(remote, "branch", proposal.branch, proposal.commit)
    assert team.sync().waiting == [proposal.id]


def test_only_its_senders_rejection_withdraws_a_pull_request(team, remote):
    proposal = port(team, 9090)
    team.pr(proposal.id)
    colleague = clone(remote, "colleague")
    colleague.reject(proposal.id)
    assert not colleague.sync().waiting and refs(remote, "refs/heads/proposal")
    team.reject(proposal.id)
    team.sync()
    assert list(refs(remote)) == ["refs/heads/main"]


def test_pr_refuses_what_is_stale_or_was_not_seen(team, plain):
    proposal = port(team, 9090)
    port(team, 9091, was=9090, onto=proposal.id)
    with pytest.raises(Stale, match="that you saw"):
        team.pr(proposal.id, proposal.commit)
    git(plain, "pull", "--quiet")
    commit(plain, {"skills/deploy/SKILL.md": skill_text() + "One more line.\n"})
    git(plain, "push", "--quiet")
    with pytest.raises(Stale, match="is stale"):
        team.pr(proposal.id)
    team.rebase(proposal.id)
    assert team.pr(proposal.id).action == "pushed"
