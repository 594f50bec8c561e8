"""Running what is due. There is no daemon: a worker lives only while a turn is waiting.

A worker inherits its host's environment, and with it the login and endpoint that the conversation used.
So each conversation has its own worker, and another takes its turns only if that one is gone.
"""

import contextlib
import time
import traceback
from itertools import takewhile
from pathlib import Path

from filelock import FileLock, Timeout

from skillgit.learning import worker
from skillgit.learning.review import conditions, log
from skillgit.learning.review.log import Review
from skillgit.learning.review.queue import Entry, Queue
from skillgit.learning.state import prune
from skillgit.learning.turns import Hosts
from skillgit.learning.upkeep import activity
from skillgit.library.api import Library

_WORKERS = "review/workers"
_POLL = 0.2
_LONGEST_PAUSE = 5.0  # settings may change meanwhile
_FAILURES_TO_TELL = 3


def run_due(library: Library, hosts: Hosts) -> list[Review]:
    """Run the queued reviews, the heartbeat and the audit that are due. It waits for no quiet period."""
    return _run_due(library, hosts, "")[0] if library.exists else []


def work(library: Library, hosts: Hosts, name: str) -> None:
    """A conversation's detached worker. Every turn starts one; the first stays, and the others leave."""
    from skillgit.learning import watch

    try:
        watch.after_turn(library)
    except Exception:
        traceback.print_exc()  # into the worker's log; reviews go on
    state = library.store.state
    queue, more = Queue(state), True
    while more:
        try:
            lock = FileLock(state / _WORKERS / name).acquire(timeout=0.3)  # others try it for an instant
        except Timeout:
            return
        with lock:
            while state.is_dir() and (until := _run_due(library, hosts, name)[1]):
                _sleep(state, queue, min(until - time.time(), _LONGEST_PAUSE))
        # The worker of a turn that ended just now may have found the lock still taken.
        more = state.is_dir() and (
            queue.has_mail or any(e.waiting and _name(e) == name for e in queue.open())
        )


def _run_due(library: Library, hosts: Hosts, name: str) -> tuple[list[Review], float]:
    """What was done, and when to look again; zero if no turn is waiting for this worker."""
    store = library.store
    queue, results = Queue(store.state), []
    with FileLock(store.state / worker.REVIEW_LOCK):
        while True:
            queue.collect()
            entries, quiet = queue.open(), store.settings.review_quiet_seconds
            mine = [e for e in entries if e.waiting and (_name(e) == name or not _has_worker(store.state, e))]
            waits = [(entry, conditions.of_moment(entry, entries, quiet, time.time())) for entry in mine]
            ready = next((entry for entry, unmet in waits if not unmet), None)
            if not ready:
                break
            from skillgit.learning.review import experience

            results += experience.settle(library, hosts, queue, ready)
        if not (waits or any(time.time() < entry.active_until(quiet) for entry in entries)):
            results += _periodic(library, hosts, detached=bool(name))
        if new := sum(review.outcome != "skipped" for review in results):
            _afterwards(library, new)
    return results, min((unmet.until for _, unmet in waits if unmet), default=0.0)


def _periodic(library: Library, hosts: Hosts, detached: bool) -> list[Review]:
    store, results = library.store, []
    if store.settings.mode == "off":
        return []
    # A worker's environment suits only the provider whose turn has just ended.
    own = activity.heartbeat_of(activity.last_source(store))
    for job in activity.heartbeats(store):
        if (job == own or not detached) and activity.is_due(
            store, job, store.settings.heartbeat_hours * 3600
        ):
            from skillgit.learning.upkeep import heartbeat

            results += heartbeat.run(library, hosts, job)
    if activity.is_due(store, "audit", store.settings.audit_days * 86400):
        from skillgit.learning.upkeep import curating

        results += curating.scheduled(library, hosts)
    return results


def _afterwards(library: Library, new: int) -> None:
    """What follows that many new reviews."""
    from skillgit.learning.chat import news, snapshot

    state = library.store.state
    # Nobody watches a worker, so a reviewer that never works would go unnoticed. Say it once.
    latest = log.recent(library, _FAILURES_TO_TELL + new)
    failures = len(list(takewhile(lambda review: review.outcome == "failed", latest)))
    if failures - new < _FAILURES_TO_TELL <= failures:
        command = news.command(state, "reviews")
        news.post(state, f"the last {failures} reviews failed ({latest[0].reason}). See: {command}")
    snapshot.current(state)  # or the next hook would have to open the library
    prune(state / _WORKERS)


def _name(entry: Entry) -> str:
    return worker.name_for(entry.host, entry.id)


def _has_worker(state: Path, entry: Entry) -> bool:
    with contextlib.suppress(Timeout), FileLock(state / _WORKERS / _name(entry), timeout=0):
        return False
    return True


def _sleep(state: Path, queue: Queue, seconds: float) -> None:
    """Sleep, but only until an event comes, even if another worker collects it first."""
    wake, inbox = time.monotonic() + seconds, state / worker.INBOX
    with contextlib.suppress(FileNotFoundError):
        stamp = inbox.stat().st_mtime_ns
        while (
            (left := wake - time.monotonic()) > 0 and not queue.has_mail and inbox.stat().st_mtime_ns == stamp
        ):
            time.sleep(min(left, _POLL))
        return
    time.sleep(_POLL)
