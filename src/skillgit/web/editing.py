"""Editing a file in the browser. The result is a proposal, or another revision of one."""

import re
from html import escape

from markupsafe import Markup
from starlette.responses import Response

from skillgit.errors import BadUsage, SkillgitError
from skillgit.library.catalog import Content
from skillgit.skill.paths import SKILL_FILE
from skillgit.web.site import Notice, Visit, status_of
from skillgit.web.templating import url

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


def form(visit: Visit) -> Response:
    return _form(visit, _content(visit).content)


def save(visit: Visit) -> Response:
    try:
        content = _content(visit)
        proposal = visit.library.propose_write(
            content.name,
            content.path,
            keep_line_ends(content.content, visit["text"]),
            base=content.blob,
            onto=visit.get("onto") or None,
            message=visit.get("message").strip() or f"Edit {content.name}",
        )
    except SkillgitError as error:
        visit.tell(error)
        return _form(visit, visit["text"], status_of(error))
    return visit.go(url("proposals", proposal.id), Notice("Saved. Agents get it once it is approved."))


def keep_line_ends(original: str, edited: str) -> str:
    """Browsers send every line end as CRLF. Give each untouched line its own back, and new ones the usual."""
    from rapidfuzz.distance import Indel

    before = _LINE.findall(original)
    usual = "\r\n" if original.count("\r\n") * 2 > original.count("\n") else "\n"
    lines = re.split(r"\r\n|\r|\n", edited)
    ends = [usual] * len(lines)
    if any(end not in (usual, "") for _, end in before):
        for block in Indel.editops([text for text, _ in before], lines).as_matching_blocks():
            for offset in range(block.size):
                ends[block.b + offset] = before[block.a + offset][1] or usual
    return "".join(text + end for text, end in zip(lines, [*ends[:-1], ""], strict=True))


def _content(visit: Visit) -> Content:
    """The file as it was when the form was first drawn."""
    content = visit.library.show(visit["skill"], visit.get("path", SKILL_FILE), revision=visit["at"])
    if "\0" in content.content or content.content.encode() != content.data:
        hint = f"skillgit propose write {content.name} {content.path} --file FILE"
        raise BadUsage(f"{content.path} is not UTF-8 text, so it cannot be edited here", hint)
    return content


def _form(visit: Visit, text: str, status: int = 200) -> Response:
    onto = visit.get("onto")
    return visit.page(
        "edit.html",
        status,
        skill=visit["skill"],
        path=visit.get("path", SKILL_FILE),
        at=visit["at"],
        onto=onto,
        others=visit.library.editable(visit.library.inspect(onto))[:30] if onto else [],
        message=visit.get("message"),
        # Spelling out invisible characters here would save the spelling. The diff that follows shows them.
        text=Markup(escape(text)),
    )
