"""Runs a rulebook over one text: one pass for candidates, then each rule's conditions where it hit."""

from __future__ import annotations

import itertools
from typing import NamedTuple

from skillgit.scan import flow, secrets, wording
from skillgit.scan.findings import Level
from skillgit.scan.passage import NEAR, REACH, Passage, line_around
from skillgit.scan.patterns import GROUP_SHIFT, Condition, Tally
from skillgit.scan.rulebook import Anchor, Clause, Question, Rule, Rulebook, built_in

MOST = 100
"""Matches kept of one rule at one level in one text."""
_CROWD = 1000
_SAME_PLACE = 200
_CLOSE = 1000
_ORIGINS = 1 << 14


class Match(NamedTuple):
    rule: Rule
    level: Level
    at: int
    evidence: bytes
    """The text that made the rule hold, to which a waiver is bound."""
    warned: bool = False


class Matcher:
    """One scan of one text."""

    def __init__(self, book: Rulebook, path: str, data: bytes, *, prose: bool = True) -> None:
        self.book, self.path, self.data, self.prose = book, path, data, prose
        self.matches: list[Match] = []
        self.secret_spans: list[tuple[int, int]] = []
        self.signals: dict[str, list[int]] = {}
        self._done: dict[int | str, int] = {}
        """For an anchor or a rule, the end of the text that needs no second look."""
        self._counts: dict[object, int] = {}
        self._last: Passage | None = None
        self._in_file: dict[Condition, int] = {}

    def run(self) -> Matcher:
        book, data = self.book, self.data
        book.shapes.scan(data, self._candidate)
        self._done.clear()
        book.phrases.scan(data.replace(b"\n", b" "), self._candidate)  # A line may wrap at any space.
        if not data.isascii():
            self._done.clear()
            book.beyond_ascii.scan(data, self._candidate)
        return self

    def run_for_secrets(self) -> Matcher:
        self.book.secrets_pass.scan(self.data, self._secret_candidate)
        return self

    def _candidate(self, found: int, _start: int, end: int, _flags: int, _context: object) -> None:
        done, number = self._done, found >> GROUP_SHIFT
        if end <= done.get(number, 0):
            return
        anchor = self.book.anchors[number]
        done[number] = end
        if anchor.secrets:
            done[number] = self._secret(anchor, end)
        if anchor.signal:
            self.signals.setdefault(anchor.signal, []).append(end)
            done[number] = end + _SAME_PLACE
        if anchor.clauses:
            passage = self._last
            if passage is None or passage.at != end - 1:
                passage = self._last = Passage(self.path, self.data, end, self.prose)
            if passage.end - passage.start > REACH and self._count(number) > _CROWD:
                self._skim(number, end)
            for clause in anchor.clauses:
                if end > done.get(clause.rule.id, 0) and self._holds(clause, passage):
                    self._add(clause, passage)

    def _skim(self, number: int, end: int) -> None:
        """Neighbours on a huge line share one look, which may miss something. So that is a finding too."""
        self._done[number] = end + REACH
        if self._count("skimmed") == 1:
            rule = built_in().rules["file-crowded"]
            self.matches.append(Match(rule, rule.level, end - 1, self.data))

    def _secret_candidate(self, found: int, _start: int, end: int, _flags: int, _context: object) -> None:
        number = found >> GROUP_SHIFT
        if end > self._done.get(number, 0):
            self._done[number] = self._secret(self.book.anchors[number], end)

    def _secret(self, anchor: Anchor, end: int) -> int:
        """Returns where the candidate ends."""
        for clause in anchor.secrets:
            start, stop = secrets.span(clause.rule.secret, anchor.locator, self.data, end)
            passage = Passage(self.path, self.data, end, self.prose)
            value = passage["match"] = self.data[start:stop]
            if not built_in().checks["placeholder"].search(value[:100]) and self._holds(clause, passage):
                self._keep(Match(clause.rule, clause.rule.level, start, value))
                self.secret_spans.append((start, stop))
                break
        return stop

    def _holds(self, clause: Clause, passage: Passage) -> bool:
        answers = passage.answers
        for question, wanted in clause.needs:
            found = answers.get(question)
            if found is None:
                found = answers[question] = self._answer(question, passage)
            if (found > 0) != wanted:
                return False
        return True

    def _answer(self, question: Question, passage: Passage) -> int:
        """Where the first match in the question's scope ends, or 0."""
        scope, condition = question.scope, question.condition
        if scope == "file":
            if condition not in self._in_file:
                self._in_file[condition] = condition.search(self.data)
            return self._in_file[condition]
        if scope == "flow" and scope not in passage and not condition.search(passage["ahead"]):
            return 0
        return condition.search(passage[scope])

    def _evidence(self, clause: Clause, passage: Passage) -> bytes:
        """For a clause that holds."""
        distant = []
        for question, wanted in clause.needs:
            if wanted and question.scope in ("lead", "below", "near", "file"):
                text = passage[question.scope]
                distant.append(text[slice(*line_around(text, passage.answers[question] - 1))])
            elif wanted and question.scope in ("flow", "element"):
                distant.append(passage[question.scope])
            elif isinstance(question.condition, Tally):
                distant += passage.vicinity_lines(question.condition.ends(passage["vicinity"]).values())
        start, end = passage.bounds()
        statement = self.data[start:end]
        distant += flow.origins(statement, self.data[max(0, start - _ORIGINS) : start])
        return b"\n".join([statement, *distant]) or b" "

    def _is_scattered(self, clause: Clause, passage: Passage) -> bool:
        """Things far apart may share only a name or, as in minified code and JSON, a line."""
        if passage.end - passage.start > 2 * NEAR:
            start, end = max(passage.start, passage.at - NEAR // 2), passage.at + NEAR // 2
        else:
            start, end = max(0, passage.start - REACH), passage.bounds()[1] + _CLOSE
        close = Passage(self.path, self.data[start:end], passage.at + 1 - start, self.prose)
        return not self._holds(clause, close)

    def _add(self, clause: Clause, passage: Passage) -> None:
        rule, evidence, tally = clause.rule, self._evidence(clause, passage), clause.tally
        ample = tally is not None and 0 < tally.blocks_at <= tally.search(passage["vicinity"])
        movable = rule.warnable or rule.escalates or tally is not None
        warned = movable and (wording.is_mention(rule, passage) or self._is_scattered(clause, passage))
        raised = ample or (rule.escalates and wording.says("covert", passage["around"]))
        level: Level = "review" if warned else "block" if raised else rule.level
        kept = self._keep(Match(rule, level, passage.at, evidence, warned))
        if level == "block" or not movable:
            self._done[rule.id] = passage.end if kept else len(self.data)

    def _keep(self, match: Match) -> bool:
        """Past `MOST`, one match stands for the rest, bound to the whole text so that any edit renews it."""
        count = self._count((match.rule.id, match.level))
        if count <= MOST + 1:
            self.matches.append(match if count <= MOST else match._replace(evidence=self.data))
        return count <= MOST

    def _count(self, key: object) -> int:
        self._counts[key] = self._counts.get(key, 0) + 1
        return self._counts[key]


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
