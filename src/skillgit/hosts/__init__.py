"""One package for each agent host. Hooks import this, so a host's code is loaded only on demand.

Each package has three modules: `events` (its hooks), `session` (its transcripts and its model) and `setup`
(what `connect` changes).
"""

from __future__ import annotations

import sys
from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from types import ModuleType

    from skillgit.learning.turns import Host

LEDGER = "skillgit-connection.json"
"""In a host's folder: what `connect` changed there."""

TITLES = {
    "claude": "Claude Code",
    "codex": "Codex",
    "opencode": "opencode",
    "openclaw": "OpenClaw",
    "hermes": "Hermes",
}


def part(host: str, name: str) -> ModuleType:
    """One of a host's modules."""
    if host not in TITLES:
        from skillgit.errors import BadUsage

        raise BadUsage(f"there is no host called {host!r}", f"choose from {', '.join(TITLES)}")
    return import_module(f"skillgit.hosts.{host}.{name}")


def get(host: str) -> Host:
    """A host's transcripts and model, for the learning layer."""
    return cast("Host", part(host, "session"))


def command(library: str) -> list[str]:
    """How a host runs skillgit. Hosts start it in the project, whose modules `-P` keeps off the path."""
    return [sys.executable, "-P", "-m", "skillgit", "-C", library]
