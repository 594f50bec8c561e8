"""The commands on the pages about syncing and reviewing run. Each remote is a bare repository here."""

import contextlib
import re
import shlex
import signal
import socket

import pexpect
import pytest

from skillgit import Library
from tests.cli.test_walkthrough import PROMPT
from tests.helpers import git, write_files
from tests.test_docs import ROOT, blocks, run_as_a_new_user
from tests.web.serving import Client

DEPLOY = ROOT / "examples/skills/deploy/SKILL.md"
# Git may reach nothing but folders, so a new address on the page fails here and goes nowhere.
ROUTES = """
[protocol]
allow = never
[protocol "file"]
allow = always
[url "{}/"]
insteadOf = git@example.com:
"""


@pytest.fixture
def forge(tmp_path, monkeypatch):
    forge = tmp_path / "forge"
    for owner in ("me", "TEAM"):
        git(tmp_path, "init", "--quiet", "--bare", "--initial-branch=main", forge / owner / "skills.git")
    write_files(tmp_path, {"config/git/config": ROUTES.format(forge)})
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return forge


def machine(folder):
    """Shell lines that go on as another person, in a home of their own."""
    home = shlex.quote(str(folder))
    return f"mkdir -p {home}; export HOME={home}\n"


def section(heading):
    """The `sh` blocks under a heading of docs/sync.md."""
    text = (ROOT / "docs/sync.md").read_text().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return [block for block in blocks("docs/sync.md", "sh") if block in text]


def published(home):
    return (home / ".agents/skills/deploy/SKILL.md").read_text()


def test_every_block_is_in_a_section_that_is_run():
    assert section("One person, two machines") + section("A team") == blocks("docs/sync.md", "sh")


def test_one_person_with_two_machines(empty_library, home, forge, tmp_path, cli, monkeypatch):
    empty_library.import_(DEPLOY.parent, approve=True)
    first, second = section("One person, two machines")
    run_as_a_new_user(home, first + machine(tmp_path / "other") + second)
    assert published(tmp_path / "other") == DEPLOY.read_text()

    empty_library.propose_patch("deploy", "port 8080", "port 1", approve=True)
    with monkeypatch.context() as there:
        there.setenv("HOME", str(tmp_path / "other"))
        other = Library(tmp_path / "other/.skillgit")
        other.propose_patch("deploy", "port 8080", "port 2", approve=True)
        other.sync()
    [transcript] = blocks("docs/sync.md", "console")
    ids = re.compile("-[0-9a-f]{7}")
    assert ids.sub("", f"$ skillgit sync\n{cli('sync').out}") == ids.sub("", transcript)


def test_a_team(home, forge, tmp_path):
    create, clone, propose, sync, name_the_forge = section("A team")
    remote, colleague = forge / "TEAM/skills.git", tmp_path / "colleague"
    merge = f"git -C {remote} branch --force main $(git -C {remote} branch --list 'proposal/*')\n"
    script = [create, machine(colleague), clone, propose, merge, sync, machine(home), sync, name_the_forge]
    assert "open a pull request from proposal/deploy-" in run_as_a_new_user(home, "".join(script))
    assert published(home) == published(colleague) == DEPLOY.read_text()
    assert git(home / "team-skills", "config", "skillgit.forge") == "gitlab"


@contextlib.contextmanager
def terminal(line):
    process = pexpect.spawn("sh", ["-c", f"exec {line}"], encoding="utf-8")
    process.delaybeforesend = process.ptyproc.delayafterclose = 0
    with contextlib.closing(process):
        yield process


@pytest.mark.parametrize("line", blocks("docs/reviewing.md", "sh")[0].splitlines())
def test_the_terminal_walks_the_queue(library, home, line):
    library.propose_patch("deploy", "8080", "9090")
    with terminal(line) as process:
        process.expect(PROMPT)
        process.send("y")
        process.expect("1 approved")
    assert "port 9090" in published(home)


@pytest.mark.parametrize("line", blocks("docs/reviewing.md", "sh")[1].splitlines())
def test_the_page_is_served(library, monkeypatch, line):
    monkeypatch.setenv("BROWSER", "true")
    with socket.create_server(("127.0.0.1", 0)) as free:
        line = line.replace("8765", str(free.getsockname()[1]))
    with terminal(line) as process:
        process.expect(r"(http://\S+)\s")
        with contextlib.closing(Client(process.match[1])) as client:
            assert "Nothing is waiting" in client.get("/").text
        process.kill(signal.SIGINT)
        process.expect(pexpect.EOF)
        assert process.wait() == 0
