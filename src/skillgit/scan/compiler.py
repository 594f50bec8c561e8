"""Turns rules files into the plain tables that `rulebook.py` caches and loads."""

import base64
import codecs
import functools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from skillgit.scan import syntax
from skillgit.scan.patterns import Groups, digest
from skillgit.scan.version import RULES

Fields = dict[str, Any]
"""A rules file or a part of one, as `schema.py` describes it. What has a default may be missing."""

HINT = "remove it, or have a person waive this finding"
_SHORTEST_PHRASE = 5
# The cheapest first.
SCOPES = (
    *("match", "before", "after", "line", "statement", "sentence", "element"),
    *("lead", "below", "near", "path", "flow", "file"),
)
# Terms that the scanner's own code looks for: in the first pass, and around a match.
SIGNALS = ("disguised", "encoded", "scrambled", "load-key")
CHECKS = (
    *("warning", "warning-above", "attack-word", "acts", "urging", "covert"),
    *("placeholder", "unsafe-hook", "risky-tool"),
)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


@functools.cache
def built_in() -> list[Fields]:
    """Tests validate these files, which spares every first scan pydantic."""
    return [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(Path(RULES).glob("*.yaml"))]


def built_in_tables(files: list[Fields]) -> dict[str, Any]:
    tables = _Tables(files)
    telltales = tables.terms["telltale"][0].split("|")
    tables.terms["encoded"] = [*tables.terms["encoded"], *(e for text in telltales for e in _encoded(text))]
    tables.terms["scrambled"] = [
        *tables.terms["scrambled"],
        *(e for text in telltales for e in _scrambled(text)),
    ]
    for name in SIGNALS:
        tables.anchor(f"<{name}>")["signal"] = name
    checks = {name: tables.condition([f"<{name}>"]) for name in CHECKS}
    return {**tables.build(files), "checks": checks}


def own_tables(own: Fields) -> dict[str, Any]:
    """A library's rules may use the built-in terms, and can only add findings."""
    return _Tables([*built_in(), own]).build([own])


def _encoded(text: str) -> Iterator[str]:
    """How a text looks in hexadecimal, and inside base64 at each of its three alignments."""
    yield text.encode().hex()
    for content in (text.encode(), text.encode("utf-16-le")):
        for shift, skipped in enumerate((0, 2, 3)):
            whole = base64.b64encode(bytes(shift) + content).decode()
            yield re.escape(whole[skipped : (shift + len(content)) * 4 // 3])


def _scrambled(text: str) -> list[str]:
    return [re.escape(form) for form in (codecs.encode(text, "rot13"), text[::-1])]


def _placed(expression: str) -> tuple[int, str]:
    """Which part of the first pass looks for it, and in what form."""
    phrase = syntax.is_phrase(expression)
    # hyperscan looks for a phrase by its last 8 bytes, so only those decide whether it is rare in English.
    if syntax.needs_more_than_ascii(expression) and not (phrase and expression[-8:].isascii()):
        return 2, expression
    if not phrase:
        return 1, expression
    if len(expression.replace("\\", "")) < _SHORTEST_PHRASE:  # A few short ones slow down all the long ones.
        return 1, expression.replace(" ", r"[ \n]")
    return 0, expression


def _clauses(rule: Fields) -> list[Fields]:
    return [*([{"find": rule["pattern"]}] if rule.get("pattern") else []), *rule.get("when", [])]


def _row(rule: Fields) -> list[Any]:
    """The fields of a `rulebook.Rule`."""
    flags = [rule.get(flag) in (True, "true") for flag in ("warnable", "escalates")]
    texts = rule["id"], rule["level"], rule["message"], rule.get("hint", HINT)
    return [*texts, *flags, rule.get("secret", "token")]


class _Tables:
    """Patterns appear in the tables by their digests. `rulebook.spelled` finds each one in `sources`."""

    def __init__(self, files: list[Fields]) -> None:
        self.terms = {name: listed(each) for file in files for name, each in file.get("terms", {}).items()}
        self._spelled: dict[str, Groups] = {}
        self._conditions: dict[str, list[str]] = {}
        self._signs: dict[str, list[str]] = {}
        self._tallies: dict[str, list[Any]] = {}
        self._anchors: dict[str, dict[str, Any]] = {}
        self._language = digest([[Path(syntax.__file__).read_text(encoding="utf-8")]])
        self._meanings: dict[str, str] = {}

    def build(self, files: list[Fields]) -> dict[str, Any]:
        rules = [rule for file in files for rule in file.get("rules", [])]
        for rule in rules:
            kind = "secrets" if rule["id"].startswith("secret-") else "clauses"
            for clause in _clauses(rule):
                conditions = self._needs(clause)
                for each in listed(clause["find"]):
                    self.anchor(each)[kind].append([rule["id"], conditions])
        parts: list[list[list[str]]] = [[], [], [], []]
        for find, anchor in self._anchors.items():
            found = syntax.expressions([find], self.terms, raw=True)
            for part in parts:
                part.append([])
            for each in found:
                number, expression = _placed(each)
                parts[number][-1].append(expression)
            if anchor["secrets"]:
                parts[3][-1] = found
                anchor["locator"] = self._named([found])
        return {
            "passes": [self._named(part) for part in parts],
            "anchors": list(self._anchors.values()),
            "tallies": self._tallies,
            "rules": [_row(rule) for rule in rules],
            "sources": {
                "spelled": self._spelled,
                "conditions": self._conditions,
                "signs": self._signs,
                "terms": self.terms,
            },
        }

    def anchor(self, find: str) -> dict[str, Any]:
        return self._anchors.setdefault(find, {"locator": "", "clauses": [], "secrets": [], "signal": ""})

    def condition(self, alternatives: list[str]) -> str:
        """Few conditions are ever needed, so each is only named now, and spelled out when it compiles."""
        self._conditions[name := self._meaning(alternatives)] = alternatives
        return name

    def _meaning(self, patterns: list[str]) -> str:
        """A digest of all that decides what the patterns match."""
        names = [name for name in syntax.terms_in(patterns) if name in self.terms]
        for name in names:
            if name not in self._meanings:
                self._meanings[name] = ""  # A term that includes itself is refused when it is spelled out.
                self._meanings[name] = self._meaning(self.terms[name])
        return digest([[self._language], patterns, [self._meanings[name] for name in names]])

    def _named(self, groups: Groups) -> str:
        self._spelled[name := digest(groups)] = groups
        return name

    def _needs(self, clause: Fields) -> list[tuple[str, str, bool]]:
        """An excuse seldom applies, so it waits for all else, bar the scopes that are costly to look at."""
        needs = []
        for scopes in (SCOPES[:-2], SCOPES[-2:]):
            for scope in scopes:
                needs += [(scope, self.condition([each]), True) for each in listed(clause.get(scope, []))]
            for scope in scopes:
                if excuses := clause.get("unless", {}).get(scope):
                    needs.append((scope, self.condition(listed(excuses)), False))
        if clause.get("signs"):
            needs.insert(0, ("vicinity", self._tally(clause), True))
        return needs

    def _tally(self, clause: Fields) -> str:
        signs = list(clause["signs"])
        self._signs[patterns := self._meaning(["signs", *signs])] = signs
        weights = [int(weight) for weight in clause["signs"].values()]
        row = [patterns, weights, int(clause.get("at_least", 1)), int(clause.get("blocks_at", 0))]
        self._tallies[name := digest([[repr(row)]])] = row
        return name
