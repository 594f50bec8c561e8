import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skillgit import Busy, SkillgitError, Stale
from skillgit.git.objects import EMPTY_TREE, Entry
from tests.helpers import git

# These names sort differently as files and as folders.
names = st.sampled_from(["a", "a.b", "a-b", "a0", "b c", "é"])
file_sets = st.dictionaries(
    st.lists(names, min_size=1, max_size=3).map("/".join), st.binary(max_size=3), max_size=8
).map(lambda files: {p: data for p, data in files.items() if not any(o.startswith(p + "/") for o in files)})


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(file_sets, file_sets)
def test_trees_edited_in_memory_are_the_trees_that_git_reads(empty_library, one, other):
    objects = empty_library.store.objects
    first, second = (
        objects.edit(EMPTY_TREE, {path: Entry(objects.hold(data)) for path, data in files.items()})
        for files in (one, other)
    )
    assert objects.edit(first, {path: new for path, _, new in objects.changed_files(first, second)}) == second
    assert {path: objects.read(entry.sha) for path, entry in objects.files(second)} == other
    objects.save([second])
    listed = git(empty_library.path, "ls-tree", "-rz", "--name-only", second)
    assert set(filter(None, listed.split("\0"))) == set(other)
    git(empty_library.path, "fsck", "--strict")


def test_many_objects_are_saved_as_a_pack_and_unneeded_ones_not_at_all(empty_library):
    objects = empty_library.store.objects
    stray = objects.hold(b"not in the tree")
    tree = objects.edit(EMPTY_TREE, {f"f{n}": Entry(objects.hold(b"x" * n * 50)) for n in range(100)})
    objects.save([tree])
    objects.forget()
    assert "packs: 1" in git(empty_library.path, "count-objects", "-v")
    assert objects.content(tree, "f99") == b"x" * 4950 and stray not in objects


def test_a_ref_moves_only_from_the_value_its_writer_saw(library):
    store = library.store
    parent = store.repo.commit(store.head).parents[0]
    store.refs.move("refs/heads/x", None, parent)
    for old, new in ((None, store.head), (store.head, parent[::-1]), (store.head, None)):
        with pytest.raises(Stale):
            store.refs.move("refs/heads/x", old, new)
    git(library.path, "pack-refs", "--all")
    assert store.refs.under("refs/heads/") == {"main": store.head, "x": parent}


def test_a_lock_that_is_not_ours_is_respected(library, monkeypatch):
    monkeypatch.setattr("skillgit.git.refs._PATIENCE", 0.05)
    monkeypatch.setattr("skillgit.git.worktree._PATIENCE", 0.05)
    proposal = library.propose_patch("deploy", "8080", "9090")
    for name in ("index.lock", "refs/heads/main.lock"):
        lock = library.path / ".git" / name
        lock.touch()
        with pytest.raises(Busy, match=name):
            library.approve(proposal.id)
        assert library.inspect(proposal.id).state == "pending"
        lock.unlink()
    assert library.approve(proposal.id).state == "applied"


def test_what_git_stages_between_two_of_our_writes_stays_staged(library):
    library.pin("deploy")
    (library.path / "mine.txt").write_text("Staged work")
    git(library.path, "add", "mine.txt")
    library.unpin("deploy")
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert git(library.path, "status", "--porcelain") == "A  mine.txt"


def test_a_ref_that_cannot_be_written_is_not_taken_for_a_locked_one(library, monkeypatch):
    monkeypatch.setattr("skillgit.git.refs._PATIENCE", 0.05)
    with pytest.raises(SkillgitError, match="cannot update"):
        library.store.refs.move("refs/heads/" + "x" * 253, None, library.store.head)
