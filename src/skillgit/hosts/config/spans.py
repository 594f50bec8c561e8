"""Where values lie in a text, and edits to the bracketed collections that JSON and YAML share."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

KeyPath = tuple[str | int, ...]


@dataclass
class Span:
    start: int
    end: int
    bracketed: bool = False
    members: dict[str | int, Member] | None = field(default=None, repr=False)
    """By key or index. None for a scalar."""

    def find(self, path: KeyPath) -> Span:
        span = self
        for key in path:
            if key not in (span.members or ()):
                raise ValueError("it is written as an alias, a merge or a repeated key")
            span = span.children[key].value
        return span

    @property
    def children(self) -> dict[str | int, Member]:
        if self.members is None:
            raise ValueError("it is written as an alias")
        return self.members


@dataclass
class Member:
    start: int
    value: Span


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def margin(text: str, position: int) -> str:
    line = text[line_start(text, position) : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def render(value: Any, unit: str | None, indent: str) -> str:
    """As JSON: on one line if there is no `unit` to indent by."""
    return json.dumps(value, indent=unit, ensure_ascii=False).replace("\n", f"\n{indent}")


def comma_after(text: str, position: int, comment: str) -> int | None:
    match = re.compile(rf"(?:\s|{comment})*+,", re.DOTALL).match(text, position)
    return match and match.end() - 1


def insert(text: str, span: Span, key: str | int, value: Any, unit: str | None, comment: str) -> str:
    """Add a last member to a bracketed collection, in the layout that it has."""
    label = f"{json.dumps(key, ensure_ascii=False)}: " if isinstance(key, str) else ""
    last = max(span.children.values(), key=lambda member: member.start, default=None)
    end = len(text[: span.end - 1].rstrip())  # after any comment on the last line
    if last is None:
        if unit is None:
            return text[: span.start + 1] + label + render(value, None, "") + text[span.start + 1 :]
        outer = margin(text, span.start)
        entry = f"\n{outer}{unit}{label}{render(value, unit, outer + unit)}"
        return text[:end] + entry + ("" if "\n" in text[end : span.end] else f"\n{outer}") + text[end:]
    after = last.value.end
    if "\n" not in text[span.start : last.start] or "\n" not in text[end : span.end]:
        return f"{text[:after]}, {label}{render(value, None, '')}{text[after:]}"
    indent = margin(text, last.start)
    entry = f"\n{indent}{label}{render(value, unit, indent)}"
    if comma_after(text, after, comment) is not None:
        return f"{text[:end]}{entry},{text[end:]}"
    return f"{text[:after]},{text[after:end]}{entry}{text[end:]}"


def remove(text: str, span: Span, key: str | int, comment: str) -> str:
    """Take a member and one comma out of a bracketed collection, leaving the comments around it."""
    span.find((key,))
    member = span.children[key]
    start, end = len(text[: member.start].rstrip()), member.value.end
    earlier = [other.value.end for other in span.children.values() if other.start < member.start]
    if (comma := comma_after(text, end, comment)) is not None:
        return text[:start] + text[end:comma] + text[comma + 1 :]
    if earlier and (comma := comma_after(text, max(earlier), comment)) is not None:
        return text[:comma] + text[comma + 1 : start] + text[end:]
    if not (text[span.start + 1 : start] + text[end : span.end - 1]).strip():
        return text[: span.start + 1] + text[span.end - 1 :]
    return text[:start] + text[end:]
