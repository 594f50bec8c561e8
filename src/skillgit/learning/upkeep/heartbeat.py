"""The heartbeat: a model compares the agents' own skills with the turns that used them lately."""

import contextlib
from functools import partial

from skillgit.errors import Refused, SkillgitError
from skillgit.learning.review import attempt, evidence, experience, reviewers
from skillgit.learning.review.attempt import Changes, Task
from skillgit.learning.review.briefing import Briefing, instructions, section
from skillgit.learning.review.log import Review
from skillgit.learning.review.redaction import Redactor
from skillgit.learning.review.reply import Reply
from skillgit.learning.turns import Hosts
from skillgit.learning.upkeep import activity
from skillgit.learning.upkeep.activity import Use
from skillgit.library.api import Library

_MOST_TURNS = 8
_REPAIRS = ("patch", "edit", "write_file", "remove_file")


def run(library: Library, hosts: Hosts, heartbeat: str) -> list[Review]:
    """One review, or none if no skill is left to check."""
    store = library.store
    activity.ran(store, heartbeat)
    uses = activity.take_uses(store, heartbeat)
    if not (job := _task(library, hosts, uses)):
        return []
    choose = partial(reviewers.choose, store.settings, hosts, uses[-1].source)
    return [attempt.run(job, choose, Review(kind="heartbeat", host=uses[-1].source.host))]


def _task(library: Library, hosts: Hosts, uses: list[Use]) -> Task | None:
    store = library.store
    chosen = _most_telling(uses)
    named = dict.fromkeys(name for use in chosen for name in use.skills)
    names = [name for name in experience.existing(store, named) if activity.is_agents(store, name)]
    if not names:
        return None
    turns, redactor = evidence.Evidence(), Redactor(store.gate().mask)
    for conversation in dict.fromkeys(use.conversation for use in uses if use in chosen):
        wanted = {use.turn for use in chosen if use.conversation == conversation}
        with contextlib.suppress(SkillgitError, OSError):  # the host has deleted it since
            for turn in hosts(conversation.host).turns(conversation, redactor.scrub):
                if turn.id in wanted:
                    turns.add(turn)
    if not turns:
        return None

    def repairs_only(reply: Reply) -> list[Changes]:
        if any(
            change.get("name") not in names or change.get("action") not in _REPAIRS
            for change in reply.changes
        ):
            raise Refused(
                "a heartbeat only repairs the skills that it was given", f"patch {', '.join(names)}"
            )
        return [reply.changes]

    briefing = Briefing(library, names, private=False)
    briefing.show_used()
    transcript = turns.text()
    text = f"{section('transcript', transcript)}\n\n{briefing.background(transcript)}"
    return Task(instructions(library, "heartbeat"), text, briefing, redactor, repairs_only, takes_facts=False)


def _most_telling(uses: list[Use]) -> list[Use]:
    """The turns with most failures, newer first among equals, with one for each skill before a second."""
    first: list[Use] = []
    rest: list[Use] = []
    for use in sorted(uses, key=lambda use: use.failed_calls)[::-1]:
        covered = all(any(name in other.skills for other in first) for name in use.skills)
        (rest if covered else first).append(use)
    return (first + rest)[:_MOST_TURNS]
