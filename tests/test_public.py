import json
import sys

from skillgit import Library
from tests.helpers import UNSAFE, skill_text, write_files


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
