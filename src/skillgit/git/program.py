"""Running the `git` program: for the network, for signing, and for what libgit2 does not do."""

import os
import subprocess
from pathlib import Path

from skillgit.errors import SkillgitError

# Git sets these for its hooks. Left in place, they would point every call at the hook's repository.
_LOCATION = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX", "GIT_NAMESPACE")


class GitFailed(SkillgitError):
    code = "git"

    def __init__(self, command: str, result: subprocess.CompletedProcess[bytes]) -> None:
        self.stderr = result.stderr.decode(errors="replace")
        lines = [line for line in self.stderr.splitlines() if line.strip()] or ["no message"]
        cause = next((line for line in lines if line.startswith(("fatal:", "error:"))), lines[-1])
        super().__init__(f"git {command} failed: {cause.removeprefix('fatal: ')}", "mend that and try again")


def call(
    folder: Path, *args: str, stdin: bytes = b"", env: dict[str, str] | None = None, detached: bool = False
) -> subprocess.CompletedProcess[bytes]:
    """Run git in `folder`, whatever its exit code. Our own hooks see SKILLGIT_INTERNAL and stand back.

    A `detached` git is in a session of its own, and so finishes its work even if we are killed.
    """
    inherited = {name: value for name, value in os.environ.items() if name not in _LOCATION}
    if not os.isatty(0):
        inherited.setdefault("GIT_TERMINAL_PROMPT", "0")
    try:
        return subprocess.run(
            ["git", "-C", str(folder), *args],
            input=stdin,
            capture_output=True,
            start_new_session=detached,
            env=inherited | {"SKILLGIT_INTERNAL": "1"} | (env or {}),
        )
    except FileNotFoundError:
        raise SkillgitError("the git program is not on PATH", "install git", code="git") from None


def run(folder: Path, *args: str, stdin: bytes = b"", env: dict[str, str] | None = None) -> str:
    """Run git in `folder` and return what it printed."""
    result = call(folder, *args, stdin=stdin, env=env)
    if result.returncode:
        raise GitFailed(next(arg for arg in args if arg[0] != "-" and "=" not in arg), result)
    return os.fsdecode(result.stdout).removesuffix("\n")


def merge_text(base: bytes, ours: bytes, theirs: bytes, favour_ours: bool = False) -> tuple[bool, bytes]:
    """Whether three versions of a file merge, and the result, with any conflict markers. Writes no object."""
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        for name, data in (("base", base), ("ours", ours), ("theirs", theirs)):
            Path(folder, name).write_bytes(data)
        labels = ("-L", "trunk", "-L", "base", "-L", "change")
        result = call(
            Path(folder),
            "merge-file",
            "--stdout",
            *["--ours"] * favour_ours,
            *labels,
            "ours",
            "base",
            "theirs",
        )
    return not result.returncode, result.stdout
