"""What `doctor` says of the hosts. Their code and config are loaded only for those that are connected."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import SkillgitError
from skillgit.hosts import LEDGER, TITLES, folder_of, part
from skillgit.hosts.hook import log_path
from skillgit.library.api import Library
from skillgit.library.doctor import Check

if TYPE_CHECKING:
    from skillgit.hosts.plan import Edit

_DAY = 24 * 3600


def checks(library: Library) -> Iterator[Check]:
    for host, title in TITLES.items():
        if Path(folder_of(host), LEDGER).exists():
            try:
                yield from _connection(library, host)
            except SkillgitError as error:
                yield Check(host, False, f"{title}: {error.message}", error.hint)
        elif shutil.which(host):
            yield Check(host, True, f"{title} is installed but not connected", f"skillgit connect {host}")
    log = Path(log_path(str(library.path)))
    if log.exists() and time.time() - log.stat().st_mtime < _DAY:
        yield Check(
            "host-hooks", False, "a host's hook failed in the last day", f"read {log}, then delete it"
        )


def _connection(library: Library, host: str) -> list[Check]:
    from skillgit.hosts.inspector import Inspector
    from skillgit.hosts.plan import Problem, same

    title, setup, mend, files = TITLES[host], part(host, "setup"), f"skillgit connect {host}", Inspector()
    # Read as a plain document, since validating the whole ledger would take as long as all the rest.
    ledger = files.document(Path(folder_of(host), LEDGER))
    connected, python = (str(ledger.get((key,), "")) for key in ("library", "python"))
    if not os.path.isdir(connected):
        return [Check(host, False, f"{title}: its library, {connected}, is gone", mend)]
    if not same(library.path, connected):
        return [Check(host, True, f"{title} is connected to another library, {connected}")]
    found = [] if os.access(python, os.X_OK) else [Problem(f"it runs {python}, which is gone", mend)]
    plan = setup.plan(connected)
    # Under the same interpreter, today's plan also shows what an upgrade of skillgit has outdated.
    edits = plan.edits if python == sys.executable else _recorded(host)
    for file, purpose in dict.fromkeys((one.file, one.purpose) for one in edits if not files.satisfies(one)):
        found.append(Problem(f"missing or changed in {file}: {purpose}", mend))
    if not plan.is_served_by(library.settings.targets):
        found.append(Problem(f"skills are not published to {plan.target}", mend))
    faults = [Check(host, False, f"{title}: {one.message}", one.hint) for one in (*found, *setup.problems())]
    return faults or [Check(host, True, f"{title} is connected")]


def _recorded(host: str) -> list[Edit]:
    from skillgit.hosts.ledger import Ledger

    return [entry.edit for entry in (Ledger.read(Path(folder_of(host))) or Ledger()).entries]
