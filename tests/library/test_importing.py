import os
import tarfile

import pytest

from skillgit import BadUsage, Conflict, NotFound, Refused, SkillgitError
from tests.helpers import CORPUS, UNSAFE, git, read_files, skill_text, write_files


@pytest.fixture
def source(tmp_path):
    return write_files(tmp_path / "my skills", {"devops/deploy/SKILL.md": skill_text()})


def test_a_tree_of_skills_is_one_proposal_published_flat(empty_library, source, target):
    write_files(
        source,
        {
            "lower/skill.md": skill_text("lower"),
            "lower/inner/SKILL.md": skill_text("inner"),
            "lower/.git/config": "",
            "backup/SKILL.md": skill_text("backup"),
            ".archive/old/SKILL.md": skill_text("old"),
            "devops/deploy.bak/SKILL.md": skill_text(),
            "node_modules/x/SKILL.md": skill_text("x"),
        },
    )
    result = empty_library.import_(source)
    assert sorted(item.name for item in result.left_out) == [".archive", "deploy.bak"]
    result.enforce()
    assert empty_library.proposals() == [result.proposal] and result.proposal.origin == "import"
    assert "inside this skill" in result.proposal.warnings[0]
    empty_library.approve(result.proposal.id)
    assert list(read_files(target)) == [
        "backup/SKILL.md",
        "deploy/SKILL.md",
        "lower/SKILL.md",
        "lower/inner/SKILL.md",
    ]


def test_what_is_left_out_is_named_and_the_rest_comes(empty_library, source):
    write_files(source, {"bad/SKILL.md": skill_text("bad", UNSAFE), "bare/SKILL.md": "No frontmatter"})
    write_files(
        source, {"piped/SKILL.md": skill_text("piped"), "z/deploy/SKILL.md": skill_text(body="Other\n")}
    )
    os.mkfifo(source / "piped/pipe")
    before = read_files(source)
    result = empty_library.import_(source, approve=True)
    causes = {item.name: item.code for item in result.left_out}
    assert causes == {"bad": "blocked", "bare": "blocked", "piped": "file", "deploy": "name-taken"}
    with pytest.raises(Refused, match="4 left out"):
        result.enforce()
    assert [skill.name for skill in empty_library.list()] == ["deploy"] and read_files(source) == before
    assert git(empty_library.path, "fsck", "--dangling").count("blob") == 0

    empty_library.import_(source / "z/deploy", name="deploy-two", approve=True)
    assert "name: deploy-two\n" in empty_library.show("deploy-two").content
    marks = [found.fingerprint for found in result.left_out[0].findings]
    empty_library.import_(source / "bad/SKILL.md", waive=marks, reason="A sample", approve=True)
    assert [skill.name for skill in empty_library.list()] == ["bad", "deploy", "deploy-two"]


def test_a_source_that_is_a_target_is_adopted_in_place(empty_library, target):
    write_files(target, {"deploy/SKILL.md": skill_text(), "deploy/.env": "A=1", "bad/SKILL.md": UNSAFE})
    before, inode = read_files(target), (target / "deploy").stat().st_ino
    write_files(target, {"lower/skill.md": skill_text("lower")})
    before["lower/SKILL.md"] = skill_text("lower").encode()
    empty_library.import_(target, approve=True)
    assert read_files(target) == before and (target / "deploy").stat().st_ino == inode
    empty_library.propose_patch("deploy", "8080", "9090", approve=True)
    assert "9090" in (target / "deploy/SKILL.md").read_text() and (target / "deploy/.env").exists()
    assert (target / "lower/SKILL.md").exists() and empty_library.status().notices == []


def test_importing_again_merges_upstream_with_local_edits(empty_library, source):
    library, file = empty_library, source / "devops/deploy/SKILL.md"
    library.import_(source, approve=True)
    library.propose_patch("deploy", "Build the image", "Build it", approve=True)
    assert library.import_(source).proposal is None
    library.propose_rename("deploy", "ship", approve=True)
    for old, new in (("Tell the team", "Tell all"), ("8080", "9090")):
        file.write_text(file.read_text().replace(old, new))
        assert library.import_(source, approve=True).updated == ["ship"]
        git(library.path, "gc", "--prune=now")
    assert library.show("ship").content == file.read_text().replace("the image", "it").replace(
        ": deploy", ": ship"
    )
    file.write_text(file.read_text().replace("the image", "everything"))
    with pytest.raises(Refused) as caught:
        library.import_(source).enforce()
    assert caught.value.exit_code == Conflict.exit_code


def test_a_git_url_is_imported_byte_for_byte(empty_library, source, target, home):
    write_files(source, {".gitattributes": "* text eol=crlf\n"})
    (source / "escape").symlink_to(write_files(home / "private", {"SKILL.md": skill_text("private")}))
    git(source, "init")
    git(source, "add", "-A")
    git(source, "commit", "-m", "Skills")
    assert empty_library.import_(source.as_uri(), approve=True).added == ["deploy"]
    assert (target / "deploy/SKILL.md").read_bytes() == skill_text().encode()
    assert empty_library.skill("deploy").source == f"{source.as_uri()}#devops/deploy"
    assert empty_library.import_(source.as_uri()).unchanged == ["deploy"]


def test_a_source_without_skills_is_an_error(library, source, tmp_path):
    for nothing in (tmp_path / "absent", write_files(tmp_path / "docs", {"a.md": "a"})):
        with pytest.raises(NotFound):
            library.import_(nothing)
    with pytest.raises(BadUsage):
        library.import_(write_files(source, {"b/SKILL.md": skill_text("b")}), name="one")


@pytest.mark.slow
@pytest.mark.skipif(not CORPUS.exists(), reason="the corpus is not beside this checkout")
def test_real_skills_are_published_byte_for_byte(empty_library, tmp_path, target):
    with tarfile.open(CORPUS) as archive:
        archive.extractall(tmp_path / "corpus", filter="data")
    folders = list((tmp_path / "corpus").glob("*/*"))
    result = empty_library.import_(tmp_path / "corpus", approve=True)
    left_out = {item.path for item in result.left_out if item.message}
    exact = {str(folder) for folder in folders if read_files(folder) == read_files(target / folder.name)}
    assert len(exact) >= 0.99 * len(folders) and exact | left_out == set(map(str, folders))


def test_the_same_edit_on_both_sides_is_no_later_conflict(empty_library, source):
    empty_library.import_(source, approve=True)
    empty_library.propose_patch("deploy", "8080", "1", approve=True)
    for port in "12":
        write_files(source, {"devops/deploy/SKILL.md": skill_text().replace("8080", port)})
        empty_library.import_(source, approve=True).enforce()
    assert "port 2." in empty_library.show("deploy").content


def test_a_url_that_cannot_be_cloned_is_a_network_failure(empty_library, tmp_path):
    with pytest.raises(SkillgitError, match="cannot clone") as caught:
        empty_library.import_((tmp_path / "absent.git").as_uri())
    assert caught.value.code == "network"
