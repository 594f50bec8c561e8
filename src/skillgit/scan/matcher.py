"""Runs a rulebook over one text: one pass for candidates, then each rule's conditions where it hit."""

from collections.abc import Sequence
from typing import NamedTuple

from skillgit.scan import flow, secrets, wording
from skillgit.scan.findings import Level
from skillgit.scan.passage import NEAR, REACH, Passage, line_around
from skillgit.scan.patterns import GROUP_SHIFT, Condition, Tally
from skillgit.scan.rulebook import Anchor, Clause, Question, Rule, Rulebook, built_in

MOST = 100
"""Matches kept of one rule at one level in one text."""
_CROWD = 1000
_PARTS = 3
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
        self._hits: list[tuple[int, int]] = []
        """What the first pass found and no rule has looked at yet: a source of hits, and where one ends."""
        self._done: dict[int, int] = {}
        """For a source of hits, the end of the text that needs no second look."""
        self._settled: set[tuple[str, int | None]] = set()
        """Rules that can find no more: on the line that starts there, or anywhere."""
        self._blocked_whole = False
        """Whether a block is bound to the whole text."""
        self._counts: dict[object, int] = {}
        self._passages: dict[int, Passage] = {}
        self._in_file: dict[Condition, int] = {}

    def run(self) -> Matcher:
        run_together([self])
        return self

    def run_for_secrets(self) -> Matcher:
        self.book.secrets_pass.scan(self.data, self._secret_candidate)
        return self

    def _hit(self, found: int, _start: int, end: int, _flags: int, part: int) -> None:
        """A source is one anchor in one part of the first pass. Its hits come in the text's order."""
        source = (found >> GROUP_SHIFT) * _PARTS + part
        if end > self._done.get(source, 0):
            self._hits.append((source, end))
            if len(self._hits) >= _CROWD:
                _judge([self])

    def _candidate(self, source: int, end: int) -> None:
        done = self._done
        if end <= done.get(source, 0):
            return
        anchor = self.book.anchors[source // _PARTS]
        done[source] = end
        if anchor.secrets:
            done[source] = self._secret(anchor, end)
        if anchor.signal:
            self.signals.setdefault(anchor.signal, []).append(end)
            done[source] = end + _SAME_PLACE
        if anchor.clauses:
            passage = self._passages.get(end)
            if passage is None:
                passage = self._passages[end] = Passage(self.path, self.data, end, self.prose)
            if passage.end - passage.start > REACH and self._count(source) > _CROWD:
                self._skim(source, end)
            for clause in anchor.clauses:
                if not (self._settled and self._is_settled(clause, passage)) and self._holds(clause, passage):
                    self._add(clause, passage)

    def _is_settled(self, clause: Clause, passage: Passage) -> bool:
        return (clause.rule.id, None) in self._settled or (clause.rule.id, passage.start) in self._settled

    def _skim(self, source: int, end: int) -> None:
        """Neighbours on a huge line share one look, which may miss something. So that is a finding too."""
        self._done[source] = len(self.data) if self._blocked_whole else end + REACH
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
            # Only for a built-in rule is it known which part of a match is no secret.
            whole = clause.rule.secret == "token" and self.book is not built_in()
            start, stop = secrets.span(
                "whole" if whole else clause.rule.secret, anchor.locator, self.data, end
            )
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
                distant += [
                    line for line in passage.vicinity_lines() if question.condition.groups(b" %s " % line)
                ]
        start, end = passage.bounds()
        statement = self.data[start:end]
        distant += flow.origins(statement, self.data[max(0, start - _ORIGINS) : start])
        return b"\n".join([statement, *distant]) or b" "

    def _is_scattered(self, clause: Clause, passage: Passage) -> bool:
        """Things far apart may share only a name or, as in minified code and JSON, a line."""
        if passage.end - passage.start > 2 * NEAR:
            start, end = max(passage.start, passage.at - NEAR // 2), passage.at + NEAR // 2
        elif any(q.scope == "sentence" for q, _ in clause.needs) and len(passage["sentence"]) > NEAR:
            start, end = max(0, passage.at - NEAR // 2), passage.at + NEAR // 2
        else:
            start, end = max(0, passage.start - REACH), passage.bounds()[1] + _CLOSE
        close = Passage(self.path, self.data[start:end], passage.at + 1 - start, self.prose)
        return not self._holds(clause, close)

    def _add(self, clause: Clause, passage: Passage) -> None:
        rule, tally = clause.rule, clause.tally
        grave = (
            rule.level == "block"
            or (tally is not None and 0 < tally.blocks_at <= tally.search(passage["vicinity"]))
            or (rule.escalates and wording.says("covert", passage["around"]))
        )
        movable = rule.warnable or rule.escalates
        if movable and not grave and self._counts.get((rule.id, "review"), 0) > MOST:
            return
        warned = movable and (wording.is_mention(rule, passage) or self._is_scattered(clause, passage))
        level: Level = "block" if grave and not warned else "review"
        kept = self._keep(Match(rule, level, passage.at, self._evidence(clause, passage), warned))
        if level == "block" or not (movable or tally):
            self._settled.add((rule.id, passage.start if kept else None))

    def _keep(self, match: Match) -> bool:
        """Past `MOST`, one match stands for the rest, bound to the whole text so that any edit renews it."""
        count = self._count((match.rule.id, match.level))
        if count <= MOST + 1:
            self.matches.append(match if count <= MOST else match._replace(evidence=self.data))
        self._blocked_whole |= count > MOST and match.level == "block"
        return count <= MOST

    def _count(self, key: object) -> int:
        self._counts[key] = self._counts.get(key, 0) + 1
        return self._counts[key]


def run_together(matchers: Sequence[Matcher]) -> None:
    """Each set of patterns meets all the texts in turn, and so stays in the processor's cache."""
    for each in matchers:
        each.book.shapes.scan(each.data, each._hit, 0)
    for each in matchers:
        each.book.phrases.scan(each.data.replace(b"\n", b" "), each._hit, 1)  # A line may wrap at any space.
    for each in matchers:
        if not each.data.isascii():
            each.book.beyond_ascii.scan(each.data, each._hit, 2)
    _judge(matchers)


def _judge(matchers: Sequence[Matcher]) -> None:
    hits = [(source, number, end) for number, each in enumerate(matchers) for source, end in each._hits]
    for source, number, end in sorted(hits):
        matchers[number]._candidate(source, end)
    for each in matchers:
        each._hits.clear()
        each._passages.clear()
