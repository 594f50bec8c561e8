"""Finding a branch's change on the trunk under another commit, as a squash or a cherry-pick leaves it."""

from skillgit.git.objects import Difference, Objects
from skillgit.library import history
from skillgit.library.store import Store
from skillgit.skill.files import SUBMODULE


def landed(store: Store, base: str, tip: str, skills: list[str]) -> list[str]:
    """The trunk's commits before and after the step that made the change from `base` to `tip`, if one did."""
    if not (steps := history.log(store, skills[0] if skills else None, after=base)):
        return []
    changes = list(store.objects.changed_files(store.repo.tree(base), store.repo.tree(tip)))
    for step in reversed(steps) if changes else ():
        tree = store.repo.tree(step.commit)
        if step.parents and all(_holds(store.objects, tree, change) for change in changes):
            return [step.parents[0], step.commit]
    return []


def _holds(objects: Objects, tree: str, change: Difference) -> bool:
    """Whether a tree has this change, perhaps beside other edits to the same file."""
    path, old, new = change
    if (now := objects.entry(tree, path)) == new:
        return True
    if not (old and new and now and now != old and old.mode == new.mode == now.mode != SUBMODULE):
        return False
    before, after, current = (objects.read(entry.sha) for entry in (old, new, now))
    was, wanted, found = (set(data.splitlines()) for data in (before, after, current))
    if not (wanted - was <= found and found.isdisjoint(was - wanted)):
        return False
    from skillgit.git import program

    return program.merge_text(before, current, after) == (True, current)
