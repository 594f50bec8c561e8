"""What the model is told when a conversation starts: the guidance, the facts, and the learned skills."""

import os
from collections.abc import Iterable

from skillgit.learning.events import MAX_CONTEXT
from skillgit.learning.state import Folder

FACTS_BUDGET = 4000
"""Characters of facts given to a conversation."""

INDEXED_HOSTS = ("codex", "opencode")
"""Codex lists skills without their descriptions; opencode misses those added since it started."""

_POINTER = "Save and repair skills, and remember facts, with `skill_manage`."
_FACTS = "# Remembered facts\n\nThe user has approved these facts about their environment and preferences:\n"
_INDEX = "# Learned skills\n\nWhen one fits the task, read it first (`skill_manage`, action `view`):\n"


def guidance() -> str:
    with open(os.path.join(os.path.dirname(__file__), "guidance.md"), encoding="utf-8") as file:
        return file.read().strip()


def is_on(state: Folder) -> bool:
    from pathlib import Path

    from skillgit.library import settings

    return settings.load(Path(state)).mode != "off"


def instructions(state: Folder, host: str) -> str:
    """For the MCP server to give. Where `connect` has set up hooks, they give the whole briefing."""
    if not host:
        return briefing(state)
    # Codex skips hooks in silence until the user has trusted them.
    return (guidance() if host == "codex" else _POINTER) if is_on(state) else ""


def briefing(state: Folder, learned: Iterable[list[str]] = (), *, with_facts: bool = True) -> str:
    """All of it, within what every host passes on whole."""
    parts = [guidance() if is_on(state) else "", facts_section(live_facts(state) if with_facts else [])]
    entries = [f"- {name}: {description}" for name, description in learned]
    room = MAX_CONTEXT - sum(map(len, parts)) - 300
    parts.append(_section(_INDEX, entries, room, "more: use `search`"))
    return "\n\n".join(filter(None, parts))


def facts_section(facts: list[str]) -> str:
    return _section(_FACTS, facts, FACTS_BUDGET, "more, in ~/.agents/memory/facts.md")


def live_facts(state: Folder) -> list[str]:
    """The approved facts that passed the gate, newest first, each as a line of a list."""
    try:
        with open(os.path.join(state, "facts.md"), encoding="utf-8") as file:
            return file.read().splitlines()[::-1]
    except FileNotFoundError:
        return []


def within(lines: list[str], budget: int) -> list[str]:
    """The first lines that fit."""
    for count, line in enumerate(lines):
        budget -= len(line) + 1
        if budget < 0:
            return lines[:count]
    return lines


def _section(heading: str, lines: list[str], budget: int, where: str) -> str:
    kept = within(lines, budget)
    rest = [f"({len(lines) - len(kept)} {where}.)"] if len(kept) < len(lines) else []
    return "\n".join([heading, *kept, *rest]) if lines else ""
