"""What `connect` changes for opencode."""

from collections.abc import Iterator
from pathlib import Path

from skillgit.hosts.config import Document
from skillgit.hosts.opencode import folder
from skillgit.hosts.plan import (
    SHELL_RULES,
    Edit,
    Plan,
    Problem,
    learn_command,
    own_file,
    server,
    shared_target,
    shell_patterns,
    shim,
)
from skillgit.learning.events import SERVER_NAME


def config_file() -> Path:
    files = [Path(folder(), name) for name in ("opencode.json", "opencode.jsonc")]
    return next(filter(Path.exists, reversed(files)), files[0])


def plan(library: str) -> Plan:
    home, config, mcp = Path(folder()), config_file(), server(library, "opencode")
    entry = {"type": "local", "command": [mcp["command"], *mcp["args"]]}
    edits = [
        Edit("key", config, ("mcp", SERVER_NAME), entry, "the MCP server"),
        *shell_rules(config),
        own_file(
            home / "plugins/skillgit.js", shim(library, "forward.js", "opencode/plugin.js"), "the plugin"
        ),
        learn_command(home / "commands"),
    ]
    return Plan(edits, shared_target())


def shell_rules(config: Path) -> list[Edit]:
    """The last rule that matches wins, so ours go in front of the user's denials, which they would loosen."""
    document = Document(config)
    general = [("permission", "bash", "*"), ("permission", "bash"), ("permission", "*"), ("permission",)]
    if next((rule for rule in map(document.get, general) if isinstance(rule, str)), "") == "deny":
        return []
    rules = document.get(("permission", "bash"))
    denial = next((key for key in rules if rules[key] == "deny"), "") if isinstance(rules, dict) else ""
    paths = [("permission", "bash", pattern) for pattern in shell_patterns()]
    return [Edit("default", config, path, "ask", SHELL_RULES, "*", denial) for path in paths]


def problems() -> Iterator[Problem]:
    config = config_file()
    if Document(config).get(("mcp", SERVER_NAME, "enabled")) is False:
        yield Problem("the MCP server is switched off", f"remove mcp.{SERVER_NAME}.enabled from {config}")
