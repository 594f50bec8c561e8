"""Installing the git hooks.

They live in a folder of their own, which `core.hooksPath` names, and each runs the user's hook of
the same name. So the user's hooks stay where they are, untouched, and one added later works at once.
"""

import os
import sys
from functools import cache
from pathlib import Path

from skillgit.library.disk import replace_file
from skillgit.library.store import Store

FOLDER = ".git/skillgit/hooks"

_OWN = ("pre-commit", "pre-merge-commit", "pre-push", "reference-transaction", "common.sh")
_RECEIVING = ("pre-receive", "update", "post-receive", "post-update")
# Not push-to-checkout, proc-receive or fsmonitor-watchman: merely existing changes what git does.
_FORWARDED = (
    *("applypatch-msg", "pre-applypatch", "post-applypatch", "prepare-commit-msg", "commit-msg"),
    *("post-commit", "pre-rebase", "post-checkout", "post-merge", "post-rewrite", "pre-auto-gc"),
    *("post-index-change", "sendemail-validate", *_RECEIVING),
)


@cache
def _shipped() -> Path:
    """The scripts: inside the package once installed, beside `src` in a checkout."""
    package = Path(__file__).parent.parent
    return package / "hooks" if (package / "hooks").is_dir() else package.parent.parent / "hooks"


def is_installed(store: Store) -> bool:
    try:
        current = (store.state / "hooks/installed").read_bytes() == _receipt(store)
    except FileNotFoundError:
        return False
    present = all(os.access(f"{store.state}/hooks/{name}", os.X_OK) for name in _OWN)
    return current and present and store.repo.config("core.hookspath")[-1:] == [FOLDER]


def install(store: Store) -> None:
    """Install or repair the hooks. Every write calls it, so a move or a reinstall mends itself."""
    if is_installed(store):
        return
    folder = store.state / "hooks"
    for name in (*_OWN, *_FORWARDED):
        _copy(name if name in _OWN else "forward", folder / name)
    for name in ("reference-transaction", *_RECEIVING):
        _copy("receive", store.repo.git_dir / FOLDER / name)
    replace_file(store.state / "python", os.fsencode(sys.executable) + b"\n", durable=False)
    theirs = store.repo.local_config("core.hooksPath")
    if theirs and not theirs.endswith(FOLDER):
        store.repo.set_config("skillgit.hooksPath", theirs)
    store.repo.set_config("core.hooksPath", FOLDER)
    # A relative path survives moving the library, but a linked work tree needs an absolute one.
    store.repo.set_config("core.hooksPath", str(folder), file=store.state / "worktree.config")
    store.repo.set_config("includeIf.gitdir:**/.git/worktrees/*.path", "skillgit/worktree.config")
    replace_file(folder / "installed", _receipt(store))


def _copy(script: str, path: Path) -> None:
    replace_file(path, (_shipped() / script).read_bytes(), durable=False, mode=0o777)


def _receipt(store: Store) -> bytes:
    versions = [os.stat(f"{_shipped()}/{name}").st_mtime_ns for name in (*_OWN, "forward", "receive")]
    return os.fsencode(f"{sys.executable}\n{store.root}\n{max(versions)}\n")
