import shutil
from pathlib import Path

import pytest

from skillgit import BadUsage, SkillgitError
from tests.helpers import UNSAFE, git, read_files, skill_text, write_files


def drift(target, old="Tell the team", new="Tell the chat"):
    file = target / "deploy/SKILL.md"
    file.write_text(file.read_text().replace(old, new))


def test_drift_is_reported_and_becomes_a_proposal(library, target, notices):
    drift(target)
    assert [(notice.kind, notice.skill) for notice in library.status().notices] == [("drift", "deploy")]
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert (target / "deploy/SKILL.md").read_text() == skill_text().replace("8080", "9090")
    [proposal] = library.proposals()
    assert (proposal.origin, proposal.state) == ("drift", "pending") and proposal.id in notices[-1]
    library.approve(proposal.id)
    assert "Tell the chat" in library.show("deploy").content and "9090" in library.show("deploy").content


def test_drift_that_overlaps_the_update_is_kept_as_a_stale_proposal(library, target):
    drift(target, "8080", "7070")
    library.propose_patch("deploy", "8080", "9090", approve=True)
    [proposal] = library.proposals("stale")
    assert "7070" in library.show("deploy", revision=proposal.commit).content


def test_drift_that_the_gate_refuses_is_rescued(library, target):
    drift(target, "Tell", f"{UNSAFE}Tell")
    write_files(target, {"deploy/.env": "A=1"})
    [notice] = library.publish().notices
    assert notice.kind == "rescued" and UNSAFE in Path(notice.path, "SKILL.md").read_text()
    assert read_files(target) == {"deploy/.env": b"A=1", "deploy/SKILL.md": skill_text().encode()}
    assert library.proposals() == []


def test_drift_survives_the_removal_of_its_skill(library, target):
    write_files(target, {"deploy/notes.md": "Mine"})
    library.propose_remove("deploy", approve=True)
    [proposal] = library.proposals()
    assert library.show("deploy", "notes.md", revision=proposal.commit).content == "Mine"


def test_ignored_files_are_not_drift_and_are_never_lost(library, target):
    local = {".env": b"A=1", "scripts/__pycache__/a.pyc": b"\0", "node_modules/x/index.js": b"x"}
    write_files(target / "deploy", local)
    assert library.status().notices == []
    library.propose_patch("deploy", "8080", "9090", approve=True)
    library.propose_rename("deploy", "ship", approve=True)
    assert read_files(target / "ship").items() >= local.items()
    library.propose_remove("ship", approve=True)
    [notice] = library.status().notices
    assert read_files(notice.path) == local and library.proposals() == [] and not list(target.iterdir())


def test_other_peoples_folders_are_never_touched(library, target, tmp_path, notices):
    theirs = {"taken/SKILL.md": b"theirs", "other/SKILL.md": b"theirs"}
    write_files(target, theirs)
    (target / "linked").symlink_to(write_files(tmp_path / "elsewhere", {"SKILL.md": "theirs"}))
    for name in ("taken", "linked"):
        library.propose_create(name, skill_text(name), approve=True)
        assert f"{name} was not written by skillgit" in notices[-1]
    assert [(n.kind, n.skill) for n in library.status().notices] == [("clash", "linked"), ("clash", "taken")]
    for name in ("taken", "linked"):
        library.propose_remove(name, approve=True)
    assert (
        read_files(target).items() >= theirs.items() and (target / "linked/SKILL.md").read_text() == "theirs"
    )


def test_a_missing_copy_or_target_is_restored(library, target):
    shutil.rmtree(target.parent)
    assert [notice.kind for notice in library.status().notices] == ["missing"]
    assert library.publish().updated == ["deploy"]
    assert list(target.parent.iterdir()) == [target]


def test_one_bad_target_does_not_stop_the_others(library, target, tmp_path, notices):
    (tmp_path / "file").touch()
    library.config("targets", [tmp_path / "file/skills", target])
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert "cannot publish" in notices[-1] and "9090" in (target / "deploy/SKILL.md").read_text()
    with pytest.raises(SkillgitError, match="cannot publish"):
        library.publish().enforce()
    (tmp_path / "file").unlink()
    library.pin("deploy")
    assert read_files(tmp_path / "file/skills") == read_files(target)


def test_dropping_a_target_leaves_every_skill_everywhere_else(library, target, tmp_path):
    library.config("targets", [target, tmp_path / "second"])
    library.config("targets", [target])
    assert library.count() == 1 and list(read_files(target)) == ["deploy/SKILL.md"]


def test_the_work_tree_cannot_be_a_target(library):
    with pytest.raises(BadUsage, match="part of the library"):
        library.config("targets", [library.path / "skills"])


def test_a_file_system_that_cannot_exchange_folders_still_works(library, target, monkeypatch):
    monkeypatch.setattr("skillgit.library.disk.exchange", lambda one, other: False)
    drift(target)
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert "9090" in (target / "deploy/SKILL.md").read_text() and len(library.proposals()) == 1


def test_drift_does_not_bring_back_what_a_reset_undid(library, target):
    library.propose_patch("deploy", "8080", "9090", approve=True)
    drift(target)
    git(library.path, "reset", "--hard", "HEAD^")
    [proposal] = library.proposals()
    assert library.show("deploy", revision=proposal.commit).content == skill_text().replace(
        "the team", "the chat"
    )
