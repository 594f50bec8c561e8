"""The trunk's history, skill by skill. An index of it is kept up to date, so no question walks it all."""

from __future__ import annotations

import json
import re
import sqlite3
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from skillgit.git.repository import Commit
from skillgit.library import messages
from skillgit.library.changes import changed_skills
from skillgit.library.database import Database
from skillgit.library.messages import Origin
from skillgit.library.store import Store

_SCHEMA = """
CREATE TABLE IF NOT EXISTS commits (
    place INTEGER PRIMARY KEY, sha TEXT UNIQUE, reverts INTEGER, change TEXT);
CREATE TABLE IF NOT EXISTS applied (proposal TEXT, place INTEGER, change TEXT);
CREATE INDEX IF NOT EXISTS by_proposal ON applied (proposal);
CREATE TABLE IF NOT EXISTS touches (
    skill TEXT, place INTEGER, tree TEXT, PRIMARY KEY (skill, place)) WITHOUT ROWID
"""
_MERGED_BRANCH = re.compile(r"^Merge .*?\bproposal/([^\s']+)", re.MULTILINE)
_REVERTED = re.compile(r"^This reverts commit ([0-9a-f]{7,40})", re.MULTILINE)


@dataclass(frozen=True)
class Change:
    """One step of the trunk."""

    commit: str
    parents: list[str]
    time: int
    author: str
    message: str
    skills: list[str]
    origin: Origin
    proposal: str | None
    """The proposal that this step applied."""
    automatic: bool
    """Whether it was applied without a person's approval."""
    reverts: list[str]
    """The commits that this step rolled back."""


def describe(store: Store, commit: Commit) -> Change:
    from skillgit.library.examine import scanner

    words, trailers = messages.split(commit.message)
    proposal = messages.first(trailers, "proposal")
    reverts = _REVERTED.findall(words)
    if len(commit.parents) > 1:
        # A merge by git or by a forge names the branch; the commit it brings in says the rest.
        merged_words, merged = messages.split(store.repo.commit(commit.parents[1]).message)
        named = _MERGED_BRANCH.match(words)
        proposal = proposal or (named[1] if named else "")
        if proposal:
            reverts = _REVERTED.findall(merged_words)
            trailers = trailers or merged
    before = store.repo.tree(commit.parents[0] if commit.parents else None)
    return Change(
        commit.sha,
        commit.parents,
        commit.time,
        commit.author,
        scanner().mask(words),
        changed_skills(store.objects, before, commit.tree),
        messages.origin(trailers),
        proposal or None,
        messages.first(trailers, "approval") == "automatic",
        reverts if messages.origin(trailers) == "person" else [],  # an agent's words roll nothing back
    )


def log(
    store: Store, skill: str | None = None, limit: int | None = None, after: str = "", rollbacks: bool = False
) -> list[Change]:
    """The trunk's steps, newest first: all, or those that changed a skill; since the commit `after`."""
    since = "place > coalesce((SELECT place FROM commits WHERE sha = ?), -1) ORDER BY place DESC LIMIT ?"
    if rollbacks:
        since = f"reverts AND {since}"
    if skill is None:
        return _select(store, f"SELECT change FROM commits WHERE {since}", after, limit or -1)
    query = f"SELECT change FROM touches JOIN commits USING (place) WHERE skill = ? AND {since}"
    return _select(store, query, ascii(skill), after, limit or -1)


def trees(store: Store, skill: str, limit: int | None = None) -> list[tuple[Change, str]]:
    """The steps that changed a skill, newest first, each with the tree that it left the skill's folder."""
    query = "SELECT change, tree FROM touches JOIN commits USING (place) WHERE skill = ?"
    rows = _select_rows(store, f"{query} ORDER BY place DESC LIMIT ?", ascii(skill), limit or -1)
    return [(Change(**json.loads(change)), tree) for change, tree in rows]


def of_proposal(store: Store, proposal: str) -> list[Change]:
    """The steps that applied a proposal, oldest first: a merge, or the commits of a fast-forward."""
    return _select(store, "SELECT change FROM applied WHERE proposal = ? ORDER BY rowid", proposal)


def applied_ids(store: Store, prefix: str = "") -> list[str]:
    query = "SELECT DISTINCT proposal FROM applied WHERE proposal >= ? AND proposal < ?"
    return [row[0] for row in _select_rows(store, query, prefix, prefix + "\U0010ffff")]


def _select(store: Store, query: str, *values: object) -> list[Change]:
    return [Change(**json.loads(row[0])) for row in _select_rows(store, query, *values)]


def _select_rows(store: Store, query: str, *values: object) -> list[Any]:
    index = store.cache("history", _SCHEMA)

    def ask(_: sqlite3.Connection) -> list[Any]:
        if index.rows("SELECT sha FROM commits ORDER BY place DESC LIMIT 1") != [(store.head,)]:
            index.write(lambda _: _catch_up(store, index))
        return index.rows(query, *values)

    return index.use(ask)


def _catch_up(store: Store, index: Database) -> None:
    unseen, place = [], 0
    for commit in store.repo.first_parents(store.head):
        if known := index.rows("SELECT place FROM commits WHERE sha = ?", commit.sha):
            place = known[0][0]
            break
        unseen.append(commit)
    if index.rows("DELETE FROM commits WHERE place > ? RETURNING 1", place):
        for table in ("touches", "applied"):
            index.rows(f"DELETE FROM {table} WHERE place > ?", place)
    for commit in reversed(unseen):
        place += 1
        change = describe(store, commit)
        row = place, commit.sha, bool(change.reverts and change.parents), json.dumps(vars(change))
        index.rows("INSERT INTO commits VALUES (?, ?, ?, ?)", *row)
        for skill in change.skills:
            tree = store.skill_tree(commit.tree, skill)
            index.rows("INSERT INTO touches VALUES (?, ?, ?)", ascii(skill), place, tree)
        for step in _applying(store, change):
            index.rows("INSERT INTO applied VALUES (?, ?, ?)", step.proposal, place, json.dumps(vars(step)))


def _applying(store: Store, change: Change) -> list[Change]:
    """The step, if it applied a proposal; or those that did behind it, where `git pull` made a merge."""
    if change.proposal or len(change.parents) < 2:
        return [change] if change.proposal else []
    if "synced" in messages.split(store.repo.commit(change.commit).message)[1]:
        return []  # `sync` has replayed those steps on the trunk itself
    behind = {commit.sha for commit in store.repo.between(change.parents[:1], change.parents[1])}
    commits = takewhile(lambda commit: commit.sha in behind, store.repo.first_parents(change.parents[1]))
    return [step for commit in reversed(list(commits)) for step in _applying(store, describe(store, commit))]
