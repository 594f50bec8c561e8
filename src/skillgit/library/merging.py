"""Three-way merges that either succeed or show the conflict."""

import re

from skillgit.errors import Conflict
from skillgit.git import program
from skillgit.git.merge import merge
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import layout
from skillgit.library.changes import changed_skills
from skillgit.library.store import Store

_MARKED = re.compile(r"^<{7} trunk.*?^>{7} change", re.MULTILINE | re.DOTALL)


class MergeConflict(Conflict):
    """Both sides changed the same lines. `conflicts` gives, by path, the passages that overlap."""

    def __init__(self, message: str, hint: str, conflicts: dict[str, str]) -> None:
        super().__init__(message, hint)
        self.conflicts = conflicts

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"conflicts": self.conflicts}


def merge_or_refuse(store: Store, trees: tuple[str, str, str], what: str, hint: str) -> str:
    """The merge of base, ours and theirs, held in memory."""
    merged = merge(store.objects, *trees)
    # File by file, removing a skill and adding a file to it do not overlap; what is left is no skill.
    for name in changed_skills(store.objects, trees[0], trees[2]):
        kept = [store.skill_tree(tree, name) != EMPTY_TREE for tree in (*trees, merged.tree)]
        if kept[0] and kept[3] and not all(kept) and not merged.conflicts:
            merged.conflicts.append(layout.skill_path(name))
    if not merged.conflicts:
        return merged.tree
    shown = {}
    for path in merged.conflicts[:10]:
        base, ours, theirs = (store.objects.content(tree, path) or b"" for tree in trees)
        _, text = program.merge_text(base, ours, theirs)
        shown[path] = store.gate().mask("\n".join(_MARKED.findall(text.decode(errors="replace"))))
    raise MergeConflict(f"{what} in {', '.join(shown)}", hint, shown)
