"""The queue, one proposal, and deciding it. Each decision carries the commit that its page showed."""

from collections.abc import Callable, Sequence
from typing import Any

from starlette.responses import Response

from skillgit.errors import NotFound, SkillgitError
from skillgit.learning.upkeep import evaluating
from skillgit.library.comparing import Revision
from skillgit.library.direct import Outcome
from skillgit.library.proposals import OPEN, STATES, Proposal
from skillgit.skill.marking import reading_order
from skillgit.web.diffs import DiffPage, diff_page, page_of
from skillgit.web.site import Notice, Visit
from skillgit.web.templating import subject, url

_PER_PAGE = 50
_BESIDE = 30  # proposals listed beside the one on show
_MOST_EDITABLE = 1000  # files; finding those of a larger proposal would slow its page
_SENT = {
    "opened": "The pull request is open.",
    "updated": "The pull request is updated.",
    "pushed": "The branch is pushed, and its pull request is yours to open.",
}


def queue(visit: Visit) -> Response:
    state: Any = visit.get("state")
    found = visit.library.proposals(state or None)
    if state and state not in OPEN:
        found.reverse()
    start = visit.number("start")
    return visit.page(
        "queue.html",
        proposals=found[start : start + _PER_PAGE],
        total=len(found),
        start=start,
        per_page=_PER_PAGE,
        state=state,
        states=STATES,
        has_skills=bool(found or visit.library.count()),
    )


def proposal(visit: Visit) -> Response:
    library = visit.library
    shown = library.inspect(visit["id"])
    is_open = shown.state in OPEN
    waiting = library.proposals() if is_open else []
    ids = [other.id for other in waiting]
    place = ids.index(shown.id) if shown.id in ids else 0
    first = max(min(place - 5, len(ids) - _BESIDE), 0)
    revisions = library.revisions(shown)
    revision = _revision(revisions, visit.get("revision"))
    paths = reading_order(shown.base)
    return visit.page(
        "proposal.html",
        proposal=shown,
        is_open=is_open,
        # A later page of a diff belongs to the commit that its first page showed.
        revised=visit.get("commit", shown.commit) != shown.commit,
        diff=_diff(visit, shown, paths, revision),
        file_numbers={path: number for number, path in enumerate(paths)} if shown.findings else {},
        revisions=revisions,
        revision=revision,
        beside=waiting[first : first + _BESIDE],
        place=place,
        waiting=len(ids),
        previous=ids[place - 1] if place else "",
        following=ids[place + 1] if place + 1 < len(ids) else "",
        editable=library.editable(shown) if is_open and len(paths) < _MOST_EDITABLE else [],
        evaluation=evaluating.recorded(library.store, shown),
        by_forge=library.settings.approval == "pull-request",
    )


def _revision(revisions: Sequence[Revision], commit: str) -> Revision | None:
    found = next((revision for revision in revisions if revision.commit == commit), None)
    if commit and not found:
        raise NotFound(f"the proposal has no revision {commit!r}", "open the proposal again")
    return found


def _diff(visit: Visit, shown: Proposal, paths: list[str], revision: Revision | None) -> DiffPage:
    if revision:
        return page_of(visit, visit.library.compare(next(iter(revision.parents), None), revision.commit))
    return diff_page(visit, paths, lambda some: visit.library.diff(shown, some), shown.findings)


def _acts(act: Callable[[Visit, str], Response]) -> Callable[[Visit], Response]:
    """If the action fails, show the proposal as it is now, under the reason."""

    def view(visit: Visit) -> Response:
        try:
            return act(visit, visit["id"])
        except SkillgitError as error:
            return visit.go(url("proposals", visit["id"]), error)

    return view


def _onward(visit: Visit, notice: Notice) -> Response:
    following = visit.get("next")
    return visit.go(url("proposals", following) if following else url(), notice)


@_acts
def approve(visit: Visit, id: str) -> Response:
    done = visit.library.approve(id, visit["expect"])
    # Publishing speaks up only when something is amiss.
    published = visit.library.settings.targets and not visit.site.notices
    verb = "Approved and published" if published else "Approved"
    link = ("View skill", url("skills", done.skills[0])) if len(done.skills) == 1 else None
    undo = "Roll back", url("rollback", id=done.id)
    return _onward(visit, Notice(f"{verb}: {subject(done.message)}", link=link, undo=undo))


@_acts
def reject(visit: Visit, id: str) -> Response:
    return _closed(visit, visit.library.reject(id, visit.get("reason"), visit["expect"]))


@_acts
def quarantine(visit: Visit, id: str) -> Response:
    return _closed(visit, visit.library.quarantine(id, visit.get("reason"), visit["expect"]))


def _closed(visit: Visit, done: Proposal) -> Response:
    text = f"{done.state.capitalize()}: {subject(done.message)}"
    return _onward(visit, Notice(text, "plain", undo=("Reopen", url("reopen", id=done.id))))


@_acts
def reopen(visit: Visit, id: str) -> Response:
    return visit.go(url("proposals", visit.library.reopen(id).id), Notice("Reopened."))


@_acts
def rebase(visit: Visit, id: str) -> Response:
    notice = Notice("Rebased. This is the change against the trunk as it is now.")
    return visit.go(url("proposals", visit.library.rebase(id).id), notice)


@_acts
def pull_request(visit: Visit, id: str) -> Response:
    sent = visit.library.pr(id, visit["expect"])
    link = ("Go there", sent.url) if sent.url and sent.url.startswith(("https://", "http://")) else None
    return _onward(visit, Notice(f"{_SENT[sent.action]} {sent.hint}", link=link))


@_acts
def rollback(visit: Visit, id: str) -> Response:
    done = visit.library.rollback(id)
    address = url("skills", done.skills[0], "history") if len(done.skills) == 1 else url()
    return committed(visit, done, address)


def committed(visit: Visit, outcome: Outcome, address: str) -> Response:
    """Report a person's own change. Where a forge approves, it has become a proposal."""
    if isinstance(outcome, Proposal):
        return visit.go(url("proposals", outcome.id), Notice("Proposed. It needs a pull request.", "plain"))
    return visit.go(address, Notice(f"Done: {subject(outcome.message)}" if outcome else "Nothing to change."))
