"""`learn`: a review that a person asks for. It works in every mode, and only ever proposes."""

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from skillgit.errors import BadUsage, NotFound, Refused, SkillgitError
from skillgit.learning import receipts
from skillgit.learning.chat import news, snapshot
from skillgit.learning.events import TITLES
from skillgit.learning.review import attempt, evidence, experience, log, reviewers
from skillgit.learning.review.attempt import Task
from skillgit.learning.review.briefing import Briefing, instructions, section
from skillgit.learning.review.log import Review
from skillgit.learning.review.queue import Queue
from skillgit.learning.review.redaction import Redactor
from skillgit.learning.review.reviewers import Source
from skillgit.learning.turns import Conversation, Hosts, cut
from skillgit.learning.upkeep import activity
from skillgit.library.api import Library

LARGEST_NOTE = 16 * 1024 * 1024
_RECENT_DAYS = (1, 30)  # opening every old transcript to find the newest would be slow


def past(
    hosts: Hosts, since: float, until: float | None = None, host: str | None = None
) -> list[Conversation]:
    """People's conversations last updated in that span, oldest first. No model is called."""
    names = [host] if host else TITLES
    return sorted(
        (one for name in names for one in hosts(name).conversations(since, until)), key=lambda c: c.updated
    )


def latest(hosts: Hosts, host: str | None = None) -> Conversation:
    for since in (*(time.time() - days * 86400 for days in _RECENT_DAYS), 0):
        if found := past(hosts, since, host=host):
            return found[-1]
    hint = "name a transcript, a file or a note: skillgit learn FILE"
    raise NotFound(
        f"there is no conversation with {TITLES.get(host or '', 'any host')} on this machine", hint
    )


def by_id(library: Library, hosts: Hosts, id: str, host: str | None = None) -> Conversation:
    """A conversation that hooks told of, or else one in its host's usual place."""
    if host:
        state = library.created().state
        with attempt.alone(state):
            queue = Queue(state)
            queue.collect()
            return queue.get(host, id).conversation
    if found := next((one for one in past(hosts, 0) if one.id == id), None):
        return found
    raise NotFound(f"there is no file or conversation {id!r}", "give a note as: skillgit learn --note TEXT")


def sources(library: Library, hosts: Hosts, given: Sequence[str]) -> tuple[list[Conversation], list[str]]:
    """The conversations and the notes that arguments name: files, conversations' ids, or words."""
    conversations, notes = [], []
    for word in given:
        path = Path(os.path.expanduser(word))
        if os.path.isdir(path):
            raise BadUsage(f"{word} is a folder", f"name its files: skillgit learn {os.path.join(word, '*')}")
        if os.path.exists(path):
            found = next(filter(None, (hosts(name).recognise(path) for name in TITLES)), [])
            conversations += found[:1]
            if not found:
                with path.open("rb") as file:
                    notes.append(note_text(file.read(LARGEST_NOTE + 1), word))
        elif len(word.split()) > 2 and not word.startswith(("/", "~", ".")):
            notes.append(word)
        else:
            conversations.append(by_id(library, hosts, word))
    return conversations, notes


def note_text(data: bytes, name: str) -> str:
    if len(data) > LARGEST_NOTE:
        message = f"{name} is no transcript, and is over the limit of {LARGEST_NOTE >> 20} MiB for notes"
        raise Refused(message, "give the part that matters", code="limit")
    if b"\0" in data:
        raise BadUsage(f"{name} is neither a transcript nor UTF-8 text", "save it as UTF-8 text")
    if not (text := data.decode("utf-8-sig", "replace").replace("\r\n", "\n").strip()):
        raise BadUsage(f"{name} is empty", "give a transcript, a file or a note to learn from")
    return text


def learn(
    library: Library,
    hosts: Hosts,
    conversations: Sequence[Conversation] = (),
    notes: Sequence[str] = (),
    focus: str = "",
    host: str | None = None,
) -> Review:
    """One review of all these together. `host` is whose model answers; by default, the conversations' own."""
    store = library.created()
    origins = {one.host for one in conversations}
    if len(origins) > 1 and not (host or store.settings.review_command or store.settings.review_base_url):
        message = f"these conversations come from {' and '.join(sorted(origins))}"
        raise BadUsage(message, "say whose model may read them all with --host, or learn from each apart")
    with attempt.alone(store.state):
        first = conversations[0] if conversations else Conversation(host or "", "")
        about = Review(kind="learn", host=first.host, conversation=first.id)
        try:
            job, source = _task(library, hosts, conversations, notes, focus)
        except SkillgitError as error:
            # Started from a host or from the page, it has no terminal to tell.
            log.add(store.state, replace(about, reason=error.message, hint=error.hint))
            raise
        source = source.through(host)
        return attempt.run(job, lambda: reviewers.choose(store.settings, hosts, source), about)


def learn_each(
    library: Library, hosts: Hosts, conversations: Sequence[Conversation], focus: str = ""
) -> Iterator[Review]:
    """A review for each conversation. Three failures in a row end it, since the rest would fail too."""
    failures = 0
    for conversation in conversations:
        try:
            review = learn(library, hosts, [conversation], focus=focus)
        except SkillgitError as error:  # its transcript is gone or unreadable
            yield Review(
                "failed", [], error.message, "learn", host=conversation.host, conversation=conversation.id
            )
            continue
        yield review
        if (failures := failures + 1 if review.outcome == "failed" else 0) == 3:
            return


def for_chat(library: Library, hosts: Hosts, host: str, id: str, focus: str) -> None:
    """The `learn` that a hook starts. The chat lists a proposal anyway; anything else would go unsaid."""
    try:
        review = learn(library, hosts, [by_id(library, hosts, id, host)], focus=focus)
    except SkillgitError as error:
        review = Review("failed", [], error.message)
    if not review.proposals:
        outcome = "failed" if review.outcome == "failed" else "found nothing to save"
        news.post(library.store.state, f"learn {outcome}: {review.reason}".removesuffix(": "))
    snapshot.current(library.store.state)


def _task(
    library: Library, hosts: Hosts, conversations: Sequence[Conversation], notes: Sequence[str], focus: str
) -> tuple[Task, Source]:
    store = library.store
    redactor, budget = Redactor(store.gate().mask), evidence.BUDGET // (len(conversations) + len(notes) or 1)
    source, texts = activity.last_source(store), []
    used: dict[str, str] = {}
    for conversation in conversations:
        turns = evidence.Evidence()
        source = Source(conversation.host)
        used |= receipts.used(store.state, conversation.id)
        for turn in hosts(conversation.host).turns(conversation, redactor.scrub):
            turns.add(turn)
            used |= dict.fromkeys(turn.skills, "")
            source = Source(conversation.host, turn.model, turn.provider) if turn.model else source
        if not turns:
            raise NotFound(f"the conversation {conversation.id} has no turns yet", "name another one")
        texts.append(("transcript", turns.text(budget)))
    for note in notes:
        if len(note) > budget:
            store.notify(f"a text of {len(note):,} characters is cut to its start and end, {budget:,} in all")
        texts.append(("notes", cut(redactor.scrub(note), budget)))
    briefing = Briefing(library, experience.existing(store, reversed(used)), apply=False)
    briefing.show_used()
    subject = "\n".join([focus] * 20 + [text for _, text in texts])
    parts = [
        *(section(*text) for text in texts),
        briefing.background(subject),
        section("focus", redactor.scrub(focus)),
    ]
    return Task(
        instructions(library, "review", "learn"), "\n\n".join(filter(None, parts)), briefing, redactor
    ), source
