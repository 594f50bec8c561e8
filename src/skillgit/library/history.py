"""The trunk's history, skill by skill. The answers come from the timeline, so no question walks it all."""

import json
from dataclasses import dataclass
from typing import Any

from skillgit.git.repository import Commit
from skillgit.library import messages, timeline
from skillgit.library.changes import changed_skills
from skillgit.library.database import Database
from skillgit.library.messages import Origin
from skillgit.library.store import Store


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


def describe(store: Store, commit: Commit, skills: list[str] | None = None) -> Change:
    """A commit as a step of the trunk. `skills` are those that it changed, if they are known."""
    from skillgit.library.examine import scanner

    if skills is None:
        skills = changed_skills(store.objects, store.repo.tree(commit.parent), commit.tree)
    said = timeline.account(store, commit)
    return Change(
        commit.sha,
        commit.parents,
        commit.time,
        commit.author,
        scanner().mask(said.words),
        skills,
        messages.origin(said.trailers),
        said.proposal or None,
        messages.first(said.trailers, "approval") == "automatic",
        said.reverts,
    )


def log(
    store: Store, skill: str | None = None, limit: int | None = None, after: str = "", rollbacks: bool = False
) -> list[Change]:
    """The trunk's steps, newest first: all, or those that changed a skill; since `after` landed."""
    return [change for change, _ in _steps(store, skill, limit, after, rollbacks)]


def trees(store: Store, skill: str, limit: int | None = None) -> list[tuple[Change, str]]:
    """The steps that changed a skill, newest first, each with the tree that it left the skill's folder."""
    return _steps(store, skill, limit)


def touched(store: Store) -> set[str]:
    """The name of every skill that a step of the trunk has changed, whether or not it is still there."""

    def question(index: Database) -> set[str]:
        timeline.compare(store, index, "true")
        return {
            name for (names,) in index.rows("SELECT DISTINCT skills FROM steps") for name in json.loads(names)
        }

    return timeline.ask(store, question)


def of_proposal(store: Store, proposal: str) -> list[Commit]:
    """The commits that applied a proposal, oldest first: a merge, or those of a fast-forward."""
    rows = _rows(store, "SELECT sha FROM applied WHERE proposal = ? ORDER BY rowid", proposal)
    return [store.repo.commit(sha) for (sha,) in rows]


def applied_ids(store: Store, prefix: str = "") -> list[str]:
    """Oldest first. In that order, reading each finds its trees in the caches that the last one filled."""
    query = "SELECT proposal FROM applied WHERE proposal BETWEEN ? AND ? GROUP BY 1 ORDER BY min(place)"
    return [id for (id,) in _rows(store, query, prefix, prefix + "\U0010ffff")]


def landing(store: Store, commit: str) -> Commit | None:
    """The step that brought a commit into the trunk."""
    rows = _rows(
        store, "SELECT steps.sha FROM commits JOIN steps USING (place) WHERE commits.sha = ?", commit
    )
    return store.repo.commit(rows[0][0]) if rows else None


def _rows(store: Store, query: str, *values: object) -> list[Any]:
    return timeline.ask(store, lambda index: index.rows(query, *values))


def _steps(
    store: Store, skill: str | None, limit: int | None, after: str = "", rollbacks: bool = False
) -> list[tuple[Change, str]]:
    where = "place > (SELECT place FROM commits WHERE commits.sha = ?)" if after else "? = ''"
    where += " AND reverts" * rollbacks
    query, values = "SELECT place, change, '' FROM steps WHERE", []
    if skill is not None:
        query = "SELECT place, change, tree FROM touches JOIN steps USING (place) WHERE skill = ? AND"
        values = [ascii(skill)]

    def select(index: Database) -> list[Any]:
        return index.rows(f"{query} {where} ORDER BY place DESC LIMIT ?", *values, after, limit or -1)

    def question(index: Database) -> list[tuple[Change, str]]:
        if skill is not None:
            timeline.compare(store, index, where, after)
        rows = select(index)
        if not all(change for _, change, _ in rows):
            rows = index.write(lambda _: described(index))
        return [(Change(**json.loads(change)), tree) for _, change, tree in rows]

    def described(index: Database) -> list[Any]:
        rows = select(index)
        timeline.compare(store, index, f"{where} AND place >= ?", after, rows[-1][0] if rows else 0)
        return [(place, change or _describe_step(store, index, place), tree) for place, change, tree in rows]

    return timeline.ask(store, question)


def _describe_step(store: Store, index: Database, place: int) -> str:
    """A step's `Change` as JSON. It is kept, since masking its message loads the scanner."""
    [(sha, skills)] = index.rows("SELECT sha, skills FROM steps WHERE place = ?", place)
    change = json.dumps(vars(describe(store, store.repo.commit(sha), json.loads(skills))))
    index.rows("UPDATE steps SET change = ? WHERE place = ?", change, place)
    return change
