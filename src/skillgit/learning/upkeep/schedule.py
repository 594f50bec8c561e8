"""Running what is due. There is no daemon: a worker lives only while a turn is waiting."""

from __future__ import annotations

import contextlib
import time
import traceback
from collections.abc import Iterator

from filelock import FileLock, Timeout

from skillgit.learning import worker
from skillgit.learning.review import conditions
from skillgit.learning.review.log import Review
from skillgit.learning.review.queue import Queue
from skillgit.learning.turns import Hosts
from skillgit.learning.upkeep import activity
from skillgit.library.api import Library

_POLL = 0.25


def run_due(library: Library, hosts: Hosts) -> list[Review]:
    """Run the queued reviews, the heartbeat and the audit that are due. It waits for no quiet period."""
    return _run_due(library, hosts)[0] if library.exists else []


def work(library: Library, hosts: Hosts) -> None:
    """The detached worker. Every turn starts one; the first stays for the queue, and the others leave."""
    from skillgit.learning import watch

    with _logged():
        watch.after_turn(library)
    state = library.store.state
    queue, first = Queue(state), True
    # An event that came just as the lock was let go has a worker that may have found it taken.
    while state.is_dir() and (first or queue.has_mail):
        first = False
        try:
            lock = FileLock(state / "worker.lock").acquire(timeout=0)
        except Timeout:
            return
        with lock:
            while state.is_dir() and (until := _run_due(library, hosts)[1]):
                pause = min(until - time.time(), 5.0)  # settings may change meanwhile
                wake = time.monotonic() + pause
                while (left := wake - time.monotonic()) > 0 and not queue.has_mail:
                    time.sleep(min(left, _POLL))


def _run_due(library: Library, hosts: Hosts) -> tuple[list[Review], float]:
    """What was done, and when to look again; zero if no turn is waiting."""
    store = library.store
    queue, results = Queue(store.state), []
    with FileLock(store.state / worker.REVIEW_LOCK):
        while True:
            queue.collect()
            entries, quiet = queue.open(), store.settings.review_quiet_seconds
            waits = [(e, conditions.of_moment(e, entries, quiet, time.time())) for e in entries if e.waiting]
            ready = next((entry for entry, unmet in waits if not unmet), None)
            if not ready:
                break
            from skillgit.learning.review import experience

            results += experience.settle(library, hosts, queue, ready)
        if waits:
            return results, min(unmet.until for _, unmet in waits if unmet)
        if not any(time.time() < entry.active_until(quiet) for entry in entries):
            results += _periodic(library, hosts)
    return results, 0.0


def _periodic(library: Library, hosts: Hosts) -> list[Review]:
    store, results = library.store, []
    if store.settings.mode == "off":
        return []
    if activity.is_due(store, "heartbeat", store.settings.heartbeat_hours * 3600):
        from skillgit.learning.upkeep import heartbeat

        results += heartbeat.run(library, hosts)
    if activity.is_due(store, "audit", store.settings.audit_days * 86400):
        from skillgit.learning.upkeep import curating

        results += curating.scheduled(library, hosts)
    return results


@contextlib.contextmanager
def _logged() -> Iterator[None]:
    """The worker's error stream is its log."""
    try:
        yield
    except Exception:
        traceback.print_exc()
