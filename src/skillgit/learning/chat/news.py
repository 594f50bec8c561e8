"""Things to tell the user once: a file each, until a hook shows it."""

import contextlib
import json
import os
import time
from typing import TYPE_CHECKING, NamedTuple

from skillgit.learning.state import Folder, library_of

if TYPE_CHECKING:
    from skillgit.library.proposals import Proposal


class News(NamedTuple):
    id: str
    text: str
    commit: str = ""
    """For an announcement, the trunk's step. Once that is rolled back there is nothing left to say."""


def folder(state: Folder) -> str:
    return os.path.join(state, "news")


def command(state: Folder, words: str) -> str:
    """A command line that works from any folder."""
    import shlex

    root = library_of(state)
    is_default = root == os.path.expanduser("~/.skillgit")
    return f"skillgit {words}" if is_default else f"skillgit -C {shlex.quote(root)} {words}"


def post(state: Folder, text: str, commit: str = "") -> None:
    from pathlib import Path

    from skillgit.library.disk import replace_file
    from skillgit.skill.visible import one_line

    file = Path(folder(state), f"{time.time_ns()}-{os.getpid()}")
    replace_file(file, json.dumps([one_line(text), commit]).encode(), durable=False)


def announce(state: Folder, applied: Proposal, verb: str, why: str) -> None:
    why = why.partition("\n")[0][:160].rstrip(".")
    undo = command(state, f"rollback {applied.id}")
    post(state, f"{verb} {', '.join(applied.skills)}: {why}. To undo: {undo}", applied.landed[1])


def waiting(state: Folder) -> list[str]:
    """The ids of what has not been told, oldest first."""
    try:
        return sorted(name for name in os.listdir(folder(state)) if not name.startswith("."))
    except FileNotFoundError:
        return []


def read(state: Folder, id: str) -> News | None:
    try:
        with open(os.path.join(folder(state), id), "rb") as file:
            return News(id, *json.load(file))
    except FileNotFoundError, ValueError, TypeError:
        return None


def claim(state: Folder, id: str) -> bool:
    """Take an item to tell it. Of two hooks that try at once, one succeeds."""
    with contextlib.suppress(FileNotFoundError):
        os.unlink(os.path.join(folder(state), id))
        return True
    return False
