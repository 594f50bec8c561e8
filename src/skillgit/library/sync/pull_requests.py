"""Sending a proposal to a forge for review."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from skillgit.errors import Conflict, Refused, SkillgitError
from skillgit.git.remote import Pushed, Update
from skillgit.library import deciding, layout, messages, proposals
from skillgit.library.outgoing import holds_facts
from skillgit.library.proposals import Proposal
from skillgit.library.proposing import require_open
from skillgit.library.store import Store
from skillgit.library.sync import departures, forges, syncing
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import View
from skillgit.skill.visible import one_line, visible

# Four sections of this size fit a git push option, of 65,516 bytes, and GitHub's 65,536 characters.
_SECTION_BYTES = 7000
_ORIGINS = {
    "person": "a person",
    "agent": "an agent, during a conversation",
    "review": "an agent's background review of a conversation",
    "import": "an import",
    "drift": "an edit to a published copy",
}


@dataclass(frozen=True)
class PullRequest:
    id: str
    branch: str
    commit: str
    forge: str
    """`github`, `gitlab`, `gitea` or `other`."""
    action: Literal["opened", "updated", "pushed"]
    """`pushed` if the branch went, and a person has to open the pull request."""
    url: str | None
    """The pull request's page; for `pushed`, the page that opens one, if that is known."""
    hint: str = ""


def send(store: Store, id: str, expect: str | None = None) -> PullRequest:
    """`expect` is the commit that the sender saw."""
    shown = require_open(deciding.reviewed(store, id, expect))
    with syncing.connected(store) as remote:
        report, view = syncing.exchange(store, remote, "trunk")
        for item in report.attention:
            store.notify(str(item))
        # A reviewer's commits are on the forge already; anything else that was added, the sender never saw.
        picked_up = shown.id in report.proposals_arrived
        proposal = require_open(deciding.reviewed(store, shown.id, None if picked_up else expect))
        _require_fit(store, view, proposal, report)
        forge = forges.of(store.repo, remote)
        request = forges.Request(proposal.branch, store.trunk, *describe(store, proposal))
        there, pushed = view.branches.get(proposal.id), None
        if there != proposal.commit:
            # Only a tip that this branch once held may be replaced, so no reviewer's commit is lost unseen.
            rewrites = (there or "") in store.refs.earlier_values(layout.BRANCHES + proposal.id)
            update = Update(layout.BRANCHES + proposal.id, there, proposal.commit, rewrites)
            departures.SyncGuard(store, view).check(update.ref, proposal.commit, there)
            pushed = remote.push([update], forge.push_options(request))
            _require_accepted(pushed, proposal, report)
        with store.writing():
            view.remember(proposal.id, proposal.commit)
            if not there or proposal.id in view.seen.sent:
                view.seen.sent = sorted({*view.seen.sent, proposal.id})
            view.seen.save(store)
    try:
        opened = forge.open(request, pushed and pushed.said, is_new=not there)
    except SkillgitError as error:
        message = f"{proposal.branch} is pushed, but its pull request is not open: {error.message}"
        raise SkillgitError(message, error.hint, code="forge") from None
    return PullRequest(proposal.id, proposal.branch, proposal.commit, forge.name, *opened)


def _require_fit(store: Store, view: View, proposal: Proposal, report: Synced) -> None:
    deciding.require_fresh(proposal)
    if holds_facts(store, view.trunk, proposal.commit):
        hint = "keep personal facts in a library of your own, and approve them there"
        raise Refused(f"proposal {proposal.id} holds personal facts", hint, code="pull-request")
    departures.require_safe(store, proposal)
    if not (view.trunk and proposal.merge_base and store.repo.contains(view.trunk, proposal.merge_base)):
        message = f"proposal {proposal.id} builds on commits that {report.remote} does not have"
        raise Conflict(message, "skillgit sync says why they cannot be pushed")


def _require_accepted(pushed: Pushed, proposal: Proposal, report: Synced) -> None:
    if pushed.refused:
        why = pushed.why(next(iter(pushed.refused)))
        hint = f"check that you may push there, then skillgit pr {proposal.id}"
        raise SkillgitError(f"{report.remote} refused {proposal.branch}: {why}", hint, code="push-refused")


def describe(store: Store, proposal: Proposal) -> tuple[str, str]:
    """A title and a body. Whatever an author wrote stands in a code block, where a forge neither
    mentions anyone, nor closes an issue, nor runs a quick action such as /merge."""
    bound = (f"{(blob or 'new file')[:12]:<12} {one_line(path)}" for path, blob in proposal.base.items())
    found = [
        one_line(f"{f.level} {f.path}:{f.line}: {f.message} [{f.rule}] {f.excerpt}")
        for f in proposal.findings
    ]
    sections = [
        "### Reason",
        _block(visible(proposal.message).splitlines()),
        "### Origin",
        f"`{proposal.origin}`: {_ORIGINS[proposal.origin]}.",
        "### Binding",
        "The proposal is stale if one of these blobs changes on the base branch.",
        _block(bound),
        "### Findings",
        f"The gate's verdict is `{proposal.verdict}`" + (":" if found else ", with no findings."),
        *([_block(found)] if found else []),
        *([_block(f"warning: {one_line(text)}" for text in proposal.warnings)] if proposal.warnings else []),
    ]
    # A forge that takes a squash's message from the body then keeps the trailer that names the proposal.
    trailer = f"\n\nSkill-Proposal: {proposal.id}\n" if proposals.slug(proposal.id) == proposal.id else "\n"
    title = one_line(messages.subject(proposal.message))[:200] or proposal.branch
    mask = store.gate().mask
    return mask(title), mask("\n\n".join(sections)) + trailer


def _block(lines: Iterable[str]) -> str:
    whole = "\n".join(lines).encode(errors="replace")
    text = whole[:_SECTION_BYTES].decode(errors="ignore") + "\n..." * (len(whole) > _SECTION_BYTES)
    text = re.sub("`{9,}", "`" * 8, text)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
