"""What matches that lie side by side mean for each other."""

from __future__ import annotations

import itertools

from skillgit.scan.matcher import Match
from skillgit.scan.passage import NEAR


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


def without_echoes(matches: list[Match]) -> list[Match]:
    """Signs say nothing new beside a block, or beside a match of their own kind and level."""
    kept = [match for match in matches if not match.rule.id.endswith("-signs")]
    for match in sorted(set(matches) - set(kept), key=lambda match: (match.level, match.at)):
        if not any(
            abs(other.at - match.at) < NEAR
            and (other.level == "block" or (other.rule.kind, other.level) == (match.rule.kind, match.level))
            for other in kept
        ):
            kept.append(match)
    return kept
