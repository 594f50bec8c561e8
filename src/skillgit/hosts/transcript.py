"""Building turns from any host's records, in bounded memory."""

import codecs
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from skillgit.errors import NotFound, SkillgitError
from skillgit.learning.events import TOOL_NAME, Outcome
from skillgit.learning.turns import MAX_STEPS, MAX_TEXT, Conversation, Scrub, Step, Turn, cut

Record = dict[str, Any]

MAX_RECORD_BYTES = 16 * 1024 * 1024
"""A longer record is an image or a dump, and parsing it would take several times its size."""

DAMAGED = (AttributeError, LookupError, TypeError, ValueError, RecursionError)


@dataclass
class Draft:
    """The turn being read."""

    id: str
    scrub: Scrub
    background: str = ""
    outcome: Outcome = "unknown"
    model: str = ""
    provider: str = ""
    started: float = 0.0
    ended: float = 0.0
    iterations: int = 0
    tool_calls: int = 0
    failed_calls: int = 0
    added: int = 0
    steps: dict[int, Step] = field(default_factory=dict)
    skills: dict[str, None] = field(default_factory=dict)
    waiting: dict[str, int] = field(default_factory=dict)
    response: object = None

    def at(self, seconds: float) -> None:
        self.started = self.started or float(seconds)
        self.ended = max(self.ended, float(seconds))

    def respond(self, response: object, model: str | None = None, provider: str | None = None) -> None:
        """Count a model's response once, however many records in a row it was split into."""
        self.iterations += response != self.response
        self.response = response
        self.model, self.provider = str(model or self.model), str(provider or self.provider)

    def say(self, kind: Literal["user", "assistant"], text: str) -> None:
        if text.strip():
            self.add(Step(kind, self.kept(text)))

    def call(self, call_id: str, tool: str, arguments: Any) -> None:
        if isinstance(arguments, dict):
            if tool.endswith(TOOL_NAME) and arguments.get("action") == "view":
                self.use(arguments.get("name"))
            # Escaping hides secrets from the scrubber: the `n` of a `\n` joins the word after it.
            command = arguments.get("command")
            arguments = command if isinstance(command, str) else scrub_values(arguments, self.scrub)
        text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        self.tool_calls += 1
        self.waiting[call_id] = self.added
        self.add(Step("tool", self.kept(text), tool))

    def result(self, call_id: str, text: str, failed: bool) -> None:
        position = self.waiting.pop(call_id, -1)
        self.failed_calls += failed and position >= 0
        if position in self.steps:
            step = self.steps[position]
            self.steps[position] = Step("tool", step.text, step.tool, self.kept(text), failed)

    def use(self, skill: object) -> None:
        if skill and isinstance(skill, str):
            self.skills[skill] = None

    def add(self, step: Step) -> None:
        self.steps[self.added] = step
        self.added += 1
        if len(self.steps) >= 2 * MAX_STEPS:
            self.thin()

    def kept(self, text: str) -> str:
        # JSON can spell half a surrogate pair, which nothing downstream could encode.
        return cut(self.scrub(text.encode(errors="replace").decode()), MAX_TEXT)

    def thin(self) -> None:
        """Keep the user's words, the ending, then failures with the steps that follow them."""
        failures = {position for position, step in self.steps.items() if step.failed}

        def worth(position: int) -> tuple[bool, bool, bool, int]:
            recovery = not failures.isdisjoint(range(position - 3, position + 1))
            ending = position >= self.added - 50
            return ending, self.steps[position].kind == "user", recovery, abs(2 * position - self.added)

        kept = sorted(sorted(self.steps, key=worth)[-MAX_STEPS:])
        self.steps = {position: self.steps[position] for position in kept}

    def turn(self) -> Turn:
        if len(self.steps) > MAX_STEPS:
            self.thin()
        steps, counts = tuple(self.steps.values()), (self.iterations, self.tool_calls, self.failed_calls)
        origin = (self.model, self.provider, self.background)
        return Turn(
            self.id, steps, *counts, self.outcome, *origin, tuple(self.skills), self.started, self.ended
        )


class Reader:
    """Turns one host's records into turns. A host overrides `read`."""

    def __init__(
        self, scrub: Scrub | None, background: str = "", model: str = "", provider: str = ""
    ) -> None:
        self.scrub: Scrub = scrub or str
        self.background, self.model, self.provider = background, model, provider
        self.draft = Draft("", self.scrub, background)

    def read(self, record: Record) -> None:
        raise NotImplementedError

    def begin(self, turn_id: object, background: str = "") -> Draft:
        self.draft = Draft(str(turn_id), self.scrub, self.background or background)
        return self.draft

    def cut_short(self) -> None:
        """For hosts that record each failure but not each interruption: the user spoke before the end."""
        if self.draft.outcome == "unknown":
            self.draft.outcome = "interrupted"

    def turns(self, records: Iterable[Record]) -> Iterator[Turn]:
        for record in records:
            before = self.draft
            with suppress(*DAMAGED):
                self.read(record)
            if self.draft is not before:
                yield from self.finish(before)
        yield from self.finish(self.draft)

    def finish(self, draft: Draft) -> Iterator[Turn]:
        if draft.steps:
            turn = draft.turn()
            yield replace(turn, model=turn.model or self.model, provider=turn.provider or self.provider)


def scrub_values(value: Any, scrub: Scrub) -> Any:
    if isinstance(value, dict):
        return {key: scrub_values(item, scrub) for key, item in value.items()}
    if isinstance(value, list):
        return [scrub_values(item, scrub) for item in value]
    return scrub(value.encode(errors="replace").decode()) if isinstance(value, str) else value


def text_of(content: Any) -> str:
    """The text of a string, or of a list of content blocks."""
    if isinstance(content, str):
        return content
    return "\n".join(
        b["text"] for b in content or () if isinstance(b, dict) and isinstance(b.get("text"), str)
    )


def seconds(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp).timestamp()


def parse(text: str | bytes | None) -> Record:
    """A JSON object, or an empty one if the text is anything else."""
    try:
        record = json.loads(text or "{}")
    except DAMAGED:
        return {}
    return record if isinstance(record, dict) else {}


def missing(path: Path) -> NotFound:
    return NotFound(f"there is no transcript at {path}", "the host may have deleted it; name another one")


def json_lines(path: Path) -> Iterator[Record]:
    if not path.is_file():
        raise missing(path)
    with path.open("rb") as file:
        while line := file.readline(MAX_RECORD_BYTES):
            if len(line) == MAX_RECORD_BYTES:
                while line and not line.endswith(b"\n"):
                    line = file.readline(MAX_RECORD_BYTES)
            elif record := parse(line):
                yield record


def json_document(path: Path) -> Record:
    """An export that is one JSON object. It has to be parsed whole, so a huge one is not recognised."""
    if not path.is_file() or path.stat().st_size > 4 * MAX_RECORD_BYTES:
        return {}
    with path.open("rb") as file:
        opening = file.read(64).removeprefix(codecs.BOM_UTF8).lstrip()
    return parse(path.read_bytes()) if opening.startswith(b"{") else {}


def is_database(path: Path, *tables: str) -> bool:
    """Whether `path` is a SQLite database with those tables."""
    with suppress(SkillgitError), open_database(path) as database:
        return set(tables) <= {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return False


@contextmanager
def open_database(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise missing(path)
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            database.row_factory = sqlite3.Row
            yield database
    except sqlite3.Error as error:
        hint = "this release of the host may keep its transcripts in a form that skillgit does not know"
        raise SkillgitError(f"cannot read {path}: {error}", hint, code="transcript") from error


def within(
    found: Iterable[Conversation], since: float = 0.0, until: float | None = None
) -> list[Conversation]:
    kept = (one for one in found if since <= one.updated and (until is None or one.updated <= until))
    return sorted(kept, key=lambda one: one.updated, reverse=True)


def from_files(
    paths: Iterable[Path], recognise: Callable[[Path], list[Conversation]], since: float, until: float | None
) -> list[Conversation]:
    """The conversations in those files that changed since then. Older files are not opened."""
    recent = (path for path in paths if path.is_file() and path.stat().st_mtime >= since)
    return within((one for path in recent for one in recognise(path)), since, until)
