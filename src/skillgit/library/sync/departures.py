"""What `sync` and `pr` hold back, beyond what the pre-push hook refuses of any push."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from skillgit.git.repository import Commit
from skillgit.library import catalog, layout
from skillgit.library.gate import Blocked, Gate
from skillgit.library.outgoing import Guard, start_again
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.library.sync import parts
from skillgit.library.sync.views import View
from skillgit.scan.findings import Finding


def is_private(proposal: Proposal) -> bool:
    """Facts and drift leave the machine only once approved."""
    return proposal.origin == "drift" or any(path.startswith(f"{layout.MEMORY}/") for path in proposal.base)


def is_unsafe(store: Store, proposal: Proposal) -> bool:
    """Blocked, and not only for want of this machine's consent to a waiver."""
    if proposal.verdict != "block":
        return False
    gate, tree = parts.lenient_gate(store), store.repo.tree(proposal.commit)
    commits = store.repo.between([store.head], proposal.commit)
    report = gate.check(store.repo.tree(proposal.merge_base), tree)
    return report.verdict == "block" or bool(gate.secrets_in_commits(commits, tree))


def require_safe(store: Store, proposal: Proposal) -> None:
    if is_unsafe(store, proposal):
        error = Blocked(proposal.findings)
        error.hint = start_again(proposal.id)
        raise error


class SyncGuard(Guard):
    """Also refuses any commit that adds what the gate blocks, even if a later one takes it out."""

    def __init__(self, store: Store, view: View) -> None:
        super().__init__(store, view.tips)

    def _leaks(self, commit: Commit, tip: str) -> list[Finding]:
        return super()._leaks(commit, tip) or list(self._added_blocks(commit, tip))

    @cached_property
    def _lenient(self) -> Gate:
        return parts.lenient_gate(self._store)

    def _added_blocks(self, commit: Commit, tip: str) -> Iterator[Finding]:
        """The threats that no parent holds. A fault of format that a later commit mends harms no one."""
        store, gate = self._store, self._lenient
        before = [store.repo.tree(parent) for parent in commit.parents or [""]]
        for found in gate.check(before[0], commit.tree).findings:
            if found.level != "block" or found.is_format or self._is_waived(found, tip):
                continue
            name = layout.skill_of(found.path) or found.path
            earlier = (old for tree in before for old in parts.blocks(store, gate, name, tree))
            if not any(old.fingerprint == found.fingerprint for old in earlier):
                yield replace(found, message=f"{found.message} (in commit {commit.sha[:7]})")

    def _is_waived(self, found: Finding, tip: str) -> bool:
        name = layout.skill_of(found.path)
        listed = catalog.read_meta(self._store, self._store.repo.tree(tip), name).waivers if name else ()
        return self._is_accepted(found) or any(waiver.fingerprint == found.fingerprint for waiver in listed)
