"""What differs between two of a library's trees, in the library's own terms."""

import hashlib
from collections.abc import Iterable, Iterator

from skillgit.git import diffs
from skillgit.git.objects import Difference, Entry, Objects
from skillgit.library import layout
from skillgit.skill.files import SUBMODULE
from skillgit.skill.paths import SKILL_FILE


def changed_skills(objects: Objects, before: str, after: str) -> list[str]:
    """The skills whose files or meta differ between two trees."""
    return sorted(skills_among(diffs.inside(objects, before, after, layout.OF_SKILLS)))


def skills_among(changes: Iterable[Difference]) -> set[str]:
    """The skills that these changes, each directly inside `skills` or `meta`, are to."""
    paths = (
        path + "/" * (entry.is_tree or entry.mode == SUBMODULE)
        for path, old, new in changes
        for entry in (old, new)
        if entry
    )
    return set(filter(None, map(layout.skill_of, paths)))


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
