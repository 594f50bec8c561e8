"""Finding skills that say much the same, without comparing every pair.

Each skill is indexed under the smallest hashes of its three-word phrases. Two texts that share most of
their phrases almost surely share several of those marks, so only such candidates are compared in full.
"""

import heapq
import re
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rapidfuzz import fuzz, process
from rapidfuzz.utils import default_process

from skillgit.errors import NotFound
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import catalog, layout
from skillgit.library.changes import changed_skills
from skillgit.library.database import Database
from skillgit.library.store import Store
from skillgit.skill import paths

_SCHEMA = """
CREATE TABLE IF NOT EXISTS marks (mark INTEGER, name TEXT, PRIMARY KEY (mark, name)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS skills (name TEXT PRIMARY KEY, marks TEXT) WITHOUT ROWID
"""
_MARKS = 12
_CANDIDATES = 3
_CROWD = 40  # a mark that more skills share comes from a template, and a sample of them is enough
_LONGEST = 60_000  # characters compared
_SAME_NAME, _SAME_WORDS, _SAME_PHRASES = 85, 0.55, 0.6
_ENOUGH_WORDS = 40  # shorter texts are alike by chance

_SPACES = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))


@dataclass(frozen=True)
class Match:
    name: str
    similarity: float
    """The share, from 0 to 1, of their words that two skills have in common."""
    certain: bool
    """False where the texts are too short to tell, or the names are those of numbered variants."""


class Text:
    """A skill's name and words, ready to be compared."""

    def __init__(self, name: str, description: str, body: str) -> None:
        self.name = name
        text = f"{description}\n{body}"[:_LONGEST].lower()
        self._sequence = text.encode(errors="replace").translate(_SPACES).split()

    @classmethod
    def of(cls, store: Store, tree: str, name: str) -> Text:
        """The named skill of a library's tree."""
        file = catalog.read_skill_file(store, store.skill_tree(tree, name))
        return cls(name, file.description, file.body)

    @cached_property
    def words(self) -> set[bytes]:
        return set(self._sequence)

    @cached_property
    def phrases(self) -> set[int]:
        words = self._sequence
        return set(map(zlib.crc32, map(b" ".join, zip(words, words[1:], words[2:], strict=False))))

    @property
    def marks(self) -> list[int]:
        return heapq.nsmallest(_MARKS, self.phrases)

    def match(self, other: Text) -> Match | None:
        """Alike in name and vocabulary, or in phrasing whatever the names."""
        words = _overlap(self.words, other.words)
        if words < _SAME_WORDS:
            return None
        scorers = fuzz.ratio, fuzz.token_sort_ratio
        named_alike = any(s(self.name, other.name, processor=default_process) >= _SAME_NAME for s in scorers)
        if not named_alike and _overlap(self.phrases, other.phrases) < _SAME_PHRASES:
            return None
        enough = named_alike or min(len(self.words), len(other.words)) >= _ENOUGH_WORDS
        return Match(other.name, round(words, 2), enough and not variants(self.name, other.name))


def similar(store: Store, text: Text) -> list[Match]:
    """The trunk's skills that say much the same as `text`, closest first."""
    tree, index = store.tree, refresh(store)
    names = store.objects.names(store.folder(tree, layout.SKILLS))
    candidates = {*_sharing(index, text.name, text.marks), *named_like(text.name, names)} - {text.name}
    return ranked(text.match(Text.of(store, tree, name)) for name in candidates)


def pairs(store: Store) -> Iterator[tuple[str, Match]]:
    """Each pair of the trunk's skills that say much the same, once."""
    tree, index = store.tree, refresh(store)
    marks = {name: list(map(int, own.split())) for name, own in index.rows("SELECT * FROM skills")}
    candidates = {(a, b) for a, own in marks.items() for b in _sharing(index, a, own)}
    # Sorted by their words, names that differ by an ending or by order are neighbours.
    order = sorted(marks, key=lambda name: sorted(default_process(name).split()))
    candidates.update(pair for pair in pairwise(order) if not variants(*pair))
    for first, second in sorted({(min(pair), max(pair)) for pair in candidates}):
        if match := Text.of(store, tree, first).match(Text.of(store, tree, second)):
            yield first, match


def named_like(name: str, names: Iterable[str]) -> list[str]:
    found = process.extract(
        name,
        names,
        scorer=fuzz.token_sort_ratio,
        processor=default_process,
        limit=_CANDIDATES,
        score_cutoff=70,
    )
    return [match[0] for match in found]


def ranked(matches: Iterable[Match | None]) -> list[Match]:
    return sorted(filter(None, matches), key=lambda m: (not m.certain, -m.similarity, m.name))


def refresh(store: Store) -> Database:
    """The index, brought up to date with the skills that changed since it was last used."""
    tree, index = store.tree, store.cache("duplicates", _SCHEMA)

    def catch_up(connection: sqlite3.Connection) -> None:
        try:
            names = changed_skills(store.objects, index.get("tree") or EMPTY_TREE, tree)
        except NotFound:  # git has pruned what the index describes
            names = changed_skills(store.objects, EMPTY_TREE, tree)
            names += [row[0] for row in index.rows("SELECT name FROM skills")]
        for name in filter(paths.is_skill_name, names):
            for (old,) in index.rows("DELETE FROM skills WHERE name = ? RETURNING marks", name):
                stale = [(int(mark), name) for mark in old.split()]
                connection.executemany("DELETE FROM marks WHERE mark = ? AND name = ?", stale)
            if marks := Text.of(store, tree, name).marks:
                index.rows("INSERT INTO skills VALUES (?, ?)", name, " ".join(map(str, marks)))
                connection.executemany("INSERT INTO marks VALUES (?, ?)", [(mark, name) for mark in marks])
        index.put("tree", tree)

    if index.get("tree") != tree:
        index.write(catch_up)
    return index


def _sharing(index: Database, name: str, marks: list[int]) -> list[str]:
    """The other skills that have most of these marks."""
    each = " UNION ALL ".join(
        [f"SELECT * FROM (SELECT name FROM marks WHERE mark = ? LIMIT {_CROWD})"] * len(marks)
    )
    query = (
        f"SELECT name FROM ({each}) WHERE name != ? GROUP BY name HAVING count(*) > 1 ORDER BY count(*) DESC"
    )
    return [row[0] for row in index.rows(f"{query} LIMIT {_CANDIDATES}", *marks, name)] if marks else []


def _overlap(one: set[bytes] | set[int], other: set[bytes] | set[int]) -> float:
    common = len(one.intersection(other))
    return common / ((len(one) + len(other) - common) or 1)


def variants(one: str, other: str) -> bool:
    """Whether two names carry different numbers, as do postgres-15 and postgres-16."""
    numbers = re.findall(r"\d+", one), re.findall(r"\d+", other)
    return all(numbers) and numbers[0] != numbers[1]
