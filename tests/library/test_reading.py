import shutil

import pytest

from skillgit import BadUsage, Library, NotFound, SkillgitError
from tests.helpers import git, skill_text, write_files


def test_search_ranks_names_over_descriptions_over_text(library):
    library.propose_create(
        "notes", skill_text("notes", "Mentions backups once.\n", "Take notes."), approve=True
    )
    library.propose_create("saving", skill_text("saving", "x", "Make a backup. 备份数据库"), approve=True)
    library.propose_create("backup", skill_text("backup", "x", "Keep copies."), approve=True)

    def names(query):
        return [skill.name for skill in library.search(query)]

    assert names("backup") == ["backup", "saving", "notes"]
    assert names('"health" OR (NEAR -absent*') == ["deploy"]
    assert names("数据") == ["saving"] and names("zebra") == names("%") == names("zebra\udcff") == []
    library.propose_remove("backup", approve=True)
    assert names("backup") == ["saving", "notes"]


def test_a_wrong_name_suggests_the_right_one(library):
    with pytest.raises(NotFound) as caught:
        library.show("deplyo")
    assert "deploy" in caught.value.hint


@pytest.mark.parametrize("damage", ["deleted", "garbage", "truncated"])
def test_caches_can_be_lost(library, damage):
    library.config("mode", "propose")
    library.propose_patch("deploy", "8080", "9090")

    def read():
        fresh = Library(library.path)
        return fresh.list(), fresh.search("port"), fresh.log(), fresh.proposals("all"), fresh.settings

    before = read()
    for file in [*(library.store.state / "cache").iterdir(), library.store.state / "published.db"]:
        data = file.read_bytes()
        file.write_bytes(b"garbage" * 999 if damage == "garbage" else data[: len(data) // 2])
    if damage == "deleted":
        shutil.rmtree(library.store.state / "cache")
    assert read() == before
    assert Library(library.path).publish().notices == []


def test_indexes_follow_a_reset_whose_objects_are_pruned(library):
    library.propose_create("extra", skill_text("extra"), approve=True)
    assert len(library.list()) == len(library.search("port")) == 2
    git(library.path, "reset", "--hard", "HEAD^")
    git(library.path, "reflog", "expire", "--expire=now", "--all")
    git(library.path, "gc", "--prune=now")
    fresh = Library(library.path)
    assert len(fresh.list()) == len(fresh.search("port")) == 1


def test_shared_settings_are_committed_and_local_ones_are_not(library):
    head = library.store.head
    library.config("mode", "off")
    library.config("review.command", ["my-model", "--quiet"])
    assert library.store.head == head
    library.config("max_skills", "7")
    assert (library.path / "skillgit.yaml").read_text() == "format: 1\nmax_skills: 7\n"
    settings = Library(library.path).settings
    assert (settings.mode, settings.review_command, settings.max_skills) == (
        "off",
        ("my-model", "--quiet"),
        7,
    )
    for key, value in (("mode", "sometimes"), ("max_skills", -1), ("colour", "red")):
        with pytest.raises(BadUsage):
            library.config(key, value)


def test_the_repository_cannot_name_a_program_or_a_path(library, tmp_path):
    write_files(library.path, {"skillgit.yaml": f"format: 1\ntargets: [{tmp_path}/x]\nevaluators: [x]\n"})
    git(library.path, "commit", "-am", "Settings")
    assert library.settings.evaluators == () and not (tmp_path / "x").exists()


def test_settings_are_read_as_people_save_them(library):
    file = library.store.state / "settings.yaml"
    file.write_bytes("\ufeff# mine\r\n\r\nMode: off\r\nreview:\r\n  quiet_seconds: 5\r\n".encode())
    assert (library.settings.mode, library.settings.review_quiet_seconds) == ("off", 5)
    library.config("mode", "propose")
    library.config("review.quiet_seconds", 6)
    assert (library.settings.mode, library.settings.review_quiet_seconds) == ("propose", 6)
    assert file.read_bytes().startswith("\ufeff# mine\r\n".encode())


@pytest.mark.parametrize("text", [b"mode: [", b"mode: never", b"moed: auto", b"\xff\xfe", b"- a"])
def test_unreadable_settings_are_never_replaced_by_defaults(library, text):
    file = library.store.state / "settings.yaml"
    file.write_bytes(text)
    for attempt in (library.list, lambda: library.config("mode", "auto")):
        with pytest.raises(SkillgitError, match=r"settings\.yaml cannot be read"):
            attempt()
    assert file.read_bytes() == text


def test_a_newer_format_is_refused(library):
    write_files(library.path, {"skillgit.yaml": "format: 2\n"})
    git(library.path, "commit", "-am", "Upgrade", "--no-verify")
    with pytest.raises(SkillgitError, match="format 2"):
        library.list()


@pytest.mark.parametrize(
    "text",
    [
        '{"mode": "auto"}',
        "targets:\n  - /a\n  # why\n\n  - /b\nmode: auto\n",
        "mode: auto\nreview:\n  model: m\n",
    ],
)
def test_changing_a_setting_never_breaks_the_file(empty_library, tmp_path, text):
    (empty_library.store.state / "settings.yaml").write_text(text)
    empty_library.config("targets", [tmp_path / "skills"])
    empty_library.config("review.model", None)
    settings = empty_library.settings
    assert (settings.targets, settings.mode, settings.review_model) == ((f"{tmp_path}/skills",), "auto", None)
