import pytest

from skillgit import BadUsage, Library, NotFound, SkillgitError
from tests.helpers import git, skill_text, write_files


@pytest.fixture
def repository(tmp_path):
    root = write_files(tmp_path / "project", {"skills/deploy/SKILL.md": skill_text(), "README.md": "Ours"})
    git(root, "init", "-b", "master")
    git(root, "add", "-A")
    git(root, "commit", "-m", "First")
    return root


def test_an_existing_repository_keeps_its_history(repository, target):
    library = Library.init(repository)
    assert git(repository, "log", "--format=%s").splitlines()[-1] == "First"
    assert library.status().trunk == "master" and (target / "deploy/SKILL.md").exists()
    head = library.store.head
    assert Library.init(repository).store.head == head and git(repository, "status", "--porcelain") == ""


def test_a_remote_makes_the_user_choose_who_approves(repository, tmp_path):
    git(repository, "remote", "add", "origin", tmp_path / "remote.git")
    with pytest.raises(BadUsage, match="who approves"):
        Library.init(repository)
    assert Library.init(repository, approval="pull-request").settings.approval == "pull-request"


def test_only_init_makes_a_library(library, tmp_path, monkeypatch):
    git(tmp_path, "clone", library.path, "clone")
    with pytest.raises(NotFound):
        Library(tmp_path / "clone")
    other = Library.init(tmp_path / "other", [tmp_path / "target"])
    monkeypatch.chdir(tmp_path / "clone")
    assert Library().path == library.path
    monkeypatch.chdir(other.path / ".git")
    assert Library().path == other.path
    monkeypatch.setenv("SKILLGIT_LIBRARY", str(library.path))
    assert Library().path == library.path


def test_the_default_library_is_created_by_the_first_write(home):
    assert Library().list() == [] and not (home / ".skillgit").exists()
    Library().propose_create("deploy", skill_text())
    assert len(Library().proposals()) == 1


def test_the_users_git_defaults_do_no_harm(home, monkeypatch):
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    (home / ".gitconfig").write_text(
        "[init]\ndefaultBranch = dev\ndefaultRefFormat = reftable\n[core]\nsplitIndex = true\n"
        "autocrlf = true\n[feature]\nmanyFiles = true\n"
    )
    library = Library.init(home / "library")
    library.propose_create("deploy", skill_text(), approve=True)
    write_files(library.path, {"skills/deploy/a.md": "a\r\n"})
    git(library.path, "add", "-A")
    git(library.path, "commit", "-m", "Add")
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert (
        library.show("deploy", "a.md").data == b"a\r\n" and git(library.path, "status", "--porcelain") == ""
    )


def test_a_repository_that_libgit2_cannot_open_is_named_with_its_mend(tmp_path):
    git(tmp_path, "init", "--object-format=sha256", "wide")
    with pytest.raises(SkillgitError, match="SHA-256"):
        Library.init(tmp_path / "wide")


def test_doctor_finds_what_init_mends(library):
    git(library.path, "config", "--unset", "core.hooksPath")
    (library.path / ".git/info/attributes").unlink()
    assert {check.name for check in library.doctor() if not check.ok} == {"hooks", "attributes"}
    assert all(check.ok for check in Library.init(library.path).doctor())


def test_a_checkout_with_crlf_stays_clean(repository, tmp_path):
    git(tmp_path, "clone", "--config", "core.autocrlf=true", repository, "windows")
    library = Library.init(tmp_path / "windows", approval="local")
    library.propose_patch("deploy", "8080", "9090", approve=True)
    assert git(library.path, "status", "--porcelain") == ""
    assert git(library.path, "check-attr", "text", "README.md").endswith("unspecified")


def test_a_bare_repository_is_refused_and_left_as_it_is(tmp_path):
    git(tmp_path, "init", "--bare", "remote.git")
    with pytest.raises(SkillgitError, match="bare"):
        Library.init(tmp_path / "remote.git")
    assert not (tmp_path / "remote.git/.git").exists()


def test_a_library_cannot_lie_inside_a_target(library, target, home):
    with pytest.raises(BadUsage, match="holds the library"):
        Library.init(target / "mine")
    with pytest.raises(BadUsage, match="holds the library"):
        library.config("targets", [home])
    assert not (target / "mine").exists()
