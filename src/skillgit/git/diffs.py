"""What changed directly inside a few top-level folders: between two trees, or in each of many commits."""

import re
from collections.abc import Iterator, Mapping, Sequence

from skillgit.errors import NotFound
from skillgit.git.objects import Difference, Entry, Objects, subtree
from skillgit.git.repository import Repository

_WORTH_A_PROCESS = 24
_RAW = re.compile(r"([0-9a-f]{40})\0|:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0")


def inside(objects: Objects, before: str, after: str, folders: Sequence[str]) -> Iterator[Difference]:
    for folder in folders:
        trees = (subtree(objects.entry(tree, folder)) for tree in (before, after))
        for name, old, new in objects.changed_children(*trees):
            yield Difference(f"{folder}/{name}", old, new)


def inside_each(
    repo: Repository, parents: Mapping[str, str | None], folders: Sequence[str]
) -> dict[str, list[Difference]]:
    """By commit, what it changed from the parent given. Once it has started, git is much the faster."""
    if len(parents) < _WORTH_A_PROCESS:
        return {
            commit: list(inside(repo.objects, repo.tree(parent), repo.tree(commit), folders))
            for commit, parent in parents.items()
        }
    from skillgit.git import program

    # Given pairs of trees instead of commits, git would keep every one of them in memory.
    listed = "".join(
        f"{commit} {parent}\n" if parent else f"{commit}\n" for commit, parent in parents.items()
    )
    output = program.run(
        repo.git_dir,
        *("--no-replace-objects", "-c", "core.deltaBaseCacheLimit=32m", "diff-tree", "--stdin"),
        *("--always", "--root", "-t", "-z", "--ignore-submodules=none", "--", *folders),
        stdin=listed.encode(),
        env={"GIT_FLUSH": "0"},
    )
    found: dict[str, list[Difference]] = {}
    for commit, old_mode, new_mode, old, new, path in (match.groups() for match in _RAW.finditer(output)):
        if commit:
            changes = found[commit] = []
        elif path.count("/") == 1:
            changes.append(Difference(path, _entry(old, old_mode), _entry(new, new_mode)))
    if missing := parents.keys() - found.keys():
        raise NotFound(f"the commit {min(missing)} is missing", "git fsck")
    return found


def _entry(sha: str, mode: str) -> Entry | None:
    return Entry(sha, int(mode, 8)) if int(mode) else None
