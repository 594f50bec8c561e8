"""Three-way merges of trees, in memory, at a cost that follows the size of the change."""

from typing import NamedTuple

from skillgit.git import program
from skillgit.git.objects import Entry, Objects, as_entry, subtree
from skillgit.skill.files import EXECUTABLE, FILE


class Merged(NamedTuple):
    tree: str
    """Held, not saved. It has our side of each conflict, and never a conflict marker."""
    conflicts: list[str]


def merge(objects: Objects, base: str, ours: str, theirs: str, *, favour_ours: bool = False) -> Merged:
    """Bring into `ours` what changed from `base` to `theirs`. `favour_ours` settles overlapping lines."""
    if base == ours:
        return Merged(theirs, [])
    changes: dict[str, Entry | None] = {}
    conflicts: list[str] = []
    for name, was, their in objects.changed_children(base, theirs):
        our = objects.entry(ours, name)
        if our in (was, their):
            changes[name] = their
        elif all(entry is None or entry.is_tree for entry in (was, our, their)):
            inner = merge(objects, subtree(was), subtree(our), subtree(their), favour_ours=favour_ours)
            changes[name] = as_entry(inner.tree)
            conflicts += [f"{name}/{path}" for path in inner.conflicts]
        elif was and our and their and (merged := _merge_file(objects, was, our, their, favour_ours)):
            changes[name] = merged
        else:
            conflicts.append(name)
    return Merged(objects.edit(ours, changes), conflicts)


def _merge_file(objects: Objects, was: Entry, our: Entry, their: Entry, favour_ours: bool) -> Entry | None:
    if not {was.mode, our.mode, their.mode} <= {FILE, EXECUTABLE}:
        return None
    mode = their.mode if our.mode == was.mode else our.mode
    if our.sha in (was.sha, their.sha):
        return Entry(their.sha, mode)
    if their.sha == was.sha:
        return Entry(our.sha, mode)
    base, ours, theirs = (objects.read(entry.sha) for entry in (was, our, their))
    clean, data = program.merge_text(base, ours, theirs, favour_ours)
    return Entry(objects.hold(data), mode) if clean else None
