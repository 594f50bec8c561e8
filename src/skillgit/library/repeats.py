"""An agent cannot propose again what a person rejected or rolled back."""

from __future__ import annotations

from collections import Counter

from skillgit.errors import Refused
from skillgit.library import history, layout, proposals
from skillgit.library.changes import changed_skills
from skillgit.library.store import Store

_HINT = "a person has decided against this change; do not propose it again"


def refuse_repeats(store: Store, before: str, after: str, about: str, digest: str) -> None:
    def repeats(old: str, new: str, skill: str | None = None) -> bool:
        theirs = _gist(store, store.repo.tree(old), store.repo.tree(new), skill)
        return bool(theirs) and theirs == _gist(store, before, after, skill)

    for closed in proposals.select(store, ["rejected", "quarantined"], about):
        if closed.digest == digest or (closed.base and repeats(closed.merge_base, closed.commit)):
            why = f": {closed.reason}" if closed.reason else ""
            raise Refused(f"the same change was {closed.state} as {closed.id}{why}", _HINT, code="repeat")
    for name in changed_skills(store.objects, before, after):
        for step in history.log(store, name, rollbacks=True):
            if repeats(step.commit, step.parents[0], name):
                message = f"the same change to {name} was rolled back in {step.commit[:7]}"
                raise Refused(message, _HINT, code="repeat")


def _gist(store: Store, before: str, after: str, skill: str | None) -> dict[str, tuple[object, object]]:
    """The lines that a change adds and removes in each file, whatever their spacing or surroundings."""
    if skill:
        before, after = store.skill_tree(before, skill), store.skill_tree(after, skill)
    gist: dict[str, tuple[object, object]] = {}
    for path, *entries in store.objects.changed_files(before, after):
        texts = (
            store.objects.read(entry.sha) if entry and entry.sha in store.objects else b""
            for entry in entries
        )
        old, new = (
            Counter(filter(None, (b" ".join(line.split()) for line in text.splitlines()))) for text in texts
        )
        if old != new and (skill or not path.startswith(f"{layout.META}/")):
            gist[path] = new - old, old - new
    return gist
