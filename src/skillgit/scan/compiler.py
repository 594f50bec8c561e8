"""Turns rules files into the plain tables that `rulebook.py` caches and loads."""

from __future__ import annotations

import base64
import codecs
import functools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from skillgit.scan.patterns import Groups, digest
from skillgit.scan.schema import Clause, RulesFile, Scopes
from skillgit.scan.syntax import expressions, is_phrase, needs_more_than_ascii
from skillgit.scan.version import RULES
from skillgit.skill import yamltext

# Terms that the scanner's own code looks for: in the first pass, and around a match.
SIGNALS = ("disguised", "encoded", "scrambled", "load-key")
CHECKS = ("warning", "warning-above", "urging", "covert", "placeholder", "unsafe-hook")


def parse(content: bytes) -> RulesFile:
    """Raises ValueError, with a message of one line."""
    try:
        return RulesFile.model_validate(yamltext.load(content.decode("utf-8-sig"), typed=False) or {})
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'top level'}: {first['msg']}") from None


@functools.cache
def built_in() -> list[RulesFile]:
    return [parse(path.read_bytes()) for path in sorted(Path(RULES).glob("*.yaml"))]


def built_in_tables() -> dict[str, Any]:
    tables = _Tables(built_in())
    telltales = tables.terms["telltale"][0].split("|")
    tables.terms["encoded"] = [*tables.terms["encoded"], *(e for text in telltales for e in _encoded(text))]
    tables.terms["scrambled"] = [
        *tables.terms["scrambled"],
        *(e for text in telltales for e in _scrambled(text)),
    ]
    for name in SIGNALS:
        tables.anchor(f"<{name}>")["signal"] = name
    checks = {name: tables.condition([f"<{name}>"]) for name in CHECKS}
    return {**tables.build(built_in()), "checks": checks}


def own_tables(own: RulesFile) -> dict[str, Any]:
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


class _Tables:
    """Patterns appear in the tables by their digests. `sources` has the expressions of each."""

    def __init__(self, files: list[RulesFile]) -> None:
        self.terms = {name: alternatives for file in files for name, alternatives in file.terms.items()}
        self._sources: dict[str, Groups] = {}
        self._conditions: dict[str, str] = {}
        self._anchors: dict[str, dict[str, Any]] = {}

    def build(self, files: list[RulesFile]) -> dict[str, Any]:
        rules = [rule for file in files for rule in file.rules]
        for rule in rules:
            for clause in rule.clauses:
                conditions = self._needs(clause)
                for each in clause.find:
                    self.anchor(each)["secrets" if rule.id.startswith("secret-") else "clauses"].append(
                        [rule.id, conditions]
                    )
        parts: list[list[list[str]]] = [[], [], [], []]
        for find, anchor in self._anchors.items():
            found = expressions([find], self.terms, raw=True)
            for part in parts:
                part.append([])
            for each in found:
                parts[2 if needs_more_than_ascii(each) else 0 if is_phrase(each) else 1][-1].append(each)
            if anchor["secrets"]:
                parts[3][-1] = found
                anchor["locator"] = self._named([found])
        return {
            "passes": [self._named(part) for part in parts],
            "anchors": list(self._anchors.values()),
            "rules": [[r.id, r.level, r.message, r.hint, r.warnable, r.escalates, r.secret] for r in rules],
            "sources": self._sources,
        }

    def anchor(self, find: str) -> dict[str, Any]:
        return self._anchors.setdefault(find, {"locator": "", "clauses": [], "secrets": [], "signal": ""})

    def condition(self, alternatives: list[str]) -> str:
        key = "\n".join(alternatives)
        if key not in self._conditions:
            self._conditions[key] = self._named([expressions(alternatives, self.terms, raw=False)])
        return self._conditions[key]

    def _named(self, groups: Groups) -> str:
        self._sources[name := digest(groups)] = groups
        return name

    def _needs(self, clause: Clause) -> list[tuple[str, str, bool]]:
        """The narrowest scopes first, since they cost least."""
        needs = []
        for scope in Scopes.model_fields:
            needs += [(scope, self.condition([each]), True) for each in getattr(clause, scope)]
            if excuses := getattr(clause.unless, scope):
                needs.append((scope, self.condition(excuses), False))
        return needs
