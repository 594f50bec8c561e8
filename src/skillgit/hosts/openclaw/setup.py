"""What `connect` changes for OpenClaw."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from skillgit.hosts.config import Document
from skillgit.hosts.openclaw import folder
from skillgit.hosts.plan import (
    SIGNATURE,
    Edit,
    Plan,
    Problem,
    own_file,
    server,
    shared_target,
    shim,
    shortened,
)
from skillgit.learning.events import SERVER_NAME, TOOL_NAME

DESCRIPTION = f"Forwards events to skillgit. {SIGNATURE}."
PACKAGE = {
    "name": "skillgit",
    "version": "1.0.0",
    "type": "module",
    "openclaw": {"extensions": ["./index.js"]},
}
MANIFEST = {
    "id": "skillgit",
    "configSchema": {"type": "object", "additionalProperties": False},
    "activation": {"onStartup": True},
    "cliCommands": [
        {"name": "skillgit-ask", "description": "Answer a skillgit review", "hasSubcommands": False}
    ],
}


def config_file() -> Path:
    return Path(os.environ.get("OPENCLAW_CONFIG_PATH") or Path(folder(), "openclaw.json")).expanduser()


def plan(library: str) -> Plan:
    config, plugin = config_file(), Path(folder(), "skillgit")
    document, entry = Document(config), ("plugins", "entries", "skillgit")
    # The reviewer names the conversation's model, which OpenClaw counts as an override.
    grants = {"hooks": {"allowConversationAccess": True}, "llm": {"allowModelOverride": True}}
    learner = ("skills", "workshop", "autonomous", "mode")
    edits = [
        Edit("key", config, ("mcp", "servers", SERVER_NAME), server(library, "openclaw"), "the MCP server"),
        own_file(plugin / "index.js", shim(library, "forward.js", "openclaw/plugin.js"), "the plugin"),
        own_file(plugin / "package.json", described(PACKAGE), "the plugin"),
        own_file(plugin / "openclaw.plugin.json", described(MANIFEST), "the plugin"),
        Edit("item", config, ("plugins", "load", "paths"), str(plugin), "the plugin"),
        Edit("key", config, entry, grants, "the plugin's access to conversations and models"),
        Edit("key", config, learner, "off", "the switch that stops Skill Workshop"),
    ]
    # Each of these lists, once it exists, shuts out whatever it does not name.
    if document.get(("plugins", "allow"), None):
        edits.append(Edit("item", config, ("plugins", "allow"), "skillgit", "the plugin"))
    allowed = "allow" if document.get(("tools", "allow"), None) else "alsoAllow"
    if allowed == "allow" or document.get(("tools", "profile"), "full") != "full":
        tool = f"{SERVER_NAME}__{TOOL_NAME}"
        edits.append(Edit("item", config, ("tools", allowed), tool, "permission to call skill_manage"))
    if Path(folder()) != Path.home() / ".openclaw":  # only the default profile reads the shared folder
        edits.append(
            Edit("item", config, ("skills", "load", "extraDirs"), str(shared_target()), "the skill folder")
        )
    learned = shortened(Path(folder(), "agents/main/agent/workshop-skills"))
    notes = (
        "OpenClaw's own learner, Skill Workshop, no longer writes skills by itself. "
        f"To bring in what it has learned: skillgit import {learned}",
        "Restart the gateway (openclaw gateway restart). The plugin then adds the skillgit-upkeep cron job.",
    )
    return Plan(edits, shared_target(), notes)


def described(manifest: dict[str, Any]) -> str:
    return json.dumps({**manifest, "description": DESCRIPTION}, indent=2) + "\n"


def problems() -> Iterator[Problem]:
    config = Document(config_file())
    switches = [("plugins", "enabled"), ("plugins", "entries", "skillgit", "enabled")]
    if False in map(config.get, switches) or config.lists(("plugins", "deny"), "skillgit"):
        yield Problem("the plugin is switched off", "openclaw plugins enable skillgit")
