"""Running a reviewer or an evaluator, within a time limit."""

import os
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from skillgit.learning.events import REVIEWER_VARIABLE

MAX_OUTPUT = 4 * 1024 * 1024


@dataclass(frozen=True)
class Finished:
    code: int | None
    """None if it ran out of time."""
    output: str
    errors: str


@contextmanager
def empty_folder() -> Iterator[Path]:
    """Where a program runs, so that no project's instructions, config or files reach it."""
    with TemporaryDirectory(prefix="skillgit-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def run(
    command: Sequence[str], stdin: str, timeout: float, cwd: Path, env: Mapping[str, str] = {}
) -> Finished:
    """Run it, and end whatever it leaves behind. Raises `OSError` if it cannot start."""
    # Files in place of pipes: a child that outlives the program cannot keep us waiting on one.
    with TemporaryFile() as given, TemporaryFile() as printed, TemporaryFile() as errors:
        given.write(stdin.encode(errors="replace"))
        given.seek(0)
        process = subprocess.Popen(
            command,
            stdin=given,
            stdout=printed,
            stderr=errors,
            cwd=cwd,
            env={**os.environ, **env, REVIEWER_VARIABLE: "1", "PWD": str(cwd)},
            start_new_session=True,
        )
        try:
            code: int | None = process.wait(timeout)
        except subprocess.TimeoutExpired:
            code = None
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        printed.seek(0)
        errors.seek(0)
        return Finished(
            code, *(file.read(MAX_OUTPUT).decode("utf-8-sig", "replace") for file in (printed, errors))
        )
