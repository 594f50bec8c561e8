"""Creating and cloning repositories that libgit2 can open and that alter no byte."""

from __future__ import annotations

from pathlib import Path

from skillgit.git import program

# `info/attributes` outranks every .gitattributes, so a skill can neither change its bytes nor hide a diff.
ATTRIBUTES = "* -text -filter -ident !eol !diff !working-tree-encoding !merge"

# Environment variables outrank the user's init.defaultObjectFormat and init.defaultRefFormat.
_FORMATS = {"GIT_DEFAULT_HASH": "sha1", "GIT_DEFAULT_REF_FORMAT": "files"}


def create(folder: Path, trunk: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    program.run(folder, "init", "--quiet", f"--initial-branch={trunk}", env=_FORMATS)


def clone(url: str, folder: Path, *options: str) -> None:
    """Clone `url`, and check it out only once the attributes are in place."""
    args = ("clone", "--quiet", "--no-checkout", "--config=core.splitIndex=false", *options)
    program.run(Path.cwd(), *args, "--", url, str(folder), env=_FORMATS)
    add_lines(folder / ".git/info/attributes", [ATTRIBUTES])
    if not program.call(folder, "rev-parse", "--verify", "HEAD").returncode:
        program.run(folder, "reset", "--quiet", "--hard")


def add_lines(file: Path, lines: list[str]) -> None:
    """Append to one of git's line-based files what it does not hold yet."""
    present = file.read_bytes().splitlines() if file.exists() else []
    if missing := [line.encode() for line in lines if line.encode() not in present]:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(b"\n".join([*present, *missing, b""]))


def join_index(folder: Path) -> None:
    program.run(folder, "update-index", "--no-split-index")
