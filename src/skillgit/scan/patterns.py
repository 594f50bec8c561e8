"""Regular expressions on hyperscan, which never backtracks. Each set compiles when it is first used."""

import contextlib
import hashlib
from collections.abc import Callable, Sequence
from typing import Any

import hyperscan

from skillgit.scan import cache

OnMatch = Callable[[int, int, int, int, Any], bool | None]
"""Given an expression's id, the match's start and end, unused flags, and the scan's context."""


_VERSION: str = vars(hyperscan)["__version__"]  # Missing from its type stubs.
GROUP_SHIFT = 18
"""An id, shifted right by this, is the number of its group."""


class BadPattern(ValueError):
    """hyperscan cannot compile an expression."""


Groups = Sequence[Sequence[str]]


def digest(groups: Groups) -> str:
    """A name for some groups of expressions. Empty if they hold none."""
    return hashlib.sha256(repr(groups).encode()).hexdigest()[:32] if any(groups) else ""


class Patterns:
    """Groups of expressions that are matched together in one pass. Threads may share an instance.

    `source` gives the groups with this `digest`, and is called only if the cache has no compiled copy.
    """

    flags = hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_MULTILINE
    # Block mode also builds an automaton for tiny inputs, which doubles the size and the time to compile.
    mode = hyperscan.HS_MODE_VECTORED

    def __init__(self, name: str, source: Callable[[str], Groups]) -> None:
        self._name, self._source = name, source
        self._database: hyperscan.Database | None = None
        # A scan needs working memory of its own. Taking one from a list and putting it back is atomic.
        self._idle: list[hyperscan.Scratch] = []

    def scan(self, data: bytes, on_match: OnMatch, context: object = None) -> None:
        """Reports every place where a match ends."""
        if database := self._database or self.compiled():
            try:
                scratch = self._idle.pop()
            except IndexError:
                scratch = hyperscan.Scratch(database)
            database.scan([data], on_match, 0, context, scratch)  # type: ignore[type-var]
            self._idle.append(scratch)

    def compiled(self) -> hyperscan.Database | None:
        """None if there is nothing to match."""
        if self._database is None and self._name:
            self._database = self._load()
        return self._database

    def _load(self) -> hyperscan.Database:
        name = f"{self._name}-{self.flags}-{self.mode}-{GROUP_SHIFT}-{_VERSION}"
        if stored := cache.read_unchecked(name):
            with contextlib.suppress(hyperscan.error):  # Damaged, or built for another processor.
                return hyperscan.loadb(stored, self.mode)
        # Expressions that share an id make the compiler's work quadratic.
        numbered = [
            (group << GROUP_SHIFT | number, each)
            for group, expressions in enumerate(self._source(self._name))
            for number, each in enumerate(expressions)
        ]
        if not numbered:
            raise BadPattern("a pattern is empty")
        database = hyperscan.Database(mode=self.mode)
        try:
            database.compile(
                [each.encode() for _, each in numbered], [n for n, _ in numbered], flags=self.flags
            )
        except hyperscan.error as error:
            raise BadPattern(str(error)) from error
        cache.write_unchecked(name, hyperscan.dumpb(database))
        return database


def _note_end(_id: int, _start: int, end: int, _flags: int, ends: Any) -> None:
    ends.append(end)


def _note_group(found: int, _start: int, _end: int, _flags: int, groups: Any) -> None:
    groups.add(found >> GROUP_SHIFT)


def _note_span(_id: int, start: int, end: int, _flags: int, spans: Any) -> None:
    spans.append((start, end))


class Condition(Patterns):
    """Asks whether a text matches at all."""

    flags = Patterns.flags | hyperscan.HS_FLAG_SINGLEMATCH

    def search(self, data: bytes) -> int:
        """Where the first match ends, or 0."""
        ends: list[int] = []
        self.scan(data, _note_end, ends)
        return ends[0] if ends else 0


class Tally(Condition):
    """Adds up the weights of the groups that match."""

    def __init__(
        self, name: str, source: Callable[[str], Groups], weights: list[int], at_least: int, blocks_at: int
    ) -> None:
        super().__init__(name, source)
        self._weights, self._at_least, self.blocks_at = weights, at_least, blocks_at

    def groups(self, data: bytes) -> set[int]:
        """Those that match."""
        groups: set[int] = set()
        self.scan(data, _note_group, groups)
        return groups

    def search(self, data: bytes) -> int:
        """The sum, or 0 if it is too small."""
        total = sum(self._weights[group] for group in self.groups(data))
        return total if total >= self._at_least else 0


class Locator(Patterns):
    """Also knows where a match starts, which costs more to compile and to run."""

    flags = Patterns.flags | hyperscan.HS_FLAG_SOM_LEFTMOST

    def start(self, data: bytes, end: int) -> int:
        """The start of the longest match that ends at `end`, or 0 if it lies before `data`."""
        spans: list[tuple[int, int]] = []
        self.scan(data, _note_span, spans)
        return min((start for start, stop in spans if stop == end), default=0)
