"""Bringing the remote's trunk into this machine's."""

from __future__ import annotations

import os
import re

from skillgit.errors import Conflict, Refused, SkillgitError
from skillgit.git import program
from skillgit.git.remote import HEADS
from skillgit.git.repository import Commit
from skillgit.library import decisions, layout, messages, proposals, settings, trunk
from skillgit.library.disk import replace_file
from skillgit.library.store import Store
from skillgit.library.sync import parts, salvage
from skillgit.library.sync.parts import Entries, Part
from skillgit.library.sync.report import Kind, Synced
from skillgit.library.sync.views import View

_CARRIED = ("proposal", "skill", "origin", "approval")


def take_in(store: Store, view: View, report: Synced) -> bool:
    """Move the trunk so that it holds the remote's. Says whether only the forge may change the remote's."""
    if not (theirs := view.trunk):
        return False
    forge_rules = _approval(store, view, theirs) == "pull-request"
    _take_name(store, view.trunk_name)
    view.track(store.trunk, theirs)
    repo, ours = store.repo, store.head
    earlier = (sha for sha in set(view.earlier_trunks) if sha and decisions.is_commit(store, sha))
    if ours != theirs and repo.contains(theirs, ours):
        trunk.advance(store, ours, theirs, "sync")
    elif ours != theirs and any(
        not repo.contains(theirs, sha) and repo.contains(ours, sha) for sha in earlier
    ):
        # Pushing would bring back what someone took the trouble to remove.
        _Arrival(store, report, ours, theirs).follow("the remote's history was rewritten")
    elif ours != theirs and forge_rules:
        _Arrival(store, report, ours, theirs).follow("only a pull request changes the trunk")
    elif not repo.contains(ours, theirs):
        _Arrival(store, report, ours, theirs).merge()
    view.seen.trunk = theirs
    return forge_rules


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


class _Arrival:
    """The remote's trunk, `theirs`, meeting commits of ours that it lacks."""

    def __init__(self, store: Store, report: Synced, ours: str, theirs: str) -> None:
        self._store, self._repo, self._report = store, store.repo, report
        self._ours, self._theirs = ours, theirs
        self._tree = store.repo.tree(theirs)
        base = parts.common_tree(store, ours, theirs)
        self._merged = parts.merge_trees(store, base, self._tree, store.repo.tree(ours))
        self._proposed: dict[str, tuple[str, Kind, str, str]] = {}

    def merge(self) -> None:
        self._propose_conflicts()
        self._advance(self._replay())

    def follow(self, why: str) -> None:
        """Take the remote's trunk as it is, and propose what only ours has."""
        store = self._store
        self._propose_conflicts()
        ahead = parts.changed(store, self._tree, self._merged.tree)
        for about, group in (("memory", True), ("local", False)):
            if chosen := [part for part in ahead if part.is_fact == group]:
                names = ", ".join(part.name for part in chosen[:5]) + ", ..." * (len(chosen) > 5)
                self._propose(
                    "proposed",
                    chosen[0].name if len(chosen) == 1 and not group else about,
                    parts.entries(store, self._merged.tree, chosen),
                    f"Keep this machine's changes to {names}",
                    f"{why}, so this machine's changes to {names} are",
                )
        salvage.set_aside(store, self._ours)
        for proposal in proposals.select(store):
            if proposal.merge_base and not self._repo.contains(self._theirs, proposal.merge_base):
                self._transplant(proposal)
        self._advance(self._theirs)

    def _replay(self) -> str:
        """Merge our steps one by one onto theirs. Every step then stays a step of the trunk, on every
        machine, to be listed and rolled back alone; a single merge would hide one side's behind it."""
        store, repo, conflicts = self._store, self._repo, self._merged.conflicts
        steps: list[tuple[Commit, str, list[Part]]] = []
        for step in repo.first_parents(self._ours):
            if repo.contains(self._theirs, step.sha):
                break
            before = repo.tree([*step.parents, None][0])
            touched = [p for p in parts.changed(store, before, step.tree) if p not in conflicts]
            steps.insert(0, (step, before, touched))
        last_touch = {part: step.sha for step, _, touched in steps for part in touched}
        tip, tree = self._theirs, self._tree
        renamed: dict[str, str] = {}
        for step, before, touched in steps:
            previous = tree
            tree = parts.merge_trees(store, before, tree, step.tree, only=touched).tree
            finished = [part for part in touched if last_touch[part] == step.sha]
            tree = store.objects.edit(tree, parts.entries(store, self._merged.tree, finished))
            words, trailers = messages.split(step.message)
            is_new = "proposal" in trailers and not repo.contains(self._theirs, [step.sha, *step.parents][-1])
            if tree != previous or is_new:
                words = re.sub("[0-9a-f]{40}", lambda sha: renamed.get(sha[0], sha[0]), words)
                if lost := [p.name for p in parts.changed(store, before, step.tree) if p in conflicts]:
                    words += (
                        f"\n\nAnother machine's version of {', '.join(lost)} stays; this one was proposed."
                    )
                carried = {key: trailers[key] for key in _CARRIED if key in trailers}
                text = messages.compose(store.gate().mask(words), **carried, synced=step.sha)
                renamed[step.sha] = tip = repo.write_commit(tree, [tip, step.sha], text)
        if self._ours in renamed and tree == self._merged.tree:
            return tip
        text = messages.compose("Merge another machine's trunk", synced=self._ours)
        return repo.write_commit(self._merged.tree, [tip, self._ours], text)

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
        try:
            if tip := salvage.commit(self._store, id, self._theirs, changes, message, "person"):
                self._proposed[id] = tip, kind, about, f"{outcome} now proposal {id}"
        except Refused as error:
            self._report.failed("held", about, f"{outcome} kept only in commit {self._ours[:12]}", error)

    def _transplant(self, proposal: proposals.Proposal) -> None:
        """Rebuild a proposal on the remote's trunk, or it would carry the commits that are leaving ours."""
        store, repo = self._store, self._repo
        merged = parts.merge_trees(
            store, repo.tree(proposal.merge_base), self._tree, repo.tree(proposal.commit)
        )
        changes = parts.entries(store, merged.tree, parts.changed(store, self._tree, merged.tree))
        for version in merged.conflicts.values():
            changes |= version
        try:
            tip = salvage.commit(store, proposal.id, self._theirs, changes, proposal.message, proposal.origin)
        except Refused as error:
            self._report.failed("skipped", proposal.id, f"{proposal.id} keeps its old base", error)
            return
        if tip:
            salvage.set_aside(store, proposal.commit)
            trunk.move_branch(store, layout.BRANCHES + proposal.id, proposal.commit, tip, "sync")
            store.refs.put(layout.KEPT + proposal.id, tip)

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
