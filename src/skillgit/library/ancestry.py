"""Where branches leave the trunk. libgit2 walks the trunk anew for each, which is slow for a long queue."""

from __future__ import annotations

from functools import cached_property

from skillgit.library import decisions
from skillgit.library.store import Store

_FEW = 4


class Ancestry:
    def __init__(self, store: Store, head: str) -> None:
        self._store, self._head = store, head
        self._asked = 0

    def base(self, tip: str) -> str:
        """The merge base of `tip` and the trunk; empty if they share no commit."""
        repo = self._store.repo
        self._asked += 1
        if self._asked > _FEW:
            met: dict[str, None] = {}
            pending, seen = [tip], {tip}
            while pending:
                if (sha := pending.pop()) in self._on_trunk:
                    met[sha] = None
                else:
                    parents = [parent for parent in repo.commit(sha).parents if parent not in seen]
                    seen.update(parents)
                    pending += parents
            for base in met:
                if all(repo.contains(base, other) for other in met):
                    return base
        return repo.merge_base(self._head, tip) or ""

    @cached_property
    def _on_trunk(self) -> frozenset[str]:
        """Every commit that the trunk holds. It is cached as one value, so that it always fits its head."""
        store, cache = self._store, self._store.cache("verdicts")
        old, listed = cache.get("ancestors") or ("", "")
        if old != self._head:
            grew = decisions.is_commit(store, old) and store.repo.contains(self._head, old)
            new = store.repo.between([old] if grew else [], self._head)
            listed = " ".join([listed if grew else "", *(commit.sha for commit in new)])
            cache.put("ancestors", [self._head, listed])
        return frozenset(listed.split())
