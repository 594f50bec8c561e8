"""The record of what was decided about a proposal: a chain of empty commits, one a decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from skillgit.git.objects import EMPTY_TREE
from skillgit.library import layout, messages
from skillgit.library.messages import Origin
from skillgit.library.store import Store

if TYPE_CHECKING:
    from skillgit.library.proposals import Proposal

Outcome = Literal["applied", "rejected", "quarantined", "reopened"]

_VERBS = {"applied": "Apply", "rejected": "Reject", "quarantined": "Quarantine", "reopened": "Reopen"}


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


def read(store: Store, sha: str) -> Decision:
    commit = store.repo.commit(sha)
    words, trailers = messages.split(commit.message)
    outcome = messages.first(trailers, "decision")
    return Decision(
        sha,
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
    )


def latest(store: Store, proposal_id: str) -> Decision | None:
    sha = store.refs.get(layout.DECISIONS + proposal_id)
    return read(store, sha) if sha else None


def record(store: Store, proposal: Proposal, outcome: Outcome, reason: str = "") -> None:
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
    )
    ref = layout.DECISIONS + proposal.id
    previous = store.refs.get(ref)
    store.refs.move(
        ref, previous, store.repo.write_commit(EMPTY_TREE, [previous] if previous else [], message)
    )
