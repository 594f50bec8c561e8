"""Approving, rejecting, quarantining, reopening and rebasing proposals."""

import contextlib
from dataclasses import replace
from typing import Literal

from skillgit.errors import Conflict, NotFound, Refused, Stale
from skillgit.git.refs import NameTaken
from skillgit.git.worktree import checked_out
from skillgit.library import decisions, history, layout, messages, proposals, trunk
from skillgit.library.gate import Report
from skillgit.library.merging import merge_or_refuse
from skillgit.library.proposals import Proposal
from skillgit.library.proposing import require_local_approval, require_open, set_branch
from skillgit.library.store import Store


@trunk.retrying
def approve(store: Store, id: str, expect: str | None = None, *, automatic: bool = False) -> Proposal:
    with store.writing():
        head = store.head
        proposal = reviewed(store, id, expect)
        require_local_approval(store, proposal.id)
        require_open(proposal)
        require_fresh(proposal)
        before = store.repo.tree(head)
        tree = _merged(store, proposal, before, store.repo.tree(proposal.commit))
        gate = store.gate(head)
        report = gate.check(before, tree, by_agent=automatic)
        incoming = store.repo.between([head], proposal.commit)
        report.findings.extend(gate.secrets_in_commits(incoming, store.repo.tree(proposal.commit)))
        report.enforce()
        if automatic and report.verdict != "pass":
            raise Refused(
                f"proposal {proposal.id} needs a person's review", f"skillgit inspect {proposal.id}"
            )
        message = messages.compose(
            f"Merge proposal {proposal.id}: {messages.subject(proposal.message)}",
            proposal=proposal.id,
            skill=proposal.skills,
            origin=proposal.origin,
            approval="automatic" if automatic else None,
        )
        commit = store.repo.write_commit(tree, [head, proposal.commit], message)
        trunk.advance(store, head, commit, f"approve {proposal.id}", applied={proposal.id: proposal.commit})
        return replace(proposal, state="applied", landed=[head, commit])


def close(
    store: Store, id: str, state: Literal["rejected", "quarantined"], reason: str, expect: str | None = None
) -> Proposal:
    """Reject or quarantine. The tip is kept first and the branch goes last, so a crash leaves it open."""
    with store.writing():
        proposal = reviewed(store, id, expect)
        if (proposal.state, state) != ("rejected", "quarantined"):
            require_open(proposal)
        Report(store.gate().secrets_in_text(reason)).enforce()
        branch = layout.BRANCHES + proposal.id
        if tree := checked_out(store.repo, branch):
            hint = f"git -C {tree.root} switch {store.trunk}"
            raise Conflict(f"{proposal.branch} is checked out in {tree.root}", hint, code="dirty")
        was_open = proposal.state in proposals.OPEN
        if was_open:
            store.refs.put(layout.KEPT + proposal.id, proposal.commit)
        decisions.record(store, proposal, state, reason)
        if was_open:
            store.refs.move(branch, proposal.commit, None)
        return replace(proposal, state=state, reason=reason.strip(), outdated=[])


def reopen(store: Store, id: str) -> Proposal:
    with store.writing():
        proposal = proposals.find(store, id, prefer=["rejected", "quarantined"])
        if proposal.state not in ("rejected", "quarantined"):
            raise Conflict(
                f"proposal {proposal.id} is {proposal.state}", "skillgit proposals --state rejected"
            )
        if not (tip := store.refs.get(layout.KEPT + proposal.id)):
            hint = "reopen it on the machine that proposed it"
            raise NotFound(f"the content of {proposal.id} never reached this machine", hint)
        store.refs.move(layout.BRANCHES + proposal.id, None, tip, "reopen")
        decisions.record(store, proposal, "reopened")
        return proposals.find(store, proposal.id)


def rebase(store: Store, id: str) -> Proposal:
    """Merge the trunk into the proposal's branch, so that the branch never needs a force push."""
    with store.writing():
        head = store.head
        proposal = require_open(proposals.find(store, id))
        if proposal.merge_base == head:
            return proposal
        before = store.repo.tree(head)
        tree = _merged(store, proposal, before, store.repo.tree(proposal.commit))
        store.gate(head).check(before, tree).enforce()
        text = messages.compose(f"Merge {store.trunk} into {proposal.branch}", origin=proposal.origin)
        tip = store.repo.write_commit(tree, [proposal.commit, head], text)
        return set_branch(store, proposal.id, proposal.commit, tip)


def record_plain_git(store: Store) -> None:
    """Write down the decisions that plain git made by deleting, merging or re-creating a branch."""
    branches, decided = set(store.refs.names(layout.BRANCHES)), set(store.refs.names(layout.DECISIONS))
    reader = proposals.Reader(store)
    for id in sorted(branches | (set(store.refs.names(layout.KEPT)) - decided)):
        proposal, last = reader.read(id), decisions.latest(store, id)
        if proposal is None:
            continue
        if proposal.state in proposals.OPEN:
            with contextlib.suppress(NameTaken):
                store.refs.put(layout.KEPT + id, proposal.commit)
            if last and last.outcome != "reopened":
                decisions.record(store, proposal, "reopened")
        elif proposal.state == "rejected":
            decisions.record(store, proposal, "rejected", proposal.reason or "")
        elif proposal.state == "applied" and store.refs.get(layout.KEPT + id):
            if last or not history.of_proposal(store, id):
                decisions.record(store, proposal, "applied")
            store.refs.put(layout.KEPT + id, None)


def require_fresh(proposal: Proposal, first: str = "") -> None:
    if proposal.state == "stale":
        message = f"proposal {proposal.id} is stale: {proposal.outdated[0]} changed after it was proposed"
        raise Stale(message, f"{first}skillgit rebase {proposal.id}")


def reviewed(store: Store, id: str, expect: str | None) -> Proposal:
    proposal = proposals.find(store, id)
    if expect is not None and not (len(expect) >= 4 and proposal.commit.startswith(expect.lower())):
        message = (
            f"proposal {proposal.id} is now at {proposal.commit[:7]}, not at the {expect[:7]} that you saw"
        )
        raise Stale(message, f"skillgit inspect {proposal.id}")
    return proposal


def _merged(store: Store, proposal: Proposal, ours: str, theirs: str) -> str:
    return merge_or_refuse(
        store,
        (store.repo.tree(proposal.merge_base), ours, theirs),
        f"proposal {proposal.id} conflicts with the trunk",
        f"resolve it in {store.root} with: git switch {proposal.branch} && git merge {store.trunk}",
    )
