"""What may leave this machine by a push."""

from __future__ import annotations

from skillgit.library.gate import Blocked
from skillgit.library.store import Store


def before_push(store: Store, remote: str, updates: str) -> None:
    """Refuse a push, described as git describes it to the pre-push hook, if a commit holds a secret."""
    known = list(store.refs.under(f"refs/remotes/{remote}/").values())
    for line in filter(None, updates.splitlines()):
        _, tip, _, theirs = line.rsplit(" ", 3)
        if tip.strip("0"):
            hidden = [sha for sha in (*known, theirs) if sha in store.objects]
            commits = store.repo.between(hidden, store.repo.resolve(tip))
            if findings := store.gate().secrets_in_commits(commits):
                raise Blocked(findings)
