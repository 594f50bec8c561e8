"""Waiving a finding in content that plain git staged or brought, and accepting a waiver that arrived."""

from dataclasses import dataclass
from pathlib import Path

from skillgit.errors import Conflict, NotFound
from skillgit.git import program, staging
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import direct, layout, locate, messages, proposals, proposing, publishing, waivers
from skillgit.library.changes import changed_skills
from skillgit.library.disk import replace_file
from skillgit.library.draft import Draft
from skillgit.library.gate import Report
from skillgit.library.store import Store
from skillgit.scan.findings import Finding


@dataclass(frozen=True)
class Waived:
    fingerprint: str
    skills: list[str]
    where: str
    """`staged`, `trunk`, or the id of a proposal."""


def waive(store: Store, fingerprint: str, reason: str) -> Waived:
    """Waive the finding where it stands: in what is staged, else on the trunk, else in an open proposal."""
    with store.writing():
        Report(store.gate().secrets_in_text(reason)).enforce()
        for attempt in (_in_staged, _on_trunk, _in_proposal):
            if waived := attempt(store, fingerprint, reason):
                return waived
    hint = "skillgit scan --staged, skillgit status and skillgit inspect show fingerprints"
    raise NotFound(f"no finding that can be waived has the fingerprint {fingerprint}", hint)


def _draft(
    store: Store, tree: str, findings: list[Finding], fingerprint: str, reason: str
) -> tuple[Draft, list[str]]:
    draft = Draft(store, tree)
    proposing.add_waivers(draft, findings, [fingerprint], reason)
    waivers.accept(store.state, draft.waived)
    return draft, sorted({key.partition(" ")[2] for key in draft.waived})


def _in_staged(store: Store, fingerprint: str, reason: str) -> Waived | None:
    here = Path.cwd() if locate.around(Path.cwd()) == store.root else store.root
    staged = staging.staged(here)
    findings = store.gate().check(store.repo.tree(staged.head), staged.tree).findings
    draft, skills = _draft(store, staged.tree, findings, fingerprint, reason)
    if not skills:
        return None
    top = Path(program.run(here, "rev-parse", "--show-toplevel"))
    for path in map(layout.meta_path, skills):
        file = top / path
        if file.exists() and file.read_bytes() != store.objects.content(staged.tree, path):
            raise Conflict(f"{path} has edits that are not staged", f"git add {path}", code="dirty")
        replace_file(file, store.objects.content(draft.tree, path) or b"")
        program.run(top, "--literal-pathspecs", "add", "--force", "--", path)
    return Waived(fingerprint, skills, "staged")


def _on_trunk(store: Store, fingerprint: str, reason: str) -> Waived | None:
    head, gate = store.head, store.gate()
    tree = store.repo.tree(head)
    findings = [
        f for name in changed_skills(store.objects, EMPTY_TREE, tree) for f in gate.blocks(name, tree)
    ]
    draft, skills = _draft(store, tree, findings, fingerprint, reason)
    if not skills:
        return None
    outcome = direct.commit(store, head, draft, f"Waive a finding in {', '.join(skills)}\n\n{reason}")
    publishing.catch_up(store, also=skills)
    return Waived(fingerprint, skills, outcome.id if isinstance(outcome, proposals.Proposal) else "trunk")


def _in_proposal(store: Store, fingerprint: str, reason: str) -> Waived | None:
    for proposal in proposals.select(store):
        tree = store.repo.tree(proposal.commit)
        draft, skills = _draft(store, tree, proposal.findings, fingerprint, reason)
        if skills:
            if draft.tree != tree:
                store.gate().check(tree, draft.tree).enforce()
                text = messages.compose(f"Waive a finding\n\n{reason}", proposal=proposal.id, origin="person")
                tip = store.repo.write_commit(draft.tree, [proposal.commit], text)
                proposing.set_branch(store, proposal.id, proposal.commit, tip)
            return Waived(fingerprint, skills, proposal.id)
    return None
