"""Answering a host's events, the same way for every host.

A host waits for this on every turn. So the library is opened only to carry out the user's decision, or
when it has changed since anyone last looked.
"""

import os

from skillgit.learning import guidance, receipts, worker
from skillgit.learning.chat import answers, listing, news, snapshot
from skillgit.learning.chat.answers import Answer
from skillgit.learning.events import Event, Reply
from skillgit.learning.state import library_of, state_of

_UNCLEAR = (
    "skillgit: nothing was decided. Send the answer as a message of its own: "
    '"skills: all", "skills: none" or "skills: yes 1 3, no 2".'
)
_FOR_THE_MODEL = (
    "The user's message was addressed to skillgit, which has dealt with it. "
    "Pass on its reply briefly, and take no action on it:"
)


def handle(library_dir: str, event: Event) -> Reply:
    state = state_of(library_dir)
    if not os.path.isfile(os.path.join(state, "trunk")):
        from skillgit.library import locate

        state = str(locate.state_dir(root := locate.locate(library_dir)))
        if not locate.is_library(root):  # the default library, which the first write creates
            return Reply(guidance.guidance() if event.kind == "start" else "")
    try:
        return _reply(state, event)
    finally:
        worker.note(state, event)


def _reply(state: str, event: Event) -> Reply:
    if event.kind == "skill":
        receipts.record_load(state, event)
        return Reply()
    is_user = event.kind == "prompt" and event.typed and event.foreground
    if is_user and (answer := answers.parse(event.prompt)):
        return _answer(state, event, answer)
    context = _briefing(state, event) if event.kind == "start" else ""
    return Reply(context, _notices(state, event) if event.can_notify and event.foreground else "")


def _briefing(state: str, event: Event) -> str:
    learned = snapshot.current(state).learned if event.host in guidance.INDEXED_HOSTS else []
    return guidance.briefing(state, learned, with_facts=not event.shared)


def _notices(state: str, event: Event) -> str:
    if not (news.waiting(state) or snapshot.may_have_proposals(state)):
        return ""
    known = snapshot.current(state)
    lines = listing.announcements(state, event, known)
    if items := listing.unseen(state, event, known):
        lines.append(listing.show(state, event, known, items))
    return "\n".join(lines)


def _answer(state: str, event: Event, answer: Answer) -> Reply:
    entries, facts = listing.listed(state, event.conversation), guidance.live_facts(state)
    if answer.kind == "unclear":
        lines = [_UNCLEAR]
    elif answer.kind == "list":
        lines = [_whole_list(state, event)]
    elif not entries:
        lines = ["skillgit: nothing was listed in this conversation, so nothing was decided."]
        lines.append(_whole_list(state, event))
    else:
        from skillgit.learning.chat import deciding

        lines = deciding.decide(library_of(state), entries, answer)
        snapshot.current(state)
    notice = "\n".join(lines)
    new_facts = [] if event.shared else [fact for fact in guidance.live_facts(state) if fact not in facts]
    # Where the user sees the notice, the model needs the outcome but not the unapproved text of a list.
    relayed = notice.partition("\n  ")[0] if event.can_notify and not event.headless else notice
    return Reply(f"{_FOR_THE_MODEL}\n{relayed}\n\n{guidance.facts_section(new_facts)}".strip(), notice)


def _whole_list(state: str, event: Event) -> str:
    known = snapshot.current(state)
    if items := listing.visible(event, known):
        return listing.show(state, event, known, items)
    if known.stale:
        see = news.command(state, "proposals")
        return f"skillgit: only stale proposals are waiting ({known.stale}). To see them: {see}"
    return "skillgit: nothing is waiting for you."
