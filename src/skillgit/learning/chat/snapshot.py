"""All that a hook needs to know of the library, in one small file, so that it need not open git.

The file is stamped with the state of the refs, settings and targets that it was made from. Whoever changes
those may refresh it ahead of the next hook; a hook that finds it out of date does so itself.
"""

import contextlib
import json
import os
from typing import NamedTuple

from skillgit.learning.state import Folder, library_of
from skillgit.library.layout import BRANCHES

_VERSION = 2


class Item(NamedTuple):
    """A pending proposal, as the chat lists it."""

    id: str
    commit: str
    key: str
    """The same until its content changes, so that a rebase does not make it news again."""
    kind: str
    name: str
    line: str
    verdict: str
    findings: list[str]


class Snapshot(NamedTuple):
    by_pull_request: bool
    items: list[Item]
    stale: int
    full: bool
    """Whether agents have reached `max_pending`."""
    learned: list[list[str]]
    """The name and description of each agent-owned skill."""
    undone: list[str]
    """Commits that were rolled back lately."""


def current(state: Folder) -> Snapshot:
    with contextlib.suppress(OSError, ValueError, TypeError), open(file(state), "rb") as saved:
        if saved.readline().strip() == stamp(state):
            snapshot = Snapshot(*json.load(saved))
            return snapshot._replace(items=[Item(*item) for item in snapshot.items])
    from skillgit.learning.chat import survey
    from skillgit.library.api import Library

    return survey.refresh(Library(library_of(state)))


def keep_current(state: Folder) -> None:
    if os.path.exists(file(state)):
        current(state)


def may_have_proposals(state: Folder) -> bool:
    """False where git has no proposal branch at all, which is the usual case and needs no snapshot."""
    git = os.path.dirname(state)
    if any(names for _, _, names in os.walk(f"{git}/{BRANCHES}")):
        return True
    with contextlib.suppress(FileNotFoundError), open(f"{git}/packed-refs", "rb") as packed:
        return BRANCHES.encode() in packed.read()
    return False


def file(state: Folder) -> str:
    return os.path.join(state, "cache", "chat.json")


def stamp(state: Folder) -> bytes:
    """Git replaces a ref's file to move it, so the files' identities show any change without a read."""
    git = os.path.dirname(state)
    with open(os.path.join(state, "trunk"), "rb") as named:
        trunk = os.fsdecode(named.read().strip())
    watched = [f"{git}/refs/heads/{trunk}", f"{git}/packed-refs"]
    watched += [f"{state}/{name}" for name in ("settings.yaml", "published.db")]
    for folder, _, names in os.walk(f"{git}/{BRANCHES}"):
        watched += [f"{folder}/{name}" for name in sorted(names)]
    marks = [_VERSION]
    for path in watched:
        try:
            about = os.stat(path)
            marks += about.st_ino, about.st_ctime_ns, about.st_size
        except OSError:
            marks.append(0)
    return b"%d" % hash(tuple(marks))
