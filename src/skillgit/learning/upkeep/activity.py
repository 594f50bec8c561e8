"""What has happened since the last heartbeat and audit: pointers to turns, never their text."""

import json
import time
from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from skillgit.learning.review.reviewers import Source
from skillgit.learning.turns import Conversation, Turn
from skillgit.library import catalog
from skillgit.library.database import Database

if TYPE_CHECKING:
    from skillgit.learning.review.queue import Entry
    from skillgit.library.api import Library
    from skillgit.library.store import Store

_SCHEMA = "CREATE TABLE IF NOT EXISTS uses (number INTEGER PRIMARY KEY, job TEXT, use TEXT)"
_KEPT = 500


class Use(NamedTuple):
    """A turn that used skills which agents own."""

    source: Source
    conversation: Conversation
    turn: str
    skills: list[str]
    failed_calls: int


def record(library: Library, entry: Entry, turn: Turn, skills: Collection[str]) -> None:
    store = library.store
    if not (turn.foreground and turn.model and store.settings.mode != "off"):
        return
    database, source = _database(store), Source(entry.host, turn.model, turn.provider)
    database.put("source", source)
    database.put("active", time.time())
    if owned := [name for name in skills if is_agents(store, name)]:
        use = [source, [entry.host, entry.id, entry.transcript], turn.id, owned, turn.failed_calls]
        row = heartbeat_of(source), json.dumps(use)
        [(number,)] = database.rows("INSERT INTO uses VALUES (NULL, ?, ?) RETURNING number", *row)
        database.rows("DELETE FROM uses WHERE number <= ?", number - _KEPT)


def is_agents(store: Store, name: str) -> bool:
    about = catalog.read_meta(store, store.tree, name)
    return about.owner == "agent" and not about.pinned


def heartbeat_of(source: Source) -> str:
    """Each provider has its own heartbeat, so that none sees another's conversations."""
    return f"heartbeat {source.host} {source.provider}"


def heartbeats(store: Store) -> list[str]:
    """The heartbeats that have uses to look at."""
    return [row[0] for row in _database(store).rows("SELECT DISTINCT job FROM uses ORDER BY job")]


def take_uses(store: Store, heartbeat: str) -> list[Use]:
    """A heartbeat's uses since it last ran, oldest first."""
    rows = sorted(_database(store).rows("DELETE FROM uses WHERE job = ? RETURNING number, use", heartbeat))
    found = (json.loads(text) for _, text in rows)
    return [Use(Source(*source), Conversation(*where), *rest) for source, where, *rest in found]


def last_source(store: Store) -> Source:
    """The host and model of the user's latest turn; empty if there was none."""
    return Source(*_database(store).get("source") or ())


def is_due(store: Store, job: str, interval: float) -> bool:
    """Whether that many seconds have passed since the job ran, or else since the library was made,
    and someone has worked since."""
    database = _database(store)
    last = database.get(job) or (store.state / "trunk").stat().st_mtime
    return bool(interval) and abs(time.time() - last) >= interval and (database.get("active") or 0) > last


def ran(store: Store, job: str) -> None:
    _database(store).put(job, time.time())


def _database(store: Store) -> Database:
    return Database(store.state / "activity.db", _SCHEMA, disposable=False)
