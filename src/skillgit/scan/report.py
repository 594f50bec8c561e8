"""Turns a file's matches into findings, in order, each with an excerpt that is safe to print."""

from collections.abc import Callable, Iterator

from skillgit.scan import secrets
from skillgit.scan.findings import Finding, fingerprint
from skillgit.scan.matcher import MOST, Match
from skillgit.scan.passage import line_around
from skillgit.scan.rulebook import built_in

_EXCERPT = 160


def findings(
    path: str,
    text: bytes,
    matches: list[Match],
    find_secrets: Callable[[bytes], list[tuple[int, int]]],
    member: str = "",
) -> list[Finding]:
    """`member` names the file inside an archive that `text` came from."""
    spans = find_secrets(text) if matches else []
    numbered = _bounded(text, _distinct(text, matches))
    # A secret that only another reading shows has no span to mask, so its line is not shown at all.
    withheld = {
        line
        for line, match in numbered
        if match.rule.kind == "secret" and not any(start <= match.at < end for start, end in spans)
    }
    found = []
    for line, match in numbered:
        rule = match.rule
        excerpt = secrets.MASK.decode() if line in withheld else _excerpt(text, match.at, spans)
        if member:
            excerpt, line = f"{_visible(member)}:{line}: {excerpt}", 1
        # The wording that lowered or raised a match can change, and a waiver must not outlast it.
        moved = f"\n{match.level}" * (match.level != rule.level)
        name = fingerprint(rule.id, path, match.evidence.decode(errors="backslashreplace") + moved)
        found.append(Finding(rule.id, match.level, path, line, rule.message, name, excerpt, rule.hint))
    return found


def _distinct(text: bytes, matches: list[Match]) -> list[tuple[int, Match]]:
    """One deed gets one finding, and so needs one waiver, which is bound to all the evidence."""
    by_line: dict[int, list[Match]] = {}
    line, counted = 1, 0
    for match in sorted(matches, key=lambda match: match.at):
        line += text.count(b"\n", counted, match.at)
        counted = match.at
        by_line.setdefault(line, []).append(match)
    return [(line, match) for line, together in by_line.items() for match in _merged(together)]


def _merged(matches: list[Match]) -> Iterator[Match]:
    blocked = any(match.level == "block" and _is_deed(match) for match in matches)
    groups: dict[object, list[Match]] = {}
    for match in matches:
        if match.rule.kind == "secret":
            key: object = match.at
        else:
            key = None if blocked and _is_deed(match) else match.rule.id
        groups.setdefault(key, []).append(match)
    for group in groups.values():
        first = min(group, key=lambda match: (match.level, match.rule.level, match.rule.id))
        evidence = dict.fromkeys(match.evidence for match in (first, *group))
        yield first._replace(evidence=b"\n".join(evidence))


def _is_deed(match: Match) -> bool:
    """A secret, and what a library's own rule finds, are reported whatever else their line holds."""
    return match.rule.kind != "secret" and match.rule.id in built_in().rules


def _bounded(text: bytes, numbered: list[tuple[int, Match]]) -> list[tuple[int, Match]]:
    """The matcher bounds one reading of a text; this bounds all of them together, in the same way."""
    counts: dict[tuple[str, str], int] = {}
    kept = []
    for line, match in numbered:
        count = counts[match.rule.id, match.level] = counts.get((match.rule.id, match.level), 0) + 1
        if count <= MOST + 1:
            kept.append((line, match if count <= MOST else match._replace(evidence=text)))
    return kept


def _excerpt(text: bytes, at: int, spans: list[tuple[int, int]]) -> str:
    start, end = line_around(text, at)
    first = start if end - start <= _EXCERPT else max(start, min(at - _EXCERPT // 2, end - _EXCERPT))
    last = min(end, first + _EXCERPT)
    shown = _visible(secrets.masked(text, spans, first, last).decode(errors="ignore").strip())
    return f"{'…' * (first > start)}{shown}{'…' * (last < end)}"


def _visible(text: str) -> str:
    """A reviewer needs to see invisible characters, and control characters must not reach a terminal."""
    text = text.replace("\t", " ")
    return (
        text if text.isprintable() else "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text)
    )
