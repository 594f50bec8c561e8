"""`Library`: every verb, typed. Each imports what it needs when called, so that a command starts quickly."""

import builtins
import os
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self, Unpack

from skillgit.errors import BadUsage, NotFound
from skillgit.library import locate
from skillgit.library.store import Notify, Progress, Store

if TYPE_CHECKING:
    from skillgit.library.catalog import Content, Skill
    from skillgit.library.comparing import FileChange, Revision
    from skillgit.library.direct import Outcome
    from skillgit.library.doctor import Check
    from skillgit.library.draft import Draft, Source
    from skillgit.library.history import Change
    from skillgit.library.importing import Imported
    from skillgit.library.memory import Fact
    from skillgit.library.meta import Owner
    from skillgit.library.proposals import Proposal, State
    from skillgit.library.proposing import Options
    from skillgit.library.publishing import Published
    from skillgit.library.settings import Approval, Settings
    from skillgit.library.status import Status
    from skillgit.library.sync.pull_requests import PullRequest
    from skillgit.library.sync.report import Synced
    from skillgit.library.waiving import Waived

Folder = str | os.PathLike[str]


class Library:
    """A library of skills. Any number of processes may share one; give each thread its own object.

    Without `path`, it is the one that the command line would use. `notify` hears of what happens on
    the side, such as drift being captured, and `progress` of long tasks: a title, a count and a total.
    """

    def __init__(
        self, path: Folder | None = None, *, notify: Notify | None = None, progress: Progress | None = None
    ) -> None:
        self.path = locate.locate(path)
        self._listeners = notify, progress
        self._store: Store | None = None

    @classmethod
    def init(
        cls,
        path: Folder,
        targets: Sequence[str | Path] = (),
        approval: Approval | None = None,
        *,
        notify: Notify | None = None,
        progress: Progress | None = None,
    ) -> Self:
        """Create a library, or make one of an existing repository."""
        from skillgit.library import setup

        root = Path(os.path.abspath(os.path.expanduser(path)))
        setup.init(root, targets, approval, notify, progress)
        return cls(root, notify=notify, progress=progress)

    @classmethod
    def clone(
        cls,
        url: str,
        path: Folder | None = None,
        targets: Sequence[str | Path] = (),
        approval: Approval | None = None,
        *,
        notify: Notify | None = None,
        progress: Progress | None = None,
    ) -> Self:
        """Make a library of a remote one, or join the library at `path` to it."""
        from skillgit.library.sync import cloning

        root = cloning.clone(url, path, targets, notify, progress, approval)
        return cls(root, notify=notify, progress=progress)

    @property
    def exists(self) -> bool:
        """False only for the default library, until the first write creates it."""
        return self._store is not None or locate.is_library(self.path)

    @property
    def store(self) -> Store:
        """The open repository, for skillgit's own layers. Not part of the stable API."""
        store = self.unchecked_store
        store.tidy()
        store.require_readable()
        return store

    @property
    def unchecked_store(self) -> Store:
        """`store`, even if its settings cannot be read: for finding and mending that."""
        if self._store is None:
            if not self.exists:
                hint = "skillgit init, or skillgit import FOLDER"
                raise NotFound(f"there is no library at {self.path} yet", hint, code="no-library")
            self._store = Store(self.path, *self._listeners)
            self._store.after_write = self.after_write
        return self._store

    def created(self) -> Store:
        """`store`, creating the default library if need be."""
        if not self.exists:
            from skillgit.library import setup

            setup.init(self.path, (), None, *self._listeners)
        return self.store

    def after_write(self) -> None:
        """Called when a write has let go of the lock. For the layers above, which keep files of their own."""

    def writing(self) -> AbstractContextManager[None]:
        """Hold the library's lock across several calls."""
        return self.created().writing()

    # Reading

    @property
    def settings(self) -> Settings:
        from skillgit.library.settings import Settings

        return self.store.settings if self.exists else Settings()

    def list(
        self, *, owner: Owner | None = None, offset: int = 0, limit: int | None = None
    ) -> builtins.list[Skill]:
        from skillgit.library import catalog

        return catalog.skills(self.store, owner, offset, limit) if self.exists else []

    def count(self, *, owner: Owner | None = None) -> int:
        from skillgit.library import catalog

        return catalog.count(self.store, owner) if self.exists else 0

    def skill(self, name: str) -> Skill:
        from skillgit.library import catalog

        return catalog.skill(self.store, name)

    def show(self, skill: str, path: str = "SKILL.md", *, revision: str | None = None) -> Content:
        from skillgit.library import catalog

        store = self.store
        commit = store.head if revision is None else store.repo.resolve(revision)
        return catalog.show(store, skill, path, store.repo.tree(commit))

    def search(self, query: str, limit: int = 20) -> builtins.list[Skill]:
        from skillgit.library import catalog

        return catalog.search(self.store, query, limit) if self.exists else []

    def log(self, skill: str | None = None, limit: int | None = None) -> builtins.list[Change]:
        """The trunk's steps, newest first."""
        from skillgit.library import history

        steps = history.log(self.store, skill, limit) if self.exists or skill else []
        if skill is not None and not steps:
            self.skill(skill)
        return steps

    def status(self) -> Status:
        from skillgit.library import status

        return status.status(self.store)

    def doctor(self) -> builtins.list[Check]:
        from skillgit.library import doctor

        return list(doctor.checks(self.unchecked_store))

    def proposals(
        self, state: State | Collection[State] | Literal["all"] | None = None
    ) -> builtins.list[Proposal]:
        """Proposals, oldest first; by default the pending and stale ones."""
        from skillgit.library import proposals

        wanted = [state] if isinstance(state, str) else state or proposals.OPEN
        if unknown := set(wanted) - {"all", *proposals.STATES}:
            raise BadUsage(f"{unknown.pop()!r} is not a state", f"use {', '.join(proposals.STATES)} or all")
        states = [known for known in proposals.STATES if known in wanted or "all" in wanted]
        return proposals.select(self.store, states) if self.exists else []

    def inspect(self, id: str) -> Proposal:
        from skillgit.library import proposals

        return proposals.find(self.store, id)

    def diff(self, proposal: Proposal, paths: Sequence[str] | None = None) -> builtins.list[FileChange]:
        """What the proposal changes, at exactly the commit that this object names: all of it, or `paths`."""
        from skillgit.library import comparing

        return comparing.of_proposal(self.store, proposal, paths)

    def editable(self, proposal: Proposal) -> builtins.list[tuple[str, str]]:
        """The skills and paths that a reviewer could edit in a proposal, the changed files first."""
        from skillgit.library import comparing

        return comparing.editable(self.store, proposal)

    def revisions(self, proposal: Proposal) -> builtins.list[Revision]:
        from skillgit.library import comparing

        return comparing.revisions(self.store, proposal)

    def compare(self, old: str | None, new: str, skill: str | None = None) -> builtins.list[FileChange]:
        """The files that differ between two revisions: all, or those of one skill."""
        from skillgit.library import comparing

        repo = self.store.repo
        return comparing.compare(self.store, old and repo.resolve(old), repo.resolve(new), skill)

    def memory(self) -> builtins.list[Fact]:
        from skillgit.library import memory

        return memory.facts(self.store, self.store.tree) if self.exists else []

    # Proposing

    def propose(self, edit: Callable[[Draft], object], **options: Unpack[Options]) -> Proposal:
        """Propose whatever `edit` does to a draft of the library, as one commit."""
        from skillgit.library import proposing

        return proposing.propose(self.created(), edit, options)

    def propose_create(self, skill: str, content: Source, **options: Unpack[Options]) -> Proposal:
        return self.propose(lambda draft: draft.create(skill, content), **options)

    def propose_edit(self, skill: str, content: Source, **options: Unpack[Options]) -> Proposal:
        return self.propose(lambda draft: draft.edit(skill, content), **options)

    def propose_patch(
        self, skill: str, find: str, replace: str, path: str = "SKILL.md", **options: Unpack[Options]
    ) -> Proposal:
        return self.propose(lambda draft: draft.patch(skill, find, replace, path), **options)

    def propose_write(self, skill: str, path: str, content: Source, **options: Unpack[Options]) -> Proposal:
        return self.propose(lambda draft: draft.write(skill, path, content), **options)

    def propose_remove(self, skill: str, path: str | None = None, **options: Unpack[Options]) -> Proposal:
        return self.propose(lambda draft: draft.remove(skill, path), **options)

    def propose_rename(self, old: str, new: str, **options: Unpack[Options]) -> Proposal:
        return self.propose(lambda draft: draft.rename(old, new), **options)

    def propose_apply(self, diff: Source, **options: Unpack[Options]) -> Proposal:
        return self.propose(lambda draft: draft.apply(diff), **options)

    def remember(self, text: str, **options: Unpack[Options]) -> Proposal:
        from skillgit.library import memory

        return self.propose(lambda draft: memory.remember(self.store, draft, text), **options)

    def forget(self, id: str, **options: Unpack[Options]) -> Proposal:
        from skillgit.library import memory

        return self.propose(lambda draft: memory.forget(self.store, draft, id), **options)

    def import_(
        self,
        source: Folder,
        *,
        name: str | None = None,
        approve: bool = False,
        waive: Sequence[str] = (),
        reason: str | None = None,
    ) -> Imported:
        """Propose the skills of a folder or git URL. Those that cannot come are in `left_out`."""
        from skillgit.library import importing

        return importing.import_skills(self.created(), os.fspath(source), name, approve, waive, reason)

    # Deciding

    def approve(self, id: str, expect: str | None = None, *, automatic: bool = False) -> Proposal:
        """Merge and publish. `expect` is the commit that was reviewed; `automatic` demands a `pass`."""
        from skillgit.library import deciding

        return deciding.approve(self.store, id, expect, automatic=automatic)

    def reject(self, id: str, reason: str = "", expect: str | None = None) -> Proposal:
        from skillgit.library import deciding

        return deciding.close(self.store, id, "rejected", reason, expect)

    def quarantine(self, id: str, reason: str = "", expect: str | None = None) -> Proposal:
        from skillgit.library import deciding

        return deciding.close(self.store, id, "quarantined", reason, expect)

    def reopen(self, id: str) -> Proposal:
        from skillgit.library import deciding

        return deciding.reopen(self.store, id)

    def rebase(self, id: str) -> Proposal:
        from skillgit.library import deciding

        return deciding.rebase(self.store, id)

    def rollback(self, skill_or_id: str, to: str | None = None) -> Change | Proposal:
        """Revert a skill's last change or one proposal; where a forge approves, propose that."""
        from skillgit.library import rollback

        return rollback.rollback(self.store, skill_or_id, to)

    def waive(self, fingerprint: str, reason: str) -> Waived:
        from skillgit.library import waiving

        return waiving.waive(self.store, fingerprint, reason)

    # Keeping

    def own(self, skill: str, owner: Owner) -> Outcome:
        from skillgit.library import direct

        if owner not in ("person", "agent"):
            raise BadUsage(f"{owner!r} is not an owner", "use person or agent")
        message = f"Give {skill} to {'agents' if owner == 'agent' else 'a person'}"
        return direct.set_meta(self.store, skill, message, owner=owner)

    def pin(self, skill: str) -> Outcome:
        from skillgit.library import direct

        return direct.set_meta(self.store, skill, f"Pin {skill}", pinned=True)

    def unpin(self, skill: str) -> Outcome:
        from skillgit.library import direct

        return direct.set_meta(self.store, skill, f"Unpin {skill}", pinned=False)

    def config(self, key: str, value: object) -> Outcome:
        """Change a setting, or restore its default for None. `settings` reads them."""
        from skillgit.library import direct

        return direct.configure(self.created(), key, value)

    def publish(self) -> Published:
        """Make every target match the trunk, capturing drift first."""
        from skillgit.library import deciding, publishing

        with self.writing():
            deciding.record_plain_git(self.store)
            return publishing.publish(self.store)

    # Sharing

    def sync(self) -> Synced:
        """Fetch, gate, merge, publish and push."""
        from skillgit.library.sync import syncing

        return syncing.sync(self.store)

    def pr(self, id: str, expect: str | None = None) -> PullRequest:
        """Push a proposal's branch, and open or update its pull request."""
        from skillgit.library.sync import pull_requests

        return pull_requests.send(self.store, id, expect)
