"""What differs between two of a library's trees, in the library's own terms."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator

from skillgit.git.objects import Difference, Entry, Objects, subtree
from skillgit.library import layout
from skillgit.skill.files import SUBMODULE
from skillgit.skill.paths import SKILL_FILE


def changed_skills(objects: Objects, before: str, after: str) -> list[str]:
    """The skills whose files or meta differ between two trees."""
    names = set()
    for top in (layout.SKILLS, layout.META):
        trees = (subtree(objects.entry(tree, top)) for tree in (before, after))
        for name, old, new in objects.changed_children(*trees):
            for entry in filter(None, (old, new)):
                inside = entry.is_tree or entry.mode == SUBMODULE
                names.add(layout.skill_of(f"{top}/{name}{'/' * inside}"))
    return sorted(name for name in names if name)


def other_files(objects: Objects, before: str, after: str) -> Iterator[tuple[str, Entry | None]]:
    """The changed files that belong to no skill. The folders of skills are not opened."""
    changes = objects.changed_files(before, after, skip=lambda folder: bool(layout.skill_of(folder)))
    return ((path, new) for path, _, new in changes if not layout.skill_of(path))


def skills_in(changes: Iterable[Difference]) -> list[str]:
    return sorted({name for path, _, _ in changes if (name := layout.skill_of(path))})


def digest_of(changes: Iterable[Difference]) -> str:
    results = [(path, new and tuple(new)) for path, _, new in changes]
    content = [result for result in results if not result[0].startswith(f"{layout.META}/")]
    return hashlib.sha256(ascii(content or results).encode()).hexdigest()


def binding(objects: Objects, base_tree: str, changes: list[Difference]) -> dict[str, str | None]:
    """The blobs, in `base_tree`, of the changed files and of their skills' SKILL.md."""
    bound = {path: old and old.sha for path, old, _ in changes}
    for name in {layout.skill_of(path) for path in bound}:
        path = f"{layout.SKILLS}/{name}/{SKILL_FILE}"
        if name and path not in bound:
            entry = objects.entry(base_tree, path)
            bound[path] = entry and entry.sha
    return bound


def outdated(objects: Objects, base: dict[str, str | None], tree: str) -> list[str]:
    """The bound paths whose blobs differ in `tree`."""

    def blob(path: str) -> str | None:
        entry = objects.entry(tree, path)
        return entry.sha if entry and not entry.is_tree else None

    return sorted(path for path, sha in base.items() if blob(path) != sha)
