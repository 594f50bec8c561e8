"""TOML, through tomlkit.

To tomlkit a comment above a table's header belongs to the table before it. So a new table goes at the end
of the file, where it parts no comment from its header, and the comments of a deleted table are put back.
"""

import tomllib
from contextlib import suppress
from difflib import SequenceMatcher
from functools import reduce
from typing import Any

from skillgit.hosts.config.spans import KeyPath


def load(text: str) -> Any:
    return tomllib.loads(text)


def parent_of(document: Any, path: KeyPath) -> Any:
    return reduce(lambda table, key: table[key], path[:-1], document)


def put(text: str, path: KeyPath, value: Any) -> str:
    import tomlkit  # `doctor` only reads

    if isinstance(value, dict) and path[-1] not in parent_of(load(text), path):
        table = tomlkit.dumps(reduce(lambda inner, key: {key: inner}, reversed(path), value))
        longer = f"{text}\n{table}" if text else table
        if text[-1:] not in ("", "\n"):  # the file has no final newline, and keeps it so
            longer = f"{text}\n\n{table.rstrip()}"
        with suppress(ValueError):  # an inline table cannot be added to from outside
            load(longer)
            return longer
    if len(path) == 1 and not isinstance(value, dict) and path[0] not in load(text):
        lines = text.splitlines(keepends=True)
        top = next((n for n, line in enumerate(lines) if not line.startswith("#:")), 0)  # after a schema line
        return "".join([*lines[:top], tomlkit.dumps({str(path[0]): value}), *lines[top:]])
    document = tomlkit.parse(text)
    parent_of(document, path)[path[-1]] = value
    return mended(text, document.as_string())


def delete(text: str, path: KeyPath) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    del parent_of(document, path)[path[-1]]
    rest = mended(text, document.as_string())
    # A table with no header of its own goes with its last member.
    return put(rest, path[:-1], {}) if len(path) == 2 and path[0] not in load(rest) else rest


def mended(old: str, new: str) -> str:
    """tomlkit's edit, without the blank lines that it adds and with the comments that it drops."""
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    lines: list[str] = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
        lines += [line for line in after[new_start:new_end] if change == "equal" or line.strip()]
        if change == "delete":
            lines += [line for line in before[start:end] if line.lstrip().startswith("#")]
            if end == len(before) and lines[-1:] == ["\n"]:
                lines.pop()
    return "".join(lines) if old.endswith("\n") else "".join(lines).rstrip("\n")
