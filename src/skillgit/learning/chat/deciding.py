"""Carrying out the user's answer, on the very commits that were listed."""

from skillgit.errors import SkillgitError
from skillgit.learning.chat import news
from skillgit.learning.chat.answers import Answer
from skillgit.learning.chat.listing import Listed
from skillgit.library import proposals
from skillgit.library.api import Library
from skillgit.skill.visible import one_line

REASON = "declined in the chat"


def decide(root: str, entries: list[Listed], answer: Answer) -> list[str]:
    """What became of each item, a line each."""
    by_number = {entry.number: entry for entry in entries}
    if unknown := sorted({*answer.yes, *answer.no} - by_number.keys()):
        return [f"skillgit: the list has no number {unknown[0]}, so nothing was decided."]
    lines: list[str] = []
    library = Library(root, notify=lambda text: lines.append(one_line(f"skillgit: {text}")))
    with library.writing():
        for entry in _chosen(library, entries, answer):
            approve = answer.kind == "all" or entry.number in answer.yes
            try:
                outcome = _decide(library, entry, approve, one_by_one=answer.kind == "some")
            except SkillgitError as error:
                outcome = f"not decided: {error.message}; {error.hint}".removesuffix("; ")
            lines.append(one_line(f"skillgit: {entry.number}. {entry.id}: {outcome}"))
    return lines or ["skillgit: everything listed here has been decided already."]


def _chosen(library: Library, entries: list[Listed], answer: Answer) -> list[Listed]:
    if answer.kind == "some":
        return [entry for entry in entries if entry.number in (*answer.yes, *answer.no)]
    reader = proposals.Reader(library.store)
    latest = {entry.id: entry for entry in entries}.values()
    return [entry for entry in latest if (found := reader.read(entry.id)) and found.state in proposals.OPEN]


def _decide(library: Library, entry: Listed, approve: bool, one_by_one: bool) -> str:
    proposal = library.inspect(entry.id)
    if proposal.state not in proposals.OPEN:
        return f"already {proposal.state}"
    if proposal.commit != entry.commit:
        return 'not decided: it changed after it was listed; see "skills: list"'
    if not approve:
        library.reject(entry.id, REASON, entry.commit)
        return f"rejected. To undo: {news.command(library.store.state, f'reopen {entry.id}')}"
    if proposal.verdict != "pass" and entry.verdict == "pass":
        return f"not decided: it has findings now; {news.command(library.store.state, f'inspect {entry.id}')}"
    if proposal.verdict == "review" and not one_by_one:
        return f'left out, because it has findings. To approve it: "skills: yes {entry.number}"'
    library.approve(entry.id, entry.commit)
    return "approved"
