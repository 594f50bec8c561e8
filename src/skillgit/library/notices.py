"""What publishing and `status` have to say about a target."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from skillgit.scan.findings import Finding

Kind = Literal["blocked", "clash", "failed", "captured", "rescued", "drift", "missing", "unpublished"]


@dataclass(frozen=True)
class Notice:
    """Something about a target that a person should know."""

    kind: Kind
    skill: str
    path: str
    message: str
    hint: str = ""
    findings: list[Finding] = field(default_factory=list)


def blocked_notice(name: str, findings: list[Finding], kept: bool) -> Notice:
    first = findings[0]
    outcome = "stays at its last good version" if kept else "is not published"
    message = f"{name} {outcome}: {first.path}:{first.line}: {first.message} [{first.rule}]"
    hint = f"mend it, or skillgit rollback {name}" if kept else "mend it"
    if not first.is_format:
        hint += f", or skillgit waive {first.fingerprint} --reason TEXT"
    return Notice("blocked", name, first.path, message, hint, findings)


def clash_notice(folder: Path) -> Notice:
    message = f"{folder} was not written by skillgit, so it is left as it is"
    hint = "to publish in its place, move it away and run skillgit publish"
    return Notice("clash", folder.name, str(folder), message, hint)


def failure_notice(path: Path, error: Exception) -> Notice:
    message = f"cannot publish to {path}: {getattr(error, 'strerror', None) or error}"
    return Notice("failed", "", str(path), message, "mend that, then skillgit publish")
