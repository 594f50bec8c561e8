"""The lines that a change adds and removes, wherever in their files they stand."""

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
    theirs = gist(other)
    return any(count * theirs.get(line, 0) > 0 for line, count in gist(one).items())


def gist(change: dict[str, Lines], within: str = "") -> dict[tuple[str, bytes], int]:
    """How often each line comes (or, if negative, goes) below a path, whatever its spacing. Not meta."""
    net: Counter[tuple[str, bytes]] = Counter()
    for path, (added, removed) in change.items():
        if path.startswith(within) and not path.startswith(f"{layout.META}/"):
            for line in added.keys() | removed.keys():
                net[path, b" ".join(line.split())] += added[line] - removed[line]
    return {key: count for key, count in net.items() if count and key[1]}
