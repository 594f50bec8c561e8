"""The lines that a change adds and removes, wherever in their files they stand."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from skillgit.library import layout
from skillgit.library.store import Store


class Lines(NamedTuple):
    added: Counter[bytes]
    removed: Counter[bytes]


def changed(store: Store, before: str, after: str) -> dict[str, Lines]:
    """By path from the library's root. Each line keeps its line end."""
    found = {}
    for path, *entries in store.objects.changed_files(before, after):
        old, new = (
            Counter(store.objects.read(e.sha).splitlines(True) if e and e.sha in store.objects else ())
            for e in entries
        )
        found[path] = Lines(new - old, old - new)
    return found


def overlap(one: dict[str, Lines], other: dict[str, Lines]) -> bool:
    """Whether two changes add, or remove, some same line of a skill, whatever its spacing."""
    return not _edits(one).isdisjoint(_edits(other))


def _edits(change: dict[str, Lines]) -> set[tuple[str, int, bytes]]:
    return {
        (path, side, words)
        for path, sides in change.items()
        if not path.startswith(f"{layout.META}/")
        for side, lines in enumerate(sides)
        for line in lines
        if (words := b" ".join(line.split()))
    }
