"""JSON, JSONC and JSON5. A library reads the values; a tokenizer finds where they lie."""

import json
import re
from collections.abc import Iterator
from typing import Any

from skillgit.hosts.config import spans
from skillgit.hosts.config.spans import KeyPath, Member, Span

COMMENT = r"//[^\n]*|/\*.*?\*/"
TOKEN = re.compile(
    rf"""{COMMENT}|("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\[\]{{}}]|[^\s\[\]{{}}:,/]+)""",
    re.DOTALL,
)


def tokens(text: str) -> Iterator[re.Match[str]]:
    return (token for token in TOKEN.finditer(text) if token[1])


def load(text: str) -> Any:
    if not any(tokens(text)):
        return {}
    try:
        return json.loads(text)
    except ValueError:
        import json5  # hundreds of times slower, and Claude Code's file runs to megabytes

        return json5.loads(text)


def locate(first: re.Match[str], rest: Iterator[re.Match[str]]) -> Span:
    if first[1] not in ("{", "["):
        return Span(*first.span())
    members: dict[str | int, Member] = {}
    while (token := next(rest))[1] not in ("}", "]"):
        if first[1] == "[":
            members[len(members)] = Member(token.start(), locate(token, rest))
        else:
            key = load(token[1]) if token[1][0] in "\"'" else token[1]
            members[key] = Member(token.start(), locate(next(rest), rest))
    return Span(first.start(), token.end(), True, members)


def root(text: str) -> Span:
    rest = tokens(text)
    return locate(next(rest), rest)


def put(text: str, path: KeyPath, value: Any) -> str:
    if not any(tokens(text)):
        text += "{}\n" if text[-1:] in ("", "\n") else "\n{}\n"
    top = root(text)
    first = next(iter(top.children.values()), None)
    unit = (first and spans.margin(text, first.start)) or "  "
    parent = top.find(path[:-1])
    if path[-1] not in parent.children:
        return spans.insert(text, parent, path[-1], value, unit, COMMENT)
    old = parent.children[path[-1]].value
    return text[: old.start] + spans.render(value, unit, spans.margin(text, old.start)) + text[old.end :]


def put_before(text: str, path: KeyPath, value: Any, sibling: str) -> str:
    """Add a key in front of another, and of the comments above that one."""
    parent = root(text).find(path[:-1])
    start, entry = parent.children[sibling].start, f"{json.dumps(path[-1])}: {spans.render(value, None, '')},"
    earlier = [other.value.end for other in parent.children.values() if other.start < start]
    gap = (spans.comma_after(text, max(earlier), COMMENT) if earlier else None) or parent.start
    line_end = re.compile(r"[ \t]*(?://[^\n]*)?(?=\n)").match(text, gap + 1)
    if line_end:
        return f"{text[: line_end.end()]}\n{spans.margin(text, start)}{entry}{text[line_end.end() :]}"
    return text[: gap + 1] + entry + text[gap + 1 :]


def delete(text: str, path: KeyPath) -> str:
    return spans.remove(text, root(text).find(path[:-1]), path[-1], COMMENT)
