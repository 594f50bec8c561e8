"""What this machine remembers of each conversation: one file of JSON lines, which is only appended to.

Hooks and the MCP server write to it at the same time. One `write` to a file opened for appending is
never interleaved with another, so they need no lock.
"""

import contextlib
import json
import os
import re
from typing import Any

from skillgit.learning.state import Folder


def append(state: Folder, conversation: str, **record: object) -> None:
    file = _file(state, conversation)
    with contextlib.suppress(FileExistsError):
        os.mkdir(os.path.dirname(file))
    with open(file, "ab", buffering=0) as journal:
        # The line end comes first, so that a record torn by a crash does not take the next one with it.
        journal.write(b"\n" + json.dumps(record).encode())


def read(state: Folder, conversation: str, key: str, first: str | None = None) -> list[Any]:
    """The values appended under `key`, oldest first; or only the lists whose first item is `first`."""
    opening = f"{{{json.dumps(key)}: " + ("" if first is None else f"[{json.dumps(first)},")
    try:
        with open(_file(state, conversation), "rb") as journal:
            # A long conversation has many records, and only those that are wanted are parsed.
            found = journal.read().split(f"\n{opening}".encode())[1:]
    except FileNotFoundError:
        return []
    values = []
    for rest in found:
        with contextlib.suppress(ValueError):
            values.append(json.loads(opening.encode() + rest.partition(b"\n")[0])[key])
    return values


def folder(state: Folder) -> str:
    return os.path.join(state, "conversations")


def _file(state: Folder, conversation: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,100}", conversation):
        import hashlib

        conversation = "=" + hashlib.sha256(conversation.encode(errors="surrogatepass")).hexdigest()
    return os.path.join(folder(state), f"{conversation}.jsonl")
