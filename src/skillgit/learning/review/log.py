"""This machine's record of reviews, and of the turns that got none. It holds no text from a transcript."""

import json
import os
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from skillgit.library.database import Database

if TYPE_CHECKING:
    from skillgit.library.api import Library

Outcome = Literal["proposed", "applied", "abstained", "failed", "skipped", "waiting"]
Kind = Literal["review", "learn", "heartbeat", "audit"]

_SCHEMA = """
CREATE TABLE IF NOT EXISTS reviews (
    number INTEGER PRIMARY KEY AUTOINCREMENT, skipped INTEGER, process INTEGER, deadline REAL, review TEXT);
CREATE INDEX IF NOT EXISTS by_skipped ON reviews (skipped, number)
"""
_KEPT = 2000  # of reviews, and as many of skipped turns


@dataclass(frozen=True)
class Review:
    outcome: Outcome = "failed"
    proposals: list[str] = field(default_factory=list)
    reason: str = ""
    kind: Kind = "review"
    time: float = field(default_factory=time.time)
    host: str = ""
    conversation: str = ""
    turns: list[str] = field(default_factory=list)
    model: str = ""
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    """Both are zero where the reviewer reports none."""
    seconds: float = 0.0
    condition: str = ""
    """For a turn that was skipped or is waiting, the condition that it does not meet."""
    hint: str = ""
    """For a failure, what to do about it."""


def recent(library: Library, limit: int | None = 50, skipped: bool = False) -> list[Review]:
    """Finished reviews, newest first. With `skipped`, also the turns that got none or are still waiting."""
    if not library.exists:
        return []
    where = "" if skipped else "WHERE skipped = 0"
    query = f"SELECT process, deadline, review FROM reviews {where} ORDER BY number DESC LIMIT ?"
    rows = _database(library.store.state).rows(query, limit + 1 if limit else -1)
    found = [
        Review(**json.loads(text)) for process, deadline, text in rows if not _at_work(process, deadline)
    ]
    return [*(_waiting(library) if skipped else ()), *found][: limit or None]


def begin(state: Path, review: Review, timeout: float) -> int:
    """Record what is true if this process dies. It shows only once the process is gone or overdue."""
    return add(state, review, os.getpid(), time.time() + 2 * timeout + 60)


def finish(state: Path, number: int, review: Review) -> None:
    query = "UPDATE reviews SET process = 0, review = ? WHERE number = ?"
    _database(state).rows(query, json.dumps(vars(review)), number)


def add(state: Path, review: Review, process: int = 0, deadline: float = 0.0) -> int:
    database, skipped = _database(state), review.outcome == "skipped"
    row = skipped, process, deadline, json.dumps(vars(review))
    [(number,)] = database.rows("INSERT INTO reviews VALUES (NULL, ?, ?, ?, ?) RETURNING number", *row)
    oldest = f"SELECT number FROM reviews WHERE skipped = ?1 ORDER BY number DESC LIMIT 1 OFFSET {_KEPT}"
    database.rows(f"DELETE FROM reviews WHERE skipped = ?1 AND number <= ({oldest})", skipped)
    return int(number)


def _waiting(library: Library) -> list[Review]:
    from skillgit.learning.review import conditions
    from skillgit.learning.review.queue import Queue

    entries, found = Queue(library.store.state).open(), []
    for entry in (entry for entry in reversed(entries) if entry.waiting):
        unmet = conditions.of_moment(entry, entries, library.settings.review_quiet_seconds, time.time())
        condition, reason = unmet[:2] if unmet else ("", "it is due; skillgit upkeep looks at it now")
        found.append(
            Review("waiting", [], reason, "review", entry.seen, entry.host, entry.id, condition=condition)
        )
    return found


def _at_work(process: int, deadline: float) -> bool:
    if not process or time.time() > deadline:
        return False
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True


def _database(state: Path) -> Database:
    return Database(state / "reviews.db", _SCHEMA, disposable=False)
