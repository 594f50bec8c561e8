"""The library as people's commands and programs open it."""

import contextlib

from skillgit.errors import SkillgitError
from skillgit.library.api import Library


class ChatAwareLibrary(Library):
    def after_write(self) -> None:
        """Where hooks keep a snapshot, refresh it now: a host waits for its hook, and has less time."""
        from skillgit.learning.chat import snapshot

        with contextlib.suppress(SkillgitError):
            snapshot.keep_current(self.unchecked_store.state)
