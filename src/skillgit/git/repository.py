"""A repository: its commits, and the way to its objects and refs."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygit2
from pygit2.enums import Option, RepositoryOpenFlag, SortMode

from skillgit.errors import NotFound, SkillgitError
from skillgit.git.objects import EMPTY_TREE, Objects
from skillgit.git.refs import Refs

GitError = pygit2.GitError

pygit2.option(Option.ENABLE_FSYNC_GITDIR, True)

_LATEST = 253_402_000_000  # git takes any number for a time, and calendars end with the year 9999
_MENDS = {
    "refstorage": ("keeps its refs in a reftable", "git refs migrate --ref-format=files"),
    "object format": (
        "uses SHA-256 object names",
        "make a SHA-1 copy: git fast-export --all, piped to git fast-import in a new repository",
    ),
}


class Commit(NamedTuple):
    sha: str
    tree: str
    parents: list[str]
    message: str
    author: str
    time: int

    @property
    def parent(self) -> str | None:
        """The first parent."""
        return self.parents[0] if self.parents else None


class Repository:
    def __init__(self, git_dir: Path) -> None:
        try:
            self._repo = pygit2.Repository(str(git_dir), RepositoryOpenFlag.NO_SEARCH)
        except GitError as error:
            what, hint = next(
                (mend for word, mend in _MENDS.items() if word in str(error)),
                (f"cannot be opened: {error}", "git status may say more"),
            )
            raise SkillgitError(f"the repository {git_dir} {what}", hint, code="git") from None
        self.git_dir = git_dir
        self.objects = Objects(self._repo.odb, git_dir)
        self.refs = Refs(self._repo, git_dir)
        self.commit = lru_cache(maxsize=512)(self._read_commit)
        self.written_indexes: dict[Path, tuple[bytes, pygit2.Index]] = {}
        """By work tree, the index that we last wrote. While its bytes stand, it needs no parsing."""
        self._config: tuple[object, dict[str, list[str]]] | None = None
        self._remote: tuple[object, str | None] = None, None

    def add_alternate(self, objects_dir: str) -> None:
        self._repo.odb.add_disk_alternate(objects_dir)

    def _read_commit(self, sha: str) -> Commit:
        found = self._repo.get(sha)
        if not isinstance(found, pygit2.Commit):
            raise NotFound(f"the commit {sha} is missing", "git fsck")
        return Commit(
            sha,
            str(found.tree_id),
            [str(parent) for parent in found.parent_ids],
            found.raw_message.decode(errors="replace"),
            found.author.raw_name.decode(errors="replace"),
            min(max(found.commit_time, 0), _LATEST),
        )

    def tree(self, commit: str | None) -> str:
        """A commit's tree; the empty tree for None."""
        return self.commit(commit).tree if commit else EMPTY_TREE

    def resolve(self, revision: str) -> str:
        try:
            return str(self._repo.revparse_single(revision).peel(pygit2.Commit).id)
        except KeyError, ValueError, GitError:
            raise NotFound(f"there is no revision {revision!r}", "skillgit log lists them") from None

    def merge_base(self, one: str, other: str) -> str | None:
        base = self._repo.merge_base(one, other)
        return None if base is None else str(base)

    def contains(self, tip: str, commit: str) -> bool:
        """Whether `commit` is `tip` or one of its ancestors."""
        return tip == commit or (commit in self.objects and self._repo.descendant_of(tip, commit))

    def between(self, hidden: Sequence[str], tip: str) -> list[Commit]:
        """The commits that `tip` has and none of `hidden` has, parents first."""
        if hidden and self.commit(tip).parents == list(hidden):  # libgit2 would walk on while dates tie
            return [self.commit(tip)]
        walker = self._repo.walk(tip, SortMode.TOPOLOGICAL | SortMode.REVERSE)
        for sha in hidden:
            walker.hide(sha)
        return [self.commit(str(commit.id)) for commit in walker]

    def first_parents(self, tip: str | None) -> Iterator[Commit]:
        while tip:
            commit = self.commit(tip)
            yield commit
            tip = commit.parent

    def config(self, key: str) -> list[str]:
        """Every value of a lowercase key, asked of git, since libgit2 skips some of git's sources."""
        from skillgit.git import program

        version = self._config_version()
        if not self._config or self._config[0] != version:
            values: dict[str, list[str]] = {}
            for item in program.run(self.git_dir, "config", "--list", "--null").split("\0"):
                name, has_value, value = item.partition("\n")
                values.setdefault(name, []).append(value if has_value else "true")
            self._config = version, values
        return self._config[1].get(key, [])

    def flag(self, key: str, *, default: bool = False) -> bool:
        """A key that is true or false, in any of git's spellings."""
        values = self.config(key)
        return bool(pygit2.Config.parse_bool(values[-1])) if values else default

    def local_config(self, key: str) -> str:
        """A key's value in the repository's own config file; empty if it has none."""
        return ["", *pygit2.Config(str(self.git_dir / "config")).get_multivar(key)][-1] or ""

    def set_config(self, key: str, value: str, file: Path | None = None) -> None:
        pygit2.Config(str(file or self.git_dir / "config"))[key] = value
        self._config = None

    def remote_of(self, branch: str) -> str | None:
        """The remote that a branch follows; else `origin`; else the first there is."""
        version = branch, self._config_version()
        if self._remote[0] != version:
            names = [name for name in self._repo.remotes.names() if name]
            followed = list(self._repo.config.get_multivar(f"branch.{branch}.remote"))
            self._remote = version, next((n for n in (*followed, "origin", *names) if n in names), None)
        return self._remote[1]

    def _config_version(self) -> tuple[int, int]:
        about = os.stat(f"{self.git_dir}/config")
        return about.st_ino, about.st_mtime_ns

    def write_commit(self, tree: str, parents: Sequence[str], message: str) -> str:
        """Save `tree` and commit it, signed if the user signs. Moves no ref."""
        self.objects.save([self.objects.hold(b"", b"tree") if tree == EMPTY_TREE else tree])
        author, committer = self._identity("author"), self._identity("committer")
        if not self.flag("commit.gpgsign"):
            # libgit2 1.9's create_commit returns an id, and no error, when it fails to write the object.
            text = self._repo.create_commit_string(author, committer, message, tree, list(parents))
            return self.objects.write(str(text).encode(), b"commit")
        from skillgit.git import program

        env = {
            f"GIT_{role}_{part.upper()}": getattr(who, part)
            for role, who in (("AUTHOR", author), ("COMMITTER", committer))
            for part in ("name", "email")
        }
        options = [word for parent in parents for word in ("-p", parent)]
        return program.run(self.git_dir, "commit-tree", "-S", *options, tree, stdin=message.encode(), env=env)

    def _identity(self, role: str) -> pygit2.Signature:
        def look_up(part: str, fallback: str) -> str:
            values = [fallback, *self.config(f"user.{part}"), *self.config(f"{role}.{part}")]
            value = os.environ.get(f"GIT_{role}_{part}".upper(), values[-1])
            return re.sub(r"[<>\n]", "", value).strip() or fallback

        email = os.environ.get("EMAIL", "skillgit@localhost")
        return pygit2.Signature(look_up("name", "skillgit"), look_up("email", email))


def discover(folder: Path) -> Path | None:
    """The git folder that belongs to `folder`; for a linked work tree, its own."""
    found = pygit2.discover_repository(str(folder), True)
    return Path(found) if found else None


def diff_hunks(old: bytes, new: bytes) -> str | None:
    """The hunks of a unified diff between two files; None if either is binary."""
    patch = pygit2.Patch.create_from(old, new)
    if patch.delta.is_binary:
        return None
    text = patch.data.decode(errors="replace")
    return text[text.index("\n@@") + 1 :] if "\n@@" in text else ""
