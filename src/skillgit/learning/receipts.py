"""Receipts: which version of which skill a conversation has seen. Hooks import this, so it stays light."""

import contextlib
import os
import time
from collections.abc import Iterable
from typing import Literal, NamedTuple

from skillgit.learning import journal
from skillgit.learning.events import Event
from skillgit.learning.state import Folder

SKILL_FILE = "SKILL.md"  # as in skill.paths, which hooks cannot afford to import


class Receipt(NamedTuple):
    skill: str
    tree: str
    """The version: the git tree of the skill's folder."""

    how: Literal["loaded", "viewed", "previewed", "wrote"]
    """`loaded` is by the host. `previewed` is a look at a version that is still only proposed."""

    path: str = SKILL_FILE
    time: float = 0.0
    proposal: str = ""
    """For `wrote` and `previewed`."""

    @property
    def is_use(self) -> bool:
        return self.how in ("loaded", "viewed")


def record(state: Folder, conversation: str, receipt: Receipt) -> None:
    journal.append(state, conversation, receipt=receipt)


def of(state: Folder, conversation: str, skill: str | None = None) -> list[Receipt]:
    """A conversation's receipts, oldest first: all, or those for one skill."""
    return [Receipt(*fields) for fields in journal.read(state, conversation, "receipt", skill)]


def used(state: Folder, conversation: str, since: float = 0.0, until: float = float("inf")) -> dict[str, str]:
    """The skills that a conversation loaded or viewed in a span of time, each with the last version used."""
    return {r.skill: r.tree for r in of(state, conversation) if r.is_use and since <= r.time <= until}


def covering(receipts: Iterable[Receipt], skill: str, path: str) -> Receipt | None:
    """The receipt that says what a conversation knows of one file.

    A look at another file of a newer version must not pass for a look at this one.
    """
    mine = [receipt for receipt in receipts if receipt.skill == skill]
    for wanted in (path, SKILL_FILE):
        if exact := [receipt for receipt in mine if receipt.path == wanted]:
            return exact[-1]
    return mine[0] if mine else None


def record_load(state: Folder, event: Event) -> None:
    """Give a receipt for a skill that the host loaded, if it is a copy that we published."""
    import sqlite3

    file = os.path.join(state, "published.db")
    target, name = (
        os.path.split(os.path.realpath(event.skill_path)) if event.skill_path else ("", event.skill)
    )
    if not (os.path.exists(file) and name.isprintable()):
        return
    with contextlib.closing(sqlite3.connect(file, timeout=2)) as published:
        query = "SELECT tree FROM copies WHERE name = ? AND ? IN (target, '')"
        found = published.execute(query, (name, target)).fetchone()
    if found:
        record(state, event.conversation, Receipt(name, found[0], "loaded", time=time.time()))
