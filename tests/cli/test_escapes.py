"""Markup and terminal escapes in users' text reach the terminal as text, whatever the command."""

import shlex
import sys

import pexpect
import pytest

from skillgit.cli.main import SECTIONS
from tests.helpers import git, skill_text, write_files
from tests.learning.reviewing import Scripted
from tests.web import awkward
from tests.web.awkward import BODY, BOTH, DESCRIPTION, MARKUP, RAW

# These print none of a user's text, or speak a protocol and not to a terminal. `review` has its own test.
ELSEWHERE = {"completion", "git-hook", "hook", "mcp", "review", "score-reviewer", "ui"}


@pytest.fixture
def run(cli, monkeypatch):
    """Run a command as if in a terminal: for a pipe, click strips some escapes itself."""
    monkeypatch.setattr("click.utils.should_strip_ansi", lambda *_: False)
    monkeypatch.setenv("NO_COLOR", "1")

    def run(*args, **options):
        result = cli(*args, **options)
        text = result.out + result.err
        assert not [raw for raw in (*RAW, "\x1b") if raw in text], (args, text)
        run.commands.add(args[0])
        return text

    run.commands = set()
    return run


def test_every_command(library, run, home, tmp_path):
    names = awkward.fill(library)
    text = skill_text("a", BODY, DESCRIPTION)
    folder = write_files(
        tmp_path / BOTH, {f"{BOTH}/SKILL.md": text, f"plain/{BOTH}": "", "plain/SKILL.md": text}
    )
    Scripted(library, tmp_path / "reviewer").says({"reason": BOTH})
    for command in (
        *(["list"], ["search", "onerror"], ["log"], ["log", names.blocked], ["status"], ["publish"]),
        *(["proposals", "--state", "all"], ["inspect", names.pending], ["inspect", names.rejected]),
        *(["memory"], ["reviews"], ["scan", folder], ["import", folder], ["learn", "--note", BOTH]),
        ["init", tmp_path / f"library {BOTH}", "--target", tmp_path / f"target {BOTH}"],
    ):
        shown = run(*command)
        assert MARKUP in shown and "<ESC>[2J" in shown, (command, shown)
        run(*command, "--json")
    git(tmp_path, "clone", "--bare", library.path, f"{BOTH}.git")
    git(library.path, "remote", "add", "origin", tmp_path / f"{BOTH}.git")
    library.config("evaluators", [f"cat {library.path}/memory/fact.md"])
    safe = library.propose_patch("deploy", "the team", "all", message=BOTH).id
    for command in (
        *(["doctor"], ["audit", "--no-model"], ["upkeep"], ["evaluate", safe], ["remember", BOTH]),
        *(["config", "review.model", BOTH], ["config"], ["pr", safe], ["sync"], ["approve", safe]),
        *([verb, names.pending] for verb in ("approve", "rebase", "evaluate", "pr", "rollback")),
        *([verb, names.rejected] for verb in ("reopen", "reject", "quarantine", "approve")),
        *([verb, name] for verb in ("pin", "unpin", "rollback") for name in (names.published, names.blocked)),
        *([verb, f"no {BOTH}"] for verb in ("show", "inspect", "forget", "connect", "disconnect", "config")),
        *(
            ["own", names.blocked, "agent"],
            ["waive", BOTH, "--reason", BOTH],
            ["show", "deploy", BOTH],
            [BOTH],
        ),
        ["propose", "patch", names.published, "--find", "alert", "--replace", BOTH, "-m", BOTH],
        ["propose", "patch", "deploy", "--find", BOTH, "--replace", "x"],
        ["propose", "remove", names.published, "-m", BOTH],
        ["propose", "create", "fresh", "--file", folder / BOTH],
        ["clone", tmp_path / f"{BOTH}.git", tmp_path / f"clone {BOTH}", "--target", tmp_path / "other"],
    ):
        run(*command)
    every = {name for section in SECTIONS.values() for names in section.values() for name in names}
    assert every - run.commands == ELSEWHERE


def test_show_spells_escapes_out_in_a_terminal(library):
    names = awkward.fill(library)
    shown = pexpect.run(
        shlex.join([sys.executable, "-m", "skillgit", "show", names.published]), encoding="utf-8"
    )
    assert "<ESC>[2J" in shown and not [raw for raw in RAW if raw in shown]
