"""Transcripts in a form that no host owns, and what the learning layer may ask of a host.

Front ends pass `skillgit.hosts.get` down as a `Hosts`, because this layer does not import the adapters.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from skillgit.learning.events import Outcome

MAX_TEXT = 6000
"""Characters kept of one message, tool input or tool result: its start and its end."""

MAX_STEPS = 1000
"""Steps kept of one turn. Routine ones go first; the user's words, failures and recoveries last."""

Scrub = Callable[[str], str]
"""Removes secrets. It is given each text before the text is cut, since half a secret is not recognised."""


@dataclass(frozen=True, slots=True)
class Step:
    """A message, or a tool call with its result."""

    kind: Literal["user", "assistant", "tool"]
    text: str
    """The message, or the tool's input: a shell command as it is, anything else as JSON."""

    tool: str = ""
    result: str = ""
    failed: bool = False
    """The tool reported an error, or the command's exit code was not zero."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One prompt and all that the agent did about it. The counts also cover steps that were not kept."""

    id: str
    """Stable, and unique within the conversation."""

    steps: tuple[Step, ...] = ()
    iterations: int = 0
    """Responses from the model."""

    tool_calls: int = 0
    failed_calls: int = 0

    outcome: Outcome = "unknown"
    model: str = ""
    provider: str = ""
    background: str = ""
    """Why this was not a person's conversation (subagent, cron, heartbeat, ...), else empty."""

    skills: tuple[str, ...] = ()
    """Names of the skills that the host loaded, or that `skill_manage` viewed."""

    started: float = 0.0
    ended: float = 0.0
    """Seconds since the epoch, of the turn's first and last records."""

    @property
    def foreground(self) -> bool:
        return not self.background


@dataclass(frozen=True, slots=True)
class Conversation:
    """Where to find a conversation. An `Event` has the first three fields."""

    host: str
    id: str
    transcript: str = ""
    """A file, or a database of many conversations. Empty means the host's usual place."""

    updated: float = 0.0
    """Seconds since the epoch."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A model's reply. Token counts are zero where the host gives none."""

    text: str
    model: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


class Host(Protocol):
    """An agent host's transcripts and its model."""

    def turns(self, conversation: Conversation, scrub: Scrub | None = None) -> Iterator[Turn]:
        """The turns, oldest first, read as a stream: only one is in memory at a time.

        Damaged and unknown records are skipped. Raises `NotFound` if the transcript is gone.
        """

    def conversations(self, since: float = 0.0, until: float | None = None) -> list[Conversation]:
        """People's conversations last updated in that range, newest first. Empty if the host is absent."""

    def recognise(self, path: Path) -> list[Conversation]:
        """The conversations in `path`, newest first; empty unless it is this host's transcript or export."""

    def ask(self, system: str, prompt: str, model: str, timeout: float, provider: str = "") -> Answer:
        """One request through the host's headless mode and login, with no tools, hooks or stored session.

        `model` and `provider` are a turn's or the user's; empty means the host's default. Raises
        `SkillgitError` with the code `reviewer-timeout` or `reviewer-failed`, and leaves no process behind.
        """


Hosts = Callable[[str], Host]
"""Finds a host by its name in `TITLES`. Raises `BadUsage` for any other name."""


def cut(text: str, most: int) -> str:
    """The start and the end of a text, in at most that many characters."""
    if len(text) <= most:
        return text
    half = max(most - 7, 2) // 2
    return f"{text[:half]} [...] {text[-half:]}"
