"""What a sync did, and what it leaves for a person."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from skillgit.errors import Refused, SkillgitError
from skillgit.scan.findings import Finding

Kind = Literal["conflict", "proposed", "waiver", "skipped", "blocked", "quarantined", "held", "refused"]
GATED: tuple[Kind, ...] = ("blocked", "quarantined", "held")
"""The kinds that say that the gate held something back."""


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + ", ..." * (len(names) > 5)


@dataclass(frozen=True)
class Attention:
    """Something that a person should know or decide."""

    kind: Kind
    subject: str
    """A skill, a file, a proposal or a ref."""
    message: str
    hint: str = ""
    findings: list[Finding] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message


@dataclass
class Synced:
    remote: str
    commit: str = ""
    """The trunk's, afterwards."""
    arrived: list[str] = field(default_factory=list)
    """What changed on the trunk here: skills by name, other files by path."""
    sent: list[str] = field(default_factory=list)
    """What changed on the remote's trunk."""
    proposals_arrived: list[str] = field(default_factory=list)
    proposals_sent: list[str] = field(default_factory=list)
    decisions_arrived: dict[str, str] = field(default_factory=dict)
    """The proposals that were open here and were decided elsewhere, with their new states."""
    decisions_sent: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    """Every open proposal."""
    attention: list[Attention] = field(default_factory=list)

    def note(
        self, kind: Kind, subject: str, message: str, hint: str = "", findings: list[Finding] | None = None
    ) -> None:
        if (item := Attention(kind, subject, message, hint, findings or [])) not in self.attention:
            self.attention.append(item)

    def failed(self, kind: Kind, subject: str, outcome: str, error: SkillgitError) -> None:
        self.note(kind, subject, f"{outcome}: {error.message}", error.hint, getattr(error, "findings", None))

    @contextlib.contextmanager
    def noting(self, kind: Kind, subject: str, outcome: str) -> Iterator[None]:
        """Report a refusal, and go on with the rest."""
        try:
            yield
        except Refused as error:
            self.failed(kind, subject, outcome, error)

    def enforce(self) -> None:
        """Raise if the remote refused a push, or if the gate held something back."""
        for item in self.attention:
            if item.kind == "refused":
                raise SkillgitError(item.message, item.hint, code="push-refused")
        if held := [item for item in self.attention if item.kind in GATED]:
            raise HeldBack(held)


class HeldBack(Refused):
    """The gate refused something on its way in or out, and the sync did the rest."""

    code = "blocked"

    def __init__(self, held: list[Attention]) -> None:
        super().__init__(f"the gate held back {some([item.subject for item in held])}", held[0].hint)
        self.findings = [found for item in held for found in item.findings]

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"findings": self.findings}
