"""What becomes of a folder that publishing has displaced. Nothing in it that a person made is lost."""

import contextlib
import os
import shutil
import time
from pathlib import Path

from skillgit.git.merge import merge
from skillgit.git.objects import EMPTY_TREE, as_entry
from skillgit.library import folders, layout, proposing
from skillgit.library.draft import Draft, hold_files
from skillgit.library.store import Store
from skillgit.library.target import Copy


def rescue(store: Store, path: Path, name: str) -> Path:
    """Move something out of harm's way, and return where it now is."""
    place = _rescue_place(store, name)
    shutil.move(path, place)
    return place


def _rescue_place(store: Store, name: str) -> Path:
    folder = store.state / layout.RESCUE
    folder.mkdir(exist_ok=True)
    return folder / f"{name[:100]}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"


def carry_ignored(store: Store, parked: Path, heir: Path | None) -> Path | None:
    """Move ignored files into the skill's new folder. Those with no place there are rescued; says where."""
    rescued = None
    for path in folders.ignored(parked):
        if heir and heir.is_dir() and not os.path.lexists(heir / path):
            with contextlib.suppress(FileExistsError, NotADirectoryError):
                (heir / path).parent.mkdir(parents=True, exist_ok=True)
                (parked / path).rename(heir / path)
                continue
        rescued = rescued or _rescue_place(store, parked.name)
        (rescued / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(parked / path, rescued / path)
    return rescued


def capture(store: Store, folder: Path, copy: Copy | None) -> str | None:
    """Propose an edited copy, and return the id; None if the trunk has the edit. Raises if the gate refuses.

    The edit is merged with what the trunk has gained since. If they overlap, it is proposed against the
    commit that the copy came from, and so is stale, with both sides kept.
    """
    name, head = folder.name, store.head
    source = copy.source if copy and store.repo.contains(head, copy.source) else head
    base, current = store.repo.tree(source), store.repo.tree(head)
    if copy and copy.tree in store.objects:  # the same, unless the trunk was reset or amended since
        base = store.objects.edit(base, {layout.skill_path(name): as_entry(copy.tree)})
    files = as_entry(hold_files(store.objects, folders.read_skill(folder)))
    edited = store.objects.edit(base, {layout.skill_path(name): files})
    merged = merge(store.objects, base, current, edited)
    overlaps = merged.conflicts or store.skill_tree(current, name) == EMPTY_TREE
    parent, tree = (source, edited) if overlaps else (head, merged.tree)
    if tree == store.repo.tree(parent):
        return None
    message = f"Keep an edit to the published copy of {name}"
    return proposing.submit(store, Draft(store, tree, "drift"), parent, {"message": message}).id
