"""A cache with a row for each of the trunk's skills, which catches up from a diff of trees."""

import sqlite3
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from skillgit.errors import NotFound
from skillgit.git.objects import EMPTY_TREE
from skillgit.library.database import Database
from skillgit.library.store import Store
from skillgit.skill import paths

_BATCH = 200


class SkillIndex(NamedTuple):
    name: str
    schema: str
    """It has a table `skills` with a column `name`."""
    update: Callable[[Store, Database, str, Mapping[str, str]], None]
    """Takes the library's tree, and by name the trees of skills that changed: empty for one that left."""

    def rows(self, store: Store, query: str, *values: object) -> list[Any]:
        index, tree = store.cache(self.name, self.schema), store.tree

        def ask(_: sqlite3.Connection) -> list[Any]:
            if index.get("tree") != tree:
                index.write(lambda _: self._catch_up(store, index, tree))
            return index.rows(query, *values)

        return index.use(ask)

    def _catch_up(self, store: Store, index: Database, tree: str) -> None:
        from skillgit.library.changes import changed_skills

        try:
            changed = changed_skills(store.objects, index.get("tree") or EMPTY_TREE, tree)
        except NotFound:  # the trunk was reset, and git has since pruned what the index describes
            changed = changed_skills(store.objects, EMPTY_TREE, tree)
            changed += [name for (name,) in index.rows("SELECT name FROM skills")]
        names = list(filter(paths.is_skill_name, changed))
        for at in range(0, len(names), _BATCH):
            batch = names[at : at + _BATCH]
            self.update(store, index, tree, {name: store.skill_tree(tree, name) for name in batch})
            store.progress("Indexing", at + len(batch), len(names))
        index.put("tree", tree)
