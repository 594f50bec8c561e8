"""One package for each host. Hooks import this, so a host's code is loaded only on demand.

Each package names the host's `folder`, and has three modules: `events` (its hooks), `session` (its
transcripts and its model) and `setup` (what `connect` changes).
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, cast

from skillgit.learning.events import TITLES as TITLES

if TYPE_CHECKING:
    from types import ModuleType

    from skillgit.learning.turns import Host

LEDGER = "skillgit-connection.json"
"""In a host's folder: what `connect` changed there."""


def part(host: str, name: str) -> ModuleType:
    """One of a host's modules."""
    return import_module(f"{_package(host)}.{name}")


def get(host: str) -> Host:
    """A host's transcripts and model, for the learning layer."""
    return cast("Host", part(host, "session"))


def folder_of(host: str) -> str:
    return os.path.abspath(str(import_module(_package(host)).folder()))


def _package(host: str) -> str:
    if host not in TITLES:
        from skillgit.errors import BadUsage

        raise BadUsage(f"there is no host called {host!r}", f"choose from {', '.join(TITLES)}")
    return f"{__name__}.{host}"
