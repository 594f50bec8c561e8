"""One attempt at a review: a few requests within a time limit, and a record of how it went."""

import contextlib
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from skillgit.errors import Refused, SkillgitError
from skillgit.learning import worker
from skillgit.learning.review import log, reviewers
from skillgit.learning.review.briefing import Briefing, section
from skillgit.learning.review.log import Review
from skillgit.learning.review.redaction import Redactor
from skillgit.learning.review.reply import Reply, parse
from skillgit.learning.review.reviewers import Reviewer
from skillgit.learning.tool import facts
from skillgit.learning.turns import cut
from skillgit.library.proposals import Proposal
from skillgit.skill.visible import one_line

Changes = list[dict[str, Any]]

_READS = 2
_MOST_FACTS = 5
_BEYOND_MENDING = ("busy", "io", "mode-off", "repeat")
_ANSWER = "The data ends here. Follow your instructions, and answer with the JSON object alone."
_MEND = (
    "Your reply was refused, and nothing of it was saved. You have one more reply: give all the changes "
    "again with that mended, or abstain. Never disguise what was refused."
)


@dataclass(frozen=True)
class Task:
    system: str
    evidence: str
    briefing: Briefing
    redactor: Redactor
    """The one that scrubbed the evidence, and so knows its secrets."""
    plan: Callable[[Reply], list[Changes]] = lambda reply: [reply.changes]
    """The proposals to make of a reply's changes. It may refuse them."""
    takes_facts: bool = True
    one_proposal: bool = False
    """Facts join the changes in one proposal. Otherwise they go apart, so as not to hold a skill back."""

    def shown(self) -> str:
        """Skills get the scanner's mask alone: a false alarm would spoil the text that a patch must find."""
        return self.briefing.library.store.gate().mask(self.briefing.shown())

    def prompt(self, *more: str) -> str:
        hide = self.redactor.hide
        return "\n\n".join(filter(None, (hide(self.evidence), self.shown(), *map(hide, more), _ANSWER)))


@contextlib.contextmanager
def alone(state: Path) -> Iterator[None]:
    """Wait for any other review to end, and keep new ones waiting."""
    with FileLock(state / worker.REVIEW_LOCK):
        yield


def run(task: Task, choose: Callable[[], Reviewer], about: Review) -> Review:
    """Review once and record it. Whatever goes wrong becomes the outcome `failed`."""
    store = task.briefing.library.store
    timeout = store.settings.review_timeout_seconds
    attempt = _Attempt(task, about, time.monotonic() + timeout)
    stopped = "it was stopped before it finished"
    number, started = log.begin(store.state, replace(about, reason=stopped), timeout), time.monotonic()
    failure: SkillgitError | None = SkillgitError(stopped)
    try:
        attempt.converse(choose())
        failure = None
    except SkillgitError as error:
        failure = error
    except Exception as error:
        failure = SkillgitError(f"skillgit itself failed: {error!r}", "please report this")
    finally:
        review = replace(attempt.result(failure), seconds=round(time.monotonic() - started, 2))
        log.finish(store.state, number, review)
    return review


@dataclass
class _Attempt:
    task: Task
    review: Review
    deadline: float
    reason: str = ""
    made: dict[str, Proposal] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def converse(self, reviewer: Reviewer) -> None:
        self.review = replace(self.review, model=reviewer.model)
        briefing = self.task.briefing
        reply = self._ask(reviewer)
        for left in reversed(range(_READS)):
            if not reply.read or (not briefing.read(reply.read) and (reply.changes or reply.facts)):
                break
            more = "" if left else " You can read no more: decide now."
            reply = self._ask(reviewer, f"The skills that you asked to read are above.{more}")
        if not (refusal := self._save(reply)):
            return
        if refusal.code not in _BEYOND_MENDING:
            briefing.read(name for change in reply.changes if isinstance(name := change.get("name"), str))
            earlier = section("your-reply", cut(json.dumps(reply.model_dump(), ensure_ascii=False), 50_000))
            self.remarks.clear()
            reply = self._ask(reviewer, earlier, section("refusal", _explain(refusal)), _MEND)
            refusal = self._save(reply)
        if refusal:
            # The refusal's own hint is worded for the model.
            raise SkillgitError(f"the reviewer's change was refused: {refusal.message}", "nothing was saved")

    def result(self, failure: SkillgitError | None) -> Review:
        states = {proposal.state for proposal in self.made.values()}
        outcome: log.Outcome = "applied" if "applied" in states else "proposed" if states else "abstained"
        if failure and not states:
            return replace(
                self.review,
                outcome="failed",
                reason=self._tidy(failure.message),
                hint=self._tidy(failure.hint),
            )
        remarks = [self._tidy(remark) for remark in (*self.remarks, *([failure.message] if failure else []))]
        reason = f"{self.reason} ({'; '.join(remarks)})".strip() if remarks else self.reason
        return replace(self.review, outcome=outcome, proposals=list(self.made), reason=reason)

    def _ask(self, reviewer: Reviewer, *more: str) -> Reply:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise reviewers.timed_out()
        self.review = replace(self.review, requests=self.review.requests + 1)
        answer = reviewer.ask(self.task.system, self.task.prompt(*more), left)
        self.review = replace(
            self.review,
            model=self._tidy(answer.model) or reviewer.model,
            input_tokens=self.review.input_tokens + answer.input_tokens,
            output_tokens=self.review.output_tokens + answer.output_tokens,
        )
        return parse(answer.text)

    def _save(self, reply: Reply) -> SkillgitError | None:
        """Make the reply's proposals, or return why none could be made."""
        if reply.read and not (reply.changes or reply.facts):
            message = "the reviewer kept asking to read skills, and never decided"
            raise SkillgitError(message, "try another reviewer", code="reviewer-nonsense")
        self.reason = self._tidy(reply.reason)
        try:
            self._propose(reply)
        except SkillgitError as error:
            return error
        return None

    def _propose(self, reply: Reply) -> None:
        written = "\n".join(
            [*reply.facts, *(str(value) for change in reply.changes for value in change.values())]
        )
        if self.task.redactor.adds_secret(written, self.task.shown()):
            message = "it holds a password, token or key from the conversation, or the mark in its place"
            raise Refused(message, "leave that value out, and say where to get it")
        told = [change.get("content") for change in reply.changes if change.get("action") == "remember"]
        changes = [change for change in reply.changes if change.get("action") != "remember"]
        groups = self.task.plan(reply.model_copy(update={"changes": changes}))
        new = [[{"action": "remember", "content": text}] for text in self._new_facts([*reply.facts, *told])]
        if self.task.one_proposal:
            groups, new = [[change for group in (*groups, *new) for change in group]], []
        for group in filter(None, (*groups, *new)):
            try:
                # A fact is its own message, and a change's reason says more than the review's.
                explained = all(c.get("action") == "remember" for c in group) or any(
                    c.get("reason") for c in group
                )
                proposal = self.task.briefing.tool.propose(group, "" if explained else self.reason)
                self.made[proposal.id] = proposal
            except SkillgitError as error:
                if error.code != "no-change" and not self.made:
                    raise
                self.remarks.append(error.message)

    def _new_facts(self, texts: list[object]) -> Iterator[str]:
        """A fact that is known, waiting or turned down must not sink the rest of the reply."""
        store = self.task.briefing.library.store
        wanted = list(dict.fromkeys(text for text in texts if isinstance(text, str) and text.strip()))
        if wanted and not (self.task.takes_facts and store.settings.approval == "local"):
            self.remarks.append("facts are not kept here")
            return
        for text in wanted[:_MOST_FACTS]:
            try:
                if waiting := facts.earlier_proposal(store, text):
                    self.remarks.append(f"a fact is already waiting in {waiting.id}")
                else:
                    yield text
            except SkillgitError as error:
                self.remarks.append(error.message)

    def _tidy(self, text: str) -> str:
        return cut(one_line(self.task.redactor.hide(text)), 500)


def _explain(error: SkillgitError) -> str:
    findings = (f"{f.path}:{f.line}: {f.message}" for f in getattr(error, "findings", [])[:10])
    return "\n".join([error.message, *findings, error.hint])
