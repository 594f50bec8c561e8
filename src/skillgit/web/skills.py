"""The skills: a searchable list, one skill's files, and its history."""

from itertools import pairwise
from typing import Any

from starlette.responses import Response

from skillgit.errors import NotFound, Refused, SkillgitError
from skillgit.learning import usage
from skillgit.library.catalog import Content, Skill
from skillgit.skill import frontmatter, marking
from skillgit.skill.paths import SKILL_FILE
from skillgit.web import chart, diffs, prose
from skillgit.web.queue import committed
from skillgit.web.site import Visit
from skillgit.web.templating import url

_PER_PAGE = 50
_CHOICES = 300  # versions to compare, from a page of the timeline on


def listing(visit: Visit) -> Response:
    library, query, start = visit.library, visit.get("q").strip(), visit.number("start")
    owner: Any = visit.get("owner") or None
    if query:
        skills = library.search(query, _PER_PAGE)
    else:
        skills = library.list(owner=owner, offset=start, limit=_PER_PAGE)
    total = len(skills) if query else library.count(owner=owner)
    return visit.page(
        "skills.html", skills=skills, query=query, owner=owner, start=start, per_page=_PER_PAGE, total=total
    )


def skill(visit: Visit) -> Response:
    name, at = visit["name"], visit.get("at")
    [latest] = visit.library.log(name, 1)
    current = _current(visit, name)
    if not (current or at):
        return visit.go(url("skills", name, "history"))
    content = visit.library.show(name, visit.get("path", SKILL_FILE), revision=at or latest.commit)
    versions = usage.versions(visit.library, name)
    return visit.page(
        "skill.html",
        name=name,
        skill=current,
        content=content,
        at=at,
        latest=latest,
        binary=b"\0" in content.data,
        is_markdown=content.path.lower().endswith(".md"),
        versions=versions,
        days=chart.days(usage.per_day(visit.library, name), versions),
        **(_rendered(visit, content) or _source(visit, content)),
    )


def _rendered(visit: Visit, content: Content) -> dict[str, Any] | None:
    if visit.get("view") == "source" or not content.path.lower().endswith(".md"):
        return None
    try:
        body = frontmatter.read(content.data).body
    except Refused:
        body = content.content
    html = prose.render(body, content.name, content.path, frozenset(content.files), visit.get("at"))
    head = content.content[: len(content.content) - len(body)]
    return None if html is None else {"prose": html, "frontmatter": head.strip()}


def _source(visit: Visit, content: Content) -> dict[str, Any]:
    lines = [] if b"\0" in content.data else marking.numbered(content.content)
    start = visit.number("row")
    stop = diffs.page_end(lines, start)
    rows = diffs.rows(marking.marked(lines, start, stop))
    return {"prose": None, "rows": rows, "next_row": stop if stop < len(lines) else 0}


def history(visit: Visit) -> Response:
    name, start = visit["name"], visit.number("start")
    versions = visit.library.log(name, start + _CHOICES)
    steps = versions[start:]
    new = visit.get("new", (steps or versions)[0].commit)
    old = visit.get("old") or next((b.commit for a, b in pairwise(versions) if a.commit == new), "")
    return visit.page(
        "history.html",
        name=name,
        skill=_current(visit, name),
        steps=steps[:_PER_PAGE],
        start=start,
        older=start + _PER_PAGE if len(steps) > _PER_PAGE else 0,
        old=old,
        new=new,
        choices=versions,
        diff=diffs.page_of(visit, visit.library.compare(old or None, new, name)),
    )


def _current(visit: Visit, name: str) -> Skill | None:
    """None for a skill that was removed, and so has only a history."""
    try:
        return visit.library.skill(name)
    except NotFound:
        return None


def keep(visit: Visit) -> Response:
    """Change a skill's owner or its pin."""
    library, name = visit.library, visit["name"]
    owner: Any = visit.get("owner")
    try:
        if owner:
            outcome = library.own(name, owner)
        else:
            outcome = library.pin(name) if visit["pinned"] == "yes" else library.unpin(name)
    except SkillgitError as error:
        return visit.go(url("skills", name), error)
    return committed(visit, outcome, url("skills", name))


def restore(visit: Visit) -> Response:
    address = url("skills", visit["name"], "history")
    try:
        return committed(visit, visit.library.rollback(visit["name"], visit["to"]), address)
    except SkillgitError as error:
        return visit.go(address, error)
