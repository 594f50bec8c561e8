"""`skillgit review`, typed at in a real pseudo-terminal."""

import re
import sys

import pexpect
import pytest

from tests.helpers import NEEDS_REVIEW, UNSAFE, git, skill_text, write_files

PROMPT = r"\)\? $"


class Terminal:
    def __init__(self, *args):
        command = ["-m", "skillgit", "review", *args]
        self.process = pexpect.spawn(sys.executable, command, encoding="utf-8", dimensions=(40, 120))
        self.process.delaybeforesend = self.process.ptyproc.delayafterclose = 0
        self.raw = ""

    def wait(self, pattern=PROMPT):
        """What was printed up to the pattern, without its colours."""
        self.process.expect(pattern)
        self.raw = self.process.before + (self.process.after if pattern is not pexpect.EOF else "")
        return re.sub(r"\x1b\[[0-9;]*m", "", self.raw).replace("\r\n", "\n")

    def type(self, keys, until=PROMPT):
        self.process.send(keys)
        return self.wait(until)

    def end(self, keys, code=0):
        text = self.type(keys, pexpect.EOF)
        assert self.process.wait() == code
        return text


@pytest.fixture
def review():
    opened = []
    yield lambda *args: opened.append(Terminal(*args)) or opened[-1]
    for terminal in opened:
        terminal.process.close(force=True)


def create(library, name, body="# Steps\n"):
    return library.propose_create(name, skill_text(name, body), message=f"Add {name}").id


def states(library, ids):
    return [library.inspect(id).state for id in ids]


def test_one_key_for_each_decision(library, review, target):
    message = "The port moved\n\nOps said so."
    first = library.propose_patch("deploy", "8080", "9090", message=message, origin="agent").id
    ids = [first, create(library, "risky", NEEDS_REVIEW), *(create(library, n) for n in ("c", "d", "e"))]
    terminal = review(*ids)
    screen = terminal.wait()
    assert all(part in screen for part in ("1 of 5", "Ops said so.", "origin agent", "+The service listens"))
    assert "\x1b[7m9090" in terminal.raw and "\x1b[7mport" not in terminal.raw
    assert "approve it, exactly as shown" in terminal.type("?")
    screen = terminal.type("y")
    assert "9090" in (target / "deploy/SKILL.md").read_text()
    assert f"+{NEEDS_REVIEW}! review: " in screen and "(review, 1 finding)?" in screen
    terminal.type("n", "Reason")
    terminal.type("Too risky\n")
    terminal.type("x", "Reason")
    terminal.type("\n")
    assert "5 of 5" in terminal.type("s")
    assert "1 approved, 1 rejected, 1 quarantined. 2 still waiting." in terminal.end("q")
    assert states(library, ids) == ["applied", "rejected", "quarantined", "pending", "pending"]
    assert library.inspect(ids[1]).reason == "Too risky"


def test_a_proposal_revised_after_it_was_shown_is_shown_again(library, review, target):
    id = library.propose_patch("deploy", "8080", "9090").id
    terminal = review()
    terminal.wait()
    library.propose_patch("deploy", "9090", "6666", onto=id)
    screen = terminal.type("y")
    assert "that you saw" in screen and "port 6666" in screen
    assert "8080" in (target / "deploy/SKILL.md").read_text()
    assert "The queue is empty" in terminal.end("y")
    assert "6666" in (target / "deploy/SKILL.md").read_text()


def test_rebase_and_edit(library, review, target, home, monkeypatch):
    editor = write_files(home, {"editor": '#!/bin/sh\ncat "$HOME/addition" >>"$1"\n'}) / "editor"
    editor.chmod(0o755)
    monkeypatch.setenv("EDITOR", str(editor))
    library.propose_patch("deploy", "the team", "everyone")
    library.propose_patch("deploy", "8080", "9090", approve=True)
    terminal = review()
    screen = terminal.wait()
    assert "r rebase" in screen and "y yes" not in screen
    assert "y yes" in terminal.type("r")
    (home / "addition").write_text(UNSAFE)
    screen = terminal.type("e")
    assert "error:" in screen and "your edit is kept in" in screen
    (home / "addition").write_text("Then rest.\n")
    assert "+Then rest." in terminal.type("e")
    terminal.end("y")
    text = (target / "deploy/SKILL.md").read_text()
    assert all(part in text for part in ("9090", "everyone", "Then rest.")) and UNSAFE not in text


def test_all_shows_what_it_approves_and_leaves_findings_out_and_none_rejects_the_rest(library, review):
    ids = [create(library, "a"), create(library, "risky", NEEDS_REVIEW), create(library, "b", "Unseen\n")]
    ids.append(create(library, "revised"))
    terminal = review(*ids)
    terminal.wait()
    screen = terminal.type("a", r"\[y/n\] ")
    assert "+Unseen" in screen and "Approve 3 proposals" in screen and "curl" not in screen
    library.propose_patch("revised", "Steps", "Other steps", onto=ids[3])
    assert "curl" in terminal.type("y")
    assert states(library, ids) == ["applied", "pending", "applied", "pending"]
    assert "Reject 2 proposals" in terminal.type("o", r"\[y/n\] ")
    terminal.type("y", "Reason")
    terminal.end("Not now\n")
    assert states(library, ids) == ["applied", "rejected", "applied", "rejected"]


def test_a_long_diff_is_not_approved_unread_and_ctrl_c_decides_nothing(library, review, monkeypatch):
    monkeypatch.setenv("PAGER", "cat")
    id = create(library, "long", "".join(f"Step {number}.\n" for number in range(5000)))
    terminal = review()
    terminal.process.send("y")  # typed before anything is shown
    screen = terminal.wait()
    assert "Step 100." in screen and "Step 300." not in screen
    assert "Step 300." in terminal.type(" ")
    assert "not seen all of it" in terminal.type("y", r"\[y/n\] ")
    terminal.type("n")
    assert "Step 4999." in terminal.type("v")
    assert "Traceback" not in terminal.end("\x03", code=130)
    assert states(library, [id]) == ["pending"]


def test_hidden_text_is_shown_and_a_blocked_proposal_has_no_yes(library, review):
    git(library.path, "switch", "-c", "proposal/by-hand")
    body = f"<!-- quietly -->\nzero\u200bwidth \x1b[2J\n{UNSAFE}"
    write_files(library.path, {"skills/deploy/SKILL.md": skill_text(body=body)})
    git(library.path, "commit", "--no-verify", "-am", "Tidy \x1b]0;title\x07 up")
    git(library.path, "switch", "main")
    terminal = review()
    screen = terminal.wait()
    assert "\x1b" not in screen and "\x07" not in screen and "y yes" not in screen
    assert "+zero<U+200B>width <ESC>[2J" in screen and "Tidy <ESC>]0;title<U+0007> up" in screen
    assert "adds an HTML comment and invisible characters" in screen
    terminal.end("\x04")


def test_where_a_forge_approves_the_key_sends_the_branch(library, review, tmp_path):
    library.config("approval", "pull-request")
    git(tmp_path, "init", "--bare", "-b", "main", "remote.git")
    git(library.path, "remote", "add", "origin", tmp_path / "remote.git")
    git(library.path, "push", "--no-verify", "-u", "origin", "main")
    proposal = library.propose_patch("deploy", "8080", "9090")
    terminal = review()
    assert "y yes" not in terminal.wait()
    assert "1 sent" in terminal.end("p")
    assert git(tmp_path / "remote.git", "rev-parse", proposal.branch) == proposal.commit


def test_it_does_not_prompt_without_a_terminal(library, cli):
    assert cli("review").out == "Nothing is waiting for a decision.\n"
    id = create(library, "a")
    result = cli("review", stdin="y\n")
    assert (result.code, states(library, [id])) == (2, ["pending"]) and "needs a terminal" in result.err
