"""A library's state folder, by plain strings: hooks cannot afford to import pathlib."""

import contextlib
import os
import time

Folder = str | os.PathLike[str]

KEPT_SECONDS = 30 * 86400
"""How long a file that nothing writes to is kept. Claude Code keeps transcripts as long."""


def state_of(library: str) -> str:
    return os.path.join(library, ".git", "skillgit")


def library_of(state: Folder) -> str:
    return os.path.dirname(os.path.dirname(state))


def prune(folder: Folder) -> None:
    """Delete the files of a folder that nothing has written to for a long time."""
    with contextlib.suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.stat().st_mtime < time.time() - KEPT_SECONDS:
                os.unlink(entry.path)
