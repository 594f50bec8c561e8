"""What the git hooks ask of the library."""

import contextlib
import os
from pathlib import Path

from skillgit.errors import Busy, Conflict, Refused
from skillgit.git import staging
from skillgit.library import layout
from skillgit.library.gate import Report
from skillgit.library.store import INTENT, Store


def before_commit(store: Store, folder: Path) -> Report:
    """Judge what is staged in the work tree at `folder`, and any proposal that is being merged."""
    if (store.state / INTENT).exists():
        _finish_first(store)
    staged = staging.staged(folder)
    on_trunk = staged.branch == store.trunk_ref
    gate = store.gate()
    try:
        gate.load_rules()
    except Refused:  # the trunk's rules are broken, and this commit may be the one that mends them
        gate = store.gate(tree=staged.tree)
    before = store.repo.tree(staged.head)
    if staged.merging and not on_trunk:
        # Merging the trunk into a branch brings in what was judged already.
        before = (
            store.repo.tree(staged.merging[0])
            if store.repo.contains(store.head, staged.merging[0])
            else before
        )
    report = gate.check(before, staged.tree)
    for tip in staged.merging if on_trunk else ():
        if _refuse_stale(store, tip) and not (store.repo.git_dir / "SQUASH_MSG").exists():
            incoming = store.repo.between([store.head], tip)
            report.findings.extend(gate.secrets_in_commits(incoming, staged.tree))
    return report


def after_trunk_moved(store: Store) -> None:
    """Publish, which taking the lock does, as the hook has left its mark. It never waits for the lock:
    git may be holding the index or packed-refs, which the skillgit that has our lock may be waiting for."""
    from skillgit.library import deciding

    with contextlib.suppress(Busy), store.writing(patience=0):
        if not (store.repo.git_dir / "packed-refs.lock").exists():
            deciding.record_plain_git(store)
    store.tidy()


def _finish_first(store: Store) -> None:
    # For `git commit -a` or `git commit PATH`, git holds the index, and has copied it as the crash left it.
    if os.environ.get("GIT_INDEX_FILE", "").endswith(".lock"):
        raise Conflict("a write by skillgit has not finished", "run skillgit status, then commit again")
    with store.writing():
        pass


def _refuse_stale(store: Store, tip: str) -> bool:
    """Refuse the merge of a stale proposal. Says whether `tip` is a proposal at all."""
    from skillgit.library import proposals

    prefixes = [layout.BRANCHES, *([f"refs/remotes/{store.remote}/proposal/"] if store.remote else [])]
    ids = [id for prefix in prefixes for id, sha in store.refs.under(prefix).items() if sha == tip]
    if ids and (proposal := proposals.Reader(store).of_branch(ids[0], tip)) and proposal.state == "stale":
        from skillgit.library.deciding import require_fresh

        require_fresh(proposal, first="git reset --merge && ")
    return bool(ids)
