"""YAML. The parser says where each value lies, and only those lines change.

Round-trip writers indent a whole file anew, and drop the comment that follows a deleted key.
"""

from collections.abc import Iterator
from typing import Any

import yaml

from skillgit.hosts.config import spans
from skillgit.hosts.config.spans import KeyPath, Member, Span
from skillgit.skill import yamltext

COMMENT = r"\#[^\n]*"


def load(text: str) -> Any:
    data = yamltext.load(text)
    return {} if data is None else data


def locate(first: Any, rest: Iterator[Any]) -> Span:
    start = first.start_mark.index
    if not isinstance(first, yaml.CollectionStartEvent):
        return Span(start, first.end_mark.index)
    members: dict[str | int, Member] = {}
    end = start
    while not isinstance(event := next(rest), yaml.CollectionEndEvent):
        key: str | int = len(members)
        value = locate(event, rest)
        if isinstance(first, yaml.MappingStartEvent):
            key, value = getattr(event, "value", key), locate(next(rest), rest)
        members[key], end = Member(event.start_mark.index, value), value.end
    # An indented collection ends, for the parser, only after the comments that follow it.
    closer: Any = event
    return Span(start, closer.end_mark.index if first.flow_style else end, bool(first.flow_style), members)


def root(text: str) -> Span:
    events = yaml.parse(text, yaml.SafeLoader)
    first = next((event for event in events if isinstance(event, yaml.CollectionStartEvent)), None)
    return locate(first, events) if first else Span(len(text), len(text), members={})


def line_end(text: str, position: int) -> int:
    if text[position - 1 : position] in ("", "\n"):
        return position
    return text.find("\n", position) + 1 or len(text)


def put(text: str, path: KeyPath, value: Any) -> str:
    parent, key = root(text).find(path[:-1]), path[-1]
    if key in parent.children:
        old = parent.children[key].value
        new = "" if value is None else spans.render(value, None, "")
        before = text[: old.start].rstrip(" ") if value is None else text[: old.start]
        return before + " " * (old.start == old.end) + new + text[old.end :]
    if parent.bracketed:
        return spans.insert(text, parent, key, value, None, COMMENT)
    first = next(iter(parent.children.values()), None)
    indent = spans.margin(text, first.start) if first else ""
    entry = {key: value} if isinstance(key, str) else [value]
    lines = yaml.safe_dump(entry, sort_keys=False, allow_unicode=True, width=10_000).splitlines()
    end = line_end(text, parent.end)
    if text[end - 1 : end] not in ("", "\n"):  # the file has no final newline, and keeps it so
        return text + "".join(f"\n{indent}{line}" for line in lines)
    return text[:end] + "".join(f"{indent}{line}\n" for line in lines) + text[end:]


def delete(text: str, path: KeyPath) -> str:
    parent, key = root(text).find(path[:-1]), path[-1]
    if parent.bracketed:
        return spans.remove(text, parent, key, COMMENT)
    end = line_end(text, parent.find((key,)).end)
    start = spans.line_start(text, parent.children[key].start)
    rest = text[:start] + text[end:]
    rest = rest if text.endswith("\n") or end < len(text) else rest.removesuffix("\n")
    if len(parent.children) > 1 or len(path) == 1:
        return rest
    # With its last member gone, the collection would read as null.
    return put(rest, path[:-1], {} if isinstance(key, str) else [])
