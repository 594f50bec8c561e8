"""Sync: look, fetch, take in under the library's lock, push; and again if another machine pushed first."""

import contextlib
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from skillgit.errors import Busy, NotFound, Refused
from skillgit.git.remote import Listing, Pushed, Remote, Update, public, repack_if_due
from skillgit.library import layout
from skillgit.library.store import Store, expected_failures
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import View

if TYPE_CHECKING:
    from skillgit.library.sync.intake import Sending

_ATTEMPTS = 12
_PATIENCE = 120


def sync(store: Store) -> Synced:
    with connected(store) as remote:
        return exchange(store, remote, "everything")[0]


@contextlib.contextmanager
def connected(store: Store) -> Iterator[Remote]:
    """The library's remote, for one sync at a time: a second would mistake the first's pushes for news.

    This is not the library's lock, so that no other command waits for the network.
    """
    from filelock import FileLock, Timeout

    if not (name := store.remote):
        hint = f"git -C {store.root} remote add origin URL, then skillgit sync"
        raise NotFound("this library has no remote", hint, code="no-remote")
    with expected_failures():
        try:
            held = FileLock(store.state / "sync.lock").acquire(timeout=_PATIENCE)
        except Timeout:
            raise Busy("another skillgit is syncing this library", "try again shortly") from None
        with held:
            yield Remote(store.repo, name)


def exchange(store: Store, remote: Remote, sending: Sending) -> tuple[Synced, View]:
    """Take in what the remote has, and send what it lacks. Call it while `connected`."""
    report = Synced(public(remote.url))
    with _said_once(store, report):
        view = _Exchange(store, remote, sending, report).run()
    if view.trunk:
        remote.follow(store.trunk)
    repack_if_due(store.repo)
    report.commit = store.head
    return report, view


@contextlib.contextmanager
def _said_once(store: Store, report: Synced) -> Iterator[None]:
    """Hold publishing's remarks back until the end, and drop those that the report makes itself."""
    notify = store.notify
    heard: list[str] = []
    store.notify = heard.append
    try:
        yield
    finally:
        store.notify = notify
        for text in dict.fromkeys(heard):
            if not any(text.startswith(item.message) for item in report.attention):
                notify(text)


class _Exchange:
    def __init__(self, store: Store, remote: Remote, sending: Sending, report: Synced) -> None:
        self._store, self._remote, self._sending, self._report = store, remote, sending, report
        self._lock_waits = [1.0, 0.3, 0.1]

    def run(self) -> View:
        store, remote = self._store, self._remote
        for attempt in range(_ATTEMPTS):
            view = View(store, remote)
            with ThreadPoolExecutor(1) as background:
                fetched = background.submit(view.fetch)
                # The gate takes about as long to load as git to fetch.
                from skillgit.library.sync.intake import Intake

                if view.wanted:
                    with contextlib.suppress(Refused):
                        store.gate().load_rules()
            if fetched.exception() and self._moved(view.listing):
                continue  # what we asked for is no longer on offer
            fetched.result()
            with store.writing():
                try:
                    updates = Intake(store, view, self._sending, self._report).run()
                finally:
                    view.seen.save(store)
            if self._send(view, updates):
                return view
            time.sleep(attempt * random.uniform(0, 0.05))
        raise Busy(f"other machines keep pushing to {public(remote.url)}", "try again shortly")

    def _send(self, view: View, updates: list[Update]) -> bool:
        """False if another machine got there first. What the remote refuses is reported, and left out."""
        while updates:
            pushed = self._remote.push(updates)
            if not pushed.refused:
                self._record(view, updates)
                break
            if self._moved(view.listing):
                return False
            # Another push may be under way; a lock that stays is the remote's fault, and is reported.
            if any("cannot lock ref" in line for line in pushed.said) and self._lock_waits:
                time.sleep(self._lock_waits.pop())
                return False
            # An atomic push also refuses the refs that were not at fault.
            at_fault = {ref for ref, why in pushed.refused.items() if "atomic" not in why}
            culprits = at_fault or set(pushed.refused)
            self._note_refusal(sorted(culprits), pushed)
            if self._store.trunk_ref in culprits or culprits.isdisjoint(update.ref for update in updates):
                break
            updates = [update for update in updates if update.ref not in culprits]
        return True

    def _moved(self, listing: Listing) -> bool:
        return self._remote.listing() != listing

    def _note_refusal(self, refs: list[str], pushed: Pushed) -> None:
        store, name = self._store, self._remote.name
        ref = store.trunk_ref if store.trunk_ref in refs else refs[0]
        what = ref.removeprefix("refs/heads/") + f" and {len(refs) - 1} more" * (len(refs) > 1)
        hint = "check that you may push there, then sync again"
        if ref == store.trunk_ref:
            hint = (
                f"if {store.trunk} is protected: skillgit config approval pull-request, "
                f"git push {name} {store.trunk}:use-skillgit, and merge that branch on the forge"
            )
        self._report.note("refused", ref, f"{self._report.remote} refused {what}: {pushed.why(ref)}", hint)

    def _record(self, view: View, updates: list[Update]) -> None:
        from skillgit.library.sync import parts

        store, report = self._store, self._report
        with store.writing():
            for ref, old, new, _ in updates:
                if ref == store.trunk_ref:
                    view.track(store.trunk, new)
                    view.trunk = view.seen.trunk = new
                    trees = store.repo.tree(old), store.repo.tree(new)
                    report.sent = [part.name for part in parts.changed(store, *trees)]
                elif ref.startswith(layout.BRANCHES):
                    view.remember(id := ref.removeprefix(layout.BRANCHES), new)
                    (report.proposals_sent if new else report.decisions_sent).append(id)
                elif ref.startswith(layout.DECISIONS):
                    report.decisions_sent.append(ref.removeprefix(layout.DECISIONS))
            report.decisions_sent = sorted({*report.decisions_sent} - {*report.proposals_sent})
            view.seen.save(store)
