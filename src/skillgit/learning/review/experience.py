"""Dealing with a conversation that has gone quiet: count its turns, and review those that qualify."""

from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from skillgit.git.objects import EMPTY_TREE
from skillgit.learning import receipts, servers, usage
from skillgit.learning.events import TOOL_NAME
from skillgit.learning.review import attempt, conditions, log, reviewers
from skillgit.learning.review.attempt import Task
from skillgit.learning.review.briefing import Briefing, instructions, section
from skillgit.learning.review.evidence import Evidence
from skillgit.learning.review.log import Review
from skillgit.learning.review.queue import MOST_RUNS, Entry, Queue, Run
from skillgit.learning.review.redaction import Redactor
from skillgit.learning.review.reviewers import Source
from skillgit.learning.turns import Hosts, Turn
from skillgit.learning.upkeep import activity
from skillgit.library.api import Library
from skillgit.library.store import Store
from skillgit.skill import paths


class Seen(NamedTuple):
    """A turn without its steps, and what is kept of them."""

    turn: Turn
    steps: Evidence


def settle(library: Library, hosts: Hosts, queue: Queue, entry: Entry) -> list[Review]:
    """Take a conversation's finished turns off the queue. All that qualify share one review."""
    store = library.store
    about = Review(host=entry.host, conversation=entry.id)
    seen: list[Seen] = []
    called_tool, unread, redactor = False, None, Redactor(store.gate().mask)
    if entry.subagent:  # its transcript may be its parent's
        unread = conditions.Unmet("foreground", "it was subagent work, not a person's conversation")
    else:
        try:
            seen, called_tool = _read(hosts, entry, redactor)
        except Exception as error:  # whatever is wrong with one transcript must not jam the queue
            unread = conditions.Unmet("finished", f"its transcript cannot be read: {error}")
    queue.collect()
    if queue.get(entry.host, entry.id, entry.subagent) != entry:
        return []  # another turn began while the transcript was being read

    paired, going_on = _pair(entry, seen)
    # Off the queue first, so that nothing which happens from here on can bring a second attempt.
    queue.put(replace(entry, runs=going_on, busy=False, done=paired[-1][0].turn.id if paired else entry.done))
    queue.mark()
    if unread:
        return [_skip(store, about, unread)]

    results, chosen, evidence = [], [], Evidence()
    used = dict.fromkeys(receipt.skill for receipt in reversed(receipts.of(store.state, entry.id)))
    for (turn, steps), run in paired:
        versions = _versions_used(store, entry, turn, run)
        used = dict.fromkeys(versions) | used
        usage.count(store, versions, turn.iterations, turn.failed_calls, run.ended)
        activity.record(library, entry, turn, versions)
        began = run.began or run.ended - max(turn.ended - turn.started, 0)
        had_tool = called_tool or servers.was_running(store.state, entry.host, entry.id, began, run.ended)
        if unmet := conditions.of_turn(turn, had_tool, store.settings):
            results.append(_skip(store, replace(about, turns=[turn.id], model=turn.model), unmet))
        else:
            chosen.append(turn)
        # A short turn after a deep one is often the user's correction of it.
        if not unmet or (chosen and unmet.condition == "deep"):
            evidence.add(turn, steps)
    if chosen:
        source = Source(entry.host, chosen[-1].model, chosen[-1].provider)
        job = task(library, evidence, redactor, used, private=not entry.shared)
        about = replace(about, turns=[turn.id for turn in chosen])
        results.append(attempt.run(job, lambda: reviewers.choose(store.settings, hosts, source), about))
    return results


def task(
    library: Library, evidence: Evidence, redactor: Redactor, used: Iterable[str], *, private: bool = True
) -> Task:
    """Without `private`, others were speaking too, so nothing is said or learned about the user."""
    briefing = Briefing(library, existing(library.store, used), private=private)
    briefing.show_used()
    transcript = evidence.text()
    return Task(
        instructions(library, "review"),
        f"{section('transcript', transcript)}\n\n{briefing.background(transcript)}",
        briefing,
        redactor,
        takes_facts=private,
        one_proposal=library.settings.mode == "propose",
    )


def existing(store: Store, names: Iterable[str]) -> list[str]:
    """Those of the names, which come from a transcript, that are skills of the library."""
    plain = (
        name for name in names if "/" not in name and not paths.path_fault(name) and paths.is_skill_name(name)
    )
    return [name for name in plain if store.skill_tree(store.tree, name) != EMPTY_TREE]


def _read(hosts: Hosts, entry: Entry, redactor: Redactor) -> tuple[list[Seen], bool]:
    """The turns after the last one dealt with, and whether any turn called our tool."""
    # What a conversation said before skillgit first heard of it is for `learn`.
    fresh: deque[Seen] = deque(maxlen=MOST_RUNS)
    known = called_tool = False
    for turn in hosts(entry.host).turns(entry.conversation, redactor.scrub):
        called_tool |= any(step.tool.endswith(TOOL_NAME) and not step.failed for step in turn.steps)
        if turn.id == entry.done:
            fresh.clear()
            known = True
        else:
            fresh.append(Seen(replace(turn, steps=()), Evidence.of(turn)))
    return list(fresh)[0 if known else -len(entry.runs) :], called_tool


def _pair(entry: Entry, seen: list[Seen]) -> tuple[list[tuple[Seen, Run]], list[Run]]:
    """Each finished turn with what events said of it, and the run that may yet go on."""
    runs, going_on = list(entry.runs), []
    if entry.running:
        # It has long been silent, but may only be waiting for the user's permission.
        going_on = [runs.pop()]
        if seen and seen[-1].turn.outcome == "unknown" and len(seen) > len(runs):
            seen = seen[:-1]
        elif len(seen) > len(runs):
            runs, going_on = [*runs, replace(going_on[0], ended=entry.seen)], []
    # Where events outnumber turns, the host repeated itself, and the first word on the last turn stands.
    surplus = runs[max(len(seen) - 1, 0) :]
    if len(surplus) > 1:
        telling = next((run for run in surplus if run.outcome != "unknown"), surplus[-1])
        runs[-len(surplus) :] = [replace(telling, began=surplus[0].began, ended=surplus[-1].ended)]
    unannounced = [Run(runs[0].began, runs[0].began or runs[0].ended)] * (len(seen) - len(runs))
    paired = []
    for (turn, steps), run in zip(seen, unannounced + runs, strict=False):
        turn = replace(
            turn,
            outcome=run.outcome if turn.outcome == "unknown" or run.outcome == "failed" else turn.outcome,
            background=run.background or turn.background,
            model=turn.model or entry.model,
            provider=turn.provider or entry.provider,
        )
        paired.append((Seen(turn, steps), run))
    return paired, going_on


def _versions_used(store: Store, entry: Entry, turn: Turn, run: Run) -> dict[str, str]:
    """Receipts know the version. A use that left none is taken to be of the version on the trunk."""
    earlier = receipts.used(store.state, entry.id, until=run.ended)
    named: Collection[str] = existing(store, turn.skills)
    versions = {name: earlier.get(name) or store.skill_tree(store.tree, name) for name in named}
    # A look at its own repair must not make a turn count for the new version, so the first use wins.
    during = (r for r in receipts.of(store.state, entry.id) if r.is_use and run.began <= r.time <= run.ended)
    return versions | {receipt.skill: receipt.tree for receipt in reversed(list(during))}


def _skip(store: Store, about: Review, unmet: conditions.Unmet) -> Review:
    skipped = replace(about, outcome="skipped", condition=unmet.condition, reason=unmet.reason)
    log.add(store.state, skipped)
    return skipped
