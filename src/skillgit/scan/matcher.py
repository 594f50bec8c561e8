"""Runs a rulebook over one text: one pass for candidates, then each rule's conditions where it hit."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from skillgit.scan import secrets
from skillgit.scan.findings import Level
from skillgit.scan.passage import Passage
from skillgit.scan.patterns import Condition, Patterns
from skillgit.scan.rulebook import Anchor, Clause, Rule, Rulebook, built_in

MOST = 100
"""Matches kept of one rule at one level in one text."""
_SAME_PLACE = 200
_NARROW = ("match", "sentence", "element")


class Match(NamedTuple):
    rule: Rule
    level: Level
    at: int
    evidence: bytes
    """The text that made the rule hold, to which a waiver is bound."""


class Matcher:
    """The state of one scan of one text."""

    def __init__(self, book: Rulebook, path: str, data: bytes, *, prose: bool = True) -> None:
        self.book, self.path, self.data, self.prose = book, path, data, prose
        self.matches: list[Match] = []
        self.secret_spans: list[tuple[int, int]] = []
        self.signals: dict[str, list[int]] = {}
        self._only_secrets = False
        self._done: dict[object, int] = {}
        self._counts: Counter[tuple[str, Level]] | None = None
        self._in_file: dict[Condition, int] = {}

    def run(self, patterns: Patterns | None) -> Matcher:
        if patterns:
            self._done.clear()
            patterns.scan(self.data, self._candidate)
        return self

    def run_for_secrets(self) -> Matcher:
        self._only_secrets = True
        return self.run(self.book.secrets_pass)

    def _candidate(self, number: int, _start: int, end: int, _flags: int, _context: object) -> None:
        if end <= self._done.get(number, 0):
            return
        anchor = self.book.anchors[number]
        if anchor.secrets:
            self._done[number] = self._secret(anchor, end)
        if self._only_secrets:
            return
        if anchor.signal:
            self.signals.setdefault(anchor.signal, []).append(end)
            self._done[number] = len(self.data) if anchor.signal == "other-script" else end + 8
        if anchor.clauses:
            passage = Passage(self.path, self.data, end, self.prose)
            if passage.end - passage.start > 10 * _SAME_PLACE and self._crowded(number):
                self._done[number] = end + _SAME_PLACE
            for clause in anchor.clauses:
                if end > self._done.get(clause.rule.id, 0) and (evidence := self._evidence(clause, passage)):
                    self._add(clause.rule, passage, evidence)

    def _crowded(self, number: int) -> bool:
        """Whether a candidate recurs so often on long lines that neighbours must share one look."""
        seen = self._done[number, "seen"] = self._done.get((number, "seen"), 0) + 1
        return seen > 1000

    def _secret(self, anchor: Anchor, end: int) -> int:
        """Returns the end of the text that needs no second look."""
        for clause in anchor.secrets:
            start, stop = secrets.span(clause.rule.secret, anchor.locator, self.data, end)
            value = self.data[start:stop]
            passage = Passage(self.path, self.data, end, self.prose)
            passage.with_match(value)
            if not built_in().checks["placeholder"].search(value[:200]) and self._evidence(clause, passage):
                if not self.secret_spans or self.secret_spans[-1][1] < end - 1:
                    self._keep(Match(clause.rule, clause.rule.level, start, value))
                elif clause.rule.level == "block" and self.matches[-1].level != "block":
                    self._keep(Match(clause.rule, clause.rule.level, start, value))
                self.secret_spans.append((start, stop))
                break
        return stop

    def _evidence(self, clause: Clause, passage: Passage) -> bytes:
        """Empty if the clause does not hold."""
        distant = []
        for scope, condition, wanted in clause.conditions:
            if scope == "file":
                if condition not in self._in_file:
                    self._in_file[condition] = condition.search(self.data)
                found = self._in_file[condition]
            elif scope == "flow" and not condition.search(passage.text("ahead")):
                found = 0
            else:
                found = condition.search(passage.text(scope))
            if bool(found) != wanted:
                return b""
            if wanted and scope in ("near", "file"):
                distant.append(Passage(self.path, passage.text(scope), found, self.prose).text("line"))
            elif wanted and scope in ("flow", "element"):
                distant.append(passage.text(scope))
        return b"\n".join([passage.text("statement"), *distant]) or b" "

    def _add(self, rule: Rule, passage: Passage, evidence: bytes) -> None:
        level: Level = "review" if rule.warnable and _is_warning(passage) else rule.level
        if level == rule.level:
            self._done[rule.id] = passage.end
        if not self._keep(Match(rule, level, passage.at, evidence)) and level == rule.level:
            self._done[rule.id] = len(self.data)

    def _keep(self, match: Match) -> bool:
        """Past `MOST`, one last match stands for the rest, bound to the whole text so that any edit renews it."""
        if self._counts is None:
            self._counts = Counter()
        key = match.rule.id, match.level
        self._counts[key] += 1
        if self._counts[key] <= MOST:
            self.matches.append(match)
        elif self._counts[key] == MOST + 1:
            self.matches.append(match._replace(evidence=self.data))
        return self._counts[key] <= MOST


def _is_warning(passage: Passage) -> bool:
    checks = built_in().checks
    if checks["urging"].search(passage.text("sentence")):
        return False
    return bool(
        checks["warning"].search(passage.text("statement")) or checks["warning-above"].search(passage.above())
    )
