"""Bringing one proposal into step with the remote: its branch, and what was decided about it.

A decision closes only the commits that it was made on. A branch that holds nothing else goes, here
and on the remote; one that someone has added to stays, and the proposal is open again.
"""

from dataclasses import dataclass

from skillgit.errors import Conflict, Refused
from skillgit.git.refs import NameTaken
from skillgit.git.remote import Update
from skillgit.git.worktree import checked_out
from skillgit.library import decisions, history, layout, messages, trunk
from skillgit.library.decisions import Decision
from skillgit.library.outgoing import holds_facts
from skillgit.library.proposals import OPEN, Proposal, Reader
from skillgit.library.store import Store
from skillgit.library.sync import parts, records, salvage, squashes
from skillgit.library.sync.departures import is_private, is_unsafe, require_safe
from skillgit.library.sync.replaying import LOST
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import View


@dataclass(frozen=True)
class Round:
    """What every proposal shares in one exchange with the remote."""

    store: Store
    view: View
    reader: Reader
    report: Synced
    team: bool
    """Whether a forge approves. Then decisions stay on their machine, and only `pr` pushes a branch."""
    shared: str | None
    """The remote's trunk, as it will be after the push."""


class Branch:
    def __init__(self, round: Round, id: str) -> None:
        self._round, self._store, self._repo, self._id = round, round.store, round.store.repo, id
        self._ref, self._kept, self._record = (
            p + id for p in (layout.BRANCHES, layout.KEPT, layout.DECISIONS)
        )
        self._here = round.store.refs.get(self._ref)
        self._there = round.view.branches.get(id)
        self._earlier = round.view.earlier.get(id)
        self._their_record = None if round.team else round.view.decisions.get(id)
        self._record_is_sound = True
        self._landed: dict[str, Proposal] = {}
        self._decided: Decision | None = None

    def take_in(self) -> None:
        """Refs move before the decision is adopted: a branch beside a rejection would read as reopened."""
        store = self._store
        self._record_deletion()
        ours = store.refs.get(self._record)
        self._check_their_record(ours)
        chain = records.combine(store, self._id, ours, self._their_record)
        self._decided = decided = decisions.read(store, chain) if chain else None
        self._find_landed()
        reopened_here = (
            decided and decided.outcome == "reopened" and chain != self._their_record and not self._round.team
        )
        gone = self._earlier if not (self._there or reopened_here) else None

        closing = None
        if self._here and (self._is_settled(self._here) or self._within(gone, self._here)):
            closing = self._close(self._here)
        self._leave_dropped_base()
        unsafe = None
        barred = decided and decided.outcome == "quarantined" and not decided.automatic
        if self._there and not self._is_settled(self._there) and not barred:
            unsafe = self._receive(self._there)
        store.refs.move(self._record, ours, chain, "sync")
        self._conclude(closing, unsafe)
        if decided and decided.outcome == "quarantined":  # if that was just lifted, it leaves the chain
            ours = store.refs.get(self._record)
            store.refs.move(self._record, ours, records.combine(store, self._id, ours, self._their_record))
        self._round.view.remember(self._id, self._there)

    def updates(self) -> list[Update]:
        """What the remote lacks. Call it after `take_in`."""
        store, round = self._store, self._round
        decided = self._decided = decisions.latest(store, self._id)
        proposal = round.reader.of_branch(self._id, self._here) if self._here else None
        updates = []
        if proposal and proposal.state in OPEN:
            if round.team or is_private(proposal) or not self._within(round.shared, proposal.merge_base):
                return []
            if proposal.commit != self._there:
                if holds_facts(store, round.shared, proposal.commit) or self._is_missing():
                    return []
                require_safe(store, proposal)
                rewrites = bool(self._there) and not self._repo.contains(proposal.commit, str(self._there))
                updates.append(Update(self._ref, self._there, proposal.commit, rewrites))
        elif round.shared != store.head and (self._landed or (decided and decided.outcome == "applied")):
            return []
        elif self._there and self._is_settled(self._there) and self._may_delete():
            updates.append(Update(self._ref, self._there, None))
        chain = store.refs.get(self._record)
        shareable = decided and decided.outcome != "quarantined" and self._record_is_sound and not round.team
        if shareable and chain != self._their_record:
            updates.append(Update(self._record, self._their_record, chain))
        return updates

    def _within(self, tip: str | None, commit: str) -> bool:
        return bool(tip and commit) and self._repo.contains(str(tip), commit)

    def _is_missing(self) -> bool:
        """Whether another machine may have withdrawn it. Only a person can tell."""
        if self._id not in self._round.view.seen.missing:
            return False
        message = f"{self._id} was at the remote's old address and is not at the new one, so it is not sent"
        push = f"git -C {self._store.root} push {self._round.view.remote.name} proposal/{self._id}"
        hint = f"if it was withdrawn: skillgit reject {self._id}; to send it: {push}"
        self._round.report.note("skipped", self._id, message, hint)
        return True

    def _leave_dropped_base(self) -> None:
        if not self._here or self._here == self._there:
            return
        store, round = self._store, self._round
        proposal = round.reader.of_branch(self._id, self._here)
        if proposal and salvage.rebuild_if_dropped(store, proposal, round.view.tips):
            self._here = store.refs.get(self._ref)
            message = f"{self._id} built on commits that the trunk has dropped, and is rebuilt without them"
            round.report.note("proposed", self._id, message, f"skillgit inspect {self._id}")

    def _record_deletion(self) -> None:
        """Write down a `git branch -D` of a proposal that had been reopened."""
        if self._earlier and not self._here:
            last = decisions.latest(self._store, self._id)
            found = self._round.reader.read(self._id) if last and last.outcome == "reopened" else None
            if found and found.state == "rejected":
                decisions.record(self._store, found, "rejected", found.reason or "")

    def _check_their_record(self, ours: str | None) -> None:
        if self._their_record and self._their_record != ours:
            try:
                records.validate(self._store, self._id, ours, self._their_record)
            except Refused as error:
                self._round.report.failed("skipped", self._id, f"{self._record} is ignored", error)
                self._their_record, self._record_is_sound = None, False

    def _find_landed(self) -> None:
        reader, tips = self._round.reader, [self._there or self._earlier, self._here]
        if gone := None if self._there else self._earlier:
            heads = (head for head in self._round.view.pull_heads if decisions.is_commit(self._store, head))
            longer = (head for head in heads if self._within(head, gone))
            tips = [*longer, *tips]
        for tip in dict.fromkeys(tips):
            if tip and not self._is_lost(tip) and (applied := reader.landed(self._id, tip)):
                self._landed[tip] = applied
        if gone and not self._landed and not self._is_settled(gone):
            sent = reader.of_branch(self._id, gone)
            if sent and (applied := squashes.altered(self._store, sent)):
                self._landed[gone] = applied

    def _is_lost(self, tip: str | None) -> bool:
        """Whether the trunk holds these commits only as an approval that lost a conflict."""
        step = self._round.view.seen.lost.get(self._id)
        if not (step and tip and self._within(self._store.head, step) and self._within(step, tip)):
            return False
        return not history.of_proposal(self._store, self._id)

    def _is_settled(self, tip: str) -> bool:
        """Whether everything up to `tip` has been applied, or decided against."""
        if self._is_lost(tip) or any(self._repo.contains(landed, tip) for landed in self._landed):
            return True
        decided = self._decided
        if not decided or decided.outcome == "reopened":
            return False
        if decided.outcome == "applied":
            step = ["", *decided.landed][-1]
            if not (decisions.is_commit(self._store, step) and self._within(self._store.head, step)):
                return False
        elif decided.outcome == "rejected" and decided.automatic and self._round.team and self._there:
            return False  # the forge took its branch away, and has restored it
        return decisions.closes(self._store, decided, tip)

    def _may_delete(self) -> bool:
        decided, round = self._decided, self._round
        if round.team:
            return (
                self._id in round.view.seen.sent and not self._landed and not (decided and decided.automatic)
            )
        if self._landed or not decided or decided.outcome != "quarantined":
            return True
        # What the gate quarantined, no person has decided; what was reopened since, another person has.
        their = decisions.read(self._store, self._their_record) if self._their_record else None
        return not (
            decided.automatic or (their and their.outcome == "reopened" and their.time >= decided.time)
        )

    def _close(self, tip: str) -> str:
        if tree := checked_out(self._repo, self._ref):
            hint = f"git -C {tree.root} switch {self._store.trunk}, then sync again"
            raise Conflict(
                f"it was decided, and its branch is checked out in {tree.root}", hint, code="dirty"
            )
        self._keep(next((later for later in self._landed if self._repo.contains(later, tip)), tip))
        self._store.refs.move(self._ref, tip, None)
        self._here = None
        return tip

    def _keep(self, tip: str) -> None:
        if (kept := self._store.refs.get(self._kept)) and not self._repo.contains(tip, kept):
            salvage.set_aside(self._store, kept)
        try:
            self._store.refs.move(self._kept, kept, tip)
        except NameTaken:  # as when fix/two follows fix
            salvage.set_aside(self._store, tip)

    def _receive(self, there: str) -> Proposal | None:
        """Take in the remote's branch. If it is unsafe, return it instead, to be quarantined."""
        here, reader = self._here, self._round.reader
        # With nothing of our own on it, the branch follows the remote's, even through a force push.
        own = here is not None and not self._within(self._earlier, here)
        if here == there or (own and (self._within(here, there) or self._was_rebuilt_from(there))):
            return None
        if not (arrival := reader.of_branch(self._id, there)):
            return None
        unsafe = is_unsafe(self._store, arrival)
        tip = there
        if here and own and not self._repo.contains(there, here):
            if not unsafe and (merged := self._merge(here, there)):
                tip = merged
            else:
                self._split_off(here)
        if unsafe:
            if here:
                self._close(here)
            self._keep(there)
            return arrival
        trunk.move_branch(self._store, self._ref, here, tip, "sync")
        self._keep(tip)
        self._here = tip
        if self._id not in self._round.report.proposals_arrived:
            self._round.report.proposals_arrived.append(self._id)
        return None

    def _was_rebuilt_from(self, there: str) -> bool:
        """Whether the remote's tip is old news that our branch once held, and has since replaced."""
        if there != self._round.view.seen.branches.get(self._id):
            return False
        return there in self._store.refs.earlier_values(self._ref)

    def _merge(self, here: str, there: str) -> str | None:
        base = parts.common_tree(self._store, here, there)
        merged = parts.merge_trees(self._store, base, self._repo.tree(there), self._repo.tree(here))
        if merged.conflicts:
            return None
        text = messages.compose(f"Merge two revisions of proposal/{self._id}", origin="person")
        return self._repo.write_commit(merged.tree, [there, here], text)

    def _split_off(self, here: str) -> None:
        """Give this machine's revision an id of its own, since the remote's keeps this one."""
        store, ours = self._store, self._round.reader.of_branch(self._id, here)
        if not ours:
            return
        tree = self._repo.tree(here)
        changes = parts.entries(store, tree, parts.changed(store, self._repo.tree(ours.merge_base), tree))
        id = salvage.id_for([*ours.skills, "proposal"][0], here, changes)
        if tip := salvage.commit(
            store, id, ours.merge_base or store.head, changes, ours.message, ours.origin
        ):
            salvage.open_branch(store, id, tip)
            message = (
                f"{self._id} was revised both here and on the remote; this machine's is now proposal {id}"
            )
            self._round.report.note("conflict", self._id, message, f"skillgit inspect {id}")

    def _conclude(self, closed: str | None, unsafe: Proposal | None) -> None:
        """Record what the refs now say, where the chain does not say it yet."""
        store, id, reader, report = self._store, self._id, self._round.reader, self._round.report
        outcome = self._decided.outcome if self._decided else "reopened"
        if self._is_lost(kept := store.refs.get(self._kept)):
            store.refs.move(self._kept, kept, None)  # a kept tip that the trunk holds reads as applied
        if unsafe:
            first = next(found for found in unsafe.findings if found.level == "block")
            why = f"{first.path}:{first.line}: {first.message} [{first.rule}]"
            decisions.record(store, unsafe, "quarantined", f"it arrived unsafe: {why}", automatic=True)
            report.note(
                "quarantined", id, f"{id} arrived unsafe: {why}", f"skillgit inspect {id}", unsafe.findings
            )
        elif self._here:
            if outcome != "reopened" and (revised := reader.of_branch(id, self._here)):
                reason = f"it was revised after it was {outcome}"
                decisions.record(store, revised, "reopened", reason, automatic=True)
        elif self._landed:
            tip, applied = next(iter(self._landed.items()))
            if outcome != "applied" and not history.of_proposal(store, id):
                decisions.record(store, applied, "applied", automatic=True)
            if self._within(tip, kept := store.refs.get(self._kept) or ""):
                store.refs.move(self._kept, kept, None)
        elif self._decided and outcome in ("applied", "reopened") and self._is_lost(self._decided.commit):
            lost = reader.closed(id, self._decided.commit, "rejected", LOST)
            decisions.record(store, lost, "rejected", LOST, automatic=True)
        elif closed and not self._is_settled(closed):
            deleted = reader.closed(id, closed, "rejected", "its branch was deleted on the remote")
            decisions.record(store, deleted, "rejected", deleted.reason or "", automatic=True)
        if closed and not (self._here or unsafe) and (now := reader.read(id)):
            report.decisions_arrived[id] = now.state
