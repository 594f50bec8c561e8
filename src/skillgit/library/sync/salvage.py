"""Keeping local work that has to make way for the remote's."""

from __future__ import annotations

import hashlib

from skillgit.library import layout, messages, proposals
from skillgit.library.changes import binding, skills_in
from skillgit.library.messages import Origin
from skillgit.library.store import Store
from skillgit.library.sync.parts import Entries, lenient_gate


def set_aside(store: Store, tip: str) -> str:
    """Keep a commit that a branch is about to move away from. Returns the ref, which is never pushed."""
    ref = layout.REPLACED + tip[:12]
    store.refs.put(ref, tip, "sync")
    return ref


def id_for(about: str, source: str, changes: Entries) -> str:
    """The same each time, so that a sync that is interrupted and repeated proposes nothing twice."""
    mark = hashlib.sha256(ascii((source, sorted(changes))).encode()).hexdigest()
    return f"{proposals.slug(about)}-{mark[:7]}"


def commit(store: Store, id: str, parent: str, changes: Entries, message: str, origin: Origin) -> str | None:
    """A proposal's commit that makes these changes to `parent`, if they change it and pass the gate."""
    before = store.repo.tree(parent)
    if (tree := store.objects.edit(before, changes)) == before:
        return None
    lenient_gate(store, parent).check(before, tree, message=message).enforce()
    made = list(store.objects.changed_files(before, tree))
    bound = [f"{blob or '0' * 40} {path}" for path, blob in binding(store.objects, before, made).items()]
    text = messages.compose(message, proposal=id, skill=skills_in(made), origin=origin, base=bound)
    return store.repo.write_commit(tree, [parent], text)


def open_branch(store: Store, id: str, tip: str) -> bool:
    """Make `tip` a proposal, unless an interrupted sync has already made this one."""
    if store.refs.get(layout.BRANCHES + id) or store.refs.get(layout.KEPT + id):
        return False
    store.refs.move(layout.BRANCHES + id, None, tip, "sync")
    store.refs.put(layout.KEPT + id, tip)
    return True
