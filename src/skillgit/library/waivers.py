"""Which waivers a person has accepted on this machine. A committed waiver counts only once it is here too."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.library.disk import replace_file

if TYPE_CHECKING:
    from skillgit.library.meta import Waiver
    from skillgit.scan.findings import Finding

_FILE = "accepted-waivers"


def key(skill: str, fingerprint: str) -> str:
    return f"{fingerprint} {skill}"


def accepted(state: Path) -> frozenset[str]:
    try:
        return frozenset((state / _FILE).read_text(encoding="utf-8").splitlines())
    except FileNotFoundError:
        return frozenset()


def accept(state: Path, keys: Iterable[str]) -> None:
    before = accepted(state)
    if (after := before.union(keys)) != before:
        replace_file(state / _FILE, "".join(f"{line}\n" for line in sorted(after)).encode())


def apply(
    findings: list[Finding], skill: str, listed: Iterable[Waiver], counting: frozenset[str] | None
) -> list[Finding]:
    """The findings, with paths inside the skill, that no waiver covers. None lets every waiver count."""
    covered = {
        (waiver.rule, waiver.path, waiver.fingerprint)
        for waiver in listed
        if counting is None or key(skill, waiver.fingerprint) in counting
    }
    return [f for f in findings if f.is_format or (f.rule, f.path, f.fingerprint) not in covered]
