"""Blobs and trees. New ones are held in memory, so the gate can judge a tree before anything is written."""

import contextlib
import hashlib
import os
import re
import zlib
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygit2

from skillgit.errors import NotFound
from skillgit.skill.files import FILE, SUBMODULE, TREE

EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"

_RECORD = re.compile(rb"[^\0]+\0.{20}", re.DOTALL)
_SHA = re.compile("[0-9a-f]{40}")
_KINDS = {b"commit": 1, b"tree": 2, b"blob": 3}
_PACK_FROM = 64  # loose objects are flushed to disk one by one; a pack is flushed once


class Entry(NamedTuple):
    sha: str
    mode: int = FILE

    @property
    def is_tree(self) -> bool:
        return self.mode == TREE


class Difference(NamedTuple):
    path: str
    old: Entry | None
    new: Entry | None


def object_id(data: bytes, kind: bytes = b"blob") -> str:
    digest = hashlib.sha1(b"%s %d\0" % (kind, len(data)), usedforsecurity=False)
    digest.update(data)
    return digest.hexdigest()


def subtree(entry: Entry | None) -> str:
    """The tree that an entry names; the empty tree for a file or for nothing."""
    return entry.sha if entry and entry.is_tree else EMPTY_TREE


def as_entry(tree: str) -> Entry | None:
    return None if tree == EMPTY_TREE else Entry(tree, TREE)


def _parse(record: bytes) -> tuple[str, Entry]:
    mode, _, name = record[:-21].partition(b" ")
    return os.fsdecode(name), Entry(record[-20:].hex(), int(mode, 8))


def _order(record: bytes) -> bytes:
    """Git sorts a folder as if its name ended in a slash."""
    mode, _, name = record[:-21].partition(b" ")
    return name + b"/" if mode.endswith(b"40000") else name


def _find(records: list[bytes], name: bytes) -> int | None:
    for key in (name + b"/", name):
        at = bisect_left(records, key, key=_order)
        if at < len(records) and _order(records[at]) == key:
            return at
    return None


class Objects:
    """Trees are handled as sorted lists of raw records: libgit2 walks or rebuilds every entry of a
    folder to diff or change one, which on 10,000 skills costs more than all the rest of a command."""

    def __init__(self, odb: pygit2.Odb, git_dir: Path) -> None:
        self._odb = odb
        self._git_dir = git_dir
        self._held: dict[str, tuple[bytes, bytes]] = {}
        # A tree's id fixes its content, so these answers never go out of date.
        self._records = lru_cache(maxsize=48)(self._read_records)
        self._child = lru_cache(maxsize=2048)(self._read_child)
        self.names = lru_cache(maxsize=8)(self._names)
        self.changed_children = lru_cache(maxsize=32)(self._changed_children)
        self.held_bytes = 0

    def __contains__(self, sha: str) -> bool:
        return sha in self._held or sha == EMPTY_TREE or (bool(_SHA.fullmatch(sha)) and self._odb.exists(sha))

    def read(self, sha: str) -> bytes:
        if sha in self._held:
            return self._held[sha][1]
        try:
            return self._odb.read(sha)[1]
        except KeyError:
            raise NotFound(f"the git object {sha} is missing", "git fsck") from None

    def size(self, sha: str) -> int:
        """An object's size, without reading it."""
        return len(self._held[sha][1]) if sha in self._held else self._odb.read_header(sha)[1]

    def _read_records(self, tree: str) -> list[bytes]:
        return [] if tree == EMPTY_TREE else _RECORD.findall(self.read(tree))

    def children(self, tree: str) -> Iterator[tuple[str, Entry]]:
        return map(_parse, self._records(tree))

    def _names(self, tree: str) -> Sequence[str]:
        joined = b"".join([record[record.index(b" ") + 1 : -20] for record in self._records(tree)])
        return os.fsdecode(joined).split("\0")[:-1]

    def entry(self, tree: str, path: str) -> Entry | None:
        found: Entry | None = Entry(tree, TREE)
        for name in path.split("/"):
            found = self._child(subtree(found), name)
        return found

    def _read_child(self, tree: str, name: str) -> Entry | None:
        records = self._records(tree)
        at = _find(records, os.fsencode(name))
        return None if at is None else _parse(records[at])[1]

    def content(self, tree: str, path: str) -> bytes | None:
        """The bytes of the file at `path`, if there is one."""
        found = self.entry(tree, path)
        return self.read(found.sha) if found and found.mode not in (TREE, SUBMODULE) else None

    def files(self, tree: str) -> Iterator[tuple[str, Entry]]:
        """Every file below `tree`, by path."""
        pending = [("", self.children(tree))]
        while pending:
            prefix, children = pending[-1]
            for name, entry in children:
                if entry.is_tree:
                    pending.append((f"{prefix}{name}/", self.children(entry.sha)))
                    break
                yield prefix + name, entry
            else:
                pending.pop()

    def _changed_children(self, old: str, new: str) -> Sequence[Difference]:
        """The names directly in two trees that differ, sorted."""
        if old == new:
            return []
        before, after = set(self._records(old)), set(self._records(new))
        gone, come = dict(map(_parse, before - after)), dict(map(_parse, after - before))
        return [Difference(name, gone.get(name), come.get(name)) for name in sorted(gone | come)]

    def changed_files(
        self, old: str, new: str, prefix: str = "", skip: Callable[[str], bool] | None = None
    ) -> Iterator[Difference]:
        """The files that differ between two trees. Folders that are identical, or to `skip`, stay shut."""
        pending = [(prefix, iter(self.changed_children(old, new)))]
        while pending:
            prefix, children = pending[-1]
            for name, before, after in children:
                was, now = (None if entry and entry.is_tree else entry for entry in (before, after))
                if was != now:
                    yield Difference(prefix + name, was, now)
                folder, trees = f"{prefix}{name}/", (subtree(before), subtree(after))
                if trees[0] != trees[1] and not (skip and skip(folder)):
                    pending.append((folder, iter(self.changed_children(*trees))))
                    break
            else:
                pending.pop()

    def hold(self, data: bytes, kind: bytes = b"blob") -> str:
        sha = object_id(data, kind)
        if sha not in self._held:
            self._held[sha] = kind, data
            self.held_bytes += len(data)
        return sha

    def edit(self, tree: str, changes: Mapping[str, Entry | None]) -> str:
        """Hold a copy of `tree` with these paths set, or removed for None. Emptied folders go."""
        here: dict[str, Entry | None] = {}
        below: dict[str, dict[str, Entry | None]] = {}
        for path, entry in changes.items():
            name, slash, rest = path.partition("/")
            if slash:
                below.setdefault(name, {})[rest] = entry
            else:
                here[name] = entry
        for name, inner in below.items():
            current = here[name] if name in here else self.entry(tree, name)
            edited = as_entry(self.edit(subtree(current), inner))
            here[name] = edited or (None if current and current.is_tree else current)
        records = self._records(tree).copy()
        for name, entry in here.items():
            if (at := _find(records, os.fsencode(name))) is not None:
                del records[at]
            if entry:
                record = b"%o %s\0%s" % (entry.mode, os.fsencode(name), bytes.fromhex(entry.sha))
                records.insert(bisect_left(records, _order(record), key=_order), record)
        return self.hold(b"".join(records), b"tree")

    def save(self, trees: Iterable[str]) -> None:
        """Write the held objects that these trees need, and no others."""
        needed: dict[str, tuple[bytes, bytes]] = {}
        pending = list(trees)
        held = {bytes.fromhex(sha) for sha in self._held}
        while pending:
            sha = pending.pop()
            if sha in self._held and sha not in needed:
                needed[sha] = self._held[sha]
                if needed[sha][0] == b"tree":
                    pending += [r[-20:].hex() for r in self._records(sha) if r[-20:] in held]
        if len(needed) >= _PACK_FROM:
            self._write_pack(list(needed.values()))
        else:
            for kind, data in reversed(needed.values()):
                self.write(data, kind)
        for sha in needed:
            self.held_bytes -= len(self._held.pop(sha)[1])

    def write(self, data: bytes, kind: bytes) -> str:
        """Write a loose object. `git gc` may remove its empty folder just after libgit2 makes it: retry."""
        for _ in range(2):
            with contextlib.suppress(OSError, KeyError, pygit2.GitError):
                return str(self._odb.write(_KINDS[kind], data))
        return str(self._odb.write(_KINDS[kind], data))

    def forget(self) -> None:
        """Drop what is held and was not saved."""
        self._held.clear()
        self.held_bytes = 0

    def _write_pack(self, objects: list[tuple[bytes, bytes]]) -> None:
        from skillgit.git import program

        pack = bytearray(b"PACK" + (2).to_bytes(4) + len(objects).to_bytes(4))
        for kind, data in objects:
            byte, size = _KINDS[kind] << 4 | len(data) & 15, len(data) >> 4
            while size:
                pack.append(byte | 128)
                byte, size = size & 127, size >> 7
            pack.append(byte)
            pack += zlib.compress(data, 1)
        pack += hashlib.sha1(pack, usedforsecurity=False).digest()
        program.run(self._git_dir, "index-pack", "--stdin", stdin=bytes(pack))
