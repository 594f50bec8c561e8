"""How an audit reads in a terminal. Long lists are cut; --json has them whole."""

from collections.abc import Iterator, Sequence

from skillgit.cli.output import plural, style, table
from skillgit.cli.render import some
from skillgit.learning.upkeep.audit import MOST_CHARACTERS, MOST_LINES, Audit
from skillgit.skill.visible import one_line

_MOST_ROWS = 30


def audit_lines(audit: Audit) -> Iterator[str]:
    used = sorted((skill for skill in audit.skills if skill.uses), key=lambda skill: -skill.uses)
    unused = [skill.name for skill in audit.skills if not skill.uses]
    yield f"{plural(len(audit.skills), 'skill')}, {len(used):,} with a recorded use"
    uses = []
    for skill in used:
        newest = "".join(f"{version.commit[:7]}: {version.summary}" for version in skill.versions[:1])
        uses.append((skill.name, plural(skill.uses, "use"), f"last {skill.last_used}", newest))
    yield from _part("Uses on all synced machines, and how the newest version used did", uses)
    yield from _part("No recorded use", [[some(unused, _MOST_ROWS)]] if unused else [])
    if audit.regressions:
        yield from ("", style("Got clearly worse", bold=True))
    for found in audit.regressions:
        yield f"  {one_line(found.skill)} since {found.commit[:7]}: {found.worse}"
        yield f"    {one_line(found.rollback)}"
    pairs = [(*pair.skills, f"{pair.similarity:.0%} of their words in common") for pair in audit.duplicates]
    yield from _part("Near-duplicates", pairs)
    broken = [(f"{one.skill}/{one.path}:{one.line}", f"{one.target} is missing") for one in audit.broken]
    yield from _part("Broken references", broken)
    large = [
        (one.skill, plural(one.lines, "line"), plural(one.characters, "character")) for one in audit.oversized
    ]
    yield from _part(
        f"Oversized: a SKILL.md over {MOST_LINES} lines or {MOST_CHARACTERS:,} characters", large
    )
    sizes = audit.descriptions
    total = f"Descriptions total {sizes.total:,} characters"
    if sizes.total > sizes.budget:
        title = f"{total}, over the {sizes.budget:,} or so that a host lists. The largest"
        yield from _part(title, [(name, f"{size:,}") for name, size in sizes.largest.items()])
    elif audit.skills:
        yield from ("", f"{total}, within the {sizes.budget:,} or so that a host lists")


def _part(title: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if rows:
        yield from ("", style(title, bold=True), *table([("", *row) for row in rows[:_MOST_ROWS]]))
    if len(rows) > _MOST_ROWS:
        yield style(f"  and {len(rows) - _MOST_ROWS:,} more; --json lists them all", dim=True)
