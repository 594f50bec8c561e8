"""Running a host's own program, for one request to its model."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from skillgit.errors import SkillgitError
from skillgit.hosts import TITLES
from skillgit.hosts.transcript import Record, parse
from skillgit.learning import programs

HINT = "check that the host is logged in, or choose another reviewer: skillgit config review.model MODEL"


@dataclass(frozen=True)
class Output:
    host: str
    records: list[Record]
    """The lines of its output that were JSON objects."""

    errors: str

    def failure(self, reason: object = None) -> SkillgitError:
        lines = self.errors.strip().splitlines()
        detail = str(reason or " ".join(lines[-3:]) or "it printed no answer")[:400]
        return SkillgitError(f"{TITLES[self.host]} gave no review: {detail}", HINT, code="reviewer-failed")


def run(
    host: str, arguments: Sequence[str], stdin: str, timeout: float, cwd: Path, env: Mapping[str, str] = {}
) -> Output:
    """The prompt goes on stdin, since other users of the machine can read a process's arguments."""
    program = shutil.which(host)
    if not program:
        raise Output(host, [], "").failure(f"`{host}` is not on PATH")
    try:
        done = programs.run([program, *arguments], stdin, timeout, cwd, {**env, "NO_COLOR": "1"})
    except OSError as error:
        raise Output(host, [], "").failure(error) from error
    if done.code is None:
        message = f"{TITLES[host]} gave no review in {timeout:.0f} seconds"
        raise SkillgitError(message, HINT, code="reviewer-timeout")
    return Output(host, list(filter(None, map(parse, done.output.split("\n")))), done.errors)


def count(usage: Record | None, *keys: str) -> int:
    return sum(int((usage or {}).get(key) or 0) for key in keys)
