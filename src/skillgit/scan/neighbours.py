"""What matches that lie side by side mean for each other."""

import itertools

from skillgit.scan.matcher import Match
from skillgit.scan.passage import NEAR, line_around


def corroborated(matches: list[Match]) -> list[Match]:
    """Two doubtful things of different kinds, side by side, are a block if either has no everyday use."""
    doubtful = sorted((m for m in matches if m.rule.escalates and not m.warned), key=lambda match: match.at)
    raised = set()
    for one, other in itertools.pairwise(doubtful):
        suspect = one.rule.id.endswith("-suspected") or other.rule.id.endswith("-suspected")
        if suspect and one.rule.kind != other.rule.kind and other.at - one.at < NEAR:
            raised |= {one, other}
    return (
        [match._replace(level="block") if match in raised else match for match in matches]
        if raised
        else matches
    )


def without_echoes(matches: list[Match], text: bytes) -> list[Match]:
    """Signs say nothing new on the line of a block or of a like match. Those close together are one match."""
    exact = [match for match in matches if not match.rule.id.endswith("-signs")]
    signs: list[Match] = []
    for match in sorted(set(matches) - set(exact), key=lambda m: (m.rule.id, m.level, m.at, m.evidence)):
        start, end = line_around(text, match.at)
        beside = (other for other in exact if start <= other.at <= end)
        if any(other.level == "block" or _are_alike(other, match) for other in beside):
            continue
        if signs and _are_alike(signs[-1], match) and match.at - signs[-1].at < NEAR:
            signs[-1] = signs[-1]._replace(evidence=signs[-1].evidence + b"\n" + match.evidence)
        else:
            signs.append(match)
    return exact + signs


def _are_alike(one: Match, other: Match) -> bool:
    return (one.rule.kind, one.level) == (other.rule.kind, other.level)
