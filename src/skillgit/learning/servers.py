"""When our MCP server was running, and for which host.

Most hosts name a conversation to the server only when they call it, and start one server for many
conversations. So each server keeps a file fresh, and the question is answered by host and time.
"""

import contextlib
import os

from skillgit.learning import receipts
from skillgit.learning.state import Folder

PULSE_SECONDS = 15


def folder(state: Folder) -> str:
    return os.path.join(state, "servers")


def pulse(state: Folder, host: str, started: float) -> None:
    """Say that this process, a server since `started`, is still running."""
    with contextlib.suppress(OSError):
        with contextlib.suppress(FileExistsError):
            os.mkdir(folder(state))
        file = os.path.join(folder(state), f"{host}-{int(started)}-{os.getpid()}")
        with open(file, "a"):
            os.utime(file)


def was_running(state: Folder, host: str, conversation: str, since: float, until: float) -> bool:
    """Whether the conversation had `skill_manage` at some moment of a span."""
    if any(receipt.how != "loaded" for receipt in receipts.of(state, conversation)):
        return True
    with contextlib.suppress(FileNotFoundError), os.scandir(folder(state)) as servers:
        for server in servers:
            serves, _, rest = server.name.partition("-")
            started, ended = rest.partition("-")[0], server.stat().st_mtime + 2 * PULSE_SECONDS
            if serves in (host, "") and started.isdigit() and int(started) <= until and ended >= since:
                return True
    return False
