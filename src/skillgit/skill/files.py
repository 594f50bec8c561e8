"""A skill's files, with git's modes."""

from typing import NamedTuple

FILE, EXECUTABLE, LINK, TREE, SUBMODULE = 0o100644, 0o100755, 0o120000, 0o040000, 0o160000


class File(NamedTuple):
    path: str
    """Relative to the skill's folder."""
    data: bytes
    """For a symlink, what it points at."""
    mode: int = FILE
