"""Creating and cloning repositories that libgit2 can open and that alter no byte."""

import os
from collections.abc import Sequence
from pathlib import Path

from skillgit.git import program
from skillgit.git.repository import Repository

# `info/attributes` outranks every .gitattributes, so a skill can neither change its bytes nor hide a diff.
_VERBATIM = "-text -filter -ident !eol !diff !working-tree-encoding !merge"

# Environment variables outrank the user's init.defaultObjectFormat and init.defaultRefFormat.
_FORMATS = {"GIT_DEFAULT_HASH": "sha1", "GIT_DEFAULT_REF_FORMAT": "files"}


def create(folder: Path, trunk: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    program.run(folder, "init", "--quiet", f"--initial-branch={trunk}", env=_FORMATS)
    add_lines(folder / ".git/info/attributes", [f"* {_VERBATIM}"])


def clone(url: str, folder: Path, *options: str) -> None:
    """Clone `url`, and check it out only once the attributes are in place."""
    args = ("clone", "--quiet", "--no-checkout", "--config=core.splitIndex=false", *options)
    program.run(Path.cwd(), *args, "--", url, str(folder), env=_FORMATS)
    add_lines(folder / ".git/info/attributes", [f"* {_VERBATIM}"])
    if not program.call(folder, "rev-parse", "--verify", "HEAD").returncode:
        program.run(folder, "reset", "--quiet", "--hard")


def is_bare(folder: Path) -> bool:
    return (folder / "HEAD").is_file() and (folder / "objects").is_dir()


def is_verbatim(root: Path, patterns: Sequence[str]) -> bool:
    file = root / ".git/info/attributes"
    lines = set(os.fsdecode(file.read_bytes()).splitlines()) if file.exists() else set()
    return f"* {_VERBATIM}" in lines or lines >= {f"{pattern} {_VERBATIM}" for pattern in patterns}


def make_verbatim(root: Path, patterns: Sequence[str]) -> None:
    """Stop git converting these paths, and no others: the rest of the repository may rely on LFS or CRLF."""
    if is_verbatim(root, patterns):
        return

    def listed(*args: str) -> list[str]:
        return program.run(root, *args, "-z", "--", *(p.lstrip("/") for p in patterns)).split("\0")[:-1]

    edited = set(listed("diff", "--name-only"))
    files = (line.split("\t", 1) for line in listed("ls-files", "--eol"))
    converted = [
        path for ends, path in files if ends[2:8].strip() != ends[10:16].strip() and path not in edited
    ]
    add_lines(root / ".git/info/attributes", [f"{pattern} {_VERBATIM}" for pattern in patterns])
    # Checked out under core.autocrlf, these would now read as edited.
    for path in converted:
        (root / path).unlink(missing_ok=True)
    program.run(root, "checkout-index", "--index", "-z", "--stdin", stdin=os.fsencode("\0".join(converted)))


def add_lines(file: Path, lines: list[str]) -> None:
    """Append to one of git's line-based files what it does not hold yet."""
    present = file.read_bytes().splitlines() if file.exists() else []
    if missing := [line.encode() for line in lines if line.encode() not in present]:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(b"\n".join([*present, *missing, b""]))


def may_split_index(repo: Repository) -> bool:
    """Whether git splits the index, which libgit2 cannot read. Unless told, git leaves a split one split."""
    return repo.flag("core.splitindex", default=any(repo.git_dir.glob("sharedindex.*")))


def join_index(repo: Repository) -> None:
    repo.set_config("core.splitIndex", "false")
    program.run(repo.git_dir.parent, "update-index", "--no-split-index")
