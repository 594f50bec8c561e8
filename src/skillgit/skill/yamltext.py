"""Reading YAML that anyone may have written, and changing one key without touching the rest."""

import re
from typing import Any

import yaml

_MOST_NODES = 100_000
_MOST_DEPTH = 40


class Malformed(ValueError):
    """The text is not YAML. The message is one line."""


class Excessive(Malformed):
    """The text is YAML that would exhaust whoever expands it."""


def load(text: str, *, typed: bool = True) -> Any:
    """Parse one document. With `typed` off, every scalar stays the text that its author wrote."""
    try:
        # Without anchors, a short text can neither expand nor nest deeply enough to overflow libyaml's stack.
        if text.count("&") > text.count("& ") or len(text) > 2000:
            _check_size(text)
        return yaml.load(text, yaml.CSafeLoader if typed else yaml.CBaseLoader)
    except RecursionError:
        raise Excessive("it is nested too deeply") from None
    except yaml.MarkedYAMLError as error:
        where = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Malformed(f"{error.problem}{where}") from None
    except Malformed:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise Malformed(str(error).splitlines()[0]) from None


def _check_size(text: str) -> None:
    nodes = 0
    sizes: dict[str | None, int] = {}
    open_at: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_at.append((event.anchor, nodes))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_at.pop()
            sizes[anchor] = nodes - start
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if nodes > _MOST_NODES:
            raise Excessive(f"its aliases expand to more than {_MOST_NODES} values")
        if len(open_at) > _MOST_DEPTH:
            raise Excessive("it is nested too deeply")


def dump(value: object) -> str:
    return yaml.dump(value, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=1_000_000)


def set_key(text: str, key: str, value: object) -> str:
    """Give a top-level key a new value, or drop it for None. Comments and other keys keep their bytes."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    line = dump({key: value}).removesuffix("\n").replace("\n", line_end)
    entry = re.search(
        rf"^(?P<bom>\ufeff?)[\"']?{re.escape(key)}[\"']?[ \t]*:[^\r\n]*?(?P<comment>[ \t]+#[^\r\n\"']*)?"
        r"(?:(?:\r?\n[ \t]*(?:#[^\r\n]*)?(?=\r?\n))*\r?\n(?:[ \t]+[^#\s]|- )[^\r\n]*)*(?P<end>\r?\n|\Z)",
        text,
        re.MULTILINE | re.IGNORECASE,
    )
    if entry:
        new = "" if value is None else line + (entry["comment"] or "") + entry["end"]
        return text[: entry.start()] + entry["bom"] + new + text[entry.end() :]
    if value is None:
        return text
    return text + (line_end if text and not text.endswith("\n") else "") + line + line_end
