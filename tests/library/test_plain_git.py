"""Whatever a person does with plain git means the same as our verb for it."""

import os
import shutil

import pytest

from skillgit import Blocked, Library
from tests.helpers import UNSAFE, git, skill_text, token, try_git, write_files


def edit(library, old="8080", new="9090", folder=None):
    file = (folder or library.path) / "skills/deploy/SKILL.md"
    file.write_text(file.read_text().replace(old, new))


def branch(library, name="x", *options, **change):
    git(library.path, "switch", "-c", f"proposal/{name}")
    edit(library, **change)
    git(library.path, "commit", "-am", "Move the port", *options)
    git(library.path, "switch", "main")


def published(target):
    return (target / "deploy/SKILL.md").read_text()


@pytest.mark.parametrize("style", ["--ff", "--no-ff", "--squash"])
def test_the_lifecycle(library, target, style):
    branch(library)
    [proposal] = library.proposals()
    assert (proposal.id, proposal.origin, proposal.message) == ("x", "person", "Move the port")
    assert "8080" in published(target)

    git(library.path, "merge", style, "proposal/x")
    if style == "--squash":
        git(library.path, "commit", "-m", "Squashed")
    assert "9090" in published(target) and library.inspect("x").state == "applied"
    git(library.path, "branch", "-D", "proposal/x")
    assert library.inspect("x").state == "applied" and library.inspect("x").base == proposal.base
    assert "x" in [proposal.id for proposal in library.proposals("applied")]

    git(library.path, "revert", *(["-m", "1"] * (style == "--no-ff")), "HEAD")
    assert "8080" in published(target) and library.inspect("x").state == "applied"


def test_a_fast_forwarded_proposal_can_be_rolled_back_by_id(library):
    branch(library)
    git(library.path, "merge", "proposal/x")
    library.rollback("x")
    assert library.show("deploy").content == skill_text()


def test_deleting_a_branch_rejects_it(library):
    branch(library)
    git(library.path, "branch", "-D", "proposal/x")
    assert [proposal.id for proposal in library.proposals("rejected")] == ["x"]
    library.publish()
    assert library.reopen("x").state == "pending"


def test_a_branch_with_no_commit_is_no_proposal_yet(library):
    git(library.path, "branch", "proposal/empty")
    assert "empty" not in [proposal.id for proposal in library.proposals("all")]


def test_a_reset_publishes(library, target):
    library.propose_patch("deploy", "8080", "9090", approve=True)
    git(library.path, "reset", "--hard", "HEAD^")
    assert "8080" in published(target) and len(library.log("deploy")) == 1


def test_an_unsafe_commit_is_refused_even_if_the_file_is_cleaned(library):
    edit(library, "Tell", f"{UNSAFE}Tell")
    assert "skills/deploy/SKILL.md:" in try_git(library.path, "commit", "-am", "Unsafe").stderr
    git(library.path, "add", "-A")
    write_files(library.path, {"skills/deploy/SKILL.md": skill_text()})
    assert try_git(library.path, "commit", "-m", "Unsafe").returncode
    assert len(library.log("deploy")) == 1


def test_what_skips_the_hook_is_never_published(library, target, tmp_path):
    edit(library, "Tell", f"{UNSAFE}Tell")
    assert "last good version" in try_git(library.path, "commit", "-am", "Unsafe", "--no-verify").stderr
    assert [notice.kind for notice in library.status().notices] == ["blocked"]
    with pytest.raises(Blocked):
        library.publish().enforce()
    library.config("targets", [target, tmp_path / "second"])
    assert published(target) == published(tmp_path / "second") == skill_text()
    library.rollback("deploy")
    assert library.status().notices == []


def test_an_unsafe_branch_cannot_be_approved_or_merged(library):
    branch(library, "x", "--no-verify", old="Tell", new=f"{UNSAFE}Tell")
    assert library.inspect("x").verdict == "block"
    with pytest.raises(Blocked):
        library.approve("x")
    assert try_git(library.path, "merge", "--no-ff", "proposal/x").returncode


def test_a_secret_in_an_earlier_commit_stops_approval(library):
    git(library.path, "switch", "-c", "proposal/x")
    for old, new in (("8080", token()), (token(), "9090")):
        edit(library, old, new)
        git(library.path, "commit", "-am", "Port", "--no-verify")
    git(library.path, "switch", "main")
    with pytest.raises(Blocked, match="in commit"):
        library.approve("x")


def test_a_stale_proposal_cannot_be_merged(library):
    branch(library)
    library.propose_patch("deploy", "Tell the team", "Tell all", approve=True)
    assert "is stale" in try_git(library.path, "merge", "proposal/x").stderr
    assert "is stale" in try_git(library.path, "commit", "-m", "Anyway").stderr
    git(library.path, "merge", "--abort")
    library.rebase("x")
    git(library.path, "merge", "--no-ff", "proposal/x")
    assert library.inspect("x").state == "applied"


def test_a_staged_finding_can_be_waived(library, target):
    write_files(library.path, {"skills/deploy/up.sh": UNSAFE})
    git(library.path, "add", "-A")
    for line in try_git(library.path, "commit", "-m", "Up").stderr.splitlines():
        if ", fingerprint " in line:
            assert library.waive(line.split()[-1], "Our own host").where == "staged"
    git(library.path, "commit", "-m", "Up")
    assert (target / "deploy/up.sh").exists() and git(library.path, "status", "--porcelain") == ""


def test_a_waiver_counts_only_once_accepted_here(library, tmp_path):
    with pytest.raises(Blocked) as caught:
        library.propose_write("deploy", "up.sh", UNSAFE)
    marks = [found.fingerprint for found in caught.value.findings]
    library.propose_write("deploy", "up.sh", UNSAFE, waive=marks, reason="Ours", approve=True)
    git(tmp_path, "clone", library.path, "clone")
    clone = Library.init(tmp_path / "clone", [tmp_path / "target"])
    assert not (tmp_path / "target/deploy/up.sh").exists()
    for notice in clone.status().notices:
        for found in notice.findings:
            clone.waive(found.fingerprint, "Checked")
    assert (tmp_path / "target/deploy/up.sh").exists() and clone.store.head == library.store.head


def hook(folder, name, marker):
    write_files(folder, {name: f'#!/bin/sh\necho "${{0##*/}}" >> {marker}\n'}).joinpath(name).chmod(0o755)


@pytest.mark.parametrize("place", ["default", "global", "local"])
def test_the_users_own_hooks_still_run(home, tmp_path, place):
    root, marker = tmp_path / "library", tmp_path / "ran"
    git(tmp_path, "init", "-b", "main", root)
    folder = root / ".git/hooks" if place == "default" else home / "hooks"
    if place != "default":
        git(root, "config", f"--{place}", "core.hooksPath", "~/hooks")
    for name in ("pre-commit", "commit-msg"):
        hook(folder, name, marker)
    before = sorted(folder.iterdir()), git(root, "config", "--list", "--global") if place == "global" else ""
    library = Library.init(root)
    library.propose_create("deploy", skill_text(), approve=True)
    edit(library)
    git(root, "commit", "-am", "Port")
    assert marker.read_text().split() == ["pre-commit", "commit-msg"]
    edit(library, "Tell", f"{UNSAFE}Tell")
    assert try_git(root, "commit", "-am", "Unsafe").returncode
    assert before == (
        sorted(folder.iterdir()),
        git(root, "config", "--list", "--global") if place == "global" else "",
    )


def test_hooks_need_no_path_and_refuse_without_skillgit(library, target):
    bare = {"PATH": os.path.dirname(shutil.which("git")) + ":/bin"}
    edit(library)
    git(library.path, "commit", "-am", "Port", env=bare)
    assert "9090" in published(target)
    (library.store.state / "python").write_text("/gone/python\n")
    edit(library, "9090", "1")
    assert "skillgit cannot be run" in try_git(library.path, "commit", "-am", "Port", env=bare).stderr


def test_hooks_guard_a_linked_work_tree_and_a_moved_library(library, tmp_path):
    git(library.path, "worktree", "add", tmp_path / "linked", "-b", "proposal/y")
    edit(library, "Tell", f"{UNSAFE}Tell", tmp_path / "linked")
    assert "fingerprint" in try_git(tmp_path / "linked", "commit", "-am", "Unsafe").stderr
    moved = library.path.rename(tmp_path / "moved library")
    edit(library, "Tell", f"{UNSAFE}Tell", moved)
    assert "fingerprint" in try_git(moved, "commit", "-am", "Unsafe").stderr


def test_a_skills_attributes_alter_no_bytes(library, target):
    write_files(
        library.path, {"skills/deploy/.gitattributes": "* text eol=lf -diff\n", "skills/deploy/a.md": "a\r\n"}
    )
    git(library.path, "add", "-A")
    assert "+a" in git(library.path, "diff", "--cached")
    assert "git-attributes" in try_git(library.path, "commit", "-m", "Add").stderr
    assert (target / "deploy/a.md").read_bytes() == b"a\r\n"


@pytest.mark.parametrize("file", ["skillgit.yaml", "rules.yaml"])
def test_broken_settings_are_refused_and_can_be_mended(library, file):
    write_files(library.path, {file: "approval: [\n"})
    git(library.path, "add", "-A")
    assert try_git(library.path, "commit", "-m", "Break").returncode
    git(library.path, "commit", "-m", "Break", "--no-verify")
    assert not all(check.ok for check in library.doctor())
    git(library.path, "revert", "--no-commit", "HEAD")
    git(library.path, "commit", "-m", "Mend")
    assert all(check.ok for check in library.doctor())


def test_a_stale_proposal_cannot_be_squashed(library):
    branch(library)
    library.propose_patch("deploy", "Tell the team", "Tell all", approve=True)
    git(library.path, "merge", "--squash", "proposal/x")
    assert "is stale" in try_git(library.path, "commit", "-m", "Anyway").stderr


def test_a_secret_in_a_commit_message_is_masked(library):
    edit(library)
    git(library.path, "commit", "-am", f"Use {token()}")
    assert token() not in library.log()[0].message
    assert token() not in library.rollback("deploy").message


@pytest.mark.parametrize("second", ["x", "x/again"])
def test_a_reused_name_loses_no_commit(library, second):
    tips = []
    for name, port in (("x", "1"), (second, "2")):
        branch(library, name, new=port)
        tips.append(git(library.path, "rev-parse", f"proposal/{name}"))
        library.publish()
        git(library.path, "branch", "-D", f"proposal/{name}")
    assert set(tips) <= set(git(library.path, "rev-list", "--all").split())


def test_a_pull_that_merges_hides_no_applied_proposal(library, tmp_path):
    git(tmp_path, "clone", library.path, "clone")
    clone = Library.init(tmp_path / "clone", [tmp_path / "target"])
    clone.pin("deploy")
    proposal = library.propose_patch("deploy", "8080", "9090", approve=True)
    git(clone.path, "pull", "--no-rebase")
    assert clone.inspect(proposal.id).state == "applied"
    clone.rollback(proposal.id)
    assert clone.show("deploy").content == skill_text()


def test_where_a_forge_approves_a_local_commit_is_not_published(library, target):
    library.config("approval", "pull-request")
    edit(library)
    git(library.path, "commit", "-am", "Port")
    library.publish()
    assert "8080" in published(target)


def test_a_branch_whose_name_is_not_utf8_disturbs_nothing(library):
    tip = library.propose_patch("deploy", "8080", "9090").commit
    git(library.path, "-c", "core.hooksPath=/dev/null", "branch", "proposal/caf\udce9", tip)
    assert library.publish().notices == [] and len(library.proposals()) == 1


def test_a_branch_with_very_deep_folders_is_listed_as_blocked(library):
    blob = library.show("deploy").blob
    git(library.path, "update-index", "--add", "--cacheinfo", f"100644,{blob},skills/deploy/{'a/' * 1200}f")
    tip = git(library.path, "commit-tree", "-p", "main", "-m", "Deep", git(library.path, "write-tree"))
    git(library.path, "branch", "proposal/deep", tip)
    assert [proposal.verdict for proposal in library.proposals()] == ["block"]
    assert library.reject("deep").state == "rejected"
