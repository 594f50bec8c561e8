"""The arguments of `skill_manage`: a model for each action, and the one flat schema that hosts are given."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from skillgit.errors import BadUsage
from skillgit.skill.paths import SKILL_FILE

Name = Annotated[str, Field(min_length=1, max_length=255)]
FilePath = Annotated[str, Field(min_length=1, max_length=1024)]
Text = Annotated[str, Field(min_length=0)]
"""With a constraint, pydantic also refuses unpaired surrogates."""


class Action(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Page(Action):
    offset: int = Field(0, ge=0, lt=2**31)


class List(Page):
    pass


class Proposals(Page):
    pass


class Search(Action):
    query: str = Field(min_length=1, max_length=2000)


class View(Page):
    name: Name
    file_path: FilePath = SKILL_FILE
    pending: bool = False


class Write(Action):
    reason: str = Field("", max_length=2000)
    requested: bool = False


class Remember(Write):
    content: Text


class SkillWrite(Write):
    name: Name

    replaces: ClassVar[bool] = False
    """Whether it overwrites a whole file, and so loses any change to it that its author has not seen."""

    @property
    def path(self) -> str:
        return getattr(self, "file_path", SKILL_FILE)


class Create(SkillWrite):
    content: Text


class Edit(SkillWrite):
    content: Text
    replaces = True


class Patch(SkillWrite):
    find: str = Field(min_length=1)
    replace: Text
    file_path: FilePath = SKILL_FILE


class WriteFile(SkillWrite):
    file_path: FilePath
    content: Text
    replaces = True


class RemoveFile(SkillWrite):
    file_path: FilePath


class Delete(SkillWrite):
    pass


ACTIONS: dict[str, type[Action]] = {
    "list": List,
    "search": Search,
    "view": View,
    "create": Create,
    "edit": Edit,
    "patch": Patch,
    "write_file": WriteFile,
    "remove_file": RemoveFile,
    "delete": Delete,
    "remember": Remember,
    "proposals": Proposals,
}

# One object with every argument: several providers refuse a tool whose schema is a union.
_PROPERTIES = {
    "name": ("string", "The skill: lowercase letters, digits and hyphens."),
    "content": ("string", "The whole SKILL.md (create, edit), the file (write_file) or the fact (remember)."),
    "find": ("string", "patch: exact text that occurs once in the file."),
    "replace": ("string", "patch: what takes its place."),
    "file_path": (
        "string",
        "A file in the skill. New ones go in references/, scripts/, assets/ or templates/.",
    ),
    "query": ("string", "search: words to look for."),
    "reason": ("string", "Writes: one line on why, for the user."),
    "requested": ("boolean", "Writes: true only if the user asked for this change."),
    "offset": ("integer", "list, proposals, view: where to go on from, as the last result said."),
    "pending": ("boolean", "view: show the version that is waiting for approval."),
}
SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "action": {"type": "string", "enum": list(ACTIONS)},
        **{key: {"type": kind, "description": text} for key, (kind, text) in _PROPERTIES.items()},
    },
    "required": ["action"],
}


def parse(arguments: Mapping[str, object]) -> Action:
    """The action that these arguments ask for. The error names the right ones, and echoes no value."""
    action = arguments.get("action")
    if not isinstance(action, str) or action not in ACTIONS:
        problem = "there is no such action" if action else "the argument `action` is missing"
        raise BadUsage(problem, f"set `action` to one of {', '.join(ACTIONS)}")
    model = ACTIONS[action]
    given = {key: value for key, value in arguments.items() if not _is_padding(model, key, value)}
    try:
        return model.model_validate(given)
    except ValidationError as error:
        problems = [
            _problem(str(e["loc"][0])[:40] if e["loc"] else "", e["type"], e["msg"]) for e in error.errors()
        ]
        raise BadUsage(f"{action}: {'; '.join(problems[:6])}", usage(action)) from None


def usage(action: str) -> str:
    fields = ACTIONS[action].model_fields
    needed = [f"`{key}`" for key, field in fields.items() if field.is_required()]
    optional = [f"`{key}`" for key, field in fields.items() if not field.is_required()]
    parts = [", ".join(needed), f"optionally {', '.join(optional)}" if optional else ""]
    return f"{action} takes {', and '.join(filter(None, parts))}"


def _is_padding(model: type[Action], key: str, value: object) -> bool:
    """Some models fill in every argument of the schema, whatever the action."""
    if key == "action" or value is None:
        return True
    if field := model.model_fields.get(key):
        return value == "" and not field.is_required()
    harmless = key in Write.model_fields or (key, value) == ("file_path", SKILL_FILE)
    return harmless or (key in _PROPERTIES and not value)


def _problem(key: str, kind: str, message: str) -> str:
    known = {"missing": "is missing", "extra_forbidden": "is not one of its arguments"}
    return f"`{key}` {known[kind]}" if kind in known else f"`{key}`: {message[0].lower()}{message[1:]}"
