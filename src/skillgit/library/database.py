"""SQLite files whose content can be worked out again, so a damaged one is simply started afresh."""

import json
import sqlite3
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

from skillgit.errors import Busy, SkillgitError

_VERSION = 1
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNWRITABLE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class Database:
    """A key-value table, and whatever tables `schema` adds. A `disposable` one falls back to memory."""

    def __init__(self, path: Path | None, schema: str = "", *, disposable: bool = True) -> None:
        self._path = path
        self._schema = schema
        self._disposable = disposable
        self._connection: sqlite3.Connection | None = None
        self._depth = 0

    def use[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work`, and once more on a fresh database if this one proves unusable."""
        self._depth += 1
        try:
            return work(self._connect())
        except sqlite3.DatabaseError as error:
            if self._depth > 1:
                raise
            self._start_afresh(error)
            return work(self._connect())
        finally:
            self._depth -= 1

    def write[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        """`use`, in one transaction."""

        def transaction(connection: sqlite3.Connection) -> T:
            if connection.in_transaction:
                return work(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self.use(transaction)

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.use(lambda connection: connection.execute(query, values).fetchall())

    def many(self, statement: str, rows: Collection[Sequence[object]]) -> None:
        self.use(lambda connection: connection.executemany(statement, rows))

    def get(self, key: str) -> Any:
        found = self.rows("SELECT value FROM entries WHERE key = ?", key)
        return json.loads(found[0][0]) if found else None

    def put(self, key: str, value: object) -> None:
        self.rows("REPLACE INTO entries VALUES (?, ?)", key, json.dumps(value, default=vars))

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def __del__(self) -> None:
        self.close()

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            if self._path and not self._path.parent.is_dir():
                try:
                    self._path.parent.mkdir(exist_ok=True)
                except OSError:
                    self._path = None
            self._connection = sqlite3.connect(
                self._path or ":memory:", timeout=120, isolation_level=None, check_same_thread=False
            )
            self._connection.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = TRUNCATE")
            if self._connection.execute("PRAGMA user_version").fetchone()[0] != _VERSION:
                self._connection.executescript(
                    "BEGIN IMMEDIATE; CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT);"
                    f"{self._schema}; PRAGMA user_version = {_VERSION}; COMMIT"
                )
        return self._connection

    def _start_afresh(self, error: sqlite3.DatabaseError) -> None:
        self.close()
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGED and self._path:
            self._path.unlink(missing_ok=True)
            Path(f"{self._path}-journal").unlink(missing_ok=True)
        elif code in _UNWRITABLE and self._disposable:
            self._path = None
        elif code == sqlite3.SQLITE_BUSY:
            raise Busy(f"another process holds {self._path}", "try again when it has finished") from None
        else:
            hint = "check that the disk has room and can be written to"
            raise SkillgitError(f"cannot use {self._path}: {error}", hint) from error
