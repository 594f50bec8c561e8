"""Did a skill help? For each version: its uses, and the iterations and failed calls of those turns.

This machine counts in a database, and `commit_counts` copies the counts to its own ref for sync to carry.
That ref holds a file for each skill, so a question about one skill reads one small blob a machine.
"""

import contextlib
import json
import math
import os
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from skillgit.errors import SkillgitError
from skillgit.git.objects import EMPTY_TREE, Entry
from skillgit.library import history, layout
from skillgit.library.database import Database

if TYPE_CHECKING:
    from skillgit.library.api import Library
    from skillgit.library.store import Store

ENOUGH_USES = 5

_SCHEMA = """
CREATE TABLE IF NOT EXISTS counts (
    skill TEXT, tree TEXT, day INTEGER, uses INTEGER, iterations INTEGER, iterations_squared INTEGER,
    failures INTEGER, failures_squared INTEGER, PRIMARY KEY (skill, tree, day)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS uncommitted (skill TEXT PRIMARY KEY) WITHOUT ROWID
"""
_ADD = """
INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET uses = uses + excluded.uses,
    iterations = iterations + excluded.iterations, failures = failures + excluded.failures,
    iterations_squared = iterations_squared + excluded.iterations_squared,
    failures_squared = failures_squared + excluded.failures_squared
"""
_DAY = 86400
_LARGEST_FILE = 1024 * 1024
_LARGEST_COUNT = 10**12
_CLEAR_RATIO, _CLEAR_ERRORS = 1.5, 3


class Row(NamedTuple):
    """One version on one day. The sums of squares give the spread without keeping any single turn."""

    tree: str
    day: int
    uses: int
    iterations: int
    iterations_squared: int
    failures: int
    failures_squared: int


@dataclass(frozen=True)
class Version:
    """One version of a skill, over all synced machines."""

    tree: str
    commit: str
    """The step of the trunk that brought it."""
    time: int
    uses: int
    """Turns that used it: the sample size of the two means."""
    iterations: float
    failed_calls: float
    last_used: str | None
    """A UTC date."""
    worse: str = ""
    """How things got clearly worse with this version; empty if they did not."""
    rollback: str = ""
    """If `worse`, the command that goes back to the version it was compared with."""

    @property
    def summary(self) -> str:
        if not self.uses:
            return "not used"
        uses = f"{self.uses:,} use{'s' * (self.uses != 1)}"
        return f"{uses}, {self.iterations:.1f} iterations and {self.failed_calls:.1f} failed calls a turn"


@dataclass(frozen=True)
class Total:
    uses: int = 0
    last_used: str | None = None


def count(store: Store, used: Mapping[str, str], iterations: int, failures: int, when: float) -> None:
    """Count one turn, for each skill that it used and the version of each."""
    counts = _database(store)

    def add(_: object) -> None:
        for name, tree in used.items():
            counts.rows(
                _ADD, name, tree, int(when // _DAY), 1, iterations, iterations**2, failures, failures**2
            )
            counts.rows("REPLACE INTO uncommitted VALUES (?)", name)

    if used:
        counts.write(add)


def versions(library: Library, skill: str, limit: int | None = None) -> list[Version]:
    """A skill's versions on the trunk, newest first. One that came back by a rollback is listed again."""
    store = library.store
    rows = defaultdict(list)
    for _, row in _rows(store, skill):
        rows[row.tree].append(row)
    found: list[Version] = []
    yardstick: tuple[str, Row] | None = None
    for step, tree in reversed(history.trees(store, skill, limit)):
        if tree == EMPTY_TREE or (found and found[-1].tree == tree):
            continue
        total = _sum(rows[tree])
        worse = _how_worse(yardstick[1], total) if yardstick and not step.reverts else ""
        rollback = f"skillgit rollback {skill} --to {yardstick[0][:10]}" if yardstick and worse else ""
        means = (round(value / (total.uses or 1), 2) for value in (total.iterations, total.failures))
        last = _date(total.day) if total.uses else None
        found.append(
            Version(tree, step.commit, step.time, total.uses, next(means), next(means), last, worse, rollback)
        )
        if total.uses >= ENOUGH_USES and not worse:
            yardstick = step.commit, total
    return found[::-1]


def totals(library: Library) -> dict[str, Total]:
    """Uses and last use of each skill that was ever used."""
    rows = defaultdict(list)
    for name, row in _rows(library.store) if library.exists else ():
        rows[name].append(row)
    return {name: Total(_sum(own).uses, _date(max(row.day for row in own))) for name, own in rows.items()}


def per_day(library: Library, skill: str | None = None, days: int = 30) -> dict[str, int]:
    """Uses of one skill, or of all, on each of the last UTC dates, oldest first."""
    uses: Counter[int] = Counter()
    for _, row in _rows(library.store, skill) if library.exists else ():
        uses[row.day] += row.uses
    today = int(time.time() // _DAY)
    return {_date(day): uses[day] for day in range(today - days + 1, today + 1)}


def commit_counts(library: Library) -> None:
    """Bring this machine's ref up to date. It only ever moves forward, so it needs no force push."""
    store = library.store
    counts = _database(store)

    def commit(_: object) -> None:
        files = {}
        for (name,) in counts.rows("DELETE FROM uncommitted RETURNING skill"):
            rows = counts.rows("SELECT * FROM counts WHERE skill = ? ORDER BY day, tree", name)
            text = "[\n" + ",\n".join(json.dumps(row[1:]) for row in rows) + "\n]\n"
            files[f"{name}.json"] = Entry(store.objects.hold(text.encode()))
        if files:
            ref = layout.USAGE + machine(store)
            old = store.refs.get(ref)
            tree = store.objects.edit(store.repo.tree(old), files)
            new = store.repo.write_commit(tree, [old] if old else [], "Count the uses of skills\n")
            store.refs.move(ref, old, new, "usage")

    with store.writing():
        counts.write(commit)


def machine(store: Store) -> str:
    """This machine's random id. Call it while holding the library's lock."""
    if not _known_machine(store):
        from skillgit.library.disk import replace_file

        replace_file(store.state / layout.MACHINE, os.urandom(8).hex().encode())
    return _known_machine(store)


def _known_machine(store: Store) -> str:
    try:
        return (store.state / layout.MACHINE).read_text(errors="replace").strip()
    except FileNotFoundError:
        return ""


def _database(store: Store) -> Database:
    return Database(store.state / "usage.db", _SCHEMA, disposable=False)


def _rows(store: Store, skill: str | None = None) -> Iterator[tuple[str, Row]]:
    if (store.state / "usage.db").exists():
        where = ["SELECT * FROM counts WHERE skill = ?", skill] if skill else ["SELECT * FROM counts"]
        yield from ((name, Row(*row)) for name, *row in _database(store).rows(*where))
    own = _known_machine(store)
    for id, commit in store.refs.under(layout.USAGE).items():
        if id != own:
            with contextlib.suppress(SkillgitError):  # a ref that is no commit, or lacks its objects
                yield from _synced_rows(store, store.repo.tree(commit), skill)


def _synced_rows(store: Store, tree: str, skill: str | None) -> Iterator[tuple[str, Row]]:
    """Another machine's counts. Anyone who can push wrote them, so what is not a sane count is left out."""
    tomorrow = time.time() // _DAY + 1
    for file in [f"{skill}.json"] if skill else store.objects.names(tree):
        entry = store.objects.entry(tree, file)
        if not (entry and file.endswith(".json")) or store.objects.size(entry.sha) > _LARGEST_FILE:
            continue
        try:
            rows = json.loads(store.objects.read(entry.sha))
        except ValueError, RecursionError:
            continue
        for row in rows if isinstance(rows, list) else ():
            match row:
                case [str(version), *numbers] if len(row) == len(Row._fields):
                    sane = all(type(number) is int and 0 <= number < _LARGEST_COUNT for number in numbers)
                    if (
                        sane
                        and numbers[0] <= tomorrow
                        and numbers[1]
                        and re.fullmatch("[0-9a-f]{40}", version)
                    ):
                        yield file.removesuffix(".json"), Row(version, *numbers)


def _sum(rows: Iterable[Row]) -> Row:
    _, days, *columns = zip(Row("", 0, 0, 0, 0, 0, 0), *rows, strict=True)
    return Row("", max(days), *map(sum, columns))


def _how_worse(before: Row, after: Row) -> str:
    """Clearly worse is half as much again, at least one more a turn, and three standard errors."""
    if after.uses < ENOUGH_USES:
        return ""
    ways = []
    for what, column in (("iterations", "iterations"), ("failed calls", "failures")):
        (old, old_noise), (new, new_noise) = (_mean(row, column) for row in (before, after))
        if new >= max(old * _CLEAR_RATIO, old + 1, old + _CLEAR_ERRORS * math.sqrt(old_noise + new_noise)):
            ways.append(f"{what} rose from {old:.1f} to {new:.1f} a turn")
    return f"{' and '.join(ways)} ({before.uses:,} uses before, {after.uses:,} after)" if ways else ""


def _mean(row: Row, column: str) -> tuple[float, float]:
    """A column's mean, and the square of that mean's standard error."""
    mean = getattr(row, column) / row.uses
    return mean, max(0, getattr(row, f"{column}_squared") / row.uses - mean**2) / (row.uses - 1)


def _date(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * _DAY))
