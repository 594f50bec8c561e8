"""Sync: look, fetch, take in under the library's lock, push; and again if another machine pushed first."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from typing import Literal

from skillgit.errors import Busy, NotFound, Refused, SkillgitError
from skillgit.git.remote import Listing, Pushed, Remote, Update, public
from skillgit.library import deciding, decisions, layout, publishing
from skillgit.library.outgoing import Guard
from skillgit.library.proposals import Reader
from skillgit.library.store import Store, expected_failures
from skillgit.library.sync import arrivals, parts, trunks
from skillgit.library.sync.branches import Branch, Round
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import USAGE, View

Sending = Literal["nothing", "trunk", "everything"]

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
    with arrivals.said_once(store, report):
        view = _Exchange(store, remote, sending, report).run()
        if view.trunk:
            remote.follow(store.trunk)
        arrivals.judge_proposals(store, report)
    report.commit = store.head
    return report, view


class _Exchange:
    def __init__(self, store: Store, remote: Remote, sending: Sending, report: Synced) -> None:
        self._store, self._remote, self._sending, self._report = store, remote, sending, report

    def run(self) -> View:
        store, remote = self._store, self._remote
        for attempt in range(_ATTEMPTS):
            view = View(store, remote)
            try:
                view.fetch()
            except SkillgitError:
                if self._moved(view.listing):  # what we asked for is no longer on offer
                    continue
                raise
            with store.writing():
                try:
                    updates = self._take_in(view)
                finally:
                    view.seen.save(store)
            if self._send(view, updates):
                return view
            time.sleep(attempt * (time.time_ns() % 50_000) / 1e6)
        raise Busy(f"other machines keep pushing to {public(remote.url)}", "try again shortly")

    def _take_in(self, view: View) -> list[Update]:
        store, report = self._store, self._report
        deciding.record_plain_git(store)
        before = store.repo.tree(store.live)
        try:
            forge_rules = trunks.take_in(store, view, report)
        finally:
            publishing.catch_up(store)
        arrived = (part.name for part in parts.changed(store, before, store.repo.tree(store.live)))
        report.arrived = list(dict.fromkeys([*report.arrived, *arrived]))
        arrivals.judge(store, view.seen, report)

        outbound = _Outbound(store, view, report)
        shared = view.trunk
        if self._sending != "nothing" and not forge_rules and store.head != shared and outbound.add_trunk():
            shared = store.head
        team = forge_rules or store.settings.approval == "pull-request"
        self._take_in_proposals(Round(store, view, Reader(store), report, team, shared), outbound)
        if not team:
            self._take_in_usage(view, outbound)
        return outbound.updates

    def _take_in_proposals(self, round: Round, outbound: _Outbound) -> None:
        store, view = self._store, round.view
        ids = {*view.earlier, *view.branches}
        if not round.team:
            ids |= {*store.refs.names(layout.DECISIONS), *view.decisions} - view.agreed
        done: set[str] = set()
        # A conflict between two revisions makes a new proposal, which leaves with this same push.
        while todo := sorted((ids | set(store.refs.names(layout.BRANCHES))) - done):
            for count, id in enumerate(todo):
                store.progress("Syncing proposals", count + 1, len(todo))
                done.add(id)
                branch = Branch(round, id)
                try:
                    branch.take_in()
                except SkillgitError as error:
                    self._report.failed("skipped", id, f"{id} is not synced", error)
                    continue
                if self._sending == "everything":
                    with outbound.holding_back(id):
                        outbound.add(branch.updates())

    def _take_in_usage(self, view: View, outbound: _Outbound) -> None:
        """Each machine writes its own counts alone, so the newest simply replaces the last."""
        store, file = self._store, self._store.state / "machine"
        machine = file.read_text().strip() if file.exists() else ""
        own = store.refs.get(USAGE + machine) if machine else None
        for name, tip in view.usage.items():
            if not (own and name == machine) and "/" not in name and decisions.is_commit(store, tip):
                store.refs.put(USAGE + name, tip, "sync")
        if own and own != view.usage.get(machine) and self._sending == "everything":
            with outbound.holding_back("the usage counts"):
                outbound.add([Update(USAGE + machine, view.usage.get(machine), own, rewrites=True)])

    def _send(self, view: View, updates: list[Update]) -> bool:
        """False if another machine got there first. What the remote refuses is reported, and left out."""
        while updates:
            pushed = self._remote.push(updates)
            if not pushed.refused:
                self._record(view, updates)
                break
            if self._moved(view.listing) or any("cannot lock ref" in line for line in pushed.said):
                return False
            culprits = {ref for ref, why in pushed.refused.items() if "atomic" not in why} or {
                *pushed.refused
            }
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
        why = "; ".join([pushed.refused[ref], *pushed.said[:3]])
        hint = "check that you may push there, then sync again"
        if ref == store.trunk_ref:
            hint = (
                f"if {store.trunk} is protected: skillgit config approval pull-request, "
                f"git push {name} {store.trunk}:use-skillgit, and merge that branch on the forge"
            )
        self._report.note("refused", ref, f"{self._report.remote} refused {what}: {why}", hint)

    def _record(self, view: View, updates: list[Update]) -> None:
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


class _Outbound:
    """The updates of one push. Each has passed the check that the pre-push hook makes."""

    def __init__(self, store: Store, view: View, report: Synced) -> None:
        self._store, self._view, self._report = store, view, report
        self._guard = guard_for(store, view)
        self.updates: list[Update] = []

    def add(self, updates: list[Update]) -> None:
        for ref, old, new, _ in updates:
            if new:
                self._guard.check(ref, new, old)
        self.updates += updates

    def add_trunk(self) -> bool:
        store, theirs = self._store, self._view.trunk
        with self.holding_back(store.trunk):
            update = Update(store.trunk_ref, theirs, store.head)
            self._guard.check(update.ref, store.head, theirs)
            parts.lenient_gate(store).check(store.repo.tree(theirs), store.tree).enforce()
            self.updates.append(update)
            return True
        return False

    @contextlib.contextmanager
    def holding_back(self, subject: str) -> Iterator[None]:
        try:
            yield
        except Refused as error:
            self._report.failed("held", subject, f"{subject} is not pushed", error)


def guard_for(store: Store, view: View) -> Guard:
    return Guard(store, filter(None, [view.trunk, *view.branches.values()]))
