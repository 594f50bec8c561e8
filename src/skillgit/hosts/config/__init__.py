"""Editing a host's config file so that every byte we do not mean to change stays as it is."""

from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from skillgit.errors import SkillgitError
from skillgit.hosts.config import json_text
from skillgit.hosts.config.spans import KeyPath

__all__ = ["ABSENT", "Document", "KeyPath", "dotted"]

ABSENT: Any = object()
BOM = "\ufeff"


class Syntax(Protocol):
    """A file format. Each function raises `ValueError` for text that it cannot handle."""

    def load(self, text: str) -> Any: ...

    def put(self, text: str, path: KeyPath, value: Any) -> str:
        """Set a key or an index, or append at a list's length. The container exists."""

    def delete(self, text: str, path: KeyPath) -> str: ...


class Document:
    """A JSON, JSONC, JSON5, YAML or TOML file, edited in memory. A missing file is an empty one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        name = {".yaml": "yaml_text", ".toml": "toml_text"}.get(path.suffix, "json_text")
        self.syntax = cast("Syntax", import_module(f"{__name__}.{name}"))
        try:
            self.original = path.read_bytes().decode() if path.exists() else ""
            self.crlf = 0 < self.original.count("\n") == self.original.count("\r\n")
            self.body = self.original.removeprefix(BOM)
            self.body = self.body.replace("\r\n", "\n") if self.crlf else self.body
            self.data = self.syntax.load(self.body)
            if not isinstance(self.data, dict):
                raise ValueError("it does not hold keys and values")
        except (OSError, ValueError, RecursionError) as error:
            raise self.refusal(f"cannot read {path}: {' '.join(str(error).split())}") from error

    @property
    def text(self) -> str:
        body = self.body.replace("\n", "\r\n") if self.crlf else self.body
        return BOM * self.original.startswith(BOM) + body

    def get(self, path: KeyPath, default: Any = ABSENT) -> Any:
        value = self.data
        for key in path:
            if not isinstance(value, dict) or key not in value:
                return default
            value = value[key]
        return value

    def lists(self, path: KeyPath, item: object) -> bool:
        """Whether the value at `path` is a list that holds this item."""
        return isinstance(items := self.get(path), list) and item in items

    def set(self, path: KeyPath, value: Any, before: str = "") -> None:
        """Set, append or (given `ABSENT`) delete, and check that the text now means just that."""
        expected = changed(self.data, path, value)
        try:
            edit = self.syntax
            if value is ABSENT:
                body = edit.delete(self.body, path)
            elif before:
                body = json_text.put_before(self.body, path, value, before)
            else:
                body = edit.put(self.body, path, value)
            if edit.load(body) != expected:
                raise ValueError("other settings would change with it")
        except ValueError as error:
            raise self.refusal(f"cannot safely edit {dotted(path)} in {self.path}: {error}") from error
        self.body, self.data = body, expected

    def refusal(self, message: str) -> SkillgitError:
        return SkillgitError(
            message, "mend that file and run this again; that host was left as it was", code="host-config"
        )


def changed(data: Any, path: KeyPath, value: Any) -> Any:
    key, copy = path[0], data.copy()
    if len(path) > 1:
        copy[key] = changed(data[key], path[1:], value)
    elif value is ABSENT:
        del copy[key]
    elif isinstance(data, list) and key == len(data):
        copy.append(value)
    else:
        copy[key] = value
    return copy


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))
