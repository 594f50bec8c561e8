"""Marking a diff for a reader: the words that changed, HTML comments, and invisible characters."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from skillgit.skill.paths import SKILL_FILE
from skillgit.skill.visible import HIDDEN, spell, visible

if TYPE_CHECKING:
    from rapidfuzz.distance import Editops

Range = tuple[int, int]

_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@")
# A lone space between words is no token: matching spaces would outweigh matching words.
_TOKEN = re.compile(r"\w+|\s{2,}|^ | $|[^ ]")
_MOST_CHARACTERS = 30_000  # aligning two passages takes time and memory for each pair of their words
_LONGEST_PASSAGE = 40  # lines; longer ones are compared line by line
_BRIDGED = 2  # so few characters between two changes are marked with them
_LEAST_KEPT = 0.3  # with fewer of its words kept, a passage is rewritten, and marks would only be noise


class Span(NamedTuple):
    """A stretch of a line that looks the same throughout. Its text is safe to show."""

    text: str
    changed: bool = False
    hidden: Literal["", "comment", "character"] = ""


class Line(NamedTuple):
    sign: str
    """`+`, `-` or a space; `@` for the head of a hunk; a backslash for git's remark on a last line."""
    old: int | None
    new: int | None
    text: str
    comments: Sequence[Range] = ()


def parse(hunks: str) -> list[Line]:
    """The numbered lines of a unified diff. A CR stays only where the line ends are mixed."""
    rows = hunks.split("\n")[:-1]
    if "\r" in hunks:
        ended = (row for row, after in pairwise([*rows, ""]) if row[:1] in "+- " and after[:1] != "\\")
        if all(row.endswith("\r") for row in ended):
            rows = hunks.replace("\r\n", "\n").split("\n")[:-1]
    lines = []
    old = new = 0
    any_comment, old_open, new_open = "<!--" in hunks, False, False
    for row in rows:
        sign, text = row[:1], row[1:]
        if sign == "@" and (start := _HUNK.match(row)):
            old, new, old_open, new_open = int(start[1]), int(start[2]), False, False
            lines.append(Line(sign, None, None, start[0]))
            continue
        in_old, in_new = sign in "- ", sign in "+ "
        comments: Sequence[Range] = ()
        if any_comment and in_old:
            comments, old_open = _comments(text, old_open)
        if any_comment and in_new:
            comments, new_open = _comments(text, new_open)
        lines.append(Line(sign, old if in_old else None, new if in_new else None, text, comments))
        old, new = old + in_old, new + in_new
    return lines


def numbered(text: str) -> list[Line]:
    """A whole file, as lines that did not change."""
    body = text.replace("\r\n", "\n").removesuffix("\n").replace("\n", "\n ")
    return parse(f"@@ -1 +1 @@\n {body}\n")[1:]


def marked(
    lines: Sequence[Line], start: int = 0, stop: int | None = None
) -> Iterator[tuple[Line, list[Span]]]:
    """Each of `lines[start:stop]` with its spans. Words are compared only as their lines are reached."""
    stop = len(lines) if stop is None else min(stop, len(lines))
    at = start
    while 0 < at < stop and lines[at - 1].sign in "+-\\":
        at -= 1
    while at < stop:
        end = at
        while end < len(lines) and lines[end].sign in "+-\\":
            end += 1
        end = max(end, at + 1)
        passages = _passages(lines, at, end) if end - at > 1 else {}
        changes: dict[int, list[Range]] = {}
        for index in range(max(at, start), min(end, stop)):
            line = lines[index]
            if index in passages and index not in changes:
                changes |= _compare(lines, *passages[index], line.sign)
            yield line, spans(line.text, changes.get(index, ()), line.comments)
        at = end


def spans(text: str, changed: Sequence[Range] = (), comments: Sequence[Range] = ()) -> list[Span]:
    """Cut a text wherever its look changes, and spell out its invisible characters."""
    clean = visible(text) == text
    if clean and not comments:
        cuts = pairwise(chain([0], *changed, [len(text)]))
        return [Span(text[a:b], at % 2 == 1) for at, (a, b) in enumerate(cuts) if a < b]
    characters = [] if clean else [found.span() for found in re.finditer(f"(?:{HIDDEN})+", text)]
    edges = [
        (edge, kind)
        for kind, ranges in enumerate((changed, comments, characters))
        for pair in ranges
        for edge in pair
    ]
    result, done, inside = [], 0, [False, False, False]
    for edge, kind in sorted([*edges, (len(text), 0)]):
        if piece := text[done:edge]:
            if inside[2]:
                result.append(Span("".join(map(spell, piece)), inside[0], "character"))
            else:
                result.append(Span(piece, inside[0], "comment" if inside[1] else ""))
        done, inside[kind] = edge, not inside[kind]
    return result


def concealed(lines: Sequence[Line]) -> list[str]:
    """What the added lines hold that a rendered page would not show, in words."""
    added = [line for line in lines if line.sign == "+"]
    text = "".join(f"{line.text}\n" for line in added)
    found = {
        "an HTML comment": any(line.comments for line in added),
        "invisible characters": visible(text) != text,
    }
    return [what for what, present in found.items() if present]


def reading_order(paths: Iterable[str]) -> list[str]:
    """A library's paths as a reader wants them: each SKILL.md before its other files, and meta last."""
    return sorted(paths, key=lambda path: (path.startswith("meta/"), path.removesuffix(SKILL_FILE), path))


def _comments(text: str, is_open: bool) -> tuple[list[Range], bool]:
    """Where a line is inside an HTML comment, and whether one is still open at its end."""
    ranges: list[Range] = []
    at = 0
    while is_open or (at := text.find("<!--", at)) >= 0:
        end = text.find("-->", at)
        if end < 0:
            return [*ranges, (at, len(text))], True
        ranges.append((at, end + 3))
        at, is_open = end + 3, False
    return ranges, False


def _passages(lines: Sequence[Line], start: int, stop: int) -> dict[int, tuple[list[int], list[int]]]:
    """For each line in a run of changes, the removed and the added lines that it is compared among.

    A short run is compared whole, so that a paragraph that was wrapped anew shows only its new words.
    """
    removed, added = ([at for at in range(start, stop) if lines[at].sign == sign] for sign in "-+")
    if not (removed and added):
        return {}
    if min(len(removed), len(added)) <= _LONGEST_PASSAGE:
        return dict.fromkeys(removed + added, (removed, added))
    return {at: ([old], [new]) for old, new in zip(removed, added, strict=False) for at in (old, new)}


def _compare(
    lines: Sequence[Line], removed: list[int], added: list[int], sign: str
) -> dict[int, list[Range]]:
    """The changed words of one side of a passage, by line. The other side may be pages away."""
    wanted, other = (removed, added) if sign == "-" else (added, removed)
    unmarked: dict[int, list[Range]] = {at: [] for at in wanted}
    if sum([len(lines[at].text) for at in removed + added]) > _MOST_CHARACTERS:
        return unmarked
    words = [_TOKEN.findall(lines[at].text) for at in wanted]
    own, theirs = [*chain(*words)], [word for at in other for word in _TOKEN.findall(lines[at].text)]
    if sign == "-":
        differing = {edit.src_pos for edit in _edits()(own, theirs) if edit.tag == "delete"}
    else:
        differing = {edit.dest_pos for edit in _edits()(theirs, own) if edit.tag == "insert"}
    if not differing or len(own) - len(differing) < _LEAST_KEPT * min(len(own), len(theirs)):
        return unmarked
    changes, first = {}, 0
    for at, line_words in zip(wanted, words, strict=True):
        changes[at] = _ranges(lines[at].text, line_words, first, differing)
        first += len(line_words)
    return changes


@cache
def _edits() -> Callable[[list[str], list[str]], Editops]:
    from rapidfuzz.distance import Indel

    return Indel.editops


def _ranges(text: str, words: list[str], first: int, differing: set[int]) -> list[Range]:
    """Where in a line its differing words lie. `first` is the number of its first word."""
    ranges: list[Range] = []
    end = 0
    for number, word in enumerate(words, first):
        start = text.index(word, end)
        end = start + len(word)
        if number in differing:
            if ranges and start - ranges[-1][1] <= _BRIDGED:
                start = ranges.pop()[0]
            ranges.append((start, end))
    return ranges
