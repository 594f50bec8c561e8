"""Getting a library from a remote."""

import pytest

from skillgit import Library
from tests.helpers import UNSAFE, git, skill_text, write_files
from tests.sync.machines import clone, commit, live, port, refs

pytestmark = pytest.mark.slow


def test_a_clone_has_hooks_targets_and_proposals(laptop, remote, home, cli):
    proposal = port(laptop, 9090)
    laptop.sync()
    result = cli("clone", remote, "server", "--target", "server-skills")
    server = Library(home / "server")
    assert result.code == 0 and "2 skills" in result.out and "1 proposal" in result.out
    assert live(server) == skill_text() and server.inspect(proposal.id).state == "pending"
    assert all(check.ok for check in server.doctor())
    assert cli("clone", remote, "server").code == cli("clone", f"file://{remote}", "server").code == 0


def test_a_clone_publishes_through_the_gate(plain, remote, home, cli):
    commit(plain, {"skills/odd/SKILL.md": skill_text("odd") + UNSAFE})
    git(plain, "push")
    assert cli("clone", remote, "server", "--target", "server-skills").code == 3
    assert sorted(path.name for path in (home / "server-skills").iterdir()) == ["backup", "deploy"]


def test_a_plain_clone_is_set_up_by_init(plain, laptop):
    library = Library.init(plain, [f"{plain}-skills"])
    port(library, 9090, approve=True)
    library.sync(), laptop.sync()
    assert "port 9090" in live(laptop)


def test_a_remote_whose_head_names_no_branch(laptop, remote):
    git(remote, "symbolic-ref", "HEAD", "refs/heads/master")
    server = clone(remote, "server")
    assert live(server) == skill_text() and server.store.trunk == "main"
    assert not git(server.path, "status", "--porcelain")


def test_two_clones_of_an_empty_remote_meet(remote):
    one, two = clone(remote, "one"), clone(remote, "two")
    for library, name in ((one, "a"), (two, "b")):
        library.propose_create(name, skill_text(name), approve=True)
    for library in (one, two, one):
        assert not library.sync().attention
    assert live(one, "b") and live(two, "a")


def test_a_repository_that_is_no_library_needs_a_choice(remote, home, cli):
    git(home, "clone", "--quiet", remote, "old")
    commit(home / "old", {"skills/deploy/SKILL.md": skill_text()})
    git(home / "old", "push", "origin", "HEAD:main")
    result = cli("clone", remote)
    assert result.code == 2 and "--approval" in result.err
    assert sorted(path.name for path in home.iterdir()) == ["old", "remote.git"]
    assert cli("clone", remote, "--approval", "pull-request").code == cli("sync").code == 0
    assert "pull-request" in git(remote, "show", "main:skillgit.yaml")


def test_cloning_onto_a_library_joins_it_and_pushes_nothing(laptop, remote, home):
    desk = Library.init(home / "desk", [home / "desk-skills"])
    desk.propose_create("notes", skill_text("notes"), approve=True)
    before = refs(remote)
    clone(remote, "desk")
    assert live(desk, "notes") and live(desk, "deploy") and refs(remote) == before


def test_what_cannot_be_cloned_leaves_nothing(laptop, remote, home, cli):
    write_files(home / "full", {"notes.txt": "Mine.\n"})
    before = set(home.iterdir())
    attempts = [(home / "absent.git", "new"), (remote, "full"), (home / "full", laptop.path), ("--", "-x")]
    assert [cli("clone", *attempt).code for attempt in attempts] == [1, 4, 4, 2]
    assert set(home.iterdir()) == before
