import shutil

import pytest

from skillgit import Library
from skillgit.git import diffs
from skillgit.library import history, proposals
from tests.helpers import git, skill_text, write_files

NO_HOOKS = "-c", "core.hooksPath=/dev/null"


def commit(library, files, message="By hand"):
    write_files(library.path, files)
    git(library.path, "add", "--all")
    git(library.path, *NO_HOOKS, "commit", "--allow-empty", "-m", message)
    return library.store.head


def afresh(library):
    shutil.rmtree(library.store.state / "cache")
    return Library(library.path)


def uncompared(library):
    return library.store.cache("timeline").rows("SELECT count(*) FROM steps WHERE skills IS NULL")[0][0]


@pytest.mark.parametrize("threshold", [0, 1000], ids=["by git", "by us"])
def test_a_skills_history_is_the_one_that_git_gives(library, monkeypatch, threshold):
    monkeypatch.setattr(diffs, "_WORTH_A_PROCESS", threshold)
    library.propose_create("notes", skill_text("notes"), approve=True)
    library.pin("deploy")
    commit(library, {"skills/café au lait/SKILL.md": skill_text(), "skills/README.md": "x", "a/b": "c"})
    commit(library, {})
    library.propose_write("notes", "deep/er/file.md", "Text.\n", approve=True)
    library.propose_rename("notes", "jottings", approve=True)
    commit(library, {"skills/notes": "A file where the folder was."})
    library.rollback("deploy")

    fresh = afresh(library)
    for name in ("deploy", "notes", "jottings", "café au lait"):
        paths = f"skills/{name}/", f"meta/{name}.yaml"
        listed = git(library.path, "rev-list", "--first-parent", "main", "--", *paths).split()
        assert [(step.commit, tree) for step, tree in history.trees(fresh.store, name)] == [
            (sha, fresh.store.skill_tree(fresh.store.repo.tree(sha), name)) for sha in listed
        ]
    assert [step.skills for step in fresh.log(limit=3)] == [["deploy"], [], ["jottings", "notes"]]
    assert history.touched(afresh(library).store) == {"deploy", "notes", "jottings", "café au lait"}


def test_a_question_compares_only_the_steps_that_it_needs(library):
    for number in range(4):
        commit(library, {"skills/deploy/count.md": f"{number}\n"})
    waiting = library.propose_create("notes", skill_text("notes"))
    commit(library, {"skills/deploy/count.md": "Last\n"})

    fresh = afresh(library)
    fresh.reject(waiting.id)
    assert uncompared(fresh) == 6
    assert len(fresh.log(limit=2)) == 2 and uncompared(fresh) == 5
    assert len(fresh.log("deploy")) == 6 and uncompared(fresh) == 0


def test_the_history_follows_a_reset(library):
    applied = library.propose_patch("deploy", "8080", "9090", approve=True)
    assert history.landing(library.store, applied.commit).sha == library.log("deploy")[0].commit
    git(library.path, "reset", "--hard", "HEAD^")
    newest = commit(library, {"skills/deploy/more.md": "More.\n"})
    assert history.landing(library.store, applied.commit) is None
    assert history.of_proposal(library.store, applied.id) == []
    assert library.log("deploy")[0].commit == newest and len(library.log("deploy")) == 2


def test_an_open_proposal_is_found_by_prefix_without_reading_the_decided_ones(library, monkeypatch):
    library.reject(library.propose_patch("deploy", "8080", "7070").id)
    waiting = library.propose_patch("deploy", "8080", "9090")
    read, original = [], proposals.Reader.read
    monkeypatch.setattr(proposals.Reader, "read", lambda self, id: read.append(id) or original(self, id))
    assert library.inspect("deploy") == waiting
    assert set(read) == {"deploy", waiting.id}


@pytest.mark.parametrize("merge", ["--no-ff", "--ff-only", "--squash"])
def test_what_an_open_library_remembers_of_proposals_stays_true_as_the_trunk_moves(library, merge):
    def check():
        assert library.proposals("all") == Library(library.path).proposals("all")

    library.propose_create("notes", skill_text("notes"))
    library.propose_write("deploy", "more.md", "More.\n")
    library.remember("The office closes at six.")
    merged = library.propose_patch("deploy", "8080", "9090")
    check()
    git(library.path, "merge", merge, merged.branch)
    if merge == "--squash":
        git(library.path, "commit", "-m", "Squashed")
    check()
    assert [proposal.state for proposal in library.proposals() if proposal.skills == ["deploy"]] == ["stale"]
    library.approve("memory")
    check()
    library.approve("notes")
    check()
