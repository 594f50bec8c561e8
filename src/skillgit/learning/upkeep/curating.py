"""The part of the audit that needs a model: which skills to keep, merge or remove. It only ever proposes."""

from collections import defaultdict
from functools import partial

from skillgit.errors import Refused
from skillgit.learning.chat import news
from skillgit.learning.review import attempt, reviewers
from skillgit.learning.review.attempt import Changes, Task
from skillgit.learning.review.briefing import Briefing, instructions, section
from skillgit.learning.review.log import Review
from skillgit.learning.review.redaction import Redactor
from skillgit.learning.review.reply import Reply
from skillgit.learning.turns import Hosts
from skillgit.learning.upkeep import activity, audit
from skillgit.learning.upkeep.audit import Audit
from skillgit.learning.upkeep.references import Pages
from skillgit.library.api import Library

_MOST_SKILLS = 150
_MOST_FINDINGS = 30
_MOST_MENTIONS = 10


def propose(library: Library, hosts: Hosts, report: Audit, host: str | None = None) -> Review:
    """Have a model read the report, and propose each merge and removal that it decides on."""
    with attempt.alone(library.store.state):
        activity.ran(library.store, "audit")
        return _propose(library, hosts, report, host)


def scheduled(library: Library, hosts: Hosts) -> list[Review]:
    """The weekly audit. Call it while holding the reviews' lock."""
    activity.ran(library.store, "audit")
    state, report = library.store.state, audit.report(library)
    for found in report.regressions:
        command = news.command(state, found.rollback.removeprefix("skillgit "))
        news.post(
            state, f"{found.skill} has done worse since {found.commit[:7]}: {found.worse}. To undo: {command}"
        )
    # A person's tidy library of their own gives a model nothing to decide.
    learned = sum(skill.owner == "agent" and not skill.pinned for skill in report.skills)
    return [_propose(library, hosts, report)] if learned > 1 or report.duplicates else []


def _propose(library: Library, hosts: Hosts, report: Audit, host: str | None = None) -> Review:
    store = library.store
    source = activity.last_source(store).through(host)
    briefing = Briefing(library, apply=False, private=False)
    briefing.read(name for pair in report.duplicates for name in pair.skills)
    redactor, plan = Redactor(store.gate().mask), partial(_decisions, library)
    job = Task(
        instructions(library, "audit"),
        _evidence(briefing, report),
        briefing,
        redactor,
        plan,
        takes_facts=False,
    )
    return attempt.run(job, lambda: reviewers.choose(store.settings, hosts, source), Review(kind="audit"))


def _evidence(briefing: Briefing, report: Audit) -> str:
    """A large library is shown in part: skills with findings first, then those that agents own."""
    library, most = briefing.library, _MOST_FINDINGS
    findings = [
        *(
            f"- {' and '.join(d.skills)} share {d.similarity:.0%} of their words"
            for d in report.duplicates[:most]
        ),
        *(
            f"- {b.skill}/{b.path}:{b.line} refers to {b.target}, which is missing"
            for b in report.broken[:most]
        ),
        *(f"- {o.skill} is long: {o.characters} characters" for o in report.oversized[:most]),
        *(f"- {r.skill} got worse: {r.worse}" for r in report.regressions[:most]),
    ]
    flagged = {name for pair in report.duplicates[:most] for name in pair.skills}
    flagged |= {found.skill for found in report.broken[:most]}
    order = sorted(report.skills, key=lambda skill: (skill.name not in flagged, skill.owner != "agent"))
    shown = sorted(order[:_MOST_SKILLS], key=lambda skill: skill.name)
    uses = [f"- {skill.name}: {skill.uses} uses, last on {skill.last_used}" for skill in shown if skill.uses]
    about = f'shown="{len(shown)}" of="{len(order)}"'
    parts = (
        section("existing-skills", briefing.listing(library.skill(skill.name) for skill in shown), about),
        section("recorded-uses", "\n".join(uses) or "(none)"),
        section("findings", "\n".join(findings)),
        briefing.proposals(["merge", "remove"], flagged),
    )
    return "\n\n".join(filter(None, parts))


def _decisions(library: Library, reply: Reply) -> list[Changes]:
    """One proposal for each `group`, so that a merge is approved and reverted whole."""
    skills, prefix = {skill.name: skill for skill in library.list()}, library.settings.learned_prefix
    # With no groups, removals alone are separate decisions; anything else may be one merge.
    apart = all(change.get("action") == "delete" for change in reply.changes)
    groups: dict[str, Changes] = defaultdict(list)
    for given in reply.changes:
        change, name = dict(given), str(given.get("name"))
        if name not in skills and prefix + name in skills:  # as the tool would read it
            name = change["name"] = prefix + name
        if name in skills and skills[name].pinned:
            raise Refused(f"{name} is pinned", "leave pinned skills as they are")
        groups[str(change.pop("group", None) or (name if apart else ""))].append(change)
    for group in groups.values():
        reasons = dict.fromkeys(str(change.pop("reason", "") or "").strip() for change in group)
        why = "; ".join(filter(None, reasons))[:600] or reply.reason[:600] or "Tidy the library"
        group[0]["reason"] = f"{why}\n\n{_still_mentioned(library, group)}"[:2000].strip()
    return list(groups.values())


def _still_mentioned(library: Library, group: Changes) -> str:
    removed = [str(change.get("name")) for change in group if change.get("action") == "delete"]
    others = (skill for skill in library.list() if skill.name not in removed) if removed else ()
    found = [
        one for skill in others for one in Pages(library.store, skill.name, skill.tree).mentions(removed)
    ]
    lines = [
        f"{m.target} is mentioned by {m.skill}, in {m.path} line {m.line}." for m in found[:_MOST_MENTIONS]
    ]
    return "\n".join([*lines, *[f"And {len(found) - len(lines)} more."] * (len(found) > len(lines))])
