"""The numbered list of what waits for the user, and the announcements that go with it."""

import contextlib
import json
import os
from typing import NamedTuple

from skillgit.learning import journal
from skillgit.learning.chat import news
from skillgit.learning.chat.snapshot import Item, Snapshot
from skillgit.learning.events import Event
from skillgit.learning.state import Folder

MOST_ITEMS = 20
MOST_NEWS = 8
MOST_CHARACTERS = 5000

_SEEN = "seen.json"
"""In the state folder: the items that some interactive conversation has listed."""


class Listed(NamedTuple):
    """What a number stands for in one conversation."""

    number: int
    id: str
    commit: str
    key: str
    verdict: str


def listed(state: Folder, conversation: str) -> list[Listed]:
    """The numbers that the user can answer to."""
    return [Listed(*entry) for entry in (journal.read(state, conversation, "listed") or [[]])[-1]]


def unseen(state: Folder, event: Event, snapshot: Snapshot) -> list[Item]:
    if not snapshot.items:
        return []
    seen = _seen(state).union(*journal.read(state, event.conversation, "seen"))
    return [item for item in visible(event, snapshot) if item.key not in seen]


def visible(event: Event, snapshot: Snapshot) -> list[Item]:
    """The user's facts stay out of a conversation that other people read."""
    return [item for item in snapshot.items if not (event.shared and "fact" in item.kind)]


def show(state: Folder, event: Event, snapshot: Snapshot, items: list[Item]) -> str:
    """List these items, and remember which commit each number stands for.

    While any item of an earlier list is undecided, its number stays, and new ones count on from there.
    """
    pending = {(item.id, item.commit) for item in snapshot.items}
    entries = listed(state, event.conversation)
    if {item.id for item in snapshot.items}.isdisjoint(entry.id for entry in entries):
        entries = []
    numbers = {(entry.id, entry.commit): entry.number for entry in entries}
    shown: dict[int, str] = {}
    for item in items[:MOST_ITEMS]:
        if sum(map(len, shown.values())) > MOST_CHARACTERS:
            break
        if not (number := numbers.get((item.id, item.commit))):
            number = len(entries) + 1
            entries.append(Listed(number, item.id, item.commit, item.key, item.verdict))
        shown[number] = _lines(number, item, any(e.id == item.id and e.key != item.key for e in entries))
    journal.append(state, event.conversation, listed=entries)
    _mark_seen(state, event, snapshot, items)
    still_open = [entry.number for entry in entries if (entry.id, entry.commit) in pending]
    return "\n".join(
        [
            _heading(snapshot, len(shown)),
            *(shown[number] for number in sorted(shown)),
            *_instructions(state, snapshot, sorted(shown), [n for n in still_open if n not in shown]),
        ]
    )


def announcements(state: Folder, event: Event, snapshot: Snapshot) -> list[str]:
    """What has not been told yet. A headless run may go unread, so there it is told and also kept."""
    ids = news.waiting(state)
    if ids and event.headless:
        told = set().union(*journal.read(state, event.conversation, "told"))
        if ids := [id for id in ids if id not in told]:
            journal.append(state, event.conversation, told=ids)
    found = [
        item for id in ids if (item := news.read(state, id)) and (event.headless or news.claim(state, id))
    ]
    # A warning matters more than a change that can be looked up later.
    current = [item for item in found if not (item.commit and item.commit.startswith(tuple(snapshot.undone)))]
    warnings, changes = [i for i in current if not i.commit], [i for i in current if i.commit]
    lines = [f"skillgit: {text}" for text in dict.fromkeys(item.text for item in warnings[-MOST_NEWS:])]
    if len(warnings) > MOST_NEWS:
        lines.append(f"skillgit: {len(warnings) - MOST_NEWS} more warnings: {news.command(state, 'status')}")
    lines += [f"skillgit: {item.text}" for item in changes[-MOST_NEWS:]]
    if len(changes) > MOST_NEWS:
        lines.append(f"skillgit: {len(changes) - MOST_NEWS} earlier changes: {news.command(state, 'log')}")
    return lines


def _heading(snapshot: Snapshot, shown: int) -> str:
    total = len(snapshot.items) + snapshot.stale
    heading = f"skillgit: {total} proposals are waiting" if total > 1 else "skillgit: 1 proposal is waiting"
    heading += f" ({snapshot.stale} stale)" if snapshot.stale else ""
    heading += ", and agents can add no more until you decide" if snapshot.full else ""
    return f"{heading}. Here {'are' if shown > 1 else 'is'} {shown}:" if shown < total else f"{heading}:"


def _lines(number: int, item: Item, revised: bool) -> str:
    # The verdict comes before the author's words, which could otherwise imitate it.
    title = " ".join(filter(None, (item.kind, item.name))) + ", revised since it was listed" * revised
    first = f"  {number}. {title} [{item.verdict}]: {item.line} ({item.id})"
    return "\n".join([first, *(f"       ! {finding}" for finding in item.findings)])


def _instructions(state: Folder, snapshot: Snapshot, shown: list[int], earlier: list[int]) -> list[str]:
    read = f"To read one: {news.command(state, 'inspect ID')}"
    if snapshot.by_pull_request:
        return [f"To send one for review: {news.command(state, 'pr ID')}. {read}"]
    example = f"yes {shown[0]}" + (f", no {shown[1]}" if len(shown) > 1 else "")
    lines = [f'Reply "skills: all", "skills: none" or "skills: {example}". {read}']
    if earlier:
        lines.append(f'"all" and "none" also cover {" ".join(map(str, earlier))}, listed earlier.')
    if len(shown) < len(snapshot.items) + snapshot.stale:
        lines.append(f'For the others: "skills: list", or {news.command(state, "review")}')
    return lines


def _seen(state: Folder) -> set[str]:
    with (
        contextlib.suppress(FileNotFoundError, ValueError),
        open(os.path.join(state, _SEEN), "rb") as file,
    ):
        return set(json.load(file))
    return set()


def _mark_seen(state: Folder, event: Event, snapshot: Snapshot, items: list[Item]) -> None:
    """Items that were only counted are marked too: a long queue is not read out a page a turn."""
    keys = [item.key for item in items]
    journal.append(state, event.conversation, seen=keys)
    if not event.headless:
        # A stale proposal is not among the items, and must not be news again once it is rebased.
        earlier = _seen(state) if snapshot.stale else _seen(state) & {item.key for item in snapshot.items}
        from pathlib import Path

        from skillgit.library.disk import replace_file

        replace_file(Path(state, _SEEN), json.dumps(sorted(earlier.union(keys))).encode(), durable=False)
