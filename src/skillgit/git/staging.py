"""What git is about to commit."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from skillgit.errors import Conflict, NotFound
from skillgit.git import program
from skillgit.git.repository import Repository, discover


class Staged(NamedTuple):
    tree: str
    head: str | None
    branch: str | None
    merging: list[str]
    """The commits that are being merged in, or squashed."""


def repository_at(folder: Path) -> Repository:
    """The repository, bare or not, that git would use in `folder`, with the objects of a push under way."""
    if not (git_dir := discover(folder)):
        raise NotFound(f"{folder} is not in a git repository", "run it inside one, or name the files to scan")
    repo = Repository(git_dir)
    if incoming := os.environ.get("GIT_QUARANTINE_PATH"):
        repo.add_alternate(incoming)
    return repo


def staged(folder: Path) -> Staged:
    """The index of the work tree at `folder`, or the one that git made for `commit -a` or `commit PATH`."""
    repo = repository_at(folder)
    index = os.environ.get("GIT_INDEX_FILE")
    try:
        tree = program.run(
            folder, "write-tree", env={"GIT_INDEX_FILE": os.path.abspath(index)} if index else None
        )
    except program.GitFailed as error:
        raise Conflict(error.message, "resolve any conflict, and git add the result") from None
    # pre-merge-commit runs before git writes MERGE_HEAD; then only the environment names the commits.
    merging = [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]
    if (file := repo.git_dir / "MERGE_HEAD").exists():
        merging = file.read_text().split()
    elif (file := repo.git_dir / "SQUASH_MSG").exists():
        merging = re.findall(r"^commit ([0-9a-f]{40})$", file.read_text(errors="replace"), re.MULTILINE)[:1]
    return Staged(tree, repo.refs.get("HEAD"), repo.refs.points_at("HEAD"), merging)
