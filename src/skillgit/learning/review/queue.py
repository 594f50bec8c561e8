"""The conversations that have turns to look at, and when each may be.

Hooks only drop events into an inbox. The worker folds them into this queue, which is on disk.
"""

import contextlib
import json
import os
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

from skillgit.learning import worker
from skillgit.learning.events import Event, Outcome
from skillgit.learning.turns import Conversation
from skillgit.library.database import Database

_SCHEMA = """
CREATE TABLE IF NOT EXISTS conversations (key TEXT PRIMARY KEY, seen REAL, open INTEGER, value TEXT);
CREATE INDEX IF NOT EXISTS by_open ON conversations (open)
"""
MOST_RUNS = 30
"""Turns of one conversation that can wait at once. Older ones are dropped."""

_SAME_PROMPT = 2.0  # OpenClaw reports one prompt twice
_LONGEST_RUN = 12 * 3600
_REMEMBERED = 90 * 86400


@dataclass
class Run:
    """A turn, as far as events tell. `ended` is zero until one says that it has."""

    began: float
    ended: float = 0.0
    outcome: Outcome = "unknown"
    background: str = ""


@dataclass
class Entry:
    host: str
    id: str
    subagent: bool = False
    """Claude Code and Codex give a subagent its parent's id, so this is part of the key."""
    transcript: str = ""
    model: str = ""
    provider: str = ""
    shared: bool = False
    runs: list[Run] = field(default_factory=list)
    busy: bool = False
    """Its last turn ended with subagents still at work."""
    seen: float = 0.0
    done: str | None = None
    """The id of the last turn that was dealt with."""

    @property
    def conversation(self) -> Conversation:
        return Conversation(self.host, self.id, self.transcript)

    @property
    def running(self) -> bool:
        return bool(self.runs) and not self.runs[-1].ended

    @property
    def waiting(self) -> bool:
        return any(run.ended for run in self.runs)

    def hear(self, event: Event, when: float) -> None:
        self.transcript = event.transcript or self.transcript
        self.model, self.provider = event.model or self.model, event.provider or self.provider
        self.shared |= event.shared
        if event.kind == "prompt":
            if not (self.running and when - self.runs[-1].began < _SAME_PROMPT):
                if self.running:
                    self.runs[-1].ended = when
                self.runs.append(Run(when, background=event.background))
        elif event.kind == "stop" or (event.kind == "end" and (self.running or not self.seen)):
            if not self.running:
                self.runs.append(Run(self.seen))
            run = self.runs[-1]
            run.ended, run.outcome = when, event.outcome
            run.background = "subagent" if event.subagent else event.background or run.background
        if event.kind in ("stop", "end"):
            self.busy = event.busy
        if event.kind in ("prompt", "stop") or not self.seen or (self.runs and self.runs[-1].ended == when):
            self.seen = when
        del self.runs[:-MOST_RUNS]

    def active_until(self, quiet: float) -> float:
        """When a run that is still going will count as dead, unless it shows life. Zero if none is going."""
        if not (self.running or self.busy):
            return 0.0
        signs = [self.seen]
        # SQLite writes to a log beside its file, and Claude Code's subagents to a folder beside theirs.
        subagents = Path(os.path.splitext(self.transcript)[0], "subagents")
        files = [self.transcript, f"{self.transcript}-wal", *map(str, subagents.glob("*"))]
        for file in files if self.transcript else ():
            with contextlib.suppress(OSError, ValueError):
                signs.append(os.path.getmtime(file))
        return min(max(signs) + patience(quiet), self.seen + _LONGEST_RUN)


def patience(quiet: float) -> float:
    """How long a run may be silent before it counts as dead: ten minutes by default, like a slow command."""
    return 20 * max(quiet, 1)


class Queue:
    def __init__(self, state: Path) -> None:
        self._state = state
        self._database = Database(state / "queue.db", _SCHEMA, disposable=False)

    @property
    def has_mail(self) -> bool:
        return bool(self._mail())

    def collect(self) -> None:
        """Move the inbox's events into the queue. Call it while holding the reviews' lock."""
        mail = self._mail()

        def fold(_: object) -> None:
            for file in mail:
                with contextlib.suppress(ValueError, TypeError):  # torn by a crash
                    when, fields = json.loads(file.read_bytes())
                    event = Event(**fields)
                    entry = self.get(event.host, event.conversation, event.subagent)
                    entry.hear(event, when)
                    self.put(entry)
            self._database.rows("DELETE FROM conversations WHERE seen < ?", time.time() - _REMEMBERED)

        if mail:
            self._database.write(fold)
            self.mark()
        for file in mail:
            file.unlink(missing_ok=True)

    def get(self, host: str, id: str, subagent: bool = False) -> Entry:
        found = self._select("key = ?", json.dumps([host, id, subagent]))
        return found[0] if found else Entry(host, id, subagent)

    def put(self, entry: Entry) -> None:
        key, is_open = json.dumps([entry.host, entry.id, entry.subagent]), bool(entry.runs or entry.busy)
        row = key, entry.seen, is_open, json.dumps(asdict(entry))
        self._database.rows("REPLACE INTO conversations VALUES (?, ?, ?, ?)", *row)

    def open(self) -> list[Entry]:
        """The conversations with a turn that is running or waiting, longest quiet first."""
        return self._select("open ORDER BY seen")

    def mark(self) -> None:
        """Tell hooks whether a turn is waiting."""
        marker = self._state / worker.WAITING
        if any(entry.waiting for entry in self.open()):
            marker.parent.mkdir(exist_ok=True)
            marker.touch()
        else:
            marker.unlink(missing_ok=True)

    def _select(self, where: str, *values: object) -> list[Entry]:
        rows = self._database.rows(f"SELECT value FROM conversations WHERE {where}", *values)
        found = (json.loads(row[0]) for row in rows)
        return [Entry(**fields | {"runs": [Run(**run) for run in fields["runs"]]}) for fields in found]

    def _mail(self) -> list[Path]:
        return sorted((self._state / worker.INBOX).glob("*.json"))
