"""Connecting a library to a host, and disconnecting it."""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from skillgit.errors import NotFound, SkillgitError
from skillgit.hosts import TITLES, folder_of, part
from skillgit.hosts.ledger import Change, Editor, Ledger
from skillgit.hosts.plan import Plan, same, shared_target, shortened
from skillgit.library.api import Library
from skillgit.library.locate import is_library


@dataclass(frozen=True)
class Report:
    """What `connect` or `disconnect` did for one host, and what is left for the user to do."""

    host: str
    changes: list[Change] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Connected:
    hosts: list[Report]
    failures: list[SkillgitError]

    def enforce(self) -> None:
        if self.failures:
            first = self.failures[0]
            raise SkillgitError("; ".join(one.message for one in self.failures), first.hint, code=first.code)


def present() -> list[str]:
    """The hosts that are on PATH or have been used, as a desktop app or an editor's extension may have."""
    return [host for host in TITLES if shutil.which(host) or os.path.isdir(folder_of(host))]


def connect_all(library: Library, hosts: Sequence[str] = ()) -> Connected:
    """Connect the named hosts, or those present. One with a broken config does not hold up the rest."""
    names = dict.fromkeys(hosts or present())
    if not names:
        raise NotFound("no host was found", f"install one, or name it: {', '.join(TITLES)}")
    result = Connected([], [])
    for host in names:
        try:
            result.hosts.append(connect(library, host))
        except SkillgitError as error:
            if error.code != "host-config":
                raise
            result.failures.append(error)
    return result


def connect(library: Library, host: str) -> Report:
    folder = Path(folder_of(host))
    ledger = Ledger.read(folder) or Ledger()
    previous = ledger.model_copy()
    plan: Plan = part(host, "setup").plan(str(library.path))
    ledger.library, ledger.python = str(library.path), sys.executable
    editor = Editor(folder, ledger)
    editor.reach(plan.edits)
    replaced = bool(previous.library) and not same(previous.library, library.path)
    # A library that is gone may be this one, moved, with the target that we added to it.
    if replaced and is_library(Path(previous.library)):
        drop_target(previous)
        ledger.added_target = ""
    with library.writing():
        if new_target := not plan.is_served_by(library.settings.targets):
            ledger.added_target = shortened(plan.target)
        editor.save()
        if new_target:
            library.config("targets", [*library.settings.targets, ledger.added_target])
    changes = [*editor.changes, *[Change(plan.target, "skills are now published here")] * new_target]
    notes = list(plan.notes) if editor.changes else []
    if replaced:
        notes.append(f"{TITLES[host]} was connected to {previous.library}, and no longer is.")
    return Report(host, changes, notes)


def disconnect(host: str) -> Report:
    """Undo `connect`, for whichever library it was run, and even if that library is gone."""
    folder = Path(folder_of(host))
    ledger = Ledger.read(folder)
    if not ledger:
        return Report(host)
    editor = Editor(folder, ledger)
    editor.reach([])
    dropped = drop_target(ledger)
    editor.save()
    return Report(host, [*editor.changes, *dropped])


def drop_target(ledger: Ledger) -> list[Change]:
    """Stop publishing to a folder that `connect` added, unless other hosts read it too."""
    target = Path(ledger.added_target).expanduser()
    if not ledger.added_target or same(target, shared_target()) or not is_library(Path(ledger.library)):
        return []
    library = Library(ledger.library)
    with library.writing():
        kept = [other for other in library.settings.targets if not same(target, other)]
        if len(kept) == len(library.settings.targets):
            return []
        library.config("targets", kept)
    return [Change(target, "skills are no longer published here; the copies stay")]
