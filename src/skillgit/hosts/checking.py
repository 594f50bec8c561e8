"""What `doctor` says of the hosts. Their config is loaded only for those that are connected."""

from __future__ import annotations

import shutil
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from skillgit.hosts import LEDGER, TITLES
from skillgit.hosts.hook import log_path
from skillgit.library.api import Library
from skillgit.library.doctor import Check

_DAY = 24 * 3600


def checks(library: Library) -> Iterator[Check]:
    for host, title in TITLES.items():
        if Path(import_module(f"skillgit.hosts.{host}").folder(), LEDGER).exists():
            from skillgit.hosts import connection

            yield from connection.checks(library, host)
        elif shutil.which(host):
            yield Check(host, True, f"{title} is installed but not connected", f"skillgit connect {host}")
    log = Path(log_path(str(library.path)))
    if log.exists() and time.time() - log.stat().st_mtime < _DAY:
        yield Check(
            "host-hooks", False, "a host's hook failed in the last day", f"read {log}, then delete it"
        )
