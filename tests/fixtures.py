"""Libraries in the situations that tests start from."""

import io
import json
import sys
from dataclasses import dataclass

import pytest

from skillgit import Library
from skillgit.cli.main import run_command
from tests.helpers import skill_text


@pytest.fixture
def target(home):
    """Where the default settings publish."""
    return home / ".agents/skills"


@pytest.fixture
def notices():
    """What the `library` fixture has said on the side."""
    return []


@pytest.fixture
def empty_library(home, notices):
    """The default library, so that commands need no -C."""
    return Library.init(home / ".skillgit", notify=notices.append)


@pytest.fixture
def library(empty_library):
    """The default library, holding a person's skill `deploy`."""
    empty_library.propose_create("deploy", skill_text(), approve=True)
    return empty_library


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capfd, monkeypatch):
    """Run a command line in this process."""

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        capfd.readouterr()
        code = run_command([str(arg) for arg in args])
        sys.stdout.flush()
        return Result(code, *capfd.readouterr())

    return run
