"""Rules in the form that the scanner runs, loaded from the cache without YAML or pydantic."""

import functools
import json
from collections.abc import Callable
from typing import Any, NamedTuple

from skillgit.scan import cache
from skillgit.scan.findings import Level
from skillgit.scan.patterns import Condition, Groups, Locator, Patterns, Tally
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


class Question:
    """Whether a pattern matches in a scope. Clauses that ask the same share one, and so its answer."""

    __slots__ = ("condition", "scope")

    def __init__(self, scope: str, condition: Condition) -> None:
        self.scope, self.condition = scope, condition


class Clause(NamedTuple):
    rule: Rule
    needs: list[tuple[Question, bool]]
    """With each question, the answer that the clause needs."""

    @property
    def tally(self) -> Tally | None:
        return next((q.condition for q, _ in self.needs if isinstance(q.condition, Tally)), None)


class Anchor(NamedTuple):
    """Something that the first pass finds, and what to examine where it does."""

    locator: Locator
    clauses: list[Clause]
    secrets: list[Clause]
    signal: str


class Rulebook:
    def __init__(self, tables: Tables, source: Callable[[str], Groups]) -> None:
        self._source = source
        self._conditions: dict[str, Condition] = {
            name: Tally(patterns, source, *rest) for name, (patterns, *rest) in tables["tallies"].items()
        }
        self._question = functools.cache(lambda scope, name: Question(scope, self._condition(name)))
        self.rules = {row[0]: Rule(*row) for row in tables["rules"]}
        self.checks = {check: self._condition(name) for check, name in tables.get("checks", {}).items()}
        self.anchors = [
            Anchor(
                Locator(row["locator"], source),
                self._clauses(row["clauses"]),
                self._clauses(row["secrets"]),
                row["signal"],
            )
            for row in tables["anchors"]
        ]
        # The first pass has three parts, since hyperscan runs each kind of pattern faster on its own.
        self.phrases, self.shapes, self.beyond_ascii, self.secrets_pass = (
            Patterns(name, source) for name in tables["passes"]
        )

    def _clauses(self, rows: list[Any]) -> list[Clause]:
        return [
            Clause(self.rules[rule], [(self._question(scope, name), wanted) for scope, name, wanted in needs])
            for rule, needs in rows
        ]

    def _condition(self, name: str) -> Condition:
        if name not in self._conditions:
            self._conditions[name] = Condition(name, self._source)
        return self._conditions[name]

    def compile(self) -> None:
        """Raises BadPattern now, where otherwise the first file to need a pattern would."""
        passes = self.phrases, self.shapes, self.beyond_ascii, self.secrets_pass
        for patterns in (*passes, *self._conditions.values(), *(anchor.locator for anchor in self.anchors)):
            patterns.compiled()


def spelled(sources: Tables, name: str) -> Groups:
    """The expressions that a name in the tables stands for."""
    from skillgit.scan.syntax import expressions

    if signs := sources["signs"].get(name):
        return [expressions([sign], sources["terms"], raw=False) for sign in signs]
    groups: Groups | None = sources["spelled"].get(name)
    return groups or [expressions(sources["conditions"][name], sources["terms"], raw=False)]


def cached(name: str, build: Callable[[], Tables]) -> Rulebook:
    """The expressions are most of the tables and are needed only to compile, so they are stored apart."""
    name = f"{name}-{rules_version()}"

    @functools.cache
    def built() -> Tables:
        tables = build()
        cache.write(f"{name}.sources", json.dumps(tables["sources"]).encode())
        cache.write(f"{name}.tables", json.dumps(tables | {"sources": None}).encode())
        return tables

    @functools.cache
    def sources() -> Any:
        return json.loads(stored) if (stored := cache.read(f"{name}.sources")) else built()["sources"]

    tables = json.loads(stored) if (stored := cache.read(f"{name}.tables")) else built()
    return Rulebook(tables, lambda digest: spelled(tables["sources"] or sources(), digest))


@functools.cache
def built_in() -> Rulebook:
    def build() -> Tables:
        from skillgit.scan import compiler

        return compiler.built_in_tables(compiler.built_in())

    return cached("rules", build)
