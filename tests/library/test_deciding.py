import subprocess

import pytest

from skillgit import BadUsage, Blocked, Conflict, Library, NotFound, Refused, Stale
from tests.helpers import git, skill_text, token, write_files


def test_approval_is_a_merge_and_publishes(library, target):
    proposal = library.propose_patch("deploy", "8080", "9090")
    assert library.approve(proposal.id[:9]).state == "applied"
    assert git(library.path, "rev-parse", "main^2") == proposal.commit
    assert git(library.path, "for-each-ref", "--format=%(refname)") == "refs/heads/main"
    assert git(library.path, "status", "--porcelain") == ""
    assert "9090" in (target / "deploy/SKILL.md").read_text()
    assert library.inspect(proposal.id).base == proposal.base
    with pytest.raises(Conflict, match="already applied"):
        library.approve(proposal.id)


def test_the_second_of_two_edits_is_stale_until_rebased(library):
    first = library.propose_patch("deploy", "Build the image", "Build it")
    second = library.propose_patch("deploy", "Tell the team", "Tell everyone")
    library.approve(first.id)
    assert [proposal.state for proposal in library.proposals()] == ["stale"]
    with pytest.raises(Stale) as caught:
        library.approve(second.id)
    assert caught.value.hint == f"skillgit rebase {second.id}"
    rebased = library.rebase(second.id)
    assert (
        rebased.state == "pending" and git(library.path, "rev-parse", f"{rebased.commit}^") == second.commit
    )
    library.approve(second.id)
    assert "Build it" in library.show("deploy").content and "Tell everyone" in library.show("deploy").content


def test_a_supporting_file_is_bound_to_skill_md_too(library):
    proposal = library.propose_write("deploy", "notes.md", "x")
    library.propose_create("other", skill_text("other"), approve=True)
    assert library.inspect(proposal.id).state == "pending"
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert library.inspect(proposal.id).outdated == ["skills/deploy/SKILL.md"]


def test_a_persons_commit_in_between_stays(library):
    proposal = library.propose_patch("deploy", "8080", "9090", origin="agent")
    write_files(library.path, {"skills/deploy/SKILL.md": skill_text().replace("8080", "7070")})
    git(library.path, "commit", "-am", "Mine")
    with pytest.raises(Stale):
        library.approve(proposal.id)
    with pytest.raises(Conflict) as caught:
        library.rebase(proposal.id)
    shown = caught.value.conflicts["skills/deploy/SKILL.md"]
    assert "7070" in shown and "9090" in shown and "7070" in library.show("deploy").content


@pytest.mark.parametrize("how", ["edited", "staged", "deleted", "untracked", "chmod"])
def test_uncommitted_work_is_never_overwritten(library, how):
    proposal = library.propose(
        lambda draft: (draft.patch("deploy", "8080", "9"), draft.write("deploy", "new.md", "x"))
    )
    file = library.path / "skills/deploy" / ("new.md" if how == "untracked" else "SKILL.md")
    {"deleted": file.unlink, "chmod": lambda: file.chmod(0o755)}.get(how, lambda: file.write_text("mine"))()
    if how == "staged":
        git(library.path, "add", "-A")
        file.write_text(skill_text())
    before = git(library.path, "status", "--porcelain"), library.store.head
    with pytest.raises(Conflict, match="uncommitted"):
        library.approve(proposal.id)
    assert (git(library.path, "status", "--porcelain"), library.store.head) == before


def test_unrelated_uncommitted_work_is_kept(library):
    write_files(library.path, {"staged.txt": "a", "loose.txt": "b"})
    git(library.path, "add", "staged.txt")
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert git(library.path, "status", "--porcelain").splitlines() == ["A  staged.txt", "?? loose.txt"]


def test_approval_works_while_another_branch_is_checked_out(library, target, tmp_path):
    proposal = library.propose_patch("deploy", "8080", "9090")
    git(library.path, "switch", proposal.branch)
    assert "8080" in (target / "deploy/SKILL.md").read_text()
    revised = library.propose_patch("deploy", "9090", "9191", onto=proposal.id)
    with pytest.raises(Conflict, match="checked out"):
        library.reject(proposal.id)
    git(library.path, "worktree", "add", tmp_path / "linked", "main")
    library.approve(revised.id)
    assert library.inspect(revised.id).state == "applied"
    for folder in (library.path, tmp_path / "linked"):
        assert git(folder, "status", "--porcelain") == ""
        assert "9191" in (folder / "skills/deploy/SKILL.md").read_text()


@pytest.mark.parametrize(("verb", "state"), [("reject", "rejected"), ("quarantine", "quarantined")])
def test_a_decision_is_recorded_and_can_be_undone(library, verb, state):
    proposal = library.propose_patch("deploy", "8080", "9090")
    with pytest.raises(Blocked):
        getattr(library, verb)(proposal.id, f"leaks {token()}")
    getattr(library, verb)(proposal.id, "Not now")
    git(library.path, "gc", "--prune=now")
    assert library.proposals() == [] and git(library.path, "branch", "--list", "proposal/*") == ""
    assert [(p.id, p.reason) for p in library.proposals(state)] == [(proposal.id, "Not now")]
    assert library.reopen(proposal.id) == proposal
    assert git(library.path, "rev-list", "--count", f"refs/skillgit/decisions/{proposal.id}") == "2"
    assert library.approve(proposal.id).state == library.inspect(proposal.id).state == "applied"


def test_a_prefix_must_be_unique(library):
    library.propose_patch("deploy", "8080", "1")
    library.propose_patch("deploy", "8080", "2")
    with pytest.raises(BadUsage, match="several"):
        library.approve("deploy")
    with pytest.raises(NotFound):
        library.approve("")


def test_where_a_forge_approves_everything_is_a_proposal(library):
    library.config("approval", "pull-request")
    head = library.store.head
    for outcome in (library.pin("deploy"), library.rollback("deploy"), library.config("max_skills", 5)):
        assert outcome.state == "pending"
        with pytest.raises(Refused, match="pull request"):
            library.approve(outcome.id)
    assert library.store.head == head


def test_commits_are_signed_for_a_user_who_signs(home):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", home / "key"], check=True)
    (home / "signers").write_text(f"me@example.com {(home / 'key.pub').read_text()}")
    (home / ".gitconfig").write_text(
        f"[user]\nname = Me\nemail = me@example.com\nsigningkey = {home}/key\n[commit]\ngpgsign = true\n"
        f'[gpg]\nformat = ssh\n[gpg "ssh"]\nallowedSignersFile = {home}/signers\n'
    )
    library = Library.init(home / "library")
    library.propose_create("deploy", skill_text(), approve=True)
    assert git(library.path, "log", "--format=%G? %an").splitlines() == ["G Me"] * 3


def test_a_file_can_take_the_place_of_a_folder(library, tmp_path):
    library.propose_write("deploy", "notes/a.md", "a", approve=True)
    (library.path / "skills/deploy/notes/empty").mkdir()
    with pytest.raises(Conflict, match="both a file and a folder"):
        library.propose_write("deploy", "notes", "x")
    library.propose_edit(
        "deploy", write_files(tmp_path / "new", {"SKILL.md": skill_text(), "notes": "x"}), approve=True
    )
    assert git(library.path, "status", "--porcelain") == ""


def test_removing_a_skill_that_has_gained_a_file_is_a_conflict(library):
    removal = library.propose_remove("deploy")
    library.propose_write("deploy", "new.md", "x", approve=True)
    with pytest.raises(Conflict, match="skills/deploy"):
        library.approve(removal.id)
