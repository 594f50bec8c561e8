"""Publishing: giving each target a real copy of every skill that is approved and passes the gate."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import Conflict, NotFound, Refused, SkillgitError
from skillgit.git.objects import EMPTY_TREE, subtree
from skillgit.library import catalog, history, layout
from skillgit.library.changes import changed_skills
from skillgit.library.notices import Kind, Notice, blocked_notice, clash_notice, failure_notice
from skillgit.library.store import PUBLISHING, TRUNK_MOVED, Store
from skillgit.library.target import Copy, Target, is_untouched, targets
from skillgit.skill import paths

if TYPE_CHECKING:
    from skillgit.library.gate import Gate


@dataclass(frozen=True)
class Published:
    updated: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    def enforce(self) -> None:
        """Raise if a skill was held back, or a target could not be written."""
        if findings := [found for notice in self.notices for found in notice.findings]:
            from skillgit.library.gate import Blocked

            raise Blocked(findings)
        for notice in self.notices:
            if notice.kind == "failed":
                raise SkillgitError(notice.message, notice.hint, code="io")


def catch_up(store: Store, also: Collection[str] = ()) -> Published:
    """Publish what changed since last time, as part of another command, and pass on the notices."""
    report = publish(store, everything=False, also=also)
    for notice in report.notices:
        store.notify(f"{notice.message}; {notice.hint}" if notice.hint else notice.message)
    return report


def publish(store: Store, *, everything: bool = True, also: Collection[str] = ()) -> Published:
    """Bring the targets up to date: `everything`, or only what changed and the skills in `also`."""
    from skillgit.library import memory

    with store.writing():
        flag = store.state / PUBLISHING
        everything = everything or flag.exists()
        flag.touch()
        (store.state / TRUNK_MOVED).unlink(missing_ok=True)
        publisher = Publisher(store)
        for target in targets(store):
            try:
                publisher.publish_to(target, everything, also)
            except (OSError, SkillgitError) as error:
                publisher.report.notices.append(failure_notice(target.path, error))
            finally:
                target.close()
        publisher.report.notices.extend(memory.publish(store, publisher.live, everything))
        store.published.put("live", publisher.live)
        flag.unlink(missing_ok=True)
        report = publisher.report
        return Published(sorted(set(report.updated)), sorted(set(report.removed)), report.notices)


class Publisher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.live = store.live
        self._tree = store.repo.tree(self.live)
        self.report = Published()
        self._held: set[str] = set()

    @cached_property
    def _gate(self) -> Gate:
        return self._store.gate(self.live)

    def publish_to(self, target: Target, everything: bool, also: Collection[str]) -> None:
        store = self._store
        since = None if everything else target.published_tree
        if since and len({store.objects.entry(tree, layout.RULES) for tree in (since, self._tree)}) > 1:
            since = None
        wanted = self._changed(since, also) if since else None
        if wanted is None:
            copies, folder = target.copies(), store.folder(self._tree, layout.SKILLS)
            wanted = dict.fromkeys(copies, EMPTY_TREE)
            wanted |= {
                name: subtree(entry) for name, entry in store.objects.children(folder) if name[0] != "."
            }
        else:
            copies = target.copies(filter(paths.is_skill_name, wanted))
        if not wanted:
            return
        for parked, old, new in target.leftovers():
            self._settle(target, parked, old, new)

        done: dict[str, Copy | None] = {}
        finished = None
        try:
            # Removals go last, so that a renamed skill's ignored files have somewhere to go.
            for count, name in enumerate(sorted(wanted, key=lambda name: (wanted[name] == EMPTY_TREE, name))):
                store.progress("Publishing", count + 1, len(wanted))
                if wanted[name] != EMPTY_TREE:
                    self._update(target, name, wanted[name], copies.get(name), done)
                elif name in copies:
                    self._remove(target, copies[name], done)
            finished = self._tree
        finally:
            target.record(done, finished)

    def _changed(self, since: str, also: Collection[str]) -> dict[str, str] | None:
        """The trees of the skills that differ from `since`; None if git has pruned part of it."""
        try:
            names = {*changed_skills(self._store.objects, since, self._tree), *also}
        except NotFound:
            return None
        return {name: self._store.skill_tree(self._tree, name) for name in names}

    def _update(
        self, target: Target, name: str, tree: str, copy: Copy | None, done: dict[str, Copy | None]
    ) -> None:
        source = self.live
        if not (copy and copy.tree == tree) and (findings := self._gate.blocks(name, self._tree)):
            usable = copy and copy.tree in self._store.objects
            good = (copy.tree, copy.source) if copy and usable else self._last_good(name)
            if name not in self._held:
                self._held.add(name)
                self.report.notices.append(blocked_notice(name, findings, bool(good or copy)))
            if not good:
                return
            tree, source = good
        if copy and copy.tree == tree and target.is_intact(copy):
            return
        folder = target.path / name
        if folder.is_symlink() or folder.is_file() or (not copy and folder.exists()):
            # A folder whose every byte the library holds loses nothing by becoming ours.
            imported = catalog.read_meta(self._store, self._tree, name).source_tree
            held = target.holds(folder, tree, imported, as_imported=True)
            if folder.is_symlink() or not held:
                ours = [other.path / name for other in targets(self._store)]
                if held != tree and not (folder.is_symlink() and folder.resolve() in ours):
                    self.report.notices.append(clash_notice(folder))
                return
            done[name] = copy = target.adopt(name, held, source)
            if target.holds(folder, tree):
                return
        done[name], parked = target.swap_in(name, tree, source, copy)
        self.report.updated.append(name)
        if parked:
            self._settle(target, parked, copy, tree)

    def _remove(self, target: Target, copy: Copy, done: dict[str, Copy | None]) -> None:
        folder = target.path / copy.name
        if folder.is_dir() and not folder.is_symlink():
            parked = target.swap_out(copy)
            self._settle(target, parked, copy, "", [new for new in done.values() if new])
            self.report.removed.append(copy.name)
        done[copy.name] = None

    def _settle(
        self, target: Target, parked: Path, copy: Copy | None, new: str, arrivals: Collection[Copy] = ()
    ) -> None:
        """Save what a person put in a displaced folder, then delete it."""
        from skillgit.library import drift, folders

        store, name = self._store, parked.name
        where = str(target.path / name)
        untouched = copy and is_untouched(str(parked), copy)
        heir = self._renamed(copy, arrivals) if copy and arrivals and folders.ignored(parked) else name
        if place := drift.carry_ignored(store, parked, target.path / heir):
            self._note("rescued", name, str(place), f"the local files of {where} were moved to {place}")
        if not (untouched or target.holds(parked, new, copy.tree if copy else "", as_imported=True)):
            try:
                if id := drift.capture(store, parked, copy):
                    self._note("captured", name, where, f"an edit to {where} is now proposal {id}", id)
            except (Refused, Conflict) as error:  # after a disk error it stays parked, for the next try
                place = drift.rescue(store, parked, name)
                self._note("rescued", name, str(place), f"an edit to {where} was moved to {place}: {error}")
        target.discard(parked)

    def _note(self, kind: Kind, name: str, path: str, message: str, id: str = "") -> None:
        self.report.notices.append(Notice(kind, name, path, message, id and f"skillgit inspect {id}"))

    def _renamed(self, gone: Copy, arrivals: Collection[Copy]) -> str:
        """The new name of a skill that left: that of an arrival with the same body."""
        if gone.tree not in self._store.objects:
            return gone.name
        body = catalog.read_skill_file(self._store, gone.tree).body
        same = (new.name for new in arrivals if catalog.read_skill_file(self._store, new.tree).body == body)
        return next(same, gone.name)

    def _last_good(self, name: str) -> tuple[str, str] | None:
        """The newest version that the gate passes, and its commit, since the skill was last added."""
        for step in history.log(self._store, name):
            if self._store.repo.contains(self.live, step.commit):
                root = self._store.repo.tree(step.commit)
                if (tree := self._store.skill_tree(root, name)) == EMPTY_TREE:
                    break
                if not self._gate.blocks(name, root):
                    return tree, step.commit
        return None
