"""A bare remote, and machines that share it."""

import pytest

from skillgit import Library
from tests.helpers import git, skill_text
from tests.sync.machines import clone


@pytest.fixture
def remote(home):
    git(home, "init", "--quiet", "--bare", "--initial-branch=main", "remote.git")
    return home / "remote.git"


@pytest.fixture
def laptop(home, remote):
    """The default library, with the skills `deploy` and `backup`, synced."""
    library = Library.init(home / ".skillgit", [home / ".skillgit-skills"])

    def create(draft):
        for name in ("deploy", "backup"):
            draft.create(name, skill_text(name))

    library.propose(create, approve=True)
    git(library.path, "remote", "add", "origin", remote)
    library.sync()
    return library


@pytest.fixture
def server(laptop, remote):
    return clone(remote, "server")


@pytest.fixture
def team(laptop):
    """`laptop`, once only pull requests approve."""
    laptop.config("approval", "pull-request")
    laptop.sync().enforce()
    return laptop


@pytest.fixture
def plain(laptop, remote, home):
    """A clone that skillgit knows nothing of, so no hook guards it."""
    git(home, "clone", "--quiet", remote, "plain")
    return home / "plain"
