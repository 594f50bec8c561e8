"""What `connect` changes for Claude Code."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgit.hosts.claude import folder
from skillgit.hosts.claude.events import OUTCOMES, PROMPTING_TOOLS
from skillgit.hosts.config import Document
from skillgit.hosts.plan import (
    SHELL_RULES,
    Edit,
    Plan,
    Problem,
    command_hook,
    learn_command,
    server,
    shell_patterns,
)
from skillgit.hosts.protocol import MCP_TOOL
from skillgit.learning.events import SERVER_NAME

MATCHERS = {
    **dict.fromkeys(("SessionStart", "UserPromptSubmit", "UserPromptExpansion", *OUTCOMES, "SessionEnd"), ""),
    "PreToolUse": "|".join((MCP_TOOL, *PROMPTING_TOOLS)),
    "PostToolUse": "Skill",
}


def plan(library: str) -> Plan:
    home = Path(folder())
    settings = home / "settings.json"
    state = (home if os.environ.get("CLAUDE_CONFIG_DIR") else Path.home()) / ".claude.json"
    # Without `alwaysLoad`, the model would have to search for the tool before it could see it.
    entry = {"type": "stdio", **server(library, "claude"), "alwaysLoad": True}
    rules = [f"Bash({pattern})" for pattern in shell_patterns()]
    edits = [
        Edit("key", state, ("mcpServers", SERVER_NAME), entry, "the MCP server"),
        *(command_hook(settings, library, "claude", event, matcher) for event, matcher in MATCHERS.items()),
        Edit("item", settings, ("permissions", "allow"), MCP_TOOL, "permission to call skill_manage"),
        *(Edit("item", settings, ("permissions", "ask"), rule, SHELL_RULES) for rule in rules),
        learn_command(home / "commands"),
    ]
    return Plan(edits, home / "skills")


def problems() -> Iterator[Problem]:
    settings = Path(folder(), "settings.json")
    if Document(settings).get(("disableAllHooks",), False):
        yield Problem("all its hooks are switched off", f"remove disableAllHooks from {settings}")
