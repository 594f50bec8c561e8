"""The geometry of a skill's chart: a bar for each day's uses, and a mark where a version began."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from skillgit.learning.usage import Version

_STEP, _HEIGHT = 9, 52  # a day's width and the tallest bar, in the picture's units


@dataclass(frozen=True)
class Day:
    date: str
    uses: int
    x: int
    height: float
    versions: list[int]
    """The numbers of the versions that began on it."""


def days(per_day: Mapping[str, int], versions: Sequence[Version]) -> list[Day]:
    """`versions` come newest first, and are numbered from the oldest."""
    began: dict[str, list[int]] = {}
    for number, version in enumerate(reversed(versions), 1):
        began.setdefault(time.strftime("%Y-%m-%d", time.gmtime(version.time)), []).append(number)
    most = max([1, *per_day.values()])
    return [
        Day(
            date,
            uses,
            at * _STEP,
            round(max(_HEIGHT * uses / most, 2 if uses else 1), 1),
            began.get(date, []),
        )
        for at, (date, uses) in enumerate(per_day.items())
    ]
