"""The commands on the pages about hosts, agents and learning run, for a new user with a scripted model."""

import json
import os
import shutil
import sys
import time
from pathlib import Path

import pytest

from skillgit import Library
from tests.helpers import skill_text, write_files
from tests.learning.reviewing import append, claude_turn
from tests.test_docs import blocks, run_as_a_new_user


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch, home):
    """A PATH with skillgit and a few tools, so that no host of the machine's own is found."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("sh", "git", "cat", "wc"):
        (folder / name).symlink_to(shutil.which(name))
    (folder / "skillgit").symlink_to(Path(sys.executable).with_name("skillgit"))
    monkeypatch.setenv("PATH", str(folder))
    return folder


def run_page(home, page):
    return run_as_a_new_user(home, "".join(blocks(f"docs/{page}.md", "sh")))


def write_program(file, script):
    write_files(file.parent, {file.name: f"#!/bin/sh\n{script}\n"})
    file.chmod(0o755)


def test_the_page_on_hosts(home):
    for folder in (".claude", ".codex", ".hermes"):
        (home / folder).mkdir()
    printed = run_page(home, "hosts")
    assert all(f"ok    {title} is connected" in printed for title in ("Claude Code", "Codex", "Hermes"))
    assert "skillgit" in (home / ".claude/settings.json").read_text()
    assert os.listdir(home / ".codex") == []


def test_the_page_on_agents(home):
    assert "Deploys go through the staging cluster first." in run_page(home, "agents")
    library = Library()
    assert (library.memory(), library.settings.mode, library.settings.max_pending) == ([], "propose", 20)


def test_the_page_on_learning(home, programs):
    Library.init(home / ".skillgit").propose_create(
        "lint", skill_text("lint", "Run ruff.\n", "Lint."), approve=True
    )
    march = time.mktime((2026, 3, 2, 12, 0, 0, 0, 0, -1))
    os.utime(append(home / ".claude/projects/-app/s1.jsonl", claude_turn("the latest task")), (march, march))
    append(home / "session.jsonl", claude_turn("an exported task"))
    reply = {"changes": [{"action": "create", "name": "deploy", "content": skill_text()}]}
    write_files(home, {"runbook.md": "Drain the node first.\n", "reply.json": json.dumps(reply)})
    write_program(programs / "llm", "cat >>~/prompts; cat ~/reply.json")
    write_program(home / "bin/try-skill", 'test -f "$2/SKILL.md"')

    printed = run_page(home, "learning")

    sent = (home / "prompts").read_text()
    for text in ("latest task", "signing steps", "exported task", "Drain the node", "Tag before", "auditing"):
        assert text in sent
    assert "1 conversation to send" in printed and printed.count("passed deploy") == 2
    assert [proposal.skills for proposal in Library().proposals()] == [["deploy"]]
