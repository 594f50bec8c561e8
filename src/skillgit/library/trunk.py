"""Moving a branch: a note of intent, one compare-and-swap of the ref, and files last.

Whoever takes the library's lock next finishes what the note describes. Without that, a crash
would leave the reverse of the change staged, looking like a person's own work.
"""

import contextlib
import functools
import json
from collections.abc import Callable, Mapping

from skillgit.git.objects import Difference
from skillgit.git.refs import RefMoved
from skillgit.git.worktree import checked_out
from skillgit.library import layout
from skillgit.library.disk import replace_file
from skillgit.library.store import INTENT, Store

_ATTEMPTS = 10


def retrying[**P, T](write: Callable[P, T]) -> Callable[P, T]:
    """Start a write again, from reading the trunk, if plain git moved it meanwhile. Git ignores our lock."""

    @functools.wraps(write)
    def attempt(*args: P.args, **options: P.kwargs) -> T:
        for _ in range(_ATTEMPTS - 1):
            with contextlib.suppress(RefMoved):
                return write(*args, **options)
        return write(*args, **options)

    return attempt


def advance(store: Store, old: str, new: str, why: str, applied: Mapping[str, str] | None = None) -> None:
    """Move the trunk to a commit that the gate has judged, and publish it.

    `applied` gives, by id, the tips of the proposals whose branches go with this step.
    """
    _move(store, store.trunk_ref, old, new, why, applied or {})
    _finish(store, applied or {})


def move_branch(store: Store, ref: str, old: str | None, new: str, why: str) -> None:
    """Move another branch, with its files if a person has it checked out."""
    if old and checked_out(store.repo, ref):
        _move(store, ref, old, new, why, {})
        (store.state / INTENT).unlink()
    else:
        store.refs.move(ref, old, new, why)


def recover(store: Store) -> None:
    """Finish the write that a crash interrupted, if its ref moved; otherwise forget it."""
    try:
        note = json.loads((store.state / INTENT).read_bytes())
    except FileNotFoundError:
        return _finish(store, {})
    tip = store.refs.get(note["ref"])
    moved = tip is not None and store.repo.contains(tip, note["new"])
    if worktree := checked_out(store.repo, note["ref"]):
        with worktree.locked():
            if moved:
                tree, changes = store.repo.tree(tip), _changes(store, note["old"], note["new"])
                worktree.update([c for c in changes if store.objects.entry(tree, c.path) == c.new])
    return _finish(store, note["applied"] if moved else {})


def _changes(store: Store, old: str, new: str) -> list[Difference]:
    return list(store.objects.changed_files(store.repo.tree(old), store.repo.tree(new)))


def _move(store: Store, ref: str, old: str, new: str, why: str, applied: Mapping[str, str]) -> None:
    note = store.state / INTENT
    replace_file(note, json.dumps({"ref": ref, "old": old, "new": new, "applied": applied}).encode())
    try:
        if worktree := checked_out(store.repo, ref):
            changes = _changes(store, old, new)
            with worktree.locked():
                store.refs.require(ref, old)
                worktree.check(changes)
                store.refs.move(ref, old, new, why)
                worktree.update(changes)
        else:
            store.refs.move(ref, old, new, why)
    except Exception:
        if store.refs.get(ref) != new:
            note.unlink()
        raise


def _finish(store: Store, applied: Mapping[str, str]) -> None:
    from skillgit.library import publishing

    for id, tip in applied.items():
        branch = layout.BRANCHES + id
        # Like git, leave a branch that someone stands on or has added to. It reads as applied all the same.
        if store.refs.get(branch) == tip and not checked_out(store.repo, branch):
            store.refs.move(branch, tip, None)
        if store.refs.get(layout.KEPT + id) == tip:
            store.refs.move(layout.KEPT + id, tip, None)
    publishing.catch_up(store)
    (store.state / INTENT).unlink(missing_ok=True)
