"""The format of a rules file. Loaded only for a library's own rules that the cache does not hold."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from skillgit.scan.compiler import HINT, listed
from skillgit.scan.findings import Level
from skillgit.skill import yamltext

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=64)]
Texts = Annotated[list[Annotated[str, Field(min_length=1)]], BeforeValidator(listed)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Scopes(_Strict):
    """Patterns to look for around a match. `passage.py` defines each scope."""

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
    signs: dict[Annotated[str, Field(min_length=1)], int] = {}
    """Patterns with their weights. Those that match around the place must add up to `at_least`."""
    at_least: Annotated[int, Field(gt=0)] = 1
    blocks_at: Annotated[int, Field(ge=0)] = 0
    """A sum from which the match is a block, whatever the rule's level. 0 is none."""

    @model_validator(mode="after")
    def _can_add_up(self) -> Self:
        most = sum(weight for weight in self.signs.values() if weight > 0)
        if ((self.signs or self.at_least > 1) and most < self.at_least) or most < self.blocks_at:
            raise ValueError(f"its signs add up to {most} at most, which is under `at_least` or `blocks_at`")
        return self


class Rule(_Strict):
    id: Name
    level: Level
    message: str
    hint: str = HINT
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
        if self.id.startswith("secret-") and any(clause.blocks_at for clause in self.when):
            raise ValueError("a secret has its rule's level, so `blocks_at` has no effect")
        return self


class RulesFile(_Strict):
    title: str = ""
    terms: dict[Name, Texts] = {}
    """Named alternatives, which a pattern includes as `<name>`."""
    rules: list[Rule] = []


def parse(content: bytes) -> RulesFile:
    """Raises ValueError, with a message of one line."""
    try:
        return RulesFile.model_validate(yamltext.load(content.decode("utf-8-sig"), typed=False) or {})
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'top level'}: {first['msg']}") from None
