"""What an agent writes straight into a target is scanned after its turn."""

import pytest

from skillgit.learning.watch import after_turn
from tests.helpers import UNSAFE, read_files, skill_text, write_files
from tests.learning.agents import Chat


@pytest.fixture
def told(library):
    def told():
        after_turn(library)
        return Chat(library).send("notice").notice

    return told


def rescued(library):
    return b"".join(read_files(library.store.state / "rescue").values())


@pytest.mark.parametrize("path", ["SKILL.md", "scripts/new.sh"])
def test_blocked_drift_is_rescued_and_the_approved_version_restored(library, target, told, path):
    write_files(target / "deploy", {path: skill_text(body=UNSAFE), ".env": "A=1\n"})
    notice = told()
    assert read_files(target / "deploy") == {".env": b"A=1\n", "SKILL.md": skill_text().encode()}
    assert UNSAFE.encode() in rescued(library) and "rescue" in notice and "approved version is back" in notice
    assert not told() and not library.proposals()


def test_harmless_drift_is_left_for_status(library, target, told):
    edited = skill_text(body="Mine.\n")
    write_files(target, {"deploy/SKILL.md": edited, "theirs/SKILL.md": skill_text("theirs")})
    assert not told() and (target / "deploy/SKILL.md").read_text() == edited
    assert [notice.kind for notice in library.status().notices] == ["drift"]


def test_a_blocked_folder_that_is_not_ours_is_reported_once_and_left(target, told):
    write_files(target, {"group/theirs/SKILL.md": skill_text("theirs")})
    assert not told()
    write_files(target, {"group/theirs/scripts/run.sh": UNSAFE})
    before = read_files(target)
    assert "theirs/scripts/run.sh:1" in told() and read_files(target) == before
    write_files(target, {"group/theirs/notes.md": "More.\n"})
    assert not told()


def test_a_link_in_place_of_our_copy_is_scanned(target, told, home):
    (target / "deploy").rename(home / "elsewhere")
    write_files(home, {"elsewhere/SKILL.md": skill_text(body=UNSAFE)})
    (target / "deploy").symlink_to(home / "elsewhere")
    assert "would block" in told()


def test_a_blocked_edit_to_the_facts_is_rescued(library, told, home):
    library.remember("Likes tea", approve=True)
    file = (
        write_files(home, {".agents/memory/facts.md": f"- Likes tea\n- {UNSAFE}"}) / ".agents/memory/facts.md"
    )
    assert "rescue" in told()
    assert file.read_text() == "- Likes tea\n" and UNSAFE.encode() in rescued(library)
