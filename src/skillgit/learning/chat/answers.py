"""Reading the user's answer to a list. Only a prompt that is an answer and nothing else decides anything."""

import re
from typing import Literal, NamedTuple

_LONGEST = 500


class Answer(NamedTuple):
    kind: Literal["all", "none", "some", "list", "unclear"]
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()


def parse(prompt: str) -> Answer | None:
    """None if the prompt is not meant for us."""
    text = prompt[: _LONGEST * 2].strip(" \t\r\n\ufeff\"'`").lower()
    if not text.startswith("skills") or not (opening := re.match(r"skills[ \t]*:[ \t]*", text)):
        return None
    rest = text[opening.end() :].rstrip(" .!")
    if rest in ("", "list"):
        return Answer("list")
    if not re.match(r"(all|none|yes|no)(?![a-z_-])", rest):
        return None
    if len(prompt) > _LONGEST:
        return Answer("unclear")
    if rest in ("all", "yes all"):
        return Answer("all")
    if rest in ("none", "no all"):
        return Answer("none")
    return _numbers(rest)


def _numbers(text: str) -> Answer:
    chosen: dict[str, set[int]] = {"yes": set(), "no": set()}
    word, expecting = "", False
    for token in re.findall(r"[0-9]+-[0-9]+|[0-9]+|[a-z]+|[^ \t,;]", text):
        if token in chosen and not expecting:
            word, expecting = token, True
        elif span := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", token):
            first, last = int(span[1]), int(span[2] or span[1])
            if not word or last < first:
                return Answer("unclear")
            chosen[word].update(range(first, last + 1))
            expecting = False
        elif token != "and" or expecting:
            return Answer("unclear")
    if expecting or chosen["yes"] & chosen["no"]:
        return Answer("unclear")
    return Answer("some", tuple(sorted(chosen["yes"])), tuple(sorted(chosen["no"])))
