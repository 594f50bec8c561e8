"""Turns a file's matches into findings, in order, each with an excerpt that is safe to print."""

from __future__ import annotations

from collections.abc import Callable

from skillgit.scan import secrets
from skillgit.scan.findings import Finding, fingerprint
from skillgit.scan.matcher import MOST, Match
from skillgit.scan.passage import line_around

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
    found = []
    for line, match in _distinct(text, matches):
        rule = match.rule
        # A secret that only another reading shows has no span to mask.
        unmasked = rule.id.startswith("secret-") and not any(start <= match.at < end for start, end in spans)
        excerpt = secrets.MASK.decode() if unmasked else _excerpt(text, match.at, spans)
        if member:
            excerpt, line = f"{_visible(member)}:{line}: {excerpt}", 1
        name = fingerprint(rule.id, path, match.evidence.decode(errors="backslashreplace"))
        found.append(Finding(rule.id, match.level, path, line, rule.message, name, excerpt, rule.hint))
    return found


def _distinct(text: bytes, matches: list[Match]) -> list[tuple[int, Match]]:
    """A blocked line needs no milder finding of the same kind, and a rule speaks once about one text."""
    numbered = []
    line, counted = 1, 0
    for match in sorted(matches, key=lambda match: match.at):
        line += text.count(b"\n", counted, match.at)
        counted = match.at
        numbered.append((line, match))
    blocked = {(line, match.rule.kind) for line, match in numbered if match.level == "block"}
    kept: dict[tuple[str, int, bytes], tuple[int, Match]] = {}
    for line, match in numbered:
        if match.level == "block" or (line, match.rule.kind) not in blocked:
            kept.setdefault((match.rule.id, line, match.evidence), (line, match))
    return _bounded(text, list(kept.values()))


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
