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
    escalates: bool
    secret: str

    @property
    def kind(self) -> str:
        return self.id.partition("-")[0]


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
        self._conditions = [Condition([expressions]) for expressions in patterns]
        self.rules = {row[0]: Rule(*row) for row in tables["rules"]}
        self.checks = {name: self._conditions[index] for name, index in tables.get("checks", {}).items()}
        rows = tables["anchors"]
        self.anchors = [self._anchor(row) for row in rows]
        # The first pass has three parts, since hyperscan runs each kind of pattern faster on its own.
        self.phrases, self.shapes, self.beyond_ascii = (
            Patterns([row["find"][n] for row in rows]) for n in range(3)
        )
        self.secrets_pass = Patterns(
            [_whole(row) if anchor.secrets else "" for row, anchor in zip(rows, self.anchors, strict=True)]
        )

    def _anchor(self, row: Tables) -> Anchor:
        anchor = Anchor(Locator(row["find"]), [], [], row["signal"])
        for name, needs in row["clauses"]:
            clause = Clause(
                self.rules[name], [(scope, self._conditions[at], want) for scope, at, want in needs]
            )
            (anchor.secrets if name.startswith("secret-") else anchor.clauses).append(clause)
        return anchor

    def compile(self) -> None:
        """Raises BadPattern now, where otherwise the first file to need a pattern would."""
        locators = [anchor.locator for anchor in self.anchors if anchor.secrets]
        for patterns in (self.phrases, self.shapes, self.beyond_ascii, *self._conditions, *locators):
            patterns.compiled()


def _whole(row: Tables) -> str:
    return "\0".join(filter(None, row["find"]))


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
