"""One package for each agent host. Hooks import this, so a host's code is loaded only on demand."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from types import ModuleType

    from skillgit.learning.turns import Host

TITLES = {
    "claude": "Claude Code",
    "codex": "Codex",
    "opencode": "opencode",
    "openclaw": "OpenClaw",
    "hermes": "Hermes",
}


def part(host: str, name: str) -> ModuleType:
    """One of a host's modules: `events`, `session` or `setup`."""
    if host not in TITLES:
        from skillgit.errors import BadUsage

        raise BadUsage(f"there is no host called {host!r}", f"choose from {', '.join(TITLES)}")
    return import_module(f"skillgit.hosts.{host}.{name}")


def get(host: str) -> Host:
    """A host's transcripts and model, for the learning layer."""
    return cast("Host", part(host, "session"))
