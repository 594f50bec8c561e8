"""What an agent may write, and what it may apply."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from skillgit.errors import Refused
from skillgit.git.objects import EMPTY_TREE
from skillgit.learning.tool.arguments import Delete, Remember, Write
from skillgit.learning.tool.session import Session
from skillgit.library import catalog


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
        if store.skill_tree(tree, name) != EMPTY_TREE:
            about = catalog.read_meta(store, tree, name)
            if about.owner != "agent":
                return f"{name} belongs to a person"
            if about.pinned:
                return f"{name} is pinned"
            if not session.has_used(name):
                return f"the conversation did not use {name}"
    return ""
