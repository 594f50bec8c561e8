"""The record of what was decided about a proposal: a chain of empty commits, one a decision.

Where two machines decided at once, a commit with two parents joins their chains. Its first parent stands.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from skillgit.errors import NotFound
from skillgit.git.objects import EMPTY_TREE
from skillgit.git.repository import Commit
from skillgit.library import history, layout, messages
from skillgit.library.messages import Origin
from skillgit.library.store import Store

if TYPE_CHECKING:
    from skillgit.library.proposals import Proposal

Outcome = Literal["applied", "rejected", "quarantined", "reopened"]

_VERBS = {"applied": "Apply", "rejected": "Reject", "quarantined": "Quarantine", "reopened": "Reopen"}
_LONGEST = 1 << 20


class Decision(NamedTuple):
    sha: str
    outcome: Outcome
    reason: str
    commit: str
    """The proposal's tip, which may not exist on this machine."""
    merge_base: str
    digest: str
    skills: list[str]
    origin: Origin
    landed: list[str]
    """For `applied`, the trunk's commits before and after."""
    author: str
    time: int
    covers: list[str]
    """The proposal's earlier commits, so that a machine without its tip can tell what was decided."""
    automatic: bool
    """Whether sync concluded this, and no person."""
    after: int
    """How many of the trunk's steps had already applied a proposal of this name."""


def read(store: Store, sha: str) -> Decision:
    commit = store.repo.commit(sha)
    while len(commit.parents) > 1:
        commit = store.repo.commit(commit.parents[0])
    words, trailers = messages.split(commit.message)
    outcome = messages.first(trailers, "decision")
    return Decision(
        commit.sha,
        cast(Outcome, outcome) if outcome in _VERBS else "rejected",
        words.partition("\n")[2].strip(),
        messages.first(trailers, "commit"),
        messages.first(trailers, "fork"),
        messages.first(trailers, "content"),
        trailers.get("skill", []),
        messages.origin(trailers),
        messages.first(trailers, "landed").split(),
        commit.author,
        commit.time,
        trailers.get("covers", []),
        messages.first(trailers, "decider") == "sync",
        int(after) if re.fullmatch("[0-9]{1,9}", after := messages.first(trailers, "after")) else 0,
    )


def latest(store: Store, proposal_id: str) -> Decision | None:
    sha = store.refs.get(layout.DECISIONS + proposal_id)
    return read(store, sha) if sha else None


def chain(store: Store, proposal_id: str) -> Iterator[Decision]:
    """Every decision on a proposal, the one that stands first."""
    pending = [sha] if (sha := store.refs.get(layout.DECISIONS + proposal_id)) else []
    seen = set(pending)
    while pending:
        yield read(store, sha := pending.pop())
        earlier = [parent for parent in store.repo.commit(sha).parents if parent not in seen]
        seen.update(earlier)
        pending += earlier


def closes(store: Store, decision: Decision, tip: str) -> bool:
    """Whether a decision settled everything that a branch at `tip` holds."""
    if decision.outcome == "reopened":
        return False
    if tip == decision.commit or tip in decision.covers:
        return True
    return is_commit(store, decision.commit) and store.repo.contains(decision.commit, tip)


def is_well_formed(commit: Commit, proposal_id: str) -> bool:
    """Whether a commit can be part of this proposal's chain."""
    if commit.tree != EMPTY_TREE or len(commit.message) > _LONGEST or len(commit.parents) > 2:
        return False
    trailers = messages.split(commit.message)[1]
    named = messages.first(trailers, "proposal") == proposal_id
    return named and (len(commit.parents) == 2 or messages.first(trailers, "decision") in _VERBS)


def is_commit(store: Store, sha: str) -> bool:
    """Whether this machine has a commit that a decision names. Another machine's may name anything."""
    try:
        return sha in store.objects and bool(store.repo.commit(sha))
    except NotFound:
        return False


def record(
    store: Store, proposal: Proposal, outcome: Outcome, reason: str = "", *, automatic: bool = False
) -> None:
    own, steps = [], 0 if automatic else len(history.of_proposal(store, proposal.id))
    if outcome != "reopened" and proposal.merge_base:
        own = store.repo.between([proposal.merge_base], proposal.commit)
    message = messages.compose(
        f"{_VERBS[outcome]} {proposal.id}\n\n{reason}",
        proposal=proposal.id,
        decision=outcome,
        skill=proposal.skills,
        origin=proposal.origin,
        commit=proposal.commit,
        fork=proposal.merge_base,
        content=proposal.digest,
        landed=" ".join(proposal.landed) or None,
        covers=[commit.sha for commit in reversed(own) if commit.sha != proposal.commit],
        after=str(steps) if steps else None,
        decider="sync" if automatic else None,
    )
    ref = layout.DECISIONS + proposal.id
    previous = store.refs.get(ref)
    store.refs.move(
        ref, previous, store.repo.write_commit(EMPTY_TREE, [previous] if previous else [], message)
    )
