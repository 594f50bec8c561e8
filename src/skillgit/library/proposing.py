"""Turning a draft into a commit on a proposal branch."""

import os
from collections.abc import Callable, Sequence
from typing import TypedDict

from skillgit.errors import BadUsage, Conflict, NotFound, Refused, SkillgitError, Stale
from skillgit.git.objects import Difference
from skillgit.library import layout, messages, meta, proposals, trunk, waivers
from skillgit.library.changes import binding, digest_of, skills_in
from skillgit.library.draft import Draft
from skillgit.library.gate import Gate, Report
from skillgit.library.messages import Origin
from skillgit.library.proposals import Proposal
from skillgit.library.repeats import refuse_repeats
from skillgit.library.store import Store
from skillgit.scan.findings import Finding


class Options(TypedDict, total=False):
    """What every way of proposing takes."""

    message: str | None
    base: str | None
    """The blob that the author read. The write is refused if the file has changed since."""
    onto: str | None
    """An open proposal to revise."""
    waive: Sequence[str]
    """Fingerprints of findings to waive, for `reason`."""
    reason: str | None
    approve: bool
    origin: Origin


def propose(store: Store, edit: Callable[[Draft], object], options: Options) -> Proposal:
    with store.writing():
        if options.get("approve"):
            require_local_approval(store)
        onto = options.get("onto")
        revised = require_open(proposals.find(store, onto)) if onto is not None else None
        parent = revised.commit if revised else store.head
        draft = Draft(store, store.repo.tree(parent), options.get("origin", "person"))
        try:
            edit(draft)
        except SkillgitError as error:  # it may quote a line of a diff, or of the skill
            error.message, error.hint = map(store.gate().mask, (error.message, error.hint))
            error.args = (error.message,)
            raise
        proposal = submit(store, draft, parent, options, revised)
        if options.get("approve"):
            from skillgit.library import deciding

            try:
                return deciding.approve(store, proposal.id, proposal.commit)
            except SkillgitError as error:
                error.hint += f"; the change waits as proposal {proposal.id}"
                raise
        return proposal


def submit(
    store: Store,
    draft: Draft,
    parent: str,
    options: Options,
    revised: Proposal | None = None,
    upstream: str | None = None,
) -> Proposal:
    """Gate a draft of `parent`, and commit it to a new branch or to that of `revised`.

    An import that merges with local edits gives the `upstream` tree, which is committed first.
    """
    start = store.repo.tree(parent)
    before = store.repo.tree(revised.merge_base) if revised else start
    message = (options.get("message") or "").strip() or "; ".join(draft.summary)
    _check_base(store, start, draft.tree, options.get("base"))
    gate = store.gate()
    judge(gate, draft, before, message, options).enforce()
    if draft.tree == start and revised:
        return revised
    if draft.tree == before:
        raise Conflict("this changes nothing", "the library already holds exactly that", code="no-change")

    changes = list(store.objects.changed_files(before, draft.tree))
    skills = skills_in(changes)
    about = _topic(draft, skills, changes)
    digest = digest_of(changes)
    if draft.origin in messages.AGENTS:
        refuse_repeats(store, before, draft.tree, about, digest)
    waivers.accept(store.state, draft.waived)
    if not revised:
        for twin in proposals.select(store, proposals.OPEN, about):
            as_fresh = twin.state == "pending" or twin.merge_base == parent
            if twin.digest == digest and as_fresh and twin.verdict != "block":
                return twin

    id = revised.id if revised else new_id(about)
    bound = binding(store.objects, before, changes)
    based_on = [f"{blob or '0' * 40} {path}" for path, blob in bound.items()]
    steps = (
        [(upstream, message), (draft.tree, "Keep the local edits")] if upstream else [(draft.tree, message)]
    )
    for tree, words in steps:
        text = messages.compose(words, proposal=id, skill=skills, origin=draft.origin, base=based_on)
        parent = store.repo.write_commit(tree, [parent], text)
    return set_branch(store, id, revised.commit if revised else None, parent)


def new_id(about: str) -> str:
    return f"{proposals.slug(about)}-{os.urandom(4).hex()[:7]}"


def set_branch(store: Store, id: str, old: str | None, tip: str) -> Proposal:
    trunk.move_branch(store, layout.BRANCHES + id, old, tip, "propose")
    store.refs.put(layout.KEPT + id, tip)
    return proposals.find(store, id)


def judge(gate: Gate, draft: Draft, before: str, message: str, options: Options) -> Report:
    """The gate's report on a draft, once the waivers that its author asks for are in it."""

    def check() -> Report:
        gate.accepted = (gate.accepted or frozenset()).union(draft.waived)
        return gate.check(before, draft.tree, by_agent=draft.origin in messages.AGENTS, message=message)

    if wanted := options.get("waive"):
        matched = add_waivers(draft, check().findings, wanted, options.get("reason"))
        if unknown := set(wanted) - matched:
            hint = "run it without --waive to see the fingerprints; a format- finding cannot be waived"
            raise NotFound(f"no finding that can be waived has the fingerprint {min(unknown)}", hint)
    return check()


def add_waivers(draft: Draft, findings: list[Finding], wanted: Sequence[str], reason: str | None) -> set[str]:
    """Waive the findings with these fingerprints, and return those that matched."""
    if draft.origin in messages.AGENTS:
        raise Refused("only a person can waive a finding", "change the content instead")
    if not (reason and reason.strip()):
        raise BadUsage("a waiver needs a reason", "add --reason TEXT")
    matched = set()
    for found in findings:
        name = layout.skill_of(found.path) if found.path.startswith(f"{layout.SKILLS}/") else None
        if name and found.fingerprint in wanted and not found.is_format:
            listed = draft.meta(name).waivers
            if all(waiver.fingerprint != found.fingerprint for waiver in listed):
                new = meta.Waiver(found.rule, found.path.split("/", 2)[2], found.fingerprint, reason.strip())
                draft.set_meta(name, waivers=(*listed, new))
            draft.waived.append(waivers.key(name, found.fingerprint))
            matched.add(found.fingerprint)
    return matched


def require_open(proposal: Proposal) -> Proposal:
    if proposal.state not in proposals.OPEN:
        mend = "rollback" if proposal.state == "applied" else "reopen"
        hint = f"skillgit {mend} {proposal.id}"
        raise Conflict(f"proposal {proposal.id} is already {proposal.state}", hint, code="decided")
    return proposal


def require_local_approval(store: Store, id: str = "ID") -> None:
    if store.settings.approval == "pull-request":
        message = "in this library, only a pull request approves a proposal"
        raise Refused(message, f"skillgit pr {id}", code="pull-request")


def _topic(draft: Draft, skills: list[str], changes: list[Difference]) -> str:
    """What the proposal's id is named after."""
    if len(skills) > 1 and draft.origin == "import":
        return "import"
    remaining = [name for name in skills if draft.has(name)] or skills
    return remaining[0] if skills else "memory" if changes[0].path.startswith(layout.MEMORY) else "settings"


def _check_base(store: Store, before: str, after: str, base: str | None) -> None:
    if base is None:
        return
    changes = list(store.objects.changed_files(before, after))
    # The blob is that of a file being changed; for a new file, that of its skill's SKILL.md, or zeros.
    read = {path: old.sha for path, old, _ in changes if old and not path.startswith(f"{layout.META}/")}
    read = read or {path: sha or "0" * 40 for path, sha in binding(store.objects, before, changes).items()}
    if changes and not (len(base) >= 4 and any(sha.startswith(base) for sha in read.values())):
        path = min(read, key=lambda path: (not path.endswith("/SKILL.md"), path))
        raise Stale(f"{path} is no longer the blob {base[:12]}", "read it again, and redo the edit")
