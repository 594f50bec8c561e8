"""Merging two machines' trees part by part. A part is a skill with its meta, or any other file."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

from skillgit.git.merge import merge
from skillgit.git.objects import EMPTY_TREE, Entry
from skillgit.git.remote import merge_bases
from skillgit.library import layout
from skillgit.library.changes import changed_skills, other_files
from skillgit.library.gate import Gate
from skillgit.library.store import Store
from skillgit.scan.findings import Finding

Entries = dict[str, Entry | None]


class Part(NamedTuple):
    name: str
    """A skill's name, or another file's path."""
    is_skill: bool

    @property
    def paths(self) -> tuple[str, ...]:
        return (layout.skill_path(self.name), layout.meta_path(self.name)) if self.is_skill else (self.name,)

    @property
    def is_fact(self) -> bool:
        return not self.is_skill and self.name.startswith(f"{layout.MEMORY}/")


class Merged(NamedTuple):
    tree: str
    """It has the remote's version of each part in conflict."""
    conflicts: dict[Part, Entries]
    """The local version of those."""


def changed(store: Store, before: str, after: str) -> list[Part]:
    skills = [Part(name, True) for name in changed_skills(store.objects, before, after)]
    return skills + [Part(path, False) for path, _ in other_files(store.objects, before, after)]


def entries(store: Store, tree: str, parts: Iterable[Part]) -> Entries:
    return {path: store.objects.entry(tree, path) for part in parts for path in part.paths}


def lenient_gate(store: Store, commit: str | None = None) -> Gate:
    """The gate with every waiver counted: for telling what is unsafe from what awaits acceptance here."""
    gate = store.gate(commit)
    gate.accepted = None
    return gate


def blocks(store: Store, gate: Gate, name: str, tree: str) -> list[Finding]:
    """What the gate blocks in a tree's skill, given by name, or its fact, given by path."""
    if "/" not in name:
        return gate.blocks(name, tree)
    found = gate.check(store.objects.edit(tree, {name: None}), tree).findings
    return [item for item in found if item.level == "block"]


def common_tree(store: Store, one: str, other: str) -> str:
    """The base for merging two commits. A proposal approved on both sides gives them several, which
    are merged first: either alone would make a later edit look like a conflict, or undo a rollback."""
    first, *rest = merge_bases(store.repo, one, other) or [""]

    def add(tree: str, base: str) -> str:
        return merge(store.objects, common_tree(store, first, base), tree, store.repo.tree(base)).tree

    return reduce(add, rest, store.repo.tree(first))


def merge_trees(
    store: Store, base: str, remote: str, local: str, only: Iterable[Part] | None = None
) -> Merged:
    """Bring into `remote` each part that changed from `base` to `local`, whole or not at all."""
    taken: Entries = {}
    conflicts = {}
    for part in changed(store, base, local) if only is None else only:
        was, theirs, ours = (entries(store, tree, [part]) for tree in (base, remote, local))
        if theirs in (was, ours):
            taken |= ours
            continue
        trees = [store.objects.edit(EMPTY_TREE, version) for version in (was, theirs, ours)]
        if (merged := _merge_part(store, part, *trees)) is not None:
            taken |= entries(store, merged, [part])
        else:
            conflicts[part] = entries(store, _local_version(store, part, *trees), [part])
    return Merged(store.objects.edit(remote, taken), conflicts)


def _merge_part(store: Store, part: Part, base: str, remote: str, local: str) -> str | None:
    objects = store.objects
    if bool(objects.entry(remote, part.paths[0])) != bool(objects.entry(local, part.paths[0])):
        return None
    tree, conflicts = merge(objects, base, remote, local)
    for path in conflicts:
        data = _merge_keys(path, *(objects.content(side, path) for side in (base, remote, local)))
        if data is None:
            return None
        tree = objects.edit(tree, {path: Entry(objects.hold(data)) if data else None})
    # Two sound edits can merge into an unsound whole.
    return tree if tree in (remote, local) or _passes(store, remote, tree) else None


def _local_version(store: Store, part: Part, base: str, remote: str, local: str) -> str:
    """The local side of each overlap, with the remote's other edits, so that approving it undoes no more."""
    if all(store.objects.entry(tree, part.paths[0]) for tree in (base, remote, local)):
        tree = merge(store.objects, base, local, remote, favour_ours=True).tree
        if _passes(store, remote, tree):
            return tree
    return local


def _passes(store: Store, before: str, after: str) -> bool:
    return lenient_gate(store).check(before, after).verdict != "block"


def _merge_keys(path: str, *versions: bytes | None) -> bytes | None:
    """Merge settings or a skill's meta key by key: as text, keys added on two machines always collide."""
    from skillgit.library import meta, settings
    from skillgit.skill import yamltext

    is_meta = path.startswith(f"{layout.META}/") and layout.skill_of(path)
    if not is_meta and path != layout.SETTINGS:
        return None
    try:
        was, theirs, ours = (vars(meta.parse(v)) if is_meta else settings.entries(v or b"") for v in versions)
    except ValueError:
        return None
    values: dict[str, Any] = {}
    for key in dict.fromkeys([*ours, *was]):
        old, their, our = was.get(key), theirs.get(key), ours.get(key)
        if our in (old, their):
            continue
        if their == old:
            values[key] = our
        elif is_meta and key == "waivers":
            kept = [waiver for waiver in theirs[key] if waiver in ours[key] or waiver not in was[key]]
            values[key] = (*kept, *(w for w in ours[key] if w not in was[key] and w not in kept))
        elif not (is_meta and key.startswith("source")):  # two machines may import from different folders
            return None
    if is_meta:
        return meta.updated(versions[1], **values)
    text = (versions[1] or b"").decode()
    return reduce(lambda text, key: yamltext.set_key(text, key, values[key]), values, text).encode()
