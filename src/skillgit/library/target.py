"""One folder that agents read: which copies in it are ours, and swapping one in or out."""

import contextlib
import hashlib
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from skillgit.errors import Refused
from skillgit.git.objects import Entry, object_id
from skillgit.library import disk
from skillgit.library.store import Store
from skillgit.skill import paths
from skillgit.skill.files import LINK

_BACKDATE_NS = 2_000_000_000


class Copy(NamedTuple):
    """The record of a skill that we published."""

    name: str
    tree: str
    source: str
    """The commit that it was published from."""
    paths: str
    """Its files and folders, a line each. Folders end in a slash."""
    stamp: int | None
    """A hash of their sizes and times, which shows an untouched copy without reading it."""


def targets(store: Store) -> list[Target]:
    folders = (os.path.realpath(os.path.expanduser(folder)) for folder in store.settings.targets)
    return [Target(store, Path(folder)) for folder in dict.fromkeys(folders)]


def stamp(folder: str, listing: str) -> int | None:
    marks: list[int] = []
    try:
        for path in listing.split("\n"):
            about = os.lstat(f"{folder}/{path}")
            # Renaming a folder changes its ctime; its mtime alone shows files coming and going.
            marks += (about.st_mtime_ns,) if path[-1] == "/" else (about.st_mtime_ns, about.st_ctime_ns)
    except OSError:
        return None
    return hash(tuple(marks))


def is_untouched(folder: str, copy: Copy) -> bool:
    return copy.stamp is not None and stamp(folder, copy.paths) == copy.stamp


class Target:
    def __init__(self, store: Store, path: Path) -> None:
        self._store = store
        self.path = path
        self._key = str(path)

    def copies(self, names: Iterable[str] | None = None) -> dict[str, Copy]:
        query, rows = (
            "SELECT name, tree, source, paths, stamp FROM copies WHERE target = ?",
            self._store.published.rows,
        )
        if names is None:
            found = rows(query, self._key)
        else:
            found = [row for name in names for row in rows(f"{query} AND name = ?", self._key, name)]
        return {row[0]: Copy(*row) for row in found}

    @property
    def published_tree(self) -> str | None:
        """The library's tree when publishing to here last ran to its end."""
        tree = self._store.published.get(self._key)
        return tree if tree and tree in self._store.objects else None

    def record(self, copies: dict[str, Copy | None], tree: str | None) -> None:
        def write(_: object) -> None:
            for name, copy in copies.items():
                if copy:
                    database.rows("REPLACE INTO copies VALUES (?, ?, ?, ?, ?, ?)", self._key, *copy)
                else:
                    database.rows("DELETE FROM copies WHERE target = ? AND name = ?", self._key, name)
            database.put(self._key, tree)

        database = self._store.published
        database.write(write)

    def is_intact(self, copy: Copy) -> bool:
        folder = f"{self._key}/{copy.name}"
        return is_untouched(folder, copy) or bool(self.holds(Path(folder), copy.tree))

    def holds(self, folder: Path, *trees: str, as_imported: bool = False) -> str | None:
        """Which of these trees has exactly the folder's files, bar the ignored ones, if any does."""
        from skillgit.library import folders

        try:
            files = folders.read_skill(folder) if as_imported else folders.read(folder)
        except OSError, Refused:
            return None
        found = {file.path: Entry(object_id(file.data), file.mode) for file in files}
        return next(
            (tree for tree in trees if tree in self._store.objects and found == self._files(tree)), None
        )

    def adopt(self, name: str, tree: str, source: str) -> Copy:
        """Take as ours a folder that already holds `tree`."""
        listing = "\n".join(_listing(self._files(tree)))
        return Copy(name, tree, source, listing, stamp(f"{self._key}/{name}", listing))

    def swap_in(self, name: str, tree: str, source: str, old: Copy | None) -> tuple[Copy, Path | None]:
        """Put a whole new copy in place. Returns its record, and where the old folder now is."""
        from skillgit.git.worktree import write_file

        built, live = self._scratch(), self.path / name
        files = self._files(tree)
        listing = _listing(files)
        for path in listing:
            if path[-1] == "/":
                os.mkdir(f"{built}/{path.removesuffix('./')}")
            else:
                write_file(f"{built}/{path}", self._store.objects.read(files[path].sha), files[path].mode)
        # Dated a little earlier, a file shows as changed even if it is edited within the same clock tick.
        earlier = time.time_ns() - _BACKDATE_NS
        for path in listing:
            if path not in files or files[path].mode != LINK:
                os.utime(f"{built}/{path}", ns=(earlier, earlier))
        copy = Copy(name, tree, source, "\n".join(listing), stamp(str(built), "\n".join(listing)))
        if not os.path.lexists(live):
            built.rename(live)
            return copy, None
        parked = built.rename(self._parking(name, old.source if old else source, source))
        if not disk.exchange(parked, live):
            parked.rename(built)
            live.rename(parked)
            built.rename(live)
        return copy, parked

    def swap_out(self, old: Copy) -> Path:
        return (self.path / old.name).rename(self._parking(old.name, old.source, old.source))

    def leftovers(self) -> Iterator[tuple[Path, Copy, str]]:
        """The folders that a crash left in mid-swap, each with the old copy and the new tree it may hold."""
        store = self._store
        for parked in sorted(self._staging.glob("*-*/*")):
            commits = parked.parent.name.split("-")
            old, new = (
                store.skill_tree(store.repo.tree(sha), parked.name) if sha in store.objects else ""
                for sha in commits
            )
            yield parked, Copy(parked.name, old, commits[0], "", None), new

    def discard(self, parked: Path) -> None:
        """Delete a parked folder. It is moved first, so that half of one is never taken for an edit."""
        if os.path.lexists(parked):
            shutil.rmtree(parked.rename(self._scratch()))
        with contextlib.suppress(OSError):
            parked.parent.rmdir()

    def close(self) -> None:
        if "_staging" in self.__dict__:
            with contextlib.suppress(OSError):
                self._scratch()
                if self._staging.parent != self._store.state:  # elsewhere it would be litter
                    self._staging.rmdir()

    def _files(self, tree: str) -> dict[str, Entry]:
        return {path: entry for path, entry in self._store.objects.files(tree) if not paths.is_ignored(path)}

    def _scratch(self) -> Path:
        """A free name for a folder that is half built or half deleted."""
        scratch = self._staging / "scratch"
        if os.path.lexists(scratch):
            shutil.rmtree(scratch)
        return scratch

    def _parking(self, name: str, old_source: str, new_source: str) -> Path:
        """Where a whole folder waits during a swap. The path says all that recovery needs to know."""
        folder = self._staging / f"{old_source}-{new_source}"
        folder.mkdir(exist_ok=True)
        return folder / name

    @cached_property
    def _staging(self) -> Path:
        """A folder outside the target from which a rename reaches it; inside only if it is a mount point."""
        self.path.mkdir(parents=True, exist_ok=True)
        places = self._store.state, self.path.parent
        parent = next((place for place in places if disk.can_rename(place, self.path)), self.path)
        staging = parent / f".skillgit-staging-{hashlib.sha256(bytes(self.path)).hexdigest()[:8]}"
        staging.mkdir(exist_ok=True)
        return staging


def _listing(files: Iterable[str]) -> list[str]:
    """The files, each after the folders that hold it."""
    listed = {"./": None}
    for path in files:
        listed |= dict.fromkeys(path[: at + 1] for at, letter in enumerate(path) if letter == "/")
        listed[path] = None
    return list(listed)
