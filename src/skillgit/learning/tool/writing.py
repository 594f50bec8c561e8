"""Turning an agent's writes into one proposal, and applying it where the policy allows."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from skillgit.errors import Conflict, Refused, SkillgitError, Stale
from skillgit.git.objects import EMPTY_TREE, Entry
from skillgit.learning import receipts
from skillgit.learning.chat import news
from skillgit.learning.receipts import Receipt
from skillgit.learning.tool import facts, limits, policy, reading
from skillgit.learning.tool.arguments import (
    Create,
    Delete,
    Edit,
    Patch,
    Remember,
    RemoveFile,
    SkillWrite,
    Write,
    WriteFile,
)
from skillgit.learning.tool.session import Session
from skillgit.library import catalog, layout, memory, proposals
from skillgit.library.changes import digest_of
from skillgit.library.draft import Draft
from skillgit.library.proposals import Proposal
from skillgit.skill import frontmatter, paths
from skillgit.skill.paths import SKILL_FILE


@dataclass(frozen=True)
class Written:
    proposal: Proposal
    waits: str = ""
    """Why it was not applied."""
    remarks: tuple[str, ...] = ()


def write(session: Session, actions: Sequence[Write], message: str) -> Written:
    policy.require_allowed(session, actions)
    library = session.library
    with library.writing():
        change = Change(session, actions)
        written = change.propose(message)
        if written.waits or not library.settings.evaluators:
            return change.apply(written)
    # Evaluators can take minutes, so they run without the lock.
    from skillgit.learning.upkeep import evaluating

    if not evaluating.passes(library, written.proposal):
        return Written(written.proposal, "an evaluator did not pass it", written.remarks)
    with library.writing():
        return change.apply(Written(written.proposal, change.why_it_waits(), written.remarks))


class Change:
    """Some writes on their way into the library. Make and use it while holding the library's lock."""

    def __init__(self, session: Session, actions: Sequence[Write]) -> None:
        self._session = session
        self._store = session.library.store
        self._trunk = self._store.tree
        self._created: set[str] = set()
        self._actions = [self._named(a) if isinstance(a, SkillWrite) else a for a in actions]
        self._writes = [action for action in self._actions if isinstance(action, SkillWrite)]
        self._skills = sorted({action.name for action in self._writes})
        self._seen = [receipt for name in self._skills for receipt in session.receipts(name)]
        self._remarks: list[str] = []
        self._doubt = ""

    def why_it_waits(self) -> str:
        return self._doubt or policy.why_it_waits(self._session, self._actions, self._skills)

    def propose(self, message: str) -> Written:
        store = self._store
        if repeated := self._drop_repeated_facts():
            return Written(repeated, "it was proposed before")
        revised, waits = self._to_revise(), self.why_it_waits()
        before = store.repo.tree(revised.merge_base) if revised else self._trunk
        earlier = set(store.refs.names(layout.BRANCHES))

        def edit(draft: Draft) -> None:
            start = draft.tree
            for action in self._actions:
                self._perform(draft, action, start)
            if revised and draft.tree == before:
                message = f"this would leave nothing in proposal {revised.id}"
                raise Conflict(message, "tell the user that they can reject it", code="no-change")
            self._check_limits(draft, before, start)
            if not revised:
                for name in () if waits else self._skills:
                    seen = [receipt for receipt in self._seen if receipt.skill == name]
                    self._doubt = self._doubt or policy.why_content_waits(store, draft.tree, name, seen)
                self._check_queue(draft, waits or self._doubt)

        onto = revised.id if revised else None
        proposal = self._session.library.propose(
            edit, origin=self._session.origin, onto=onto, message=message
        )
        tree = store.repo.tree(proposal.commit)
        for action in self._writes:
            if (version := store.skill_tree(tree, action.name)) != EMPTY_TREE:
                self._session.record(
                    Receipt(action.name, version, "wrote", action.path, proposal=proposal.id)
                )
        waits = waits or self._doubt
        if not waits and proposal.verdict != "pass":
            waits = "the scanner has findings"
        if not waits and proposal.id in earlier:
            waits = "it was left pending before"
        return Written(proposal, waits, tuple(self._remarks))

    def apply(self, written: Written) -> Written:
        if written.waits:
            return written
        store, remarks = self._store, list(written.remarks)
        listener = store.notify

        def overhear(text: str) -> None:
            remarks.append(f"For the user: {text}.")
            news.post(store.state, text)
            listener(text)

        store.notify = overhear
        try:
            applied = self._session.library.approve(
                written.proposal.id, written.proposal.commit, automatic=True
            )
        except SkillgitError as error:
            return Written(self._session.library.inspect(written.proposal.id), error.message, tuple(remarks))
        finally:
            store.notify = listener
        if len(self._skills) == 1 and isinstance(self._actions[0], Create):
            described = catalog.read_skill_file(store, self._version(store.tree, self._skills[0])).description
            news.announce(store.state, applied, "learned", described)
        else:
            news.announce(store.state, applied, "updated", applied.message)
        return Written(applied, "", tuple(remarks))

    def _named(self, action: SkillWrite) -> SkillWrite:
        """The action with `learned_prefix` in its name and in the frontmatter that it writes."""
        prefix = self._store.settings.learned_prefix
        if not prefix:
            return action
        if isinstance(action, Create):
            paths.check_new_name(action.name)
            name = prefix + action.name.removeprefix(prefix)
            self._created.add(name)
        else:
            fresh = prefix + action.name in self._created
            name = prefix + action.name if fresh else self._session.resolve(action.name)
        update = {"name": name}
        if isinstance(action, Create | Edit) and name.startswith(prefix):
            with contextlib.suppress(Refused):  # the gate says what is wrong with it
                if (
                    frontmatter.read(data := action.content.encode()).fields.get("name")
                    == name[len(prefix) :]
                ):
                    update["content"] = frontmatter.with_name(data, name).decode()
        return action.model_copy(update=update)

    def _drop_repeated_facts(self) -> Proposal | None:
        """Leave out the facts that are already waiting. If nothing else is left, their proposal."""
        waiting = None
        for action in [action for action in self._actions if isinstance(action, Remember)]:
            if action.content.strip() and (found := facts.earlier_proposal(self._store, action.content)):
                waiting = found
                self._actions.remove(action)
        return None if self._actions else waiting

    def _to_revise(self) -> Proposal | None:
        """The pending proposal that these writes continue, unless they would wipe out text unseen."""
        if len(self._skills) != 1 or not (waiting := self._session.pending(name := self._skills[0])):
            return None
        proposed, approved = (
            self._version(t, name) for t in (self._store.repo.tree(waiting.commit), self._trunk)
        )
        for action in self._writes:
            if action.replaces and approved != EMPTY_TREE:
                known = {approved, *(receipt.tree for receipt in self._seen)}
                if self._file(proposed, action.path) not in (self._file(v, action.path) for v in known):
                    return None
        return waiting

    def _perform(self, draft: Draft, action: Write, start: str) -> None:
        if isinstance(action, SkillWrite) and not isinstance(action, Create):
            paths.check_path(action.path.removesuffix("/"))
            if (version := self._version(start, action.name)) != EMPTY_TREE:
                if (entry := self._file(version, action.path.removesuffix("/"))) and entry.is_tree:
                    hint = f"name one file in it; view {action.name} lists them"
                    raise Refused(f"{action.path} is a folder", hint, code="invalid-path")
                self._require_receipt(action, start)
        match action:
            case Remember():
                facts.refuse_credentials(action.content)
                memory.remember(self._store, draft, action.content)
            case Create():
                if draft.has(action.name) and self._version(self._trunk, action.name) == EMPTY_TREE:
                    draft.edit(action.name, action.content)
                else:
                    draft.create(action.name, action.content)
            case Edit():
                draft.edit(action.name, action.content)
            case Patch():
                draft.patch(action.name, action.find, action.replace, action.path)
            case WriteFile():
                is_new = not self._file(self._version(draft.tree, action.name), action.path)
                draft.write(action.name, action.path, action.content)
                if is_new:
                    limits.check_new_file(action.path)
            case RemoveFile():
                draft.remove(action.name, action.path)
            case Delete():
                draft.remove(action.name)

    def _require_receipt(self, action: SkillWrite, start: str) -> None:
        """Bind a write to the blobs that its author saw: the approved ones, or those being revised."""
        name = action.name
        current = [self._version(tree, name) for tree in (start, self._trunk)]
        for path in dict.fromkeys((action.path, SKILL_FILE)):
            how = f"view {name}" if path == SKILL_FILE else f"view {name} with `file_path: {path}`"
            how += " with `pending: true`" * (current[1] == EMPTY_TREE)
            if not (receipt := receipts.covering(self._seen, name, path)):
                if self._session.origin == "review":
                    return
                message = f"this conversation has not used {name}, so it cannot change it"
                raise Refused(message, f"{how}, then make the change", code="no-receipt")
            seen = self._file(receipt.tree, path)
            if receipt.tree not in self._store.objects or all(seen != self._file(v, path) for v in current):
                self._explain(receipt, how)
                raise Stale(
                    f"{name}/{path} has changed since you read it", f"{how} again, then redo the change"
                )

    def _explain(self, receipt: Receipt, how: str) -> None:
        """Raise the cause of an outdated receipt, where it is more than someone else's edit."""
        name, id = receipt.skill, receipt.proposal
        readable = self._version(reading.approved_root(self._store, name) or EMPTY_TREE, name)
        if readable != self._version(self._trunk, name):
            raise reading.held_back(f"a newer version of {name}")
        earlier = proposals.Reader(self._store).read(id) if receipt.how == "wrote" else None
        if earlier and earlier.state in ("rejected", "quarantined"):
            why = f": {earlier.reason}" if earlier.reason else ""
            raise Stale(
                f"your proposal {id} was {earlier.state}{why}", f"{how} again to see what it says now"
            )

    def _check_limits(self, draft: Draft, before: str, start: str) -> None:
        store = self._store
        limits.check_size(store, before, draft.tree)
        had = {name for name in self._skills if self._version(start, name) != EMPTY_TREE}
        has = set(filter(draft.has, self._skills))
        for name in has:
            limits.check_description(store, start, draft.tree, name)
        limits.check_room_for_skills(store, len(has) - len(had))
        for name in sorted(has - had):
            try:
                self._remarks += filter(None, [limits.check_not_duplicate(store, draft.tree, name)])
            except Conflict as twin:
                # Siblings written from one template look like duplicates, so the user may overrule this.
                if self._session.origin != "agent" or not all(action.requested for action in self._writes):
                    raise
                self._doubt = twin.message

    def _check_queue(self, draft: Draft, waits: str) -> None:
        """A full queue stops only what would make it longer."""
        store = self._store
        if (waiting := limits.full_queue(store)) is None:
            return
        digest = digest_of(store.objects.changed_files(self._trunk, draft.tree))
        if any(proposal.digest == digest and proposal.state == "pending" for proposal in waiting):
            return
        verdict = store.gate().check(self._trunk, draft.tree, by_agent=True).verdict
        if verdict == "review" or (verdict == "pass" and (waits or store.settings.evaluators)):
            raise limits.queue_refusal(store, len(waiting))

    def _version(self, tree: str, name: str) -> str:
        return self._store.skill_tree(tree, name) if "/" not in name else EMPTY_TREE

    def _file(self, version: str, path: str) -> Entry | None:
        return self._store.objects.entry(version, path) if version in self._store.objects else None
