"""The part of the audit that needs no model: what is used, repeated, broken or too large."""

import heapq
from dataclasses import dataclass, field

from skillgit.learning import duplicates, usage
from skillgit.learning.upkeep.references import Pages
from skillgit.library import history
from skillgit.library.api import Library
from skillgit.library.meta import Owner
from skillgit.skill.paths import SKILL_FILE

DESCRIPTION_BUDGET = 8000
"""About as many characters of descriptions as a host lists."""

MOST_LINES, MOST_CHARACTERS = 500, 20_000
"""The specification's advice for a SKILL.md: under 500 lines, and under 5,000 tokens."""

_LARGEST_NAMED = 10


@dataclass(frozen=True)
class Audited:
    name: str
    owner: Owner
    pinned: bool
    uses: int
    """Turns that used any version of it, on any synced machine."""
    last_used: str | None
    versions: list[usage.Version]
    """Those that were used, newest first."""


@dataclass(frozen=True)
class Duplicate:
    skills: list[str]
    similarity: float


@dataclass(frozen=True)
class Broken:
    skill: str
    path: str
    line: int
    target: str
    """A file that is missing, or a skill that was removed."""


@dataclass(frozen=True)
class Oversized:
    skill: str
    lines: int
    characters: int


@dataclass(frozen=True)
class Descriptions:
    total: int = 0
    budget: int = DESCRIPTION_BUDGET
    largest: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Regression:
    skill: str
    commit: str
    worse: str
    rollback: str


@dataclass(frozen=True)
class Audit:
    skills: list[Audited] = field(default_factory=list)
    duplicates: list[Duplicate] = field(default_factory=list)
    broken: list[Broken] = field(default_factory=list)
    oversized: list[Oversized] = field(default_factory=list)
    descriptions: Descriptions = Descriptions()
    regressions: list[Regression] = field(default_factory=list)


def report(library: Library) -> Audit:
    skills = library.list()
    if not skills:
        return Audit()
    store, totals = library.store, usage.totals(library)
    sizes = {skill.name: len(skill.description) for skill in skills}
    removed = history.touched(store) - sizes.keys()
    largest = dict(heapq.nlargest(_LARGEST_NAMED, sizes.items(), key=lambda item: item[1]))
    audit = Audit(descriptions=Descriptions(sum(sizes.values()), largest=largest))
    for done, skill in enumerate(skills, 1):
        total = totals.get(skill.name, usage.Total())
        versions = usage.versions(library, skill.name) if total.uses else []
        used = list({version.tree: version for version in reversed(versions) if version.uses}.values())[::-1]
        audit.skills.append(Audited(skill.name, skill.owner, skill.pinned, total.uses, total.last_used, used))
        # Only the newest version with enough uses says how things stand now.
        judged = next((version for version in versions if version.uses >= usage.ENOUGH_USES), None)
        if judged and judged.worse:
            audit.regressions.append(Regression(skill.name, judged.commit, judged.worse, judged.rollback))
        pages = Pages(store, skill.name, skill.tree)
        audit.broken.extend(Broken(*one) for one in (*pages.missing_files(sizes), *pages.mentions(removed)))
        text = pages.texts.get(SKILL_FILE)
        entry = pages.files.get(SKILL_FILE)
        size = len(text) if text is not None else store.objects.size(entry.sha) if entry else 0
        if (lines := (text or "").count("\n")) > MOST_LINES or size > MOST_CHARACTERS:
            audit.oversized.append(Oversized(skill.name, lines, size))
        store.progress("Auditing", done, len(skills))
    pairs = (Duplicate([name, match.name], match.similarity) for name, match in duplicates.pairs(store))
    audit.duplicates.extend(sorted(pairs, key=lambda pair: -pair.similarity))
    audit.oversized.sort(key=lambda found: -found.characters)
    return audit
