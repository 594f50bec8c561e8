"""Where branches leave the trunk. libgit2 would walk the trunk back to there, anew for each."""

from functools import cached_property

from skillgit.library import timeline
from skillgit.library.database import Database
from skillgit.library.store import Store

_HELD = "SELECT 1 FROM commits WHERE sha = ? AND place <= (SELECT place FROM steps WHERE sha = ?)"


class Ancestry:
    def __init__(self, store: Store, head: str) -> None:
        self._store, self._head = store, head

    def base(self, tip: str) -> str:
        """The merge base of `tip` and the trunk as it was at `head`; empty if they share no commit."""
        repo = self._store.repo
        if self._head in (tip, *repo.commit(tip).parents):
            return self._head
        met = []
        pending, seen = [tip], {tip}
        while pending:
            if self._index.rows(_HELD, sha := pending.pop(), self._head):
                met.append(sha)
            else:
                parents = [parent for parent in repo.commit(sha).parents if parent not in seen]
                seen.update(parents)
                pending += parents
        for base in met:
            if all(repo.contains(base, other) for other in met):
                return base
        return repo.merge_base(self._head, tip) or ""

    @cached_property
    def _index(self) -> Database:
        return timeline.ask(self._store, lambda index: index)
