"""Reading SKILL.md as leniently as agents do."""

import re
from dataclasses import dataclass
from typing import Any

from skillgit.errors import Refused
from skillgit.skill import limits, yamltext

_OPENING = re.compile(r"\ufeff?\s*+---[ \t]*\r?\n")
_CLOSING = re.compile(r"---(?<=\n---)[ \t]*(?:\r?\n|\Z)")  # A leading literal lets `re` skip ahead.
_ENTRY_START = re.compile(r"^(?=[^\s#\-\]}])", re.MULTILINE)
_KEY = re.compile(r"([\w.-]+)[ \t]*:(?:[ \t\r\n]|\Z)")
_CLOSERS = {"[": "]", "{": "}", '"': '"', "'": "'"}

HINT = "begin SKILL.md with a --- line, then name: and description:, then another --- line"


@dataclass(frozen=True)
class SkillFile:
    fields: dict[str, Any]
    body: str
    quirks: tuple[str, ...] = ()
    """What had to be forgiven to read it."""

    @property
    def description(self) -> str:
        value = self.fields.get("description")
        return value.strip() if isinstance(value, str) else ""


def read(data: bytes) -> SkillFile:
    """Parse a SKILL.md, or raise `Refused` with the cause."""
    text, start, end, body = _split(data)
    head, quirks = text[start:end], []
    if "\xa0" in head and (key := re.search(r"^(name|description):\xa0", head, re.MULTILINE)):
        raise _unreadable(f"a no-break space follows '{key[1]}:'", "type an ordinary space there")
    if not text.lstrip("\ufeff").startswith("---"):
        quirks.append("there is blank space before the frontmatter")
    try:
        try:
            fields = yamltext.load(head, typed=False)
        except yamltext.Excessive:
            raise
        except yamltext.Malformed as error:
            fields = _read_by_entry(head, error)
            quirks.append(
                "the frontmatter is not strict YAML; quote values that hold a colon, and indent with spaces"
            )
    except yamltext.Malformed as error:
        raise _unreadable(f"the frontmatter cannot be read: {error}") from None
    if not isinstance(fields, dict):
        raise _unreadable("the frontmatter is not a list of 'key: value' lines")
    return SkillFile(fields, text[body:], tuple(quirks))


def with_name(data: bytes, name: str) -> bytes:
    """The same file under another `name`."""
    text, start, end, _ = _split(data)
    return (text[:start] + yamltext.set_key(text[start:end], "name", name) + text[end:]).encode()


def _unreadable(message: str, hint: str = HINT) -> Refused:
    return Refused(message, hint, code="frontmatter")


def _split(data: bytes) -> tuple[str, int, int, int]:
    """The text, where its YAML starts and ends, and where its body starts."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        raise _unreadable("SKILL.md is not UTF-8 text", "save it as UTF-8") from None
    if text.lstrip("\ufeff").startswith("---\r") and "\n" not in text:
        raise _unreadable("SKILL.md ends its lines with a bare CR", "save it with LF or CRLF line ends")
    opening = _OPENING.match(text)
    if not opening:
        raise _unreadable("SKILL.md has no frontmatter")
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        raise _unreadable("the frontmatter has no closing --- line")
    if len(text[opening.end() : closing.start()].encode()) > limits.FRONTMATTER_BYTES:
        message = f"the frontmatter is larger than {limits.FRONTMATTER_BYTES // 1024} KiB"
        raise Refused(message, "move the long parts into the body", code="limit")
    return text, opening.end(), closing.start(), closing.end()


def _read_by_entry(text: str, error: yamltext.Malformed) -> dict[str, Any]:
    """Parse each top-level entry alone, and take one that is not YAML as plain text."""
    fields: dict[str, Any] = {}
    for entry in _ENTRY_START.split(text)[1:]:
        key = _KEY.match(entry)
        if not key:
            raise error
        try:
            parsed = yamltext.load(entry, typed=False)
            fields.update(parsed if isinstance(parsed, dict) else {})
        except yamltext.Excessive:
            raise
        except yamltext.Malformed:
            lines = (line.strip() for line in entry[key.end() :].splitlines() if not line.startswith("#"))
            value = " ".join(filter(None, lines))
            if _CLOSERS.get(value[:1], "") not in value[1:]:
                raise error from None
            fields[key[1]] = re.sub(r"^[>|][+-]? ", "", value)
    if not fields:
        raise error
    return fields
