"""Finding the skills in a folder or a git URL."""

import contextlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from skillgit.errors import BadUsage, NotFound
from skillgit.library import folders
from skillgit.skill import paths

_HINT = "give a skill's folder, a folder of skills, or a git URL"
_URL = re.compile(r"[a-z][a-z0-9+.-]*://|[^/]+@[^/]+:")
_SET_ASIDE = (
    r"[._]?(caches?|backups?|archived?|archives|trash|worktrees)|.*([.-]bak|\.backup|\.orig|~)|\..*backups?.*"
)


@dataclass(frozen=True)
class Found:
    skills: list[str] = field(default_factory=list)
    """As strings, since making a `Path` of each takes as long as finding it."""
    skipped: list[Path] = field(default_factory=list)
    """Backup, cache and archive folders, and links that lead out of a cloned source."""


@dataclass(frozen=True)
class Source:
    folder: Path
    url: str = ""
    """Without credentials, since it is committed. Empty for a folder on this machine."""

    def address(self, skill: Path) -> str:
        """How a skill from here is recognised when it is imported again."""
        if self.url:
            return f"{self.url}#{skill.relative_to(self.folder).as_posix()}"
        real, home = skill.resolve(), Path.home().resolve()
        return f"~/{real.relative_to(home)}" if real.is_relative_to(home) else str(real)

    @property
    def title(self) -> str:
        return self.url or self.address(self.folder)


@contextlib.contextmanager
def opened(source: str) -> Iterator[Source]:
    """The source as a folder. A URL, or a bare repository, is cloned for as long as it is needed."""
    from skillgit.git import setup

    path = Path(os.path.abspath(os.path.expanduser(source)))
    if not source:
        raise BadUsage("the source's name is empty", _HINT)
    if path.is_file() and folders.is_skill_file(path.name):
        yield Source(path.parent)
    elif path.is_dir() and not setup.is_bare(path):
        yield Source(path)
    elif path.is_dir() or _URL.match(source):
        with _cloned(source if _URL.match(source) else path.as_uri()) as clone:
            yield clone
    else:
        raise NotFound(f"{source} is not a folder" if path.exists() else f"{source} does not exist", _HINT)


@contextlib.contextmanager
def _cloned(url: str) -> Iterator[Source]:
    import tempfile

    from skillgit.git import program, remote, setup

    public = remote.public(url).rstrip("/").removesuffix(".git")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / (re.split("[/:]", public)[-1].strip(".") or "skill")
        try:
            setup.clone(url, folder, "--depth=1")
        except program.GitFailed as error:
            raise remote.failure(f"cannot clone {public}", error.stderr) from None
        yield Source(folder, public)


def discover(top: Path, *, everywhere: bool = False, confined: bool = False) -> Found:
    """The skill folders at any depth below `top`. A SKILL.md inside a skill is part of that skill."""
    found, seen = Found(), set()
    pending = [str(top)]
    while pending:
        folder = pending.pop()
        about = os.stat(folder)
        if (about.st_dev, about.st_ino) in seen:
            continue
        seen.add((about.st_dev, about.st_ino))
        is_skill = os.path.isfile(f"{folder}/{paths.SKILL_FILE}")  # Spares nearly every skill a listing.
        if not is_skill:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name, reverse=True)
            is_skill = any(folders.is_skill_file(entry.name) and not entry.is_dir() for entry in entries)
        if not everywhere and folder != str(top) and _is_set_aside(os.path.basename(folder), is_skill):
            found.skipped.append(Path(folder))
        elif is_skill:
            found.skills.append(folder)
        else:
            for entry in entries:
                if entry.is_dir() and entry.name not in paths.IGNORED_NAMES:
                    if not entry.is_symlink():
                        pending.append(entry.path)
                    elif confined and not Path(entry.path).resolve().is_relative_to(top):
                        found.skipped.append(Path(entry.path))
                    else:
                        pending.insert(0, entry.path)  # last, so that a skill is found under its real name
    return found


def _is_set_aside(name: str, is_skill: bool) -> bool:
    """A skill may well be called `backup` or `cache`."""
    return bool(re.fullmatch(_SET_ASIDE, name, re.IGNORECASE)) and not (is_skill and name.isalpha())
