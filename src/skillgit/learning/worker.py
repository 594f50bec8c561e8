"""The hook's side of background work: write each event down, and start the detached worker.

A host waits for this on every turn, so it imports little.
"""

from __future__ import annotations

import json
import os
import sys
import time
from typing import TYPE_CHECKING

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


def note(state_dir: Path | str, event: Event) -> None:
    """Record an event for the worker, and start one if there may be work."""
    state = os.fspath(state_dir)
    if event.kind in ("notice", "skill") or (event.subagent and event.kind != "stop"):
        return
    record = [time.time(), event._replace(prompt="")._asdict()]  # a prompt can hold a secret
    inbox = os.path.join(state, INBOX)
    os.makedirs(inbox, exist_ok=True)
    name = os.path.join(inbox, f"{time.time_ns()}-{os.getpid()}")
    with open(name, "w", encoding="ascii") as file:
        file.write(json.dumps(record))
    os.replace(name, f"{name}.json")
    stranded = event.kind == "start" and os.path.exists(os.path.join(state, WAITING))
    if event.kind in ("stop", "end") or stranded:
        library = os.path.dirname(os.path.dirname(os.path.abspath(state)))
        spawn(["-C", library, "upkeep", f"--detached={name_for(event.host, event.conversation)}"])


def name_for(host: str, conversation: str) -> str:
    """The name of a conversation's worker, safe as a file name."""
    import zlib

    return f"{host}-{zlib.crc32(ascii(conversation).encode()):08x}"


def spawn(arguments: list[str]) -> None:
    """Start a skillgit command in a session of its own, holding none of the host's pipes."""
    from subprocess import DEVNULL, Popen

    command = [sys.executable, "-P", "-m", "skillgit", *arguments]
    process = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    process.returncode = 0  # nobody waits for it, and Popen would warn of that


def settle_in(state_dir: Path) -> None:
    """In the detached process: leave the user's project, and send errors to the log."""
    import signal

    # Unwinding ends the reviewer too, and records the review as stopped.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    os.chdir("/")
    log = state_dir / LOG
    with log.open("w" if log.exists() and log.stat().st_size > _MAX_LOG_BYTES else "a") as file:
        os.dup2(file.fileno(), 2)
