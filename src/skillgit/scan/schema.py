"""The format of a rules file. Loaded only when the cache has no validated copy."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from skillgit.scan.findings import Level


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=64)]
Texts = Annotated[list[Annotated[str, Field(min_length=1)]], BeforeValidator(_listed)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Scopes(_Strict):
    """Patterns to look for around a match, the cheapest scope first. `passage.py` defines each."""

    match: Texts = []
    before: Texts = []
    after: Texts = []
    line: Texts = []
    statement: Texts = []
    sentence: Texts = []
    element: Texts = []
    lead: Texts = []
    below: Texts = []
    near: Texts = []
    path: Texts = []
    flow: Texts = []
    file: Texts = []


class Clause(Scopes):
    """Holds where any pattern of `find` matches, every scope's patterns do, and none of `unless` does."""

    find: Annotated[Texts, Field(min_length=1)]
    unless: Scopes = Scopes()


class Rule(_Strict):
    id: Name
    level: Level
    message: str
    hint: str = "remove it, or have a person waive this finding"
    pattern: Texts = []
    """Short for one clause with only `find`."""
    when: list[Clause] = []
    warnable: bool = False
    """Whether a warning around the match lowers `block` to `review`."""
    escalates: bool = False
    """Whether wording that hides the action, or skips asking, raises `review` to `block`."""
    secret: Literal["token", "url-password", "pem", "value"] = "token"
    """For a rule whose id starts with `secret-`: how far the text to mask reaches."""
    coded: bool = False
    """Raised by the scanner's code, not by a pattern."""
    example_path: str = "SKILL.md"
    matches: Texts = []
    passes: Texts = []

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        if not (self.pattern or self.when or self.coded):
            raise ValueError("a rule needs `pattern` or `when`")
        return self

    @property
    def clauses(self) -> list[Clause]:
        return [Clause(find=self.pattern), *self.when] if self.pattern else self.when


class RulesFile(_Strict):
    title: str = ""
    terms: dict[Name, Texts] = {}
    """Named alternatives, which a pattern includes as `<name>`."""
    rules: list[Rule] = []
