"""The mode, recent reviews, memory, the audit, and learning from past conversations."""

import time
from collections import Counter
from datetime import date, timedelta

from starlette.responses import Response

from skillgit import hosts
from skillgit.errors import BadUsage, Busy, SkillgitError
from skillgit.learning.review import learning, log
from skillgit.learning.review.log import Review
from skillgit.learning.turns import Conversation
from skillgit.learning.upkeep import audit as auditing
from skillgit.learning.upkeep.audit import Audit
from skillgit.library.api import Library
from skillgit.web.jobs import Job
from skillgit.web.site import Notice, Visit
from skillgit.web.templating import url

_MEMORY, _PAST = url("learning", "memory"), url("learning", "past")
_PER_PAGE = 100
_PATIENCE = 0.06  # seconds that a request waits for an audit, before it shows progress instead
_AUDIT_KEPT = 100  # an audit of an unchanged trunk stands for this many times as long as it took


def overview(visit: Visit) -> Response:
    skipped = bool(visit.get("skipped"))
    reviews = log.recent(visit.library, 50, skipped)
    mode = visit.library.settings.mode
    return visit.page("learning.html", mode=mode, reviews=reviews, skipped=skipped, titles=hosts.TITLES)


def set_mode(visit: Visit) -> Response:
    visit.library.config("mode", visit["mode"])
    return visit.go(
        url("learning"), Notice(f"The mode is now {visit['mode']}. Waiting proposals still wait.")
    )


def memory(visit: Visit) -> Response:
    facts, start = visit.library.memory(), visit.number("start")
    return visit.page(
        "memory.html",
        facts=facts[start : start + _PER_PAGE],
        start=start,
        per_page=_PER_PAGE,
        total=len(facts),
        shared=visit.library.settings.approval == "pull-request",
    )


def change_memory(visit: Visit) -> Response:
    """The person has just typed or picked the fact, so it is approved at once, unless it has findings."""
    library, forgotten = visit.library, visit.get("forget")
    try:
        proposal = library.forget(forgotten) if forgotten else library.remember(visit["text"])
        if proposal.findings:
            return visit.go(
                url("proposals", proposal.id), Notice("Look at this before you approve it.", "warn")
            )
        library.approve(proposal.id, proposal.commit)
    except SkillgitError as error:
        return visit.go(_MEMORY, error)
    undo = "Roll back", url("rollback", id=proposal.id)
    return visit.go(_MEMORY, Notice("Forgotten." if forgotten else "Remembered.", undo=undo))


def audit(visit: Visit) -> Response:
    def work(library: Library, job: Job[Audit]) -> None:
        job.results.append(auditing.report(library))

    site, [head] = visit.site, visit.library.log(limit=1)
    job = site.jobs.get("audit")
    # A reload of the progress page takes the result that it waited for, whatever has changed since.
    if job and not job.running and not visit.get("waiting"):
        is_old = time.time() - job.started > _AUDIT_KEPT * job.seconds
        job = None if is_old or job.error or site.audited != head.commit else job
    if not job:
        site.jobs["audit"], site.audited = (job := Job(site.open, work)), head.commit
        job.wait(_PATIENCE)
    if job.error:
        raise job.error
    report = job.results[0] if job.results else None
    skills = report.skills if report else []
    response = visit.page(
        "audit.html",
        job=job,
        audit=report,
        used=sorted((skill for skill in skills if skill.uses), key=lambda skill: -skill.uses),
        unused=[skill for skill in skills if not skill.uses],
    )
    return _reloading(response, url("learning", "audit", waiting=1)) if job.running else response


def past(visit: Visit) -> Response:
    """Count the conversations first. Nothing is sent until the person has seen how many, and to whom."""
    job, now = visit.site.jobs.get("learn"), time.time()
    running = bool(job and job.running)
    found = _conversations(visit, now) if visit.get("since") and not running else None
    response = visit.page(
        "past.html",
        job=job,
        running=running,
        since=visit.get("since", str(date.today() - timedelta(7))),
        until=visit.get("until", str(date.today())),
        found=found,
        by_host=Counter(conversation.host for conversation in found or ()),
        counted=int(now),
        settings=visit.library.settings,
        titles=hosts.TITLES,
    )
    return _reloading(response, _PAST) if running else response


def learn(visit: Visit) -> Response:
    job = visit.site.jobs.get("learn")
    if job and job.running:
        return visit.go(_PAST, Busy("conversations are being read already", "wait, or stop that"))
    conversations, focus = _conversations(visit, visit.number("counted")), visit.get("focus")

    def work(library: Library, job: Job[Review]) -> None:
        for review in learning.learn_each(library, hosts.get, conversations, focus):
            job.results.append(review)
            if job.stopping:
                return

    visit.site.jobs["learn"] = Job(visit.site.open, work, len(conversations))
    return visit.go(_PAST)


def stop(visit: Visit) -> Response:
    if job := visit.site.jobs.get("learn"):
        job.stopping = True
    return visit.go(_PAST)


def _conversations(visit: Visit, latest: float) -> list[Conversation]:
    """Those between the request's dates, bar any that went on after `latest`, when they were counted."""
    try:
        first, last = (date.fromisoformat(visit[end]) for end in ("since", "until"))
        since, until = (time.mktime(day.timetuple()) for day in (first, last + timedelta(1)))
    except ValueError, OverflowError:
        raise BadUsage("that is not a date", "write dates as 2026-03-31") from None
    return learning.past(hosts.get, since, min(until, int(latest)))


def _reloading(response: Response, address: str) -> Response:
    response.headers["refresh"] = f"1; url={address}"
    return response
