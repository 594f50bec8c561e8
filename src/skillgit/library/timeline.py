"""An index of the trunk: its steps, which are its first parents, and the commits that each brought in.

Catching up reads commits only. Comparing trees costs far more, so it waits for a question that needs it.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from skillgit.git import diffs
from skillgit.git.repository import Commit
from skillgit.library import layout, messages
from skillgit.library.changes import skills_among
from skillgit.library.database import Database
from skillgit.library.store import Store

_SCHEMA = """
CREATE TABLE IF NOT EXISTS steps (
    place INTEGER PRIMARY KEY, sha TEXT UNIQUE, parent TEXT, reverts INTEGER, skills TEXT, change TEXT);
CREATE INDEX IF NOT EXISTS uncompared ON steps (place) WHERE skills IS NULL;
CREATE INDEX IF NOT EXISTS rollbacks ON steps (place) WHERE reverts;
CREATE TABLE IF NOT EXISTS commits (sha TEXT PRIMARY KEY, place INTEGER) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS applied (proposal TEXT, place INTEGER, sha TEXT);
CREATE INDEX IF NOT EXISTS by_proposal ON applied (proposal);
CREATE TABLE IF NOT EXISTS touches (
    skill TEXT, place INTEGER, tree TEXT, PRIMARY KEY (skill, place)) WITHOUT ROWID
"""
_BATCH = 2000
_MERGED_BRANCH = re.compile(r"^Merge .*?\bproposal/([^\s']+)", re.MULTILINE)
_REVERTED = re.compile(r"^This reverts commit ([0-9a-f]{7,40})", re.MULTILINE)


class Account(NamedTuple):
    """What a step's message says that it did."""

    words: str
    trailers: messages.Trailers
    proposal: str
    reverts: list[str]


def account(store: Store, commit: Commit) -> Account:
    words, trailers = messages.split(commit.message)
    proposal, reverting = messages.first(trailers, "proposal"), words
    if len(commit.parents) > 1:
        # A merge by git or by a forge names the branch; the commit it brings in says the rest.
        named = _MERGED_BRANCH.match(words)
        if proposal := proposal or (named[1] if named else ""):
            reverting, merged = messages.split(store.repo.commit(commit.parents[1]).message)
            trailers = trailers or merged
    by_person = messages.origin(trailers) == "person"  # an agent's words roll nothing back
    return Account(words, trailers, proposal, _REVERTED.findall(reverting) if by_person else [])


def ask[T](store: Store, question: Callable[[Database], T]) -> T:
    """Put a question to the index, once it has caught up with the trunk."""
    index = store.cache("timeline", _SCHEMA)

    def answer(_: sqlite3.Connection) -> T:
        if index.rows("SELECT sha FROM steps ORDER BY place DESC LIMIT 1") != [(store.head,)]:
            index.write(lambda _: _catch_up(store, index))
        return question(index)

    return index.use(answer)


def compare(store: Store, index: Database, where: str, *values: object) -> None:
    """Fill in `skills` and `touches` for the steps that meet a condition."""
    query = f"SELECT place, sha, parent FROM steps WHERE skills IS NULL AND {where}"

    def fill(_: sqlite3.Connection) -> None:
        steps = index.rows(query, *values)
        for at in range(0, len(steps), _BATCH):
            _compare(store, index, steps[at : at + _BATCH])
            store.progress("Reading history", min(at + _BATCH, len(steps)), len(steps))

    if index.rows(f"{query} LIMIT 1", *values):
        index.write(fill)


def _compare(store: Store, index: Database, steps: list[tuple[int, str, str | None]]) -> None:
    changes = diffs.inside_each(store.repo, {sha: parent for _, sha, parent in steps}, layout.OF_SKILLS)
    touches, named = [], []
    for place, sha, _ in steps:
        names = sorted(skills_among(changes[sha]))
        folders = {path: new.sha for path, _, new in changes[sha] if new and new.is_tree}
        for name in names:
            tree = folders.get(layout.skill_path(name)) or store.skill_tree(store.repo.tree(sha), name)
            touches.append((ascii(name), place, tree))
        named.append((json.dumps(names), place))
    index.many("INSERT INTO touches VALUES (?, ?, ?)", touches)
    index.many("UPDATE steps SET skills = ? WHERE place = ?", named)


def _catch_up(store: Store, index: Database) -> None:
    unseen, known = [], 0
    is_empty = not index.rows("SELECT 1 FROM steps LIMIT 1")
    for commit in store.repo.first_parents(store.head):
        if not is_empty and (found := index.rows("SELECT place FROM steps WHERE sha = ?", commit.sha)):
            [(known,)] = found
            break
        unseen.append(commit)
    if index.rows("DELETE FROM steps WHERE place > ? RETURNING 1", known):
        for table in ("commits", "applied", "touches"):
            index.rows(f"DELETE FROM {table} WHERE place > ?", known)

    steps, applied = [], []
    brought: dict[str, int] = {}
    for place, commit in enumerate(reversed(unseen), known + 1):
        brought[commit.sha], pending = place, commit.parents[1:]
        while pending:
            sha = pending.pop()
            if sha not in brought and not (known and index.rows("SELECT 1 FROM commits WHERE sha = ?", sha)):
                brought[sha] = place
                pending += store.repo.commit(sha).parents
        said = account(store, commit)
        steps.append((place, commit.sha, commit.parent, bool(said.reverts and commit.parent)))
        applied += [(id, place, sha) for id, sha in _applying(store, commit, said)]
    index.many("INSERT INTO steps VALUES (?, ?, ?, ?, NULL, NULL)", steps)
    index.many("INSERT INTO commits VALUES (?, ?)", brought.items())
    index.many("INSERT INTO applied VALUES (?, ?, ?)", applied)


def _applying(store: Store, step: Commit, said: Account) -> Iterator[tuple[str, str]]:
    """The proposal that a step applied, and the commit that did it; or, where `git pull` made a merge,
    those behind it. Behind a merge by `sync` there are none: it replays them on the trunk itself."""
    if said.proposal:
        yield said.proposal, step.sha
    elif len(step.parents) > 1 and "synced" not in said.trailers:
        behind = {commit.sha for commit in store.repo.between(step.parents[:1], step.parents[1])}
        commits = takewhile(lambda commit: commit.sha in behind, store.repo.first_parents(step.parents[1]))
        for commit in reversed(list(commits)):
            yield from _applying(store, commit, account(store, commit))
