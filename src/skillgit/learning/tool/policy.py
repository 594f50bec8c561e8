"""What an agent may write, and what it may apply."""

import os
from collections.abc import Collection, Sequence

from skillgit.errors import Refused
from skillgit.git.objects import EMPTY_TREE, as_entry
from skillgit.learning.receipts import Receipt
from skillgit.learning.tool.arguments import Delete, Remember, Write
from skillgit.learning.tool.reading import SHIPPED
from skillgit.learning.tool.session import Session
from skillgit.library import catalog, history, layout, lines, proposals
from skillgit.library.messages import AGENTS
from skillgit.library.store import Store


def require_allowed(session: Session, actions: Sequence[Write]) -> None:
    # `learn` is a person's own command, and it is the one caller that may not apply.
    asked = not session.may_apply or (session.origin == "agent" and all(a.requested for a in actions))
    if session.library.settings.mode == "off" and not asked:
        hint = (
            "go on without saving; only if the user asked for this change, repeat it with `requested: true`"
        )
        raise Refused("learning is off in this library", hint, code="mode-off")


def why_it_waits(session: Session, actions: Sequence[Write], skills: Collection[str]) -> str:
    """Why these writes need a person whatever the gate says; empty if a `pass` is enough."""
    store = session.library.store
    if any(isinstance(action, Remember) for action in actions):
        return "facts always need approval"
    if any(isinstance(action, Delete) for action in actions):
        return "removing a skill always needs approval"
    if store.settings.approval == "pull-request":
        return "this library takes changes only by pull request"
    if store.settings.mode != "auto":
        return f"the mode is {store.settings.mode}"
    if not session.may_apply:
        return "it was asked for as a proposal"
    tree = store.tree
    for name in skills:
        # The guidance sends every conversation to these, so no agent may write them for the others.
        if name == "skill-creator" or name.startswith("skillgit-") or name in os.listdir(SHIPPED):
            return f"skillgit itself tells agents to follow {name}"
        if store.skill_tree(tree, name) == EMPTY_TREE:
            if history.log(store, name, limit=1) or _was_turned_down(store, name):
                return f"a person has removed or turned down a skill called {name} before"
        elif (about := catalog.read_meta(store, tree, name)).owner != "agent":
            return f"{name} belongs to a person"
        elif about.pinned:
            return f"{name} is pinned"
        elif not session.has_used(name):
            return f"the conversation did not use {name}"
    return ""


def why_content_waits(store: Store, tree: str, name: str, seen: Sequence[Receipt]) -> str:
    """Why a draft of the trunk needs a person, given what came before it; empty if it does not."""
    for waiting in proposals.select(store, about=name):
        before, after = store.repo.tree(waiting.merge_base), store.repo.tree(waiting.commit)
        if (
            waiting.origin in AGENTS
            and store.skill_tree(after, name) != EMPTY_TREE
            and lines.overlap(lines.changed(store, before, after), lines.changed(store, store.tree, tree))
        ):
            return f"it repeats part of {waiting.id}, which was left pending"
    if any(receipt.how == "wrote" for receipt in seen) and seen[0].tree in store.objects:
        first, now = (
            store.objects.edit(EMPTY_TREE, {layout.skill_path(name): as_entry(version)})
            for version in (seen[0].tree, store.skill_tree(tree, name))
        )
        findings = store.gate().check_skill(name, first, now, by_agent=True).findings
        if any(found.rule == "edit-drops-most" for found in findings):
            return f"with its earlier edits, this conversation drops most of {name}"
    return ""


def _was_turned_down(store: Store, name: str) -> bool:
    return any(name in p.skills for p in proposals.select(store, ["rejected", "quarantined"], about=name))
