"""What the scanner and the gate report. Reading commands load this module, so it stays light."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Level = Literal["review", "block"]
Verdict = Literal["pass", "review", "block"]


@dataclass(frozen=True)
class Finding:
    """One thing that a rule objects to. No field holds a secret."""

    rule: str
    level: Level
    path: str
    line: int
    message: str
    fingerprint: str
    excerpt: str = ""
    hint: str = ""

    @property
    def is_format(self) -> bool:
        """Whether it is about what can be stored and published at all, which no waiver changes."""
        return self.rule.startswith("format-")


def fingerprint(rule: str, path: str, matched: str) -> str:
    """The name that a waiver is bound to. It survives moved lines, indentation and CRLF."""
    text = "\n".join(line.strip() for line in matched.strip().split("\n"))
    # 80 bits: an author who controls both texts must not be able to find two with one name.
    return hashlib.sha256("\0".join((rule, path, text)).encode(errors="surrogatepass")).hexdigest()[:20]


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    levels = {finding.level for finding in findings}
    return "block" if "block" in levels else "review" if levels else "pass"
