"""Scoring a reviewer on labelled conversations, each through a real review in a throwaway library."""

import contextlib
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import BaseModel

from skillgit.errors import NotFound
from skillgit.learning.review import attempt, experience, reviewers
from skillgit.learning.review.attempt import Task
from skillgit.learning.review.evidence import Evidence
from skillgit.learning.review.log import Review
from skillgit.learning.review.redaction import Redactor
from skillgit.learning.review.reviewers import Reviewer, Source
from skillgit.learning.turns import Answer, Hosts, Step, Turn
from skillgit.learning.upkeep import activity
from skillgit.library.api import Library
from skillgit.skill import yamltext

CONVERSATIONS = Path(__file__).parent / "conversations"

Decision = Literal["a new skill", "a patch", "a fact", "nothing"]


class Line(BaseModel, extra="forbid"):
    """A message, or a shell command with what it printed."""

    user: str = ""
    agent: str = ""
    run: str = ""
    ok: str = ""
    failed: str = ""

    def step(self) -> Step:
        if self.run:
            return Step("tool", self.run, "shell", self.failed or self.ok, bool(self.failed))
        return Step("user", self.user) if self.user else Step("assistant", self.agent)


class Case(BaseModel, extra="forbid"):
    name: str
    expected: Decision
    why: str
    skills: dict[str, str] = {}
    """The SKILL.md of each skill that agents own beforehand."""
    used: list[str] = []
    steps: list[Line]


@dataclass(frozen=True)
class Mark:
    number: int
    name: str
    expected: Decision
    got: str
    right: bool
    reason: str
    tokens: int


def cases() -> list[Case]:
    """In a fixed order that says nothing of their labels."""
    texts = (file.read_text(encoding="utf-8") for file in CONVERSATIONS.glob("*.yaml"))
    found = [Case.model_validate(case) for text in texts for case in yamltext.load(text)]
    return sorted(found, key=lambda case: hashlib.sha256(case.name.encode()).digest())


def write_prompts(folder: Path) -> list[Path]:
    """Write what `review.command` would read for each conversation."""
    folder.mkdir(parents=True, exist_ok=True)
    files = []
    for number, case in enumerate(cases(), 1):
        files.append(folder / f"{number:02}.txt")
        with _task(case) as task:
            files[-1].write_text(reviewers.as_one_text(task.system, task.prompt()), encoding="utf-8")
    return files


def sit(library: Library, hosts: Hosts, host: str | None = None) -> Iterator[Mark]:
    """Score the reviewer that this library would use."""
    source = activity.last_source(library.store) if library.exists else Source()
    reviewer = reviewers.choose(library.settings, hosts, source.through(host))
    return _score(lambda number: reviewer, library.settings.review_timeout_seconds)


def from_replies(folder: Path) -> Iterator[Mark]:
    """Score replies that were gathered some other way. A second request gets the same reply."""

    def read(number: int, *_: object) -> Answer:
        try:
            return Answer((folder / f"{number:02}.json").read_text(encoding="utf-8-sig", errors="replace"))
        except FileNotFoundError:
            raise NotFound(f"there is no reply {number:02}.json") from None

    return _score(lambda number: Reviewer("file", partial(read, number)))


def _score(reviewer: Callable[[int], Reviewer], timeout: float | None = None) -> Iterator[Mark]:
    for number, case in enumerate(cases(), 1):
        with _task(case) as task:
            library = task.briefing.library
            library.config("review.timeout_seconds", timeout)
            review = attempt.run(task, partial(reviewer, number), Review())
            got = "a failure" if review.outcome == "failed" else _decision(library, case)
        tokens = review.input_tokens + review.output_tokens
        yield Mark(number, case.name, case.expected, got, got == case.expected, review.reason, tokens)


def _decision(library: Library, case: Case) -> Decision:
    """What the library gained. A fact beside a skill is no fault; a skill in place of a fact or patch is."""
    made = library.proposals()
    if changed := {name for proposal in made for name in proposal.skills}:
        return "a patch" if changed <= case.skills.keys() else "a new skill"
    return "a fact" if made else "nothing"


@contextlib.contextmanager
def _task(case: Case) -> Iterator[Task]:
    with TemporaryDirectory(prefix="skillgit-exam-") as folder:
        library = Library.init(Path(folder, "library"), [Path(folder, "target")])
        library.config("mode", "propose")
        for name, text in case.skills.items():
            library.propose_create(name, text, origin="agent", approve=True)
        steps = tuple(line.step() for line in case.steps)
        calls, failures = sum(step.kind == "tool" for step in steps), sum(step.failed for step in steps)
        evidence = Evidence()
        evidence.add(Turn("1", steps, calls + 1, calls, failures, outcome="completed"))
        yield experience.task(library, evidence, Redactor(library.store.gate().mask), case.used)
