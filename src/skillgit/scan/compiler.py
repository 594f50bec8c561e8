"""Turns rules files into the plain tables that `rulebook.py` caches and loads."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from skillgit.scan.patterns import BadPattern
from skillgit.scan.schema import Clause, RulesFile, Scopes
from skillgit.scan.version import RULES

# One space stands for whatever separates words: wrapped lines, continuations, quotes, an argument list.
_SPACE = r"""[\s\\"'`,]+"""
_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]|<[a-z][a-z0-9-]*>| \??|[^\0-\x7f]")
_TERM = re.compile(r"<([a-z][a-z0-9-]*)>")
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\u3040-\ud7af]")
_LONGEST = 200_000

# Terms that the scanner's own code looks for in the first pass, and afterwards.
SIGNALS = ("other-script", "disguised", "encoded", "load-key")
CHECKS = ("warning", "warning-above", "urging", "placeholder")


def parse(content: bytes) -> RulesFile:
    """Raises ValueError, with a message of one line."""
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(content, yaml.CSafeLoader)):
            raise ValueError("YAML aliases are not allowed; name shared patterns under `terms`")
        return RulesFile.model_validate(yaml.load(content, yaml.CSafeLoader) or {})
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).replace('in "<byte string>",', "at").split())) from error
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'top level'}: {first['msg']}") from error


@functools.cache
def built_in() -> list[RulesFile]:
    return [parse(path.read_bytes()) for path in sorted(Path(RULES).glob("*.yaml"))]


def built_in_tables() -> dict[str, Any]:
    tables = _Tables(_terms(built_in()))
    for name in SIGNALS:
        tables.anchor([f"<{name}>"])["signal"] = name
    return {**tables.build(built_in()), "checks": {name: tables.pattern([f"<{name}>"]) for name in CHECKS}}


def own_tables(own: RulesFile) -> dict[str, Any]:
    """A library's rules may use the built-in terms, and can only add findings."""
    return _Tables(_terms([*built_in(), own])).build([own])


def _terms(files: Iterable[RulesFile]) -> dict[str, list[str]]:
    return {name: alternatives for file in files for name, alternatives in file.terms.items()}


def _letter(letter: str) -> list[str]:
    """hyperscan folds case in ASCII only. People also leave accents out."""
    bare = unicodedata.normalize("NFD", letter)[0]
    return sorted({letter, letter.lower(), letter.upper(), *([bare] if bare.isascii() else [])})


class _Tables:
    def __init__(self, terms: Mapping[str, list[str]]) -> None:
        self._terms = terms
        self._translated: dict[str, str] = {}
        self._open: list[str] = []
        self._patterns: dict[tuple[str, ...], int] = {}
        self._expressions: list[list[str]] = []
        self._anchors: dict[int, dict[str, Any]] = {}

    def build(self, files: Iterable[RulesFile]) -> dict[str, Any]:
        rules = [rule for file in files for rule in file.rules]
        # The gravest first: a place that is blocked needs no milder finding of the same kind.
        for rule in sorted(rules, key=lambda rule: rule.level != "block"):
            for clause in rule.clauses:
                self.anchor(clause.find)["clauses"].append([rule.id, self._conditions(clause)])
        return {
            "patterns": self._expressions,
            "anchors": list(self._anchors.values()),
            "rules": [[r.id, r.level, r.message, r.hint, r.warnable, r.secret] for r in rules],
        }

    def anchor(self, find: list[str]) -> dict[str, Any]:
        index = self.pattern(find)
        rare = [bool(_OTHER_SCRIPT.search(each)) for each in self._expressions[index]]
        return self._anchors.setdefault(index, {"pattern": index, "rare": rare, "clauses": [], "signal": ""})

    def pattern(self, alternatives: list[str]) -> int:
        key = tuple(alternatives)
        if key not in self._patterns:
            self._patterns[key] = len(self._expressions)
            self._expressions.append([self._translate(each) for each in self._flatten(alternatives)])
        return self._patterns[key]

    def _conditions(self, clause: Clause) -> list[tuple[str, int, bool]]:
        return [
            (scope, self.pattern([pattern]), wanted)
            for scopes, wanted in ((clause, True), (clause.unless, False))
            for scope in Scopes.model_fields
            for pattern in getattr(scopes, scope)
        ]

    def _flatten(self, alternatives: list[str]) -> list[str]:
        """hyperscan compiles and runs many short expressions faster than one long alternation."""
        flat = []
        for each in alternatives:
            parts = each.split("|")
            if all(_TERM.fullmatch(part) for part in parts):
                self._translate(each)  # Refuses unknown and circular terms.
                flat += self._flatten([inner for part in parts for inner in self._terms[part[1:-1]]])
            else:
                flat.append(each)
        return flat

    def _translate(self, pattern: str) -> str:
        expression = _TOKEN.sub(self._token, pattern)
        if len(expression) > _LONGEST:
            raise BadPattern(f"the pattern {pattern[:40]!r} is too long once its terms are included")
        return expression

    def _token(self, found: re.Match[str]) -> str:
        token = found[0]
        if token[0] == " ":
            return _SPACE if token == " " else _SPACE[:-1] + "*"
        if token[0] == "<":
            return self._term(token[1:-1])
        if token.isascii() or token[0] == "\\":
            return token
        # Expressions run on bytes, where a letter outside ASCII is a sequence and cannot be in a class.
        if token.startswith("[^") or re.search(r"[^\0-\x7f]-[^\]]", token):
            raise BadPattern(f"{token}: list letters outside ASCII one by one, with no range or negation")
        choices = {form for letter in token if not letter.isascii() for form in _letter(letter)}
        if (rest := token.encode("ascii", "ignore").decode()) not in ("", "[]"):
            choices.add(rest)
        return f"(?:{'|'.join(sorted(choices))})"

    def _term(self, name: str) -> str:
        if name not in self._translated:
            if name not in self._terms:
                raise BadPattern(f"no term is named <{name}>; for that text itself, write \\<{name}>")
            if name in self._open:
                raise BadPattern(f"the term <{name}> includes itself")
            self._open.append(name)
            self._translated[name] = f"(?:{'|'.join(map(self._translate, self._terms[name]))})"
            self._open.pop()
        return self._translated[name]
