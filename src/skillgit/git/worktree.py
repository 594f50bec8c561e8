"""Bringing a checked-out branch's files and index along when its ref moves, one touched path at a time."""

import contextlib
import os
import stat
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygit2
from pygit2.enums import FileMode

from skillgit.errors import Busy, Conflict, Refused, SkillgitError
from skillgit.git.objects import Difference, Entry, object_id
from skillgit.git.repository import Repository
from skillgit.skill.files import EXECUTABLE, FILE, LINK, SUBMODULE
from skillgit.skill.paths import path_fault

_UNDER_WAY = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}
_PATIENCE = 10.0
_OURS = "held-by-skillgit"


def write_file(path: str, data: bytes, mode: int) -> None:
    """Create a file or symlink as git would check it out."""
    if mode == LINK:
        os.symlink(data, path)
        return
    permissions = 0o777 if mode == EXECUTABLE else 0o666
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, permissions), "wb") as file:
        file.write(data)


def checked_out(repo: Repository, ref: str) -> Worktree | None:
    """The work tree, main or linked, that is on this branch or is rebasing it."""
    linked = repo.git_dir / "worktrees"
    for admin in (repo.git_dir, *(linked.iterdir() if linked.is_dir() else ())):
        for name in ("HEAD", "rebase-merge/head-name", "rebase-apply/head-name"):
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                if os.fsdecode((admin / name).read_bytes()).removeprefix("ref:").strip() == ref:
                    link = admin if admin == repo.git_dir else admin / (admin / "gitdir").read_text().strip()
                    if link.exists():
                        return Worktree(repo, link.parent, admin)
    return None


class Worktree:
    def __init__(self, repo: Repository, root: Path, admin: Path) -> None:
        self._repo = repo
        self.root = root
        self._admin = admin
        self._next = admin / "index.skillgit"

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Hold git's own index lock, with a copy of the index to change. Needs the library's lock.

        Git only asks that the name exists. A symlink says in the same atomic step whose it is, so a
        lock that a crash left is never mistaken for that of a live git, nor the reverse.
        """
        lock = self._admin / "index.lock"
        deadline = time.monotonic() + _PATIENCE
        while not (lock.is_symlink() and os.readlink(lock) == _OURS):
            try:
                lock.symlink_to(_OURS)
            except FileExistsError:
                if time.monotonic() > deadline:
                    hint = "wait for it; if no git is running, delete that file"
                    raise Busy(f"git holds {lock}", hint) from None
                time.sleep(0.01)
        try:
            self._open_index()
            yield
        finally:
            self._next.unlink(missing_ok=True)
            lock.unlink()

    def _open_index(self) -> None:
        self._next.unlink(missing_ok=True)
        Path(f"{self._next}.lock").unlink(missing_ok=True)
        file = self._admin / "index"
        data = file.read_bytes() if file.exists() else None
        written, parsed = self._repo.written_indexes.pop(self._admin, (None, None))
        if parsed is not None and data == written:
            self._index = parsed
            return
        if data is not None:
            self._next.write_bytes(data)
        try:
            self._index = pygit2.Index(str(self._next))
        except (pygit2.GitError, OSError, ValueError) as error:
            hint = "git config core.splitIndex false && git update-index --no-split-index"
            if "sdir" in str(error):
                hint = "git sparse-checkout disable"
            raise SkillgitError(f"git's index cannot be read: {error}", hint, code="git") from None
        self._next.unlink(missing_ok=True)  # ext4 flushes early a file that is renamed over another

    def check(self, changes: Sequence[Difference]) -> None:
        """Refuse if making these changes would overwrite a person's uncommitted work."""
        for name, verb in _UNDER_WAY.items():
            if (self._admin / name).exists():
                hint = f"finish it, or git {verb} --abort"
                raise Conflict(f"a git {verb} is under way in {self.root}", hint, code="dirty")
        leaving = {path for path, _, new in changes if not new}
        for path, old, new in changes:
            if fault := path_fault(path):
                raise Refused(f"the path {path!r} {fault}", "remove it with git rm", code="invalid-path")
            if SUBMODULE in (old and old.mode, new and new.mode):
                continue
            if (
                self._staged(path) not in (old, new)
                or self._on_disk(path) not in (old and old.sha, new and new.sha)
                or (old and self._mode_differs(path, old, new))
                or (new and self._in_the_way(path, leaving))
            ):
                hint = f"commit them, or git -C {self.root} stash --include-untracked"
                raise Conflict(f"{path} has uncommitted edits in {self.root}", hint, code="dirty")

    def update(self, changes: Sequence[Difference]) -> None:
        """Make the changes. Safe to repeat, and a file that a person has edited since is left alone."""
        for path, old, new in sorted(changes, key=lambda change: change.new is not None):
            if self._staged(path) == old:
                if new:
                    self._index.add(pygit2.IndexEntry(path, pygit2.Oid(hex=new.sha), FileMode(new.mode)))
                else:
                    self._index.remove(path)
            if self._on_disk(path) == (old and old.sha) and not (new and self._in_the_way(path, set())):
                self._put(path, new)
        index = self._admin / "index"
        self._index.write()
        # Git distrusts the recorded size and time of files as new as the index. Keeping the index's
        # time keeps that doubt, which libgit2 would otherwise erase without checking those files.
        with contextlib.suppress(FileNotFoundError):
            os.utime(self._next, ns=(before := index.stat().st_mtime_ns, before))
        with open(self._next, "rb") as file:
            os.fsync(file.fileno())
            written = file.read()
        self._next.replace(index)
        self._repo.written_indexes[self._admin] = written, self._index

    def _staged(self, path: str) -> Entry | None:
        try:
            entry = self._index[path]
        except KeyError:
            return None
        return Entry(str(entry.id), int(entry.mode))

    def _on_disk(self, path: str) -> str | None:
        full = os.path.join(self.root, path)
        try:
            mode = os.lstat(full).st_mode
        except FileNotFoundError, NotADirectoryError:
            return None
        if stat.S_ISLNK(mode):
            return object_id(os.fsencode(os.readlink(full)))
        if not stat.S_ISREG(mode):
            return None
        with open(full, "rb") as file:
            return object_id(file.read())

    def _mode_differs(self, path: str, old: Entry, new: Entry | None) -> bool:
        if old.mode == LINK or not os.path.isfile(full := os.path.join(self.root, path)):
            return False
        mode = EXECUTABLE if os.stat(full).st_mode & stat.S_IXUSR else FILE
        return mode not in (old.mode, new and new.mode) and self._repo.flag("core.filemode", default=True)

    def _in_the_way(self, path: str, leaving: set[str]) -> bool:
        """Whether a folder with files of its own stands at `path`, or a file or link above it."""
        full = os.path.join(self.root, path)
        if os.path.isdir(full) and not os.path.islink(full):
            inside = (item for item in Path(full).rglob("*") if item.is_symlink() or not item.is_dir())
            return any(os.path.relpath(item, self.root) not in leaving for item in inside)
        while path := path.rpartition("/")[0]:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                if not stat.S_ISDIR(os.lstat(os.path.join(self.root, path)).st_mode):
                    return path not in leaving
        return False

    def _put(self, path: str, entry: Entry | None) -> None:
        full = os.path.join(self.root, path)
        folder = os.path.dirname(full)
        if entry is None:
            os.unlink(full)
            with contextlib.suppress(OSError):
                os.removedirs(folder)
        elif entry.mode != SUBMODULE:
            os.makedirs(folder, exist_ok=True)
            if os.path.isdir(full) and not os.path.islink(full):
                for empty, _, _ in os.walk(full, topdown=False):
                    os.rmdir(empty)
            draft = os.path.join(folder, ".skillgit-draft")
            with contextlib.suppress(FileNotFoundError):
                os.unlink(draft)
            write_file(draft, self._repo.objects.read(entry.sha), entry.mode)
            os.replace(draft, full)
