"""Finding the library that a command means."""

import os
from pathlib import Path

from skillgit.errors import NotFound


def default_root() -> Path:
    return Path.home() / ".skillgit"


def state_dir(root: Path) -> Path:
    """This machine's part of a library. Having one is what makes a repository a library."""
    return root / ".git" / "skillgit"


def is_library(root: Path) -> bool:
    return (state_dir(root) / "trunk").is_file()


def around(folder: Path) -> Path | None:
    """The library that holds `folder`, directly or in a linked work tree."""
    for root in (folder, *folder.parents):
        if (root / ".git").is_file():
            admin = root / os.fsdecode((root / ".git").read_bytes()).removeprefix("gitdir:").strip()
            root = admin.resolve().parent.parent.parent
        if is_library(root):
            return root
    return None


def locate(named: str | os.PathLike[str] | None = None) -> Path:
    """The named library, else SKILLGIT_LIBRARY, else the one around here, else the default one."""
    named = named or os.environ.get("SKILLGIT_LIBRARY")
    if not named:
        try:
            return around(Path.cwd()) or default_root()
        except FileNotFoundError:  # standing in a published copy that has since been replaced
            return default_root()
    folder = Path(os.path.abspath(os.path.expanduser(named)))
    if folder == default_root():
        return folder
    if folder.is_dir() and (root := around(folder)):
        return root
    raise NotFound(f"{folder} is not a skillgit library", f"skillgit init {folder}", code="no-library")


def for_init(named: str | None = None) -> Path:
    """The folder that a bare `init` means. A folder of unrelated files is never made a library unasked."""
    if named := named or os.environ.get("SKILLGIT_LIBRARY"):
        return Path(named)
    here = Path.cwd()
    if here == Path.home():
        return default_root()
    if (here / ".git").is_dir():
        return here
    return around(here) or (default_root() if any(here.iterdir()) else here)
