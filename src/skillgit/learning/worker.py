"""The hook's side of background work: write each event down, and start the detached worker.

A host waits for this on every turn, so it imports little.
"""

import json
import os
import sys
import time
from typing import TYPE_CHECKING

from skillgit.learning.state import Folder, library_of

if TYPE_CHECKING:
    from pathlib import Path

    from skillgit.learning.events import Event

INBOX = "review/inbox"
"""In the state folder: a file for each event, until the worker moves it into the queue."""

WAITING = "review/waiting"
"""Exists while the queue holds a turn, so that a restart of the machine does not strand it."""

REVIEW_LOCK = "review.lock"
"""Held while a review runs, so that one runs at a time. It dies with its process."""

LOG = "worker.log"

_MAX_LOG_BYTES = 256 * 1024


def note(state: Folder, event: Event) -> None:
    """Record an event for the worker, and start one if there may be work."""
    if event.kind in ("notice", "skill") or (event.subagent and event.kind != "stop"):
        return
    record = [time.time(), event._replace(prompt="")._asdict()]  # a prompt can hold a secret
    inbox = os.path.join(state, INBOX)
    os.makedirs(inbox, exist_ok=True)
    draft = os.path.join(inbox, f"{time.time_ns()}-{os.getpid()}")
    with open(draft, "w", encoding="ascii") as file:
        file.write(json.dumps(record))
    os.replace(draft, f"{draft}.json")
    stranded = event.kind == "start" and os.path.exists(os.path.join(state, WAITING))
    if event.kind in ("stop", "end") or stranded:
        name = name_for(event.host, event.conversation)
        spawn([*command(library_of(state)), "upkeep", f"--detached={name}"])


def name_for(host: str, conversation: str) -> str:
    """The name of a conversation's worker, safe as a file name."""
    import zlib

    return f"{host}-{zlib.crc32(ascii(conversation).encode()):08x}"


def command(library: str) -> list[str]:
    """How a host runs skillgit. Hosts start it in the project, whose modules `-P` keeps off the path."""
    return [sys.executable, "-P", "-m", "skillgit", "-C", library]


def spawn(arguments: list[str]) -> None:
    """Start a program in a session of its own, holding none of the host's pipes."""
    from subprocess import DEVNULL, Popen

    process = Popen(arguments, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    process.returncode = 0  # nobody waits for it, and Popen would warn of that


def settle_in(state: Path) -> None:
    """In the detached process: leave the user's project, and send errors to the log."""
    import signal

    # Unwinding ends the reviewer too, and records the review as stopped.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    os.chdir("/")
    log = state / LOG
    with log.open("w" if log.exists() and log.stat().st_size > _MAX_LOG_BYTES else "a") as file:
        os.dup2(file.fileno(), 2)
