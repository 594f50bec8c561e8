"""Commit messages: the author's words, then one paragraph of trailers that only skillgit writes."""

import re
from collections.abc import Iterable
from typing import Literal, cast, get_args

Origin = Literal["person", "agent", "review", "import", "drift"]
Trailers = dict[str, list[str]]

AGENTS = frozenset({"agent", "review"})
"""The origins at which a model wrote the change."""

_TRAILER = re.compile(r"^(Skill(?:-[A-Za-z]+)?): (.*?)\r?$", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_MOST_OF_A_KIND = 50


def compose(text: str, **trailers: str | Iterable[str] | None) -> str:
    """`proposal="x"` gives `Skill-Proposal: x`, and `skill=["a", "b"]` one `Skill:` line each."""
    lines = []
    for name, value in trailers.items():
        key = "Skill" if name == "skill" else f"Skill-{name.capitalize()}"
        values = [value] if isinstance(value, str) else list(value or ())
        lines += [f"{key}: {' '.join(_clean(item).splitlines())}" for item in values[:_MOST_OF_A_KIND]]
    # Indented, a line of the author's that looks like a trailer stays text for git and for forges too.
    words = _TRAILER.sub(r" \g<0>", _clean(text).strip())
    return f"{words}\n\n" + "".join(f"{line}\n" for line in lines)


def split(message: str) -> tuple[str, Trailers]:
    words, _, last = message.strip("\n").rpartition("\n\n")
    trailers: Trailers = {}
    for key, value in _TRAILER.findall(last) if words else ():
        trailers.setdefault(key.removeprefix("Skill-").lower(), []).append(value)
    return (words if trailers else message).strip(), trailers


def first(trailers: Trailers, name: str) -> str:
    return trailers.get(name, [""])[0]


def origin(trailers: Trailers) -> Origin:
    named = first(trailers, "origin")
    return cast(Origin, named) if named in get_args(Origin) else "person"


def subject(message: str) -> str:
    return message.strip().partition("\n")[0].strip()


def _clean(text: str) -> str:
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))
