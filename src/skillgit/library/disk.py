"""File operations that a crash cannot leave half done."""

import errno
import os
import sys
from pathlib import Path


def replace_file(path: Path, data: bytes, *, durable: bool = True, mode: int = 0o666) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step. False where the system or the file system cannot."""
    import ctypes

    libc = ctypes.CDLL(None, use_errno=True)
    swap, here = 2, -100  # RENAME_EXCHANGE (RENAME_SWAP on macOS), AT_FDCWD
    if hasattr(libc, "renameat2"):
        failed = libc.renameat2(here, bytes(one), here, bytes(other), swap)
    elif sys.platform == "darwin":
        failed = libc.renamex_np(bytes(one), bytes(other), swap)
    else:
        return False
    if failed and (number := ctypes.get_errno()) not in (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP):
        raise OSError(number, os.strerror(number), str(other))
    return not failed


def can_rename(source: Path, destination: Path) -> bool:
    """Whether things can be renamed from one folder into the other."""
    try:
        os.rename(source / ".skillgit-absent", destination / ".skillgit-absent")
    except FileNotFoundError:
        # Linux compares mounts before it looks for the file, so two mounts of one device show up too.
        return source.stat().st_dev == destination.stat().st_dev and os.access(source, os.W_OK)
    except OSError:
        pass
    return False
