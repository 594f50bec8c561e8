import json
import sys
from functools import partial
from pathlib import Path

from skillgit import Library
from skillgit.learning.chat import snapshot
from tests.helpers import UNSAFE, git, skill_text, write_files


def test_the_verbs_of_the_upper_layers_are_on_the_library(library, home):
    write_files(home, {"bad/SKILL.md": skill_text("bad", UNSAFE), "notes.md": "Tag before you push."})
    assert [found.verdict for found in Library.scan("~/bad")] == ["block"]

    reply = {
        "reason": "New",
        "changes": [{"action": "create", "name": "tag", "content": skill_text("tag", "Tag.")}],
    }
    library.config("review.command", [sys.executable, "-c", f"print({json.dumps(reply)!r})"])
    review = library.learn(home / "notes.md")
    assert review.outcome == "proposed" and library.reviews()[0].proposals == review.proposals

    library.config("evaluators", ["grep -q Tag SKILL.md"])
    assert library.evaluate(review.proposals[0]).passed
    assert [skill.name for skill in library.audit().skills] == ["deploy"]

    library.connect("claude").enforce()
    assert (home / ".claude/skills/deploy/SKILL.md").exists() and Library.disconnect("claude").changes


def test_writers_keep_the_hooks_snapshot_current(library, cli):
    state = library.store.state
    snapshot.current(state)

    def by_plain_git():
        git(library.path, "switch", "-c", "proposal/x")
        write_files(library.path, {"skills/deploy/notes.md": "Notes"})
        git(library.path, "add", "-A")
        git(library.path, "commit", "-m", "Notes")

    by_command = partial(cli, "propose", "patch", "deploy", "--find", "8080", "--replace", "2")
    for count, write in enumerate(
        [partial(library.propose_patch, "deploy", "8080", "1"), by_command, by_plain_git], 1
    ):
        write()
        stamp, saved = Path(snapshot.file(state)).read_bytes().splitlines()
        assert stamp == snapshot.stamp(state) and len(json.loads(saved)[1]) == count
