"""An agent cannot propose again what a person rejected or rolled back."""

from skillgit.errors import Refused
from skillgit.library import history, layout, lines, proposals
from skillgit.library.changes import changed_skills
from skillgit.library.store import Store

_HINT = "a person has decided against this change; do not propose it again"


def refuse_repeats(store: Store, before: str, after: str, about: str, digest: str) -> None:
    def repeats(old: str, new: str, within: str = "") -> bool:
        """Whether it adds and removes the same lines as the change between two commits."""
        theirs = lines.gist(lines.changed(store, store.repo.tree(old), store.repo.tree(new)), within)
        return bool(theirs) and theirs == lines.gist(lines.changed(store, before, after), within)

    for closed in proposals.select(store, ["rejected", "quarantined"], about):
        if closed.digest == digest or (closed.base and repeats(closed.merge_base, closed.commit)):
            why = f": {closed.reason}" if closed.reason else ""
            raise Refused(f"the same change was {closed.state} as {closed.id}{why}", _HINT, code="repeat")
    for name in changed_skills(store.objects, before, after):
        for step in history.log(store, name, rollbacks=True):
            if repeats(step.commit, step.parents[0], f"{layout.skill_path(name)}/"):
                message = f"the same change to {name} was rolled back in {step.commit[:7]}"
                raise Refused(message, _HINT, code="repeat")
