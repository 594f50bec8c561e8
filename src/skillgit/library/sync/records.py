"""Making one chain of decisions out of this machine's and the remote's."""

from skillgit.errors import Refused
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import decisions, layout, messages
from skillgit.library.decisions import Decision
from skillgit.library.outgoing import is_quarantine
from skillgit.library.store import Store


def validate(store: Store, id: str, ours: str | None, theirs: str) -> None:
    """Refuse a chain from the remote that is not a record of decisions on this proposal."""
    fault = "is not a commit"
    if decisions.is_commit(store, theirs):
        commits = store.repo.between([ours] if ours else [], theirs)
        if not all(decisions.is_well_formed(commit, id) for commit in commits):
            fault = "is not a record of decisions"
        elif store.gate().secrets_in_commits(commits):
            fault = "holds a secret"
        else:
            return
    raise Refused(f"on the remote it {fault}", f"git push {store.remote} --delete {layout.DECISIONS}{id}")


def combine(store: Store, id: str, ours: str | None, theirs: str | None) -> str | None:
    """The chain that this machine should hold. It descends from `theirs`, unless it ends in a quarantine."""
    if not ours or ours == theirs or (theirs and store.repo.contains(theirs, ours)):
        return theirs
    repo, our = store.repo, decisions.read(store, ours)
    their = decisions.read(store, theirs) if theirs else None
    if our.outcome == "quarantined":
        return theirs if their and their.outcome == "applied" else ours
    ahead = not theirs or repo.contains(ours, theirs)
    ours_stands = ahead or not their or _rank(our) > _rank(their)
    if any(map(is_quarantine, repo.between([theirs] if theirs else [], ours))):
        # A quarantine that was lifted is still never pushed, so only the last word is carried over.
        parents = [theirs] if theirs else []
        return repo.write_commit(EMPTY_TREE, parents, repo.commit(our.sha).message) if ours_stands else theirs
    if ahead or not theirs:
        return ours
    if our.automatic and not ours_stands:
        return theirs
    text = messages.compose(f"Join two machines' decisions on {id}", proposal=id)
    return repo.write_commit(EMPTY_TREE, [ours, theirs] if ours_stands else [theirs, ours], text)


def _rank(decision: Decision) -> tuple[bool, bool, int]:
    """Approval beats all, a person beats what sync concluded, and a later word beats an earlier one."""
    return decision.outcome == "applied", not decision.automatic, 0 if decision.automatic else decision.time
