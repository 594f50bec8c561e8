"""The part of a sync that holds the library's lock: taking in what was fetched, and planning the push."""

from contextlib import AbstractContextManager
from typing import Literal

from skillgit.errors import Refused, SkillgitError
from skillgit.git.remote import Update
from skillgit.library import deciding, decisions, layout, publishing
from skillgit.library.outgoing import holds_facts
from skillgit.library.proposals import Reader
from skillgit.library.store import Store
from skillgit.library.sync import arrivals, parts, replaying, trunks
from skillgit.library.sync.branches import Branch, Round
from skillgit.library.sync.departures import SyncGuard
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import View

Sending = Literal["nothing", "trunk", "everything"]


class Intake:
    def __init__(self, store: Store, view: View, sending: Sending, report: Synced) -> None:
        self._store, self._view, self._sending, self._report = store, view, sending, report
        self._guard = SyncGuard(store, view)
        self._updates: list[Update] = []

    def run(self) -> list[Update]:
        """Returns the updates to push. Each has passed the check that the pre-push hook makes."""
        store, view, report = self._store, self._view, self._report
        deciding.record_plain_git(store)
        before = store.repo.tree(store.live)
        try:
            forge_rules = trunks.take_in(store, view, report)
        finally:
            publishing.catch_up(store)
        arrived = (part.name for part in parts.changed(store, before, store.repo.tree(store.live)))
        report.arrived = list(dict.fromkeys([*report.arrived, *arrived]))
        view.seen.lost |= replaying.losses(store, view.seen.judged)
        arrivals.judge(store, view.seen, report)

        shared = view.trunk
        if self._sending != "nothing" and not forge_rules and store.head != shared:
            with self._holding_back(store.trunk):
                self._send_trunk()
                shared = store.head
        team = forge_rules or store.settings.approval == "pull-request"
        self._proposals(Round(store, view, Reader(store), report, team, shared))
        if not team:
            self._usage()
        arrivals.judge_proposals(store, report)
        return self._updates

    def _send_trunk(self) -> None:
        store, theirs = self._store, self._view.trunk
        if store.settings.approval == "pull-request":
            self._require_fit_for_a_team()
        self._guard.check(store.trunk_ref, store.head, theirs)
        parts.lenient_gate(store).check(store.repo.tree(theirs), store.tree).enforce()
        self._updates.append(Update(store.trunk_ref, theirs, store.head))

    def _require_fit_for_a_team(self) -> None:
        """The push that makes a remote a team's library is the only one that no one reviews."""
        store, theirs = self._store, self._view.trunk
        hint = "start apart: skillgit clone URL DIR --approval pull-request, then import skills there"
        if holds_facts(store, theirs, store.head):
            raise Refused("its history holds personal facts, which a team's library may not", hint)
        tree = store.repo.tree(theirs)
        is_new = theirs and not store.objects.entry(tree, layout.SETTINGS)
        if is_new and any(part.name != layout.SETTINGS for part in parts.changed(store, tree, store.tree)):
            raise Refused("it would add changes to a team's repository without review", hint)

    def _proposals(self, round: Round) -> None:
        store, view = self._store, self._view
        ids = {*view.earlier, *view.branches}
        ids.update(id for id in view.seen.lost if store.refs.get(layout.KEPT + id))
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
                    with self._holding_back(id):
                        self._send(branch.updates())

    def _usage(self) -> None:
        """Each machine writes its own counts alone, so the newest simply replaces the last."""
        store, theirs, file = self._store, self._view.usage, self._store.state / layout.MACHINE
        machine = file.read_text(errors="replace").strip() if file.exists() else ""
        own = store.refs.get(layout.USAGE + machine) if machine else None
        for name, tip in theirs.items():
            if not (own and name == machine) and name.isalnum() and decisions.is_commit(store, tip):
                store.refs.put(layout.USAGE + name, tip, "sync")
        if own and own != theirs.get(machine) and self._sending == "everything":
            with self._holding_back(layout.USAGE + machine):
                self._send([Update(layout.USAGE + machine, theirs.get(machine), own, rewrites=True)])

    def _send(self, updates: list[Update]) -> None:
        for ref, old, new, _ in updates:
            if new:
                self._guard.check(ref, new, old)
        self._updates += updates

    def _holding_back(self, subject: str) -> AbstractContextManager[None]:
        return self._report.noting("held", subject, f"{subject} is not pushed")
