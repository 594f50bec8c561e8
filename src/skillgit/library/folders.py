"""Reading a skill's folder from disk."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from skillgit.errors import NotFound, Refused
from skillgit.skill import limits, paths
from skillgit.skill.files import EXECUTABLE, FILE, LINK, File


def walk(folder: str | Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Everything but plain folders, by relative path. An ignored folder is one item, and is not entered."""
    pending = [("", os.fspath(folder))]
    while pending:
        prefix, here = pending.pop()
        with os.scandir(here) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False) and entry.name not in paths.IGNORED_NAMES:
                    pending.append((f"{prefix}{entry.name}/", entry.path))
                else:
                    yield prefix + entry.name, entry


def ignored(folder: str | Path) -> list[str]:
    return [path for path, entry in walk(folder) if entry.name in paths.IGNORED_NAMES]


def read(folder: str | Path, left_out: list[str] | None = None) -> list[File]:
    """The folder's files as they are. The limits are checked before any is read.

    Ignored files and folders are only listed, in `left_out`.
    """
    tally, found = limits.Tally(), []
    for path, entry in walk(folder):
        if entry.name not in paths.IGNORED_NAMES:
            about = entry.stat(follow_symlinks=False)
            tally.add(path, about.st_size)
            found.append((path, entry.path, about.st_mode, about.st_size))
        elif left_out is not None:
            left_out.append(path)
    return [_read(*item) for item in sorted(found)]


def read_skill(folder: str | Path, left_out: list[str] | None = None) -> list[File]:
    """A person's skill folder, with `skill.md` or a linked SKILL.md made the plain file that agents need."""
    files = {file.path: file for file in read(folder, left_out)}
    name = paths.SKILL_FILE if paths.SKILL_FILE in files else next(filter(is_skill_file, files), None)
    if name:
        main = files.pop(name)
        if main.mode == LINK:
            main = files.get(os.path.normpath(os.fsdecode(main.data)), main)
        files[paths.SKILL_FILE] = File(paths.SKILL_FILE, main.data, main.mode)
    return list(files.values())


def is_skill_file(name: str) -> bool:
    return name.lower() == "skill.md"


def read_file(path: Path) -> File:
    """One file that a person named. It may be a link or a pipe."""
    try:
        with open(path, "rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
            mode = os.fstat(file.fileno()).st_mode
    except OSError as error:
        raise NotFound(f"cannot read {path}: {error.strerror}", "check the path") from None
    limits.check_file(str(path), len(data))
    return File(path.name, data, EXECUTABLE if mode & stat.S_IXUSR else FILE)


def _read(path: str, full: str, mode: int, size: int) -> File:
    if stat.S_ISLNK(mode):
        return File(path, os.fsencode(os.readlink(full)), LINK)
    if not stat.S_ISREG(mode):
        raise Refused(f"{path} is a pipe, socket or device", "move it out of the skill", code="file")
    descriptor = os.open(full, os.O_RDONLY)
    try:
        data = os.read(descriptor, size + 1)  # Half the system calls of `open` and `read`.
        if len(data) != size:
            with open(descriptor, "rb", closefd=False) as rest:
                data += rest.read()
    finally:
        os.close(descriptor)
    return File(path, data, EXECUTABLE if mode & stat.S_IXUSR else FILE)
