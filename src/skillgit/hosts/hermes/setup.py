"""What `connect` changes for Hermes."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from skillgit.hosts.config import Document
from skillgit.hosts.hermes import folder
from skillgit.hosts.plan import (
    SIGNATURE,
    Edit,
    Plan,
    Problem,
    own_file,
    server,
    server_wait,
    shared_target,
    shim,
    shortened,
)
from skillgit.learning.events import SERVER_NAME

MANIFEST = f"""\
name: skillgit
version: 1.0.0
description: Forwards events to skillgit. {SIGNATURE}.
"""


def plan(library: str) -> Plan:
    config, plugin = Path(folder(), "config.yaml"), Path(folder(), "plugins", "skillgit")
    edits = [
        Edit("key", config, ("mcp_servers", SERVER_NAME), server(library, "hermes"), "the MCP server"),
        server_wait(config, "mcp_discovery_timeout", 5),
        own_file(plugin / "__init__.py", shim(library, "hermes/plugin.py"), "the plugin"),
        own_file(plugin / "plugin.yaml", MANIFEST, "the plugin"),
        Edit("item", config, ("plugins", "enabled"), "skillgit", "the plugin"),
        Edit("item", config, ("skills", "external_dirs"), str(shared_target()), "the skill folder"),
        Edit(
            "key", config, ("skills", "creation_nudge_interval"), 0, "the switch that stops its own learner"
        ),
    ]
    note = (
        "Hermes' own skill learner is off, and calls to its own skill_manage are sent on to skillgit's. "
        f"To bring in what it has learned: skillgit import {shortened(Path(folder()))}"
    )
    clashing = (f"In Hermes, {problem.message}: {problem.hint}" for problem in clashes())
    return Plan(edits, shared_target(), (note, *clashing))


def problems() -> Iterator[Problem]:
    if Document(Path(folder(), "config.yaml")).lists(("plugins", "disabled"), "skillgit"):
        yield Problem("the plugin is switched off", "hermes plugins enable skillgit")
    if program := shutil.which("hermes"):
        environment = Path(program).resolve().parents[1]
        if (environment / "pyvenv.cfg").exists() and not any(environment.glob("lib/*/site-packages/mcp")):
            yield Problem(
                "it has no MCP client", f"{environment}/bin/python -m pip install 'hermes-agent[mcp]'"
            )
    yield from clashes()


def clashes() -> Iterator[Problem]:
    """Hermes refuses a name that is both in its own folder and in ours, as after `import`."""
    local = Path(folder(), "skills")
    for skill in (file.parent for file in local.rglob("SKILL.md")):
        hidden = any(part.startswith(".") for part in skill.relative_to(local).parts)
        if not hidden and (shared_target() / skill.name / "SKILL.md").exists():
            yield Problem(f"two skills are called {skill.name}, so neither loads", f"move {skill} away")
