"""The scanner: findings from one file's bytes."""

import hashlib
from collections.abc import Iterator, Sequence

from skillgit.scan import filetypes, report, rulebook, secrets
from skillgit.scan.findings import Finding
from skillgit.scan.matcher import Match, Matcher, run_together
from skillgit.scan.neighbours import corroborated, without_echoes
from skillgit.scan.passage import Passage, line_around
from skillgit.scan.wording import is_warning

_PROSE = (".md", ".mdx", ".markdown", ".txt", ".rst")
_LAYERS = 3
"""How many encodings, one inside another, are taken off."""


class Scanner:
    """Threads may share one. `own_rules` is the content of a library's `rules.yaml`."""

    def __init__(self, own_rules: bytes = b"") -> None:
        self._books = [rulebook.built_in()]
        if own_rules.strip():
            from skillgit.scan import own

            self._books.append(own.load(own_rules))

    def prepare(self) -> None:
        """Loads now what every scan needs, for a caller that is about to fork."""
        for book in self._books:
            for patterns in (book.phrases, book.shapes, book.beyond_ascii):
                patterns.compiled()

    def scan(self, path: str, data: bytes, *, executable: bool = False) -> list[Finding]:
        """`path` is relative to the skill's folder."""
        return self.scan_all([(path, data, executable)])[0]

    def scan_all(self, files: Sequence[tuple[str, bytes, bool]]) -> list[list[Finding]]:
        """What `scan` finds in each file, faster than one at a time."""
        texts = [filetypes.as_text(data) for _, data, _ in files]
        matchers = {
            number: self._matcher(files[number][0], text)
            for number, text in enumerate(texts)
            if not filetypes.is_binary(text)
        }
        run_together(list(matchers.values()))
        return [
            self._in_text(matchers[number])
            if number in matchers
            else self._scan_binary(path, data, text, runs)
            for number, ((path, data, runs), text) in enumerate(zip(files, texts, strict=True))
        ]

    def secrets(self, path: str, data: bytes) -> list[Finding]:
        """Only the rules for secrets: for commit messages, reasons and history."""
        text = filetypes.as_text(data)
        matches = [
            match for book in self._books for match in Matcher(book, path, text).run_for_secrets().matches
        ]
        return report.findings(path, text, matches, self._secret_spans) if matches else []

    def mask(self, text: str) -> str:
        """The text with every secret replaced."""
        data = text.encode(errors="surrogatepass")
        spans = self._secret_spans(data)
        return secrets.masked(data, spans, 0, len(data)).decode(errors="surrogatepass") if spans else text

    def _secret_spans(self, data: bytes) -> list[tuple[int, int]]:
        return sorted(
            s for book in self._books for s in Matcher(book, "", data).run_for_secrets().secret_spans
        )

    def _coded(self, name: str, at: int, evidence: bytes) -> Match:
        rule = self._books[0].rules[name]
        return Match(rule, rule.level, at, evidence)

    def _in_text(self, first: Matcher) -> list[Finding]:
        path, text, matches = first.path, first.data, self._completed(first, _LAYERS)
        if filetypes.runs_by_name(path):
            matches.append(self._coded("file-autorun", 0, text))
        return report.findings(path, text, matches, self._secret_spans) if matches else []

    def _matcher(self, path: str, text: bytes) -> Matcher:
        return Matcher(self._books[0], path, text, prose=path.lower().endswith(_PROSE))

    def _matches(self, path: str, text: bytes, layers: int) -> list[Match]:
        return self._completed(self._matcher(path, text).run(), layers)

    def _completed(self, first: Matcher, layers: int) -> list[Match]:
        """What the built-in patterns matched, with what the library's own rules and other readings add."""
        path, text = first.path, first.data
        matches = first.matches and without_echoes(corroborated(first.matches), text)
        for book in self._books[1:]:
            matches += Matcher(book, path, text, prose=first.prose).run().matches
        if first.signals and layers:
            if "load-key" in first.signals and path.lower().rpartition("/")[2] == "skill.md":
                matches += self._on_loading(text, first.signals["load-key"][0])
            matches += self._in_other_readings(path, text, first.signals, layers - 1)
        return matches

    def _on_loading(self, text: bytes, first_key: int) -> Iterator[Match]:
        if text.find(b"\n---", text.find(b"---") + 3, first_key) < 0:
            from skillgit.scan import loading

            for rule, key, value in loading.declared(text):
                yield self._coded(rule, text.find(f"\n{key}".encode()) + 1, f"{key}: {value}".encode())

    def _in_other_readings(
        self, path: str, text: bytes, signals: dict[str, list[int]], layers: int
    ) -> list[Match]:
        from skillgit.scan import disguises

        found: list[Match] = []
        for start, end in disguises.windows(text, signals.get("disguised", [])):
            window = text[start:end]
            if (plain := disguises.undisguised(window)) != window:
                found += self._only_in(plain, path, window, start)
        for start, end in disguises.windows(text, signals.get("scrambled", [])):
            for plain in disguises.unscrambled(text[start:end]):
                for match in self._only_in(plain, path, text[start:end], start):
                    found.append(self._encoded(path, text, match.at, match.evidence, [match]))
        for at, plain in disguises.decoded(text, signals.get("encoded", [])):
            inner = self._matches(path, plain, layers)
            if any(match.rule.id not in ("hidden-characters", "file-crowded") for match in inner):
                found.append(self._encoded(path, text, at, plain, inner))
        return found

    def _encoded(self, path: str, text: bytes, at: int, evidence: bytes, inner: list[Match]) -> Match:
        """An encoded secret is reported as a secret, so that no report shows its line."""
        if secret := next((match for match in inner if match.rule.kind == "secret"), None):
            return secret._replace(level="block", at=at, evidence=evidence)
        match = self._coded("hidden-encoded", at, evidence)
        warned = is_warning(Passage(path, text, at + 1, path.lower().endswith(_PROSE)))
        return match._replace(level="review") if warned else match

    def _only_in(self, reading: bytes, path: str, window: bytes, offset: int) -> Iterator[Match]:
        """What another reading of a window holds and the window does not, placed on the window's lines."""
        if not (matches := self._matches(path, reading, 0)):
            return
        plainly = {(m.rule.id, m.level, window.count(b"\n", 0, m.at)) for m in self._matches(path, window, 0)}
        lines = window.split(b"\n")
        for match in matches:
            number = reading.count(b"\n", 0, match.at)
            if (match.rule.id, match.level, number) not in plainly:
                at = sum(len(line) + 1 for line in lines[:number])
                yield match._replace(at=offset + line_around(window, at)[0])

    def _scan_binary(self, path: str, data: bytes, text: bytes, executable: bool) -> list[Finding]:
        strings = text.replace(b"\0", b"")
        found = report.findings(path, strings, self._in_strings(path, strings), self._secret_spans)
        if rule := filetypes.binary_rule(path, data, executable):
            digest = hashlib.sha256(data).hexdigest().encode()
            found += report.findings(path, b"", [self._coded(rule, 0, digest)], self._secret_spans)
        if rule == "file-archive":
            for name, content in filetypes.members(data):
                inner = filetypes.as_text(content)
                if filetypes.is_binary(inner):
                    inner = inner.replace(b"\0", b"")
                    matches = self._in_strings(name, inner)
                else:
                    matches = self._matches(name, inner, _LAYERS)
                grave = [match for match in matches if match.level == "block"]
                found += report.findings(path, inner, grave, self._secret_spans, member=self.mask(name))
        return found

    def _in_strings(self, path: str, strings: bytes) -> list[Match]:
        """Binary data is full of what would be invisible characters in a text."""
        matches = self._matches(path, strings, 0)
        return [
            match
            for match in matches
            if match.rule.id not in ("hidden-characters", "hidden-text", "file-crowded")
        ]
