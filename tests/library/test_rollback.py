import pytest

from skillgit import Conflict, NotFound
from tests.helpers import git, skill_text


def test_rolling_back_one_proposal_keeps_later_edits(library, target):
    first = library.propose_patch("deploy", "Build the image", "Build it", message="A", approve=True)
    library.propose_patch("deploy", "Tell the team", "Tell everyone", message="B", approve=True)
    library.rollback(first.id)
    assert (target / "deploy/SKILL.md").read_text() == skill_text().replace("Tell the team", "Tell everyone")
    assert [step.message.splitlines()[0][-3:] for step in library.log("deploy")[:3]] == ['"A"', ": B", ": A"]
    with pytest.raises(Conflict, match="change nothing"):
        library.rollback(first.id)


def test_repeating_walks_further_back(library):
    library.propose_patch("deploy", "8080", "1111", approve=True)
    library.pin("deploy")
    library.propose_patch("deploy", "1111", "2222", approve=True)
    for port in ("1111", "8080"):
        library.rollback("deploy")
        assert port in library.show("deploy").content and library.skill("deploy").pinned
    library.rollback("deploy")
    assert git(library.path, "ls-files") == "skillgit.yaml"
    with pytest.raises(Conflict, match="already"):
        library.rollback("deploy")


def test_a_revert_by_plain_git_counts_as_a_rollback(library):
    library.propose_patch("deploy", "8080", "1111", approve=True)
    library.propose_patch("deploy", "1111", "2222", approve=True)
    git(library.path, "revert", "-m", "1", "HEAD")
    library.rollback("deploy")
    assert "8080" in library.show("deploy").content


def test_a_removal_is_rolled_back_with_its_meta(library, target):
    library.own("deploy", "agent")
    library.propose_remove("deploy", approve=True)
    library.rollback("deploy")
    assert library.skill("deploy").owner == "agent" and (target / "deploy/SKILL.md").exists()


def test_a_revision_can_be_restored(library):
    original = library.store.head
    overlapped = library.propose_patch("deploy", "8080", "1111", approve=True)
    library.propose_patch("deploy", "1111", "2222", approve=True)
    with pytest.raises(Conflict, match="later edits"):
        library.rollback(overlapped.id)
    library.rollback("deploy", to=original[:7])
    assert library.show("deploy").content == skill_text()
    with pytest.raises(NotFound):
        library.rollback("deploy", to="nowhere")


def test_a_name_changes_only_that_skill(library):
    both = library.propose(
        lambda d: (d.patch("deploy", "8080", "1"), d.create("new", skill_text("new"))), approve=True
    )
    library.rollback("deploy")
    assert library.show("deploy").content == skill_text() and library.count() == 2
    library.rollback(both.id)
    assert library.count() == 1


def test_a_fast_forward_of_several_commits_is_rolled_back_once(library):
    library.propose_create("other", skill_text("other"), approve=True)
    first = library.propose_patch("deploy", "8080", "1")
    library.propose_patch("other", "8080", "2", onto=first.id)
    git(library.path, "merge", "--ff-only", first.branch)
    library.rollback(first.id)
    library.rollback("other")
    assert [skill.name for skill in library.list()] == ["deploy"]


def test_half_a_rename_is_not_rolled_back(library):
    renamed = library.propose_rename("deploy", "ship", approve=True)
    with pytest.raises(Conflict) as caught:
        library.rollback("ship")
    assert caught.value.hint == f"skillgit rollback {renamed.id}"
    library.rollback(renamed.id)
    assert library.show("deploy").content == skill_text()
