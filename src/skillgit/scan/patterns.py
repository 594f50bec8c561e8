"""Regular expressions on hyperscan, which never backtracks. Each set compiles when it is first used."""

from __future__ import annotations

import contextlib
import hashlib
import threading
from collections.abc import Callable, Sequence

import hyperscan

from skillgit.scan import cache

OnMatch = Callable[[int, int, int, int, object], bool | None]
"""Given the expression's id, the match's start and end, and two unused values."""

_FLAGS = hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_MULTILINE


class BadPattern(ValueError):
    """hyperscan cannot compile an expression."""


class Patterns:
    """Expressions that are matched together in one pass. Threads may share an instance."""

    def __init__(self, expressions: Sequence[str], ids: Sequence[int] = (), flags: int = 0) -> None:
        self._expressions = expressions
        self._ids = list(ids) or [0] * len(expressions)
        self._flags = _FLAGS | flags
        self._database: hyperscan.Database | None = None
        self._lock = threading.Lock()
        self._local = threading.local()

    def scan(self, data: bytes, on_match: OnMatch) -> None:
        """Reports every place where a match ends. `on_match` must not scan with this same set."""
        try:
            database, scratch = self._local.engine
        except AttributeError:
            database = self.compiled()
            scratch = hyperscan.Scratch(database)
            self._local.engine = database, scratch
        database.scan(data, on_match, 0, None, scratch)

    def compiled(self) -> hyperscan.Database:
        with self._lock:
            if self._database is None:
                self._database = self._load()
            return self._database

    def _load(self) -> hyperscan.Database:
        recipe = "\0".join([hyperscan.__version__, str(self._flags), str(self._ids), *self._expressions])
        name = hashlib.sha256(recipe.encode()).hexdigest()[:32]
        if stored := cache.read(name):
            with contextlib.suppress(hyperscan.error):  # A shared home may hold another processor's build.
                return hyperscan.loadb(stored, hyperscan.HS_MODE_BLOCK)
        database = hyperscan.Database()
        try:
            database.compile([each.encode() for each in self._expressions], self._ids, flags=self._flags)
        except hyperscan.error as error:
            raise BadPattern(str(error)) from error
        cache.write(name, hyperscan.dumpb(database))
        return database


class Condition(Patterns):
    """Asks whether a text matches at all."""

    def __init__(self, expressions: Sequence[str]) -> None:
        super().__init__(expressions, flags=hyperscan.HS_FLAG_SINGLEMATCH)

    def search(self, data: bytes) -> int:
        """Where the first match ends, or 0."""
        ends = [0]
        self.scan(data, lambda _id, _start, end, _flags, _context: ends.append(end))
        return ends[-1]


class Locator(Patterns):
    """Also knows where a match starts, which costs more to compile and to run."""

    def __init__(self, expressions: Sequence[str]) -> None:
        super().__init__(expressions, flags=hyperscan.HS_FLAG_SOM_LEFTMOST)

    def start(self, data: bytes, end: int) -> int:
        """The start of the longest match that ends at `end`, or 0 if it lies before `data`."""
        starts: list[int] = []
        self.scan(
            data, lambda _id, start, stop, _flags, _context: starts.append(start) if stop == end else None
        )
        return min(starts, default=0)
