"""Work that outlasts a request. It runs in a thread, and pages show how far it is."""

import threading
import time
from collections.abc import Callable

from skillgit.errors import SkillgitError
from skillgit.library.api import Library
from skillgit.library.store import expected_failures


class Job[T]:
    """`work` gets a library of its own, from `open_library`, and the job, to which it adds its results."""

    def __init__(
        self, open_library: Callable[..., Library], work: Callable[[Library, Job[T]], None], total: int = 0
    ) -> None:
        self.results: list[T] = []
        self.error: SkillgitError | None = None
        self.total = total
        """How many results are expected."""
        self.progress = 0, 0
        """How far the library is with its current task, and of how much."""
        self.stopping = False
        self.started, self.seconds = time.time(), 0.0
        self._thread = threading.Thread(target=self._run, args=[open_library, work], daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _run(self, open_library: Callable[..., Library], work: Callable[[Library, Job[T]], None]) -> None:
        try:
            with expected_failures():
                work(open_library(progress=self._advance), self)
        except SkillgitError as error:
            self.error = error
        finally:
            self.seconds = time.time() - self.started

    def _advance(self, task: str, done: int, total: int) -> None:
        self.progress = done, total
