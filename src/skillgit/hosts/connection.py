"""Connecting a library to a host, disconnecting it, and checking what is connected."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import NotFound, SkillgitError
from skillgit.hosts import TITLES, part
from skillgit.hosts.ledger import Change, Editor, Ledger
from skillgit.hosts.plan import Plan, Problem, shared_target
from skillgit.library.doctor import Check

if TYPE_CHECKING:
    from skillgit.library.api import Library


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


def folder_of(host: str) -> Path:
    part(host, "setup")  # refuses an unknown name
    return Path(import_module(f"skillgit.hosts.{host}").folder()).absolute()


def present() -> list[str]:
    """The hosts that are on PATH or have been used, as a desktop app or an editor's extension may have."""
    return [host for host in TITLES if shutil.which(host) or folder_of(host).is_dir()]


def connect_all(library: Library, hosts: Sequence[str] = ()) -> Connected:
    """Connect the named hosts, or those present. One with a broken config does not hold up the rest."""
    names = dict.fromkeys(hosts or present())
    if not names:
        raise NotFound("no agent host was found", f"install one, or name it: {', '.join(TITLES)}")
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
    folder = folder_of(host)
    ledger = Ledger.read(folder) or Ledger()
    previous = ledger.library
    plan: Plan = part(host, "setup").plan(str(library.path))
    ledger.library, ledger.python = str(library.path), sys.executable
    editor = Editor(folder, ledger)
    editor.reach(plan.edits)
    with library.writing():
        new_target = not any(same(plan.target, target) for target in library.settings.targets)
        if new_target or previous != ledger.library:
            ledger.added_target = shortened(plan.target) if new_target else ""
        editor.save()
        if new_target:
            library.config("targets", [*library.settings.targets, ledger.added_target])
    changes = [*editor.changes, *[Change(plan.target, "skills are now published here")] * new_target]
    notes = list(plan.notes) if editor.changes else []
    if previous not in ("", ledger.library):
        notes.append(f"{TITLES[host]} was connected to {previous}, and no longer is.")
    return Report(host, changes, notes)


def disconnect(host: str) -> Report:
    """Undo `connect`, for whichever library it was run, and even if that library is gone."""
    folder = folder_of(host)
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
    from skillgit.library.api import Library
    from skillgit.library.locate import is_library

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


def checks(library: Library, host: str) -> Iterator[Check]:
    """The state of a host that has been connected."""
    title = TITLES[host]
    try:
        ledger = Ledger.read(folder_of(host)) or Ledger()
        found = list(problems(library, host, ledger))
    except SkillgitError as error:
        yield Check(host, False, f"{title}: {error.message}", error.hint)
        return
    yield from (Check(host, False, f"{title}: {problem.message}", problem.hint) for problem in found)
    if not found:
        where = "" if same(library.path, ledger.library) else f" to another library, {ledger.library}"
        yield Check(host, True, f"{title} is connected{where}")


def problems(library: Library, host: str, ledger: Ledger) -> Iterator[Problem]:
    setup, mend = part(host, "setup"), f"skillgit connect {host}"
    if not Path(ledger.library).is_dir():
        yield Problem(f"its library, {ledger.library}, is gone", mend)
    if not same(library.path, ledger.library):
        return
    if not os.access(ledger.python, os.X_OK):
        yield Problem(f"it runs {ledger.python}, which is gone", mend)
    plan, editor = setup.plan(ledger.library), Editor(folder_of(host), ledger)
    # Under the same interpreter, today's plan also shows what an upgrade of skillgit has outdated.
    edits = plan.edits if ledger.python == sys.executable else [entry.edit for entry in ledger.entries]
    for file, purpose in dict.fromkeys(
        (edit.file, edit.purpose) for edit in edits if not editor.satisfies(edit)
    ):
        yield Problem(f"missing or changed in {file}: {purpose}", mend)
    if not any(same(plan.target, target) for target in library.settings.targets):
        yield Problem(f"skills are not published to {plan.target}", mend)
    yield from setup.problems()


def same(one: str | Path, other: str | Path) -> bool:
    return Path(one).expanduser().resolve() == Path(other).expanduser().resolve()


def shortened(path: Path) -> str:
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)
