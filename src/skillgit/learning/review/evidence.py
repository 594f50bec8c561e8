"""Cutting turns down to a budget, keeping the user's words and each failure with its recovery.

The text that comes in has had its secrets removed already: half a secret would not be recognised.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from skillgit.learning.turns import Step, Turn, cut
from skillgit.skill.visible import one_line, visible

BUDGET = 48_000
"""Characters of transcript in one review: about 12,000 tokens."""

_OVERHEAD = 60  # a step's labels, and the note of a gap before it
_RECOVERY_STEPS = 3
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Rank(IntEnum):
    WORDS = 0
    """What the user said, and how each turn began and ended."""
    TROUBLE = 1
    ROUTINE = 2


# The share of what is left that a rank may take when the later ones need room too, and its shortest excerpt.
_SHARES = {Rank.WORDS: (0.4, 300), Rank.TROUBLE: (0.8, 400), Rank.ROUTINE: (1.0, 160)}


class Item(NamedTuple):
    number: int
    rank: Rank
    label: str
    text: str
    result: str = ""

    @property
    def length(self) -> int:
        return len(self.text) + len(self.result)

    @property
    def size(self) -> int:
        return len(self.text) + len(self.result) + len(self.label) + _OVERHEAD


class Evidence:
    """Any number of turns, in bounded memory."""

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._count = 0
        self._size = 0

    def __bool__(self) -> bool:
        return bool(self._items)

    @classmethod
    def of(cls, turn: Turn) -> Evidence:
        evidence = cls()
        evidence._take(
            [Item(n, rank, *_parts(step)) for n, (step, rank) in enumerate(_ranked(turn.steps), 1)]
        )
        evidence._count = len(turn.steps)
        return evidence

    def add(self, turn: Turn, steps: Evidence | None = None) -> None:
        """Add a turn. `steps` is what `of` made of it, where the turn has since been stripped of them."""
        steps = steps or Evidence.of(turn)
        counts = f"{turn.iterations} iterations, {turn.tool_calls} tool calls, {turn.failed_calls} failed"
        header = Item(0, Rank.WORDS, f"TURN ({turn.outcome}; {counts})", "")
        self._take([item._replace(number=self._count + item.number) for item in (header, *steps._items)])
        self._count += steps._count + 1

    def text(self, budget: int = BUDGET) -> str:
        """Labels start their lines and all else is indented, so no text can pose as another speaker."""
        lines, expected = [], 0
        for item in _fit(self._items, budget):
            if item.number > expected:
                lines.append(f"({item.number - expected} steps left out)")
            expected = item.number + 1
            lines += [item.label, *([f"  {item.text}"] if item.text else [])]
            lines += ["RESULT", f"  {item.result}"] if item.result else []
        return "\n".join(lines)

    def _take(self, items: list[Item]) -> None:
        self._items += items
        self._size += sum(item.size for item in items)
        if self._size > 8 * BUDGET:
            self._items = _fit(self._items, 2 * BUDGET)
            self._size = sum(item.size for item in self._items)


def _parts(step: Step) -> tuple[str, str, str]:
    label = (
        f"TOOL {one_line(step.tool)[:60]}{' FAILED' * step.failed}"
        if step.kind == "tool"
        else step.kind.upper()
    )
    return label, _indented(step.text), _indented(step.result)


def _indented(text: str) -> str:
    text = text.strip().replace("\r\n", "\n")
    plain = text.replace("\n", "").replace("\t", "").isprintable()
    return (text if plain else visible(_COLOUR.sub("", text))).replace("\n", "\n  ")


def _ranked(steps: Sequence[Step]) -> list[tuple[Step, Rank]]:
    ranks = [Rank.WORDS if step.kind == "user" else Rank.ROUTINE for step in steps]
    unsolved: set[str] = set()
    seen: set[tuple[str, str]] = set()
    owed = 0
    for at, step in enumerate(steps):
        if step.failed and (step.text, step.result) not in seen:
            seen.add((step.text, step.result))
            unsolved.add(_intent(step))
            ranks[at], owed = Rank.TROUBLE, _RECOVERY_STEPS
        elif step.kind == "tool" and not step.failed and _intent(step) in unsolved:
            # What failed works at last, however much later, and the steps just before are why.
            unsolved.discard(_intent(step))
            for near in range(max(at - _RECOVERY_STEPS, 0), at + 1):
                ranks[near] = min(ranks[near], Rank.TROUBLE)
        elif step.kind == "user":
            owed = _RECOVERY_STEPS  # what was done about a correction
        elif owed and not step.failed:
            ranks[at], owed = Rank.TROUBLE, owed - 1
    if steps and steps[-1].kind == "assistant":
        ranks[-1] = min(ranks[-1], Rank.TROUBLE)
    return list(zip(steps, ranks, strict=True))


def _intent(step: Step) -> str:
    """Enough of a call to know it again with other options."""
    words = (word for word in step.text[:200].split() if not word.startswith("-") and "=" not in word)
    return f"{step.tool} {next(words, '')} {next(words, '')}"


def _fit(items: list[Item], budget: int) -> list[Item]:
    kept: list[Item] = []
    for rank, (share, shortest) in _SHARES.items():
        later = sum(item.size for item in items if item.rank > rank)
        room = max(int(budget * share), budget - later)
        fitted = _share_out([item for item in items if item.rank == rank], room, shortest)
        budget -= sum(item.size for item in fitted)
        kept += fitted
    return sorted(kept)


def _share_out(items: list[Item], room: int, shortest: int) -> list[Item]:
    """Shorten the longest items until all fit. If they still do not, keep the first and the last ones."""

    least = [item.size - max(item.length - shortest, 0) for item in items]

    def ends[T](values: list[T], count: int) -> list[T]:
        return values[: count // 3] + values[len(values) - (count - count // 3) :]

    chosen = ends(
        items, bisect_right(range(1, len(items) + 1), room, key=lambda count: sum(ends(least, count)))
    )
    room -= sum(item.size - item.length for item in chosen)
    for left, length in zip(range(len(chosen), 0, -1), sorted(item.length for item in chosen), strict=True):
        if length * left > room:
            return [
                item if item.length <= room // left else _shortened(item, room // left) for item in chosen
            ]
        room -= length
    return chosen


def _shortened(item: Item, most: int) -> Item:
    text = cut(item.text, max(most // 2, most - len(item.result)))
    return item._replace(text=text, result=cut(item.result, most - len(text)))
