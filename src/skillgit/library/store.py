"""An open library: its repository, its trunk, this machine's state, and the lock for writing."""

import contextlib
import os
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import Busy, NotFound, SkillgitError
from skillgit.git.objects import subtree
from skillgit.git.repository import GitError, Repository
from skillgit.library import layout, locate, settings
from skillgit.library.database import Database

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from skillgit.library.gate import Gate

Notify = Callable[[str], None]
Progress = Callable[[str, int, int], None]

DISK_ERRORS = OSError, GitError
"""What a disk or libgit2 may raise at any moment."""

_PATIENCE = 120
# Each of these files in the state folder stands for work that the next writer must finish.
INTENT, PUBLISHING, TRUNK_MOVED = "intent.json", "publishing", "trunk-moved"
_UNFINISHED = INTENT, PUBLISHING, TRUNK_MOVED, "moving-ref"


class Store:
    def __init__(self, root: Path, notify: Notify | None = None, progress: Progress | None = None) -> None:
        self.root = root
        self.state = locate.state_dir(root)
        self.notify: Notify = notify or (lambda text: None)
        self.progress: Progress = progress or (lambda task, done, total: None)
        self.after_write: Callable[[], None] = lambda: None
        self.repo = Repository(root / ".git")
        self.objects = self.repo.objects
        self.refs = self.repo.refs
        self.trunk = os.fsdecode((self.state / "trunk").read_bytes()).strip()
        self.trunk_ref = f"refs/heads/{self.trunk}"
        self._databases: dict[str, Database] = {}
        self._settings: tuple[object, settings.Settings] | None = None

    @property
    def head(self) -> str:
        """The trunk's newest commit."""
        if commit := self.refs.get(self.trunk_ref):
            return commit
        hint = f"if it was renamed, check the new one out and run skillgit init {self.root}"
        raise NotFound(f"the trunk, {self.trunk}, no longer exists", hint)

    @property
    def tree(self) -> str:
        return self.repo.tree(self.head)

    @property
    def remote(self) -> str | None:
        """The remote that this library syncs with."""
        return self.repo.remote_of(self.trunk)

    @property
    def remote_head(self) -> str | None:
        """The remote trunk's newest commit, as last fetched."""
        return self.refs.get(f"refs/remotes/{remote}/{self.trunk}") if (remote := self.remote) else None

    @property
    def live(self) -> str:
        """The commit that agents get: the trunk's, or the remote trunk's where only the forge approves."""
        if self.settings.approval != "pull-request":
            return self.head
        # With the remote gone, what was published stays: a local commit is no more approved than before.
        last = self.remote_head or self.published.get("live")
        return str(last) if last and last in self.objects else self.head

    @property
    def settings(self) -> settings.Settings:
        version = self.head, self.remote_head, settings.local_text(self.state)
        if not self._settings or self._settings[0] != version:
            ours, theirs = (self.objects.content(self.repo.tree(tip), layout.SETTINGS) for tip in version[:2])
            found = settings.load(self.state, ours or b"")
            if theirs and theirs != ours:
                # Where the forge approves, its settings rule, so that a local commit cannot switch that off.
                with contextlib.suppress(SkillgitError):
                    remote = settings.load(self.state, theirs, cache_name="remote")
                    found = remote if remote.approval == "pull-request" else found
            self._settings = version, found
        return self._settings[1]

    def require_readable(self) -> object:
        """Refuse a library whose settings cannot be read, or whose format is newer than this program."""
        return self.settings

    def folder(self, tree: str, path: str) -> str:
        """The tree at `path`, empty if there is none."""
        return subtree(self.objects.entry(tree, path))

    def skill_tree(self, tree: str, name: str) -> str:
        return self.folder(tree, layout.skill_path(name))

    def cache(self, name: str, schema: str = "") -> Database:
        if name not in self._databases:
            self._databases[name] = Database(self.state / "cache" / f"{name}.db", schema)
        return self._databases[name]

    @cached_property
    def published(self) -> Database:
        """What this machine has published, and where."""
        schema = """CREATE TABLE IF NOT EXISTS copies (
            target TEXT, name TEXT, tree TEXT, source TEXT, paths TEXT, stamp INTEGER,
            PRIMARY KEY (target, name))"""
        return Database(self.state / "published.db", schema, disposable=False)

    def gate(self, commit: str | None = None, tree: str | None = None) -> Gate:
        """The gate, under the rules of the trunk, or of another commit or tree."""
        from skillgit.library import waivers
        from skillgit.library.gate import Gate

        rules = self.objects.content(tree or self.repo.tree(commit or self.head), layout.RULES) or b""
        return Gate(self.repo, rules, waivers.accepted(self.state), self.cache("verdicts"))

    @cached_property
    def _lock(self) -> BaseFileLock:
        from filelock import FileLock

        return FileLock(self.state / "lock")

    @contextlib.contextmanager
    def writing(self, patience: float = _PATIENCE) -> Iterator[None]:
        """Hold the library's lock, having finished whatever a crash interrupted. May be nested."""
        with expected_failures():
            if self._lock.is_locked:
                yield
                return
            try:
                self._lock.acquire(timeout=patience, poll_interval=0.004)
            except TimeoutError:
                raise Busy("another skillgit is writing to this library", "try again shortly") from None
            try:
                self._prepare()
                yield
            finally:
                self.objects.forget()
                self._lock.release()
        if patience and (self.state / TRUNK_MOVED).exists():
            self.tidy()  # plain git moved the trunk while we held the lock, and its hook left it to us
        self.after_write()

    @property
    def interrupted(self) -> bool:
        return any(os.path.exists(os.path.join(self.state, n)) for n in _UNFINISHED)

    def tidy(self) -> None:
        """Finish a write that a crash interrupted. Readers call it, so it never waits for a live writer."""
        if self.interrupted:
            with contextlib.suppress(SkillgitError), self.writing(patience=0):
                pass

    def _prepare(self) -> None:
        from skillgit.library import githooks

        self.require_readable()
        githooks.install(self)
        if self.interrupted:
            from skillgit.library import trunk

            self.refs.clear_own_locks()
            trunk.recover(self)


def disk_failure(error: Exception) -> SkillgitError:
    hint = "check that the disk has room and that you may write there; skillgit doctor checks the rest"
    return SkillgitError(str(error), hint, code="io")


@contextlib.contextmanager
def expected_failures() -> Iterator[None]:
    try:
        yield
    except DISK_ERRORS as error:
        raise disk_failure(error) from error
