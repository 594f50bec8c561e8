"""The user's cache of compiled rules. Losing it, or being unable to write it, only costs time."""

import contextlib
import functools
import os
import zlib


def _folder() -> str:
    return _folder_for(os.environ.get("XDG_CACHE_HOME", ""), os.environ.get("HOME"))


@functools.cache
def _folder_for(root: str, _home: str | None) -> str:
    # The XDG specification says to ignore a relative path, which would let a project supply the rules.
    return os.path.join(root if os.path.isabs(root) else os.path.expanduser("~/.cache"), "skillgit", "scan")


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content, 1).to_bytes(4)


def read(name: str) -> bytes | None:
    """What `write` stored, or None if it is missing or damaged."""
    stored = read_unchecked(name) or b""
    content = stored[:-4]
    return content if stored[-4:] == _checksum(content) else None


def read_unchecked(name: str) -> bytes | None:
    """What `write_unchecked` stored, for content that carries a checksum of its own."""
    try:
        with open(f"{_folder()}/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return None


def write(name: str, content: bytes) -> None:
    write_unchecked(name, content + _checksum(content))


def write_unchecked(name: str, content: bytes) -> None:
    folder = _folder()
    draft = os.path.join(folder, f".{os.urandom(8).hex()}")
    try:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        with open(draft, "xb") as file:
            file.write(content)
        os.replace(draft, os.path.join(folder, name))
    except OSError:
        with contextlib.suppress(OSError):
            os.unlink(draft)
