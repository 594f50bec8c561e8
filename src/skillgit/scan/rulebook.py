"""Rules in the form that the scanner runs, loaded from the cache without YAML or pydantic."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable
from typing import Any, NamedTuple

from skillgit.scan import cache
from skillgit.scan.findings import Level
from skillgit.scan.patterns import Condition, Locator, Patterns
from skillgit.scan.version import rules_version

Tables = dict[str, Any]


class Rule(NamedTuple):
    id: str
    level: Level
    message: str
    hint: str
    warnable: bool
    secret: str


class Clause(NamedTuple):
    rule: Rule
    conditions: list[tuple[str, Condition, bool]]
    """A scope, a pattern, and whether it must match there or must not."""


class Anchor(NamedTuple):
    """Something that the first pass finds, and what to examine where it does."""

    locator: Locator
    clauses: list[Clause]
    secrets: list[Clause]
    signal: str


class Rulebook:
    def __init__(self, tables: Tables) -> None:
        patterns = tables["patterns"]
        conditions = [Condition(expressions) for expressions in patterns]
        self.rules = {row[0]: Rule(*row) for row in tables["rules"]}
        self.checks = {name: conditions[index] for name, index in tables.get("checks", {}).items()}
        self.anchors: list[Anchor] = []
        common: list[tuple[str, int]] = []
        rare: list[tuple[str, int]] = []
        secret: list[tuple[str, int]] = []
        for number, row in enumerate(tables["anchors"]):
            expressions = patterns[row["pattern"]]
            anchor = Anchor(Locator(expressions), [], [], row["signal"])
            for name, needs in row["clauses"]:
                clause = Clause(
                    self.rules[name], [(scope, conditions[at], want) for scope, at, want in needs]
                )
                (anchor.secrets if name.startswith("secret-") else anchor.clauses).append(clause)
            self.anchors.append(anchor)
            for expression, is_rare in zip(expressions, row["rare"], strict=True):
                (rare if is_rare else common).append((expression, number))
                if anchor.secrets:
                    secret.append((expression, number))
        self.first_pass = _together(common)
        self.other_scripts = _together(rare)
        """The first pass's words in other scripts than Latin, which most files never need."""
        self.secrets_pass = _together(secret)


def _together(numbered: list[tuple[str, int]]) -> Patterns | None:
    return Patterns([each for each, _ in numbered], [number for _, number in numbered]) if numbered else None


def cached(name: str, build: Callable[[], Tables]) -> Rulebook:
    name = f"{name}-{rules_version()}.json"
    if stored := cache.read(name):
        return Rulebook(json.loads(stored))
    tables = build()
    cache.write(name, json.dumps(tables).encode())
    return Rulebook(tables)


@functools.cache
def built_in() -> Rulebook:
    def build() -> Tables:
        from skillgit.scan.compiler import built_in_tables

        return built_in_tables()

    return cached("rules", build)
