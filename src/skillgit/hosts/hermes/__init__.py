"""Hermes Agent."""

import os
import re

BACKGROUND = ("cron", "curator", "subagent", "webhook", "tool", "kanban")
MACHINE_PROMPTS = ("[SYSTEM", "[System", "[IMPORTANT", "[ASYNC", "[CONTEXT", "[Continuing")
"""Hermes puts its own messages in the user's role, and marks them only by these openings."""


def folder() -> str:
    return os.environ.get("HERMES_HOME") or os.path.expanduser("~/.hermes")


def database() -> str:
    return os.path.join(folder(), "state.db")


def invoked_skill(prompt: str) -> str:
    """The skill that the user named with `/name`, which Hermes expands before anyone sees the prompt."""
    match = re.match(r'\[IMPORTANT: The user has invoked the "([^"]+)" skill,', prompt)
    return match[1] if match else ""
