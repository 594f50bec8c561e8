"""Bringing the remote's trunk into this machine's."""

import os
from typing import NamedTuple

from skillgit.errors import Conflict, Refused, SkillgitError
from skillgit.git import program
from skillgit.git.remote import HEADS
from skillgit.library import decisions, layout, proposals, settings, trunk
from skillgit.library.disk import replace_file
from skillgit.library.store import Store
from skillgit.library.sync import parts, salvage
from skillgit.library.sync.parts import Entries
from skillgit.library.sync.replaying import LOST, replay
from skillgit.library.sync.report import Kind, Synced, some
from skillgit.library.sync.views import View


def take_in(store: Store, view: View, report: Synced) -> bool:
    """Move the trunk so that it holds the remote's. Says whether only the forge may change the remote's."""
    if not (theirs := view.trunk):
        return False
    forge_rules = _approval(store, view, theirs) == "pull-request"
    _take_name(store, view.trunk_name)
    view.track(store.trunk, theirs)
    if store.head != theirs:
        _meet(store, view, report, theirs, forge_rules)
    view.seen.trunk = theirs
    return forge_rules


def _meet(store: Store, view: View, report: Synced, theirs: str, forge_rules: bool) -> None:
    repo, ours = store.repo, store.head
    earlier = (sha for sha in view.earlier_trunks if decisions.is_commit(store, sha))
    if repo.contains(theirs, ours):
        trunk.advance(store, ours, theirs, "sync")
    elif any(not repo.contains(theirs, sha) and repo.contains(ours, sha) for sha in earlier):
        # Pushing would bring back what someone took the trouble to remove.
        _Arrival(store, report, ours, theirs).follow("the remote's history was rewritten")
    elif forge_rules:
        _Arrival(store, report, ours, theirs).follow("only a pull request changes the trunk")
    elif not repo.contains(ours, theirs):
        _Arrival(store, report, ours, theirs).merge()


def _approval(store: Store, view: View, theirs: str) -> settings.Approval:
    """The remote's choice. Settings or rules that this program cannot use would stop every command."""
    objects, tree = store.objects, store.repo.tree(theirs)
    try:
        if objects.entry(tree, layout.RULES) != objects.entry(store.tree, layout.RULES):
            store.gate(theirs).load_rules()
        shared = objects.content(tree, layout.SETTINGS) or b""
        return settings.load(store.state, shared, cache_name="remote").approval
    except SkillgitError as error:
        hint = error.hint if error.code == "newer-format" else "mend it in another clone, and push"
        message = f"{view.remote.name}/{view.trunk_name} cannot be taken in: {error.message}"
        raise Refused(message, hint, code=error.code) from None


def _take_name(store: Store, name: str) -> None:
    """Give the trunk the name that the remote has for it."""
    old, new, head = store.trunk_ref, HEADS + name, store.head
    if old == new:
        return
    if store.refs.get(new) not in (None, head):
        message = f"the remote's trunk is {name}, and here that is another branch"
        raise Conflict(message, f"git -C {store.root} branch --move {name} old-{name}")
    store.refs.put(new, head, "sync")
    if store.refs.points_at("HEAD") == old:
        program.run(store.root, "symbolic-ref", "HEAD", new)
    replace_file(store.state / "trunk", os.fsencode(name) + b"\n")
    store.trunk, store.trunk_ref = name, new
    store.refs.move(old, head, None)
    store.notify(f"the trunk is now called {name}, as it is on the remote")


class _Salvaged(NamedTuple):
    """A proposal that is to keep something of ours, and what the report will say of it."""

    tip: str
    kind: Kind
    about: str
    message: str


class _Arrival:
    """The remote's trunk, `theirs`, meeting commits of ours that it lacks."""

    def __init__(self, store: Store, report: Synced, ours: str, theirs: str) -> None:
        self._store, self._repo, self._report = store, store.repo, report
        self._ours, self._theirs = ours, theirs
        self._tree = store.repo.tree(theirs)
        base = parts.common_tree(store, ours, theirs)
        self._merged = parts.merge_trees(store, base, self._tree, store.repo.tree(ours))
        self._proposed: dict[str, _Salvaged] = {}

    def merge(self) -> None:
        self._propose_conflicts()
        replayed = replay(self._store, self._ours, self._theirs, self._merged)
        for id in replayed.lost:
            self._record_loss(id)
        self._advance(replayed.tip)

    def follow(self, why: str) -> None:
        """Take the remote's trunk as it is, and propose what only ours has."""
        store = self._store
        self._propose_conflicts()
        ahead = parts.changed(store, self._tree, self._merged.tree)
        for about, group in (("memory", True), ("local", False)):
            if chosen := [part for part in ahead if part.is_fact == group]:
                names = some([part.name for part in chosen])
                self._propose(
                    "proposed",
                    chosen[0].name if len(chosen) == 1 and not group else about,
                    parts.entries(store, self._merged.tree, chosen),
                    f"Keep this machine's changes to {names}",
                    f"{why}, so this machine's changes to {names} are",
                )
        salvage.set_trunk_aside(store)
        for proposal in proposals.select(store):
            if proposal.merge_base and not self._repo.contains(self._theirs, proposal.merge_base):
                with self._report.noting("skipped", proposal.id, f"{proposal.id} keeps its old base"):
                    salvage.transplant(store, proposal, proposal.merge_base, self._theirs)
        self._advance(self._theirs)

    def _record_loss(self, id: str) -> None:
        """Reject a proposal that lost a conflict. While a step of the trunk applies it, that wins."""
        if not (lost := proposals.Reader(self._store).read(id)) or lost.state != "applied":
            return
        subjects = {*lost.skills, *lost.base}
        heirs = [heir for heir, salvaged in self._proposed.items() if salvaged.about in subjects]
        reason = f"{LOST}; this one went on as {some(heirs)}" if heirs else LOST
        decisions.record(self._store, lost, "rejected", reason, automatic=True)

    def _propose_conflicts(self) -> None:
        for part, version in self._merged.conflicts.items():
            self._propose(
                "conflict",
                part.name,
                version,
                f"Keep this machine's version of {part.name}\n\nAnother machine changed the same lines.",
                f"{part.name} changed here and on the remote, whose version stays; this machine's is",
            )

    def _propose(self, kind: Kind, about: str, changes: Entries, message: str, outcome: str) -> None:
        id = salvage.id_for(about, self._ours, changes)
        with self._report.noting("held", about, f"{outcome} kept only in commit {self._ours[:12]}"):
            if tip := salvage.commit(self._store, id, self._theirs, changes, message, "person"):
                self._proposed[id] = _Salvaged(tip, kind, about, f"{outcome} now proposal {id}")

    def _advance(self, new: str) -> None:
        """The proposals come first, so that no crash can leave the local version without one."""
        store = self._store
        made = {id: tip for id, (tip, *_) in self._proposed.items() if salvage.open_branch(store, id, tip)}
        try:
            trunk.advance(store, self._ours, new, "sync")
        except SkillgitError:
            for id, tip in made.items() if store.head == self._ours else ():
                store.refs.move(layout.KEPT + id, tip, None)
                store.refs.move(layout.BRANCHES + id, tip, None)
            raise
        for id, (_, kind, about, message) in self._proposed.items():
            self._report.note(kind, about, message, f"skillgit inspect {id}")
