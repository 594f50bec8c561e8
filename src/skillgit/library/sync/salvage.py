"""Keeping local work that has to make way for the remote's."""

import hashlib
from collections.abc import Sequence

from skillgit.library import layout, messages, proposals, trunk
from skillgit.library.changes import binding, skills_in
from skillgit.library.messages import Origin
from skillgit.library.outgoing import DROPPED, dropped_commit
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.library.sync import parts
from skillgit.library.sync.parts import Entries


def set_aside(store: Store, tip: str) -> None:
    """Keep a commit that a proposal's branch is about to move away from, under a ref that is never pushed."""
    store.refs.put(layout.REPLACED + tip[:12], tip, "sync")


def set_trunk_aside(store: Store) -> None:
    """The same for the trunk, whose dropped commits must not leave under a proposal either."""
    store.refs.put(DROPPED + store.head[:12], store.head, "sync")


def rebuild_if_dropped(store: Store, proposal: Proposal, shared: Sequence[str] = ()) -> bool:
    """Move a proposal that was closed when the trunk dropped its base, and so was not moved then."""
    if store.repo.commit(proposal.commit).parents == [proposal.merge_base]:
        return False
    fork = dropped_commit(store, shared, proposal.commit)
    return bool(fork) and transplant(store, proposal, str(fork), store.head)


def transplant(store: Store, proposal: Proposal, fork: str, onto: str) -> bool:
    """Make what a proposal changed since `fork` one commit on `onto`. False if that changes nothing."""
    repo, base, tree = store.repo, store.repo.tree(fork), store.repo.tree(onto)
    if not (own := repo.between([fork, onto], proposal.commit)):
        return False
    if proposal.merge_base and not repo.contains(fork, proposal.merge_base):  # it has been rebased since
        common = parts.common_tree(store, fork, proposal.merge_base)
        base = parts.merge_trees(store, common, repo.tree(proposal.merge_base), base).tree
    merged = parts.merge_trees(store, base, tree, repo.tree(proposal.commit))
    changes = parts.entries(store, merged.tree, parts.changed(store, tree, merged.tree))
    for version in merged.conflicts.values():
        changes |= version
    words, trailers = messages.split(own[0].message)
    if tip := commit(store, proposal.id, onto, changes, store.gate().mask(words), messages.origin(trailers)):
        set_aside(store, proposal.commit)
        trunk.move_branch(store, layout.BRANCHES + proposal.id, proposal.commit, tip, "sync")
        store.refs.put(layout.KEPT + proposal.id, tip)
    return bool(tip)


def id_for(about: str, source: str, changes: Entries) -> str:
    """The same each time, so that a sync that is interrupted and repeated proposes nothing twice."""
    mark = hashlib.sha256(ascii((source, sorted(changes))).encode()).hexdigest()
    return f"{proposals.slug(about)}-{mark[:7]}"


def commit(store: Store, id: str, parent: str, changes: Entries, message: str, origin: Origin) -> str | None:
    """A proposal's commit that makes these changes to `parent`, if they change it and pass the gate."""
    before = store.repo.tree(parent)
    if (tree := store.objects.edit(before, changes)) == before:
        return None
    parts.lenient_gate(store, parent).check(before, tree, message=message).enforce()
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
