"""Remembered facts: one a file in `memory/`, published together as ~/.agents/memory/facts.md."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import BadUsage, Conflict, NotFound, Refused, SkillgitError
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import layout
from skillgit.library.disk import replace_file
from skillgit.library.notices import Notice, blocked_notice, clash_notice, failure_notice
from skillgit.library.store import Store

if TYPE_CHECKING:
    from skillgit.library.draft import Draft

LONGEST_FACT = 1000
LIVE_FACTS = "facts.md"
"""In the state folder: the approved facts that passed the gate, for hooks that cannot afford to open git."""


@dataclass(frozen=True)
class Fact:
    id: str
    text: str


def fact_id(text: str) -> str:
    """The same words give the same id on every machine, whatever their case, spacing or full stop."""
    words = " ".join(text.casefold().split()).rstrip(".")
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:10]


def fact_path(id: str) -> str:
    return f"{layout.MEMORY}/{id}.md"


def facts(store: Store, tree: str) -> list[Fact]:
    """The facts of a tree, in the order in which this machine came to have them."""
    folder = store.folder(tree, layout.MEMORY)
    found = [
        Fact(name.removesuffix(".md"), " ".join(data.decode("utf-8-sig", "replace").split()))
        for name in store.objects.names(folder)
        if name.endswith(".md") and (data := store.objects.content(folder, name))
    ]
    live = (_read(store.state / LIVE_FACTS) or "") if found else ""
    places = {line[2:]: place for place, line in enumerate(live.splitlines())}
    return sorted((fact for fact in found if fact.text), key=lambda fact: places.get(fact.text, len(places)))


def remember(store: Store, draft: Draft, text: str) -> None:
    text = " ".join(text.encode(errors="replace").decode().split())
    if store.settings.approval == "pull-request":
        hint = "keep personal facts in a library of your own"
        raise Refused("a library that a team shares holds no personal facts", hint, code="pull-request")
    if not text:
        raise BadUsage("the fact is empty", "give one sentence to remember")
    if len(text) > LONGEST_FACT:
        hint = "state one fact in a sentence or two; a procedure belongs in a skill"
        raise Refused(f"the fact is longer than {LONGEST_FACT} characters", hint, code="limit")
    if known := next((f for f in facts(store, draft.tree) if fact_id(f.text) == fact_id(text)), None):
        raise Conflict(f"that is already remembered, as {known.id}", "skillgit memory", code="no-change")
    path = fact_path(fact_id(text))
    while store.objects.entry(draft.tree, path):  # a person has since given that file other words
        path = fact_path(fact_id(path))
    draft.put_file(path, f"{text}\n".encode())
    draft.summary.append(f"Remember: {text}")


def forget(store: Store, draft: Draft, prefix: str) -> None:
    known = facts(store, draft.tree)
    found = [f for f in known if f.id == prefix] or [f for f in known if prefix and f.id.startswith(prefix)]
    if not found:
        raise NotFound(f"no fact has the id {prefix!r}", "skillgit memory")
    if len(found) > 1:
        raise BadUsage(f"{prefix!r} is the start of several facts' ids", "skillgit memory", code="ambiguous")
    draft.put_file(fact_path(found[0].id), None)
    draft.summary.append(f"Forget fact {found[0].id}")


def publish(store: Store, commit: str, everything: bool) -> list[Notice]:
    """Write the facts that pass the gate. A file that we did not write is left alone."""
    tree = store.repo.tree(commit)
    folder = store.folder(tree, layout.MEMORY)
    last = store.published.get("memory") or {"tree": EMPTY_TREE, "text": ""}
    if folder == last["tree"] and not (everything and folder != EMPTY_TREE):
        return []
    report = store.gate(commit).check(store.objects.edit(tree, {layout.MEMORY: None}), tree)
    blocked = {found.path: found for found in report.findings if found.level == "block"}
    notices = [blocked_notice(path, [found], kept=False) for path, found in blocked.items()]
    text = "".join(f"- {fact.text}\n" for fact in facts(store, tree) if fact_path(fact.id) not in blocked)
    replace_file(store.state / LIVE_FACTS, text.encode(), durable=False)
    file = published_file()
    try:
        found = _read(file)
        # A file whose every line the library holds, as after an import, loses nothing by becoming ours.
        adoptable = found is None or (bool(text) and _lines(found).keys() <= _lines(text).keys())
        if file.is_symlink() or not (last["text"] or adoptable):
            store.published.put("memory", {"tree": folder, "text": ""})
            return [*notices, clash_notice(file)] if text else notices
        if last["text"] and found is not None and _lines(found) not in (_lines(text), _lines(last["text"])):
            notices.append(_keep_edits(store, file, last["text"], found))
        if text:
            replace_file(file, text.encode(), durable=False)
        else:
            file.unlink(missing_ok=True)
    except OSError as error:
        return [*notices, failure_notice(file, error)]
    store.published.put("memory", {"tree": folder, "text": text})
    return notices


def published_file() -> Path:
    return Path.home() / ".agents/memory/facts.md"


def drifted(store: Store) -> str | None:
    """What the file that we published holds now, if its facts have been edited."""
    last, file = store.published.get("memory"), published_file()
    found = _read(file) if last and last["text"] and file.is_file() and not file.is_symlink() else None
    return found if found is not None and _lines(found) != _lines(last["text"]) else None


def _read(file: Path) -> str | None:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        return None


def _lines(text: str) -> dict[str, str]:
    """The facts of a published file, by id."""
    found = (line.strip().removeprefix("- ").removeprefix("* ").strip() for line in text.splitlines())
    return {fact_id(fact): fact for fact in found if fact}


def _keep_edits(store: Store, file: Path, published: str, edited: str) -> Notice:
    """Propose the lines that were added to or taken from the published file; failing that, rescue it."""
    from skillgit.library import drift, proposing

    before, after = _lines(published), _lines(edited)

    def edit(draft: Draft) -> None:
        known = {fact_id(fact.text): fact.id for fact in facts(store, draft.tree)}
        for id in sorted(after.keys() - before.keys() - known.keys()):
            remember(store, draft, after[id])
        for id in sorted((before.keys() - after.keys()) & known.keys()):
            forget(store, draft, known[id])

    try:
        id = proposing.propose(store, edit, {"origin": "drift", "message": "Keep an edit to facts.md"}).id
    except SkillgitError as error:
        place = drift.rescue(store, file, file.name)
        return Notice("rescued", "", str(place), f"an edit to {file} was moved to {place}: {error}")
    return Notice(
        "captured", "", str(file), f"an edit to {file} is now proposal {id}", f"skillgit inspect {id}"
    )
