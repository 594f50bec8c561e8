"""Sharing pure work between processors. A fork keeps what a process pool would load again."""

import contextlib
import mmap
import os
import sys
from collections.abc import Callable, Sequence

_WORTH_A_PROCESS = 60
_MOST_PROCESSES = 8
_LEAST_BATCH = 8
_MOST_DELIVERED = 64 << 20  # Only what is written takes memory.


def mapped[T, R](
    work: Callable[[Sequence[T]], list[R]], items: Sequence[T], prepare: Callable[[], None]
) -> list[R]:
    """The results of `work` on batches of the items, in order. `prepare` loads what forks should share."""
    count = min(_processors(), len(items) // _WORTH_A_PROCESS)
    if count < 2:
        return work(items)
    prepare()
    # Large batches run faster, and small ones at the end let the processes finish together.
    batches, at = [], 0
    while at < len(items):
        batches.append(items[at : at + max((len(items) - at) // (3 * count), _LEAST_BATCH)])
        at += len(batches[-1])
    return [result for results in _shared(work, batches, count) for result in results]


def _shared[T, R](work: Callable[[T], R], items: Sequence[T], count: int) -> list[R]:
    """What a child fails to deliver is done again here, errors and all."""
    import pickle

    # Shared memory. Two processes may both take an item, which wastes a moment and changes nothing.
    taken = mmap.mmap(-1, len(items))

    def share(end: int) -> dict[int, R]:
        done = {}
        for at in range(end):
            if not taken[at]:
                taken[at] = 1
                done[at] = work(items[at])
        return done

    children: list[tuple[int, mmap.mmap]] = []
    results: dict[int, R] = {}
    try:
        with contextlib.suppress(OSError):  # No room for another process.
            for _ in range(1, count):
                # A child needs a moment to deliver and exit, so the last items are kept for meanwhile.
                children.append(_forked(lambda: pickle.dumps(share(len(items) - 2))))
        results = share(len(items))
    finally:
        taken[:] = b"\1" * len(items)
        for child, delivered in children:
            if os.waitpid(child, 0)[1] == 0:
                results |= pickle.loads(delivered)
    return [results[at] if at in results else work(item) for at, item in enumerate(items)]


def _processors() -> int:
    """One where forking is unsafe: off Linux, or while another thread may hold a lock."""
    threading = sys.modules.get("threading")
    if sys.platform != "linux" or (threading and threading.active_count() > 1):
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def _forked(produce: Callable[[], bytes]) -> tuple[int, mmap.mmap]:
    """The child's id, and the memory that it writes to. Unlike a pipe, that never makes it wait."""
    delivered = mmap.mmap(-1, _MOST_DELIVERED)
    if child := os.fork():
        return child, delivered
    status = 1
    try:
        delivered.write(produce())
        status = 0
    finally:
        os._exit(status)
