"""The scanner: findings from one file's bytes."""

from __future__ import annotations

from skillgit.scan import rulebook
from skillgit.scan.findings import Finding, fingerprint
from skillgit.scan.matcher import Match, Matcher
from skillgit.scan.secrets import MASK


class Scanner:
    """Threads may share one."""

    def __init__(self, own_rules: bytes = b"") -> None:
        self._books = [rulebook.built_in()]

    def scan(self, path: str, data: bytes, *, executable: bool = False) -> list[Finding]:
        data = data.replace(b"\r\n", b"\n")
        found = [m for b in self._books for m in Matcher(b, path, data).run(b.first_pass).matches]
        return self._findings(path, data, found)

    def secrets(self, path: str, data: bytes) -> list[Finding]:
        found = [m for book in self._books for m in Matcher(book, path, data).run_for_secrets().matches]
        return self._findings(path, data, found)

    def mask(self, text: str) -> str:
        data = text.encode(errors="surrogatepass")
        spans = [s for book in self._books for s in Matcher(book, "", data).run_for_secrets().secret_spans]
        pieces, done = [], 0
        for start, end in sorted(spans):
            if start >= done:
                pieces += [data[done:start], MASK]
            done = max(done, end)
        return b"".join([*pieces, data[done:]]).decode(errors="surrogatepass")

    def _findings(self, path: str, data: bytes, matches: list[Match]) -> list[Finding]:
        findings = []
        for rule, level, at, evidence in matches:
            line = data.count(b"\n", 0, at)
            excerpt = self.mask(data.split(b"\n")[line].decode(errors="replace"))[:160].strip()
            name = fingerprint(rule.id, path, evidence.decode(errors="replace"))
            findings.append(Finding(rule.id, level, path, line + 1, rule.message, name, excerpt, rule.hint))
        return findings
