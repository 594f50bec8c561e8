"""Refs. Each one moves only from the value that its writer saw."""

import contextlib
import os
import re
import time
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import Path

import pygit2

from skillgit.errors import Busy, Conflict, SkillgitError, Stale

_PATIENCE = 10.0
_INSTANT = 1.0  # a lock is taken within this long of the marker that announces it
_UNDECODABLE = re.compile("[\udc80-\udcff]")
# Someone else's lock stood there, or `git pack-refs` had just removed its empty folder.
_CONTENDED = re.compile("failed to lock file|locked file .*: (File exists|No such file)")


class RefMoved(Stale):
    """Another program won the race for a ref."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} was moved by another program meanwhile", "run the command again")


class NameTaken(Conflict):
    """Git cannot have both `a` and `a/b`."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} clashes with a ref above or below it", "rename the branch with git branch -m"
        )


class Refs:
    def __init__(self, repo: pygit2.Repository, git_dir: Path) -> None:
        self._repo = repo
        self._git_dir = git_dir
        self._marker = git_dir / "skillgit" / "moving-ref"

    def get(self, name: str) -> str | None:
        try:
            return str(self._repo.lookup_reference(name).resolve().target)
        except KeyError, pygit2.InvalidSpecError:
            return None

    def points_at(self, name: str) -> str | None:
        """The ref that a symbolic ref names."""
        ref = self._repo.references.get(name)
        return ref.target if ref is not None and isinstance(ref.target, str) else None

    def names(self, prefix: str) -> list[str]:
        """The rest of the name of each ref under `prefix`, which ends in a slash.

        A name that is not UTF-8 is left out, since pygit2 cannot move such a ref.
        It can only list every ref and read each, which makes old decisions slow down new work.
        Loose refs are listed first because `git pack-refs` moves refs from there to the packed file.
        """
        top = os.path.join(self._git_dir, prefix)
        found: set[str] = set()
        for folder, _, files in os.walk(top):
            above = os.path.join(folder, "")[len(top) :]
            found.update(above + file for file in files if file[0] != "." and not file.endswith(".lock"))
        with contextlib.suppress(FileNotFoundError):
            packed = (self._git_dir / "packed-refs").read_bytes()
            found.update(map(os.fsdecode, re.findall(rb" %s(.+)" % re.escape(os.fsencode(prefix)), packed)))
        return sorted(filterfalse(_UNDECODABLE.search, found))

    def under(self, prefix: str) -> dict[str, str]:
        return {name: sha for name in self.names(prefix) if (sha := self.get(prefix + name))}

    def earlier_values(self, name: str) -> Iterator[str]:
        """What the ref has pointed at, newest first, as far as its reflog goes."""
        return (str(entry.oid_new) for entry in self._repo.lookup_reference(name).log())

    def move(self, name: str, old: str | None, new: str | None, why: str = "") -> None:
        """Compare and swap. None for `old` creates the ref; None for `new` deletes it."""
        deadline = time.monotonic() + _PATIENCE
        locks = self._locks(name, new)
        while old != new:
            held = next((lock for lock in locks if os.path.lexists(lock)), None)
            if not held and self._try_move(name, old, new, why, locks):
                return
            if time.monotonic() > deadline:
                raise Busy(
                    f"git holds {held or locks[0]}", "wait for it; if no git is running, delete that file"
                )
            time.sleep(0.01)

    def require(self, name: str, value: str | None) -> None:
        if self.get(name) != value:
            raise RefMoved(name)

    def put(self, name: str, new: str | None, why: str = "") -> None:
        """Set or delete a ref, whatever it holds now."""
        self.move(name, self.get(name), new, why)

    def _locks(self, name: str, new: str | None) -> list[Path]:
        """The files that git creates to move a ref, or to delete it."""
        return [self._git_dir / f"{name}.lock", *([] if new else [self._git_dir / "packed-refs.lock"])]

    def _try_move(self, name: str, old: str | None, new: str | None, why: str, locks: list[Path]) -> bool:
        self._marker.write_text(f"{name} {new or ''}")
        try:
            ref = self._repo.references.get(name)
            if (None if ref is None else str(ref.target)) != old:
                raise RefMoved(name)
            if ref is None:
                self._repo.create_reference_direct(name, str(new), False, message=f"skillgit: {why}")
            elif new:
                ref.set_target(new, f"skillgit: {why}")
            else:
                ref.delete()
        except (pygit2.GitError, OSError, ValueError, KeyError) as error:
            if self.get(name) == new:  # it moved, and then flushing its folder failed
                raise OSError(f"{name} was written, but not flushed: {error}") from None
            self.require(name, old)
            above = (name[:at] for at, letter in enumerate(name) if letter == "/")
            if self.names(f"{name}/") or any(map(self.get, above)):
                raise NameTaken(name) from None
            if _CONTENDED.search(str(error)) or any(map(os.path.lexists, locks)):
                return False
            raise SkillgitError(f"cannot update {name}: {error}", "skillgit doctor", code="git") from None
        finally:
            self._marker.unlink()
        return True

    def clear_own_locks(self) -> None:
        """Remove the lock that a killed `move` left. Call it only while holding the library's lock."""
        try:
            name, _, new = self._marker.read_text().partition(" ")
            began = self._marker.stat().st_mtime
        except FileNotFoundError:
            return
        # A lock taken by a live git in the same instant is gone once we have waited.
        time.sleep(min(0.3, max(0.0, began + 0.3 - time.time())))
        for lock in self._locks(name, new):
            with contextlib.suppress(FileNotFoundError):
                ours = lock.name == "packed-refs.lock" or lock.read_text().strip() in ("", new)
                if ours and 0 <= lock.stat().st_mtime - began < _INSTANT:
                    lock.unlink()
        self._marker.unlink()
