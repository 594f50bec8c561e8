"""Listing, showing and searching the trunk's skills."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skillgit.errors import NotFound, Refused
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import layout
from skillgit.library.database import Database
from skillgit.library.skill_index import SkillIndex
from skillgit.library.store import Store
from skillgit.skill import paths
from skillgit.skill.files import SUBMODULE

if TYPE_CHECKING:
    from skillgit.library.meta import Meta, Owner
    from skillgit.skill.frontmatter import SkillFile


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    owner: Owner
    pinned: bool
    source: str
    """Where it was imported from; empty if it was not."""
    tree: str
    """The git tree of its folder: its version."""


@dataclass(frozen=True)
class Content:
    name: str
    path: str
    blob: str
    content: str
    """The file as text. Its exact bytes are in `data`."""
    files: list[str]
    """Every file of the skill."""
    data: bytes


def skills(
    store: Store, owner: Owner | None = None, offset: int = 0, limit: int | None = None
) -> list[Skill]:
    where, values = ("WHERE owner = ?", [owner]) if owner else ("", [])
    return _select(store, f"{where} ORDER BY name LIMIT ? OFFSET ?", *values, limit or -1, offset)


def count(store: Store, owner: Owner | None = None) -> int:
    where, values = ("WHERE owner = ?", [owner]) if owner else ("", [])
    query = f"SELECT count(*) FROM skills {where}"
    return int(_CATALOG.rows(store, query, *values)[0][0])


def skill(store: Store, name: str) -> Skill:
    require(store, store.tree, name)
    return _select(store, "WHERE name = ?", name)[0]


def require(store: Store, tree: str, name: str) -> str:
    """The named skill's tree; `NotFound`, with the nearest names, if there is none."""
    if paths.path_fault(name) or "/" in name:
        paths.check_new_name(name)
    if not name.startswith(".") and (found := store.skill_tree(tree, name)) != EMPTY_TREE:
        return found
    from rapidfuzz import fuzz, process

    names = store.objects.names(store.folder(tree, layout.SKILLS))
    near = process.extract(name, names, scorer=fuzz.WRatio, processor=str.lower, limit=3, score_cutoff=75)
    hint = f"did you mean {', '.join(match[0] for match in near)}?" if near else "skillgit list"
    raise NotFound(f"there is no skill {name!r}", hint)


def show(store: Store, name: str, path: str, tree: str) -> Content:
    files = dict(store.objects.files(require(store, tree, name)))
    if path not in files or files[path].mode == SUBMODULE:
        paths.check_path(path, files)
        raise NotFound(f"{name} has no file {path!r}", f"its files are {', '.join(list(files)[:20])}")
    data = store.objects.read(files[path].sha)
    return Content(name, path, files[path].sha, data.decode(errors="replace"), list(files), data)


def read_meta(store: Store, tree: str, name: str) -> Meta:
    from skillgit.library import meta

    return meta.read(store.objects.content(tree, layout.meta_path(name)))


def read_skill_file(store: Store, skill_tree: str) -> SkillFile:
    """A skill's parsed SKILL.md; an empty one if it cannot be read."""
    from skillgit.skill import frontmatter

    try:
        return frontmatter.read(store.objects.content(skill_tree, paths.SKILL_FILE) or b"")
    except Refused:
        return frontmatter.SkillFile({}, "")


def search(store: Store, query: str, limit: int) -> list[Skill]:
    """Skills with all the words, best first; failing that, with any; failing that, with the text itself."""
    query = query.encode(errors="replace").decode()
    terms = [f'"{word}"' + "*" * (len(word) > 2) for word in re.findall(r"[^\W_]+", query)[:40]]
    ranked = (
        "SELECT name FROM words WHERE words MATCH ? ORDER BY name = ? DESC, bm25(words, 20, 6, 1) LIMIT ?"
    )
    # The name and description rank far above the body, and searching them alone is much quicker.
    every = " ".join(terms)
    attempts = [f"{{name description}}: ({every})", every, " OR ".join(terms)]
    names: dict[str, None] = {}
    for number, match in enumerate(attempts if terms else ()):
        if len(names) < limit and not (number == 2 and names):
            rows = _SEARCH.rows(store, ranked, match, "-".join(query.lower().split()), limit)
            names |= dict.fromkeys(row[0] for row in rows)
    if names:
        return [found for name in list(names)[:limit] for found in _select(store, "WHERE name = ?", name)]
    text = query.strip().lower()
    return _select(
        store, "WHERE instr(lower(name || ' ' || description), ?) ORDER BY name LIMIT ?", text, limit
    )


def _select(store: Store, rest: str, *values: object) -> list[Skill]:
    rows = _CATALOG.rows(store, f"SELECT * FROM skills {rest}", *values)
    return [Skill(name, text, owner, bool(pinned), *more) for name, text, owner, pinned, *more in rows]


def _list_skills(store: Store, index: Database, tree: str, folders: Mapping[str, str]) -> None:
    rows = []
    for name, folder in folders.items():
        if folder != EMPTY_TREE:
            about, description = read_meta(store, tree, name), read_skill_file(store, folder).description
            rows.append((name, description, about.owner, about.pinned, about.source, folder))
    index.many("DELETE FROM skills WHERE name = ?", [(name,) for name in folders])
    index.many("INSERT INTO skills VALUES (?, ?, ?, ?, ?, ?)", rows)


def _index_words(store: Store, index: Database, tree: str, folders: Mapping[str, str]) -> None:
    # FTS5 writes out a segment whenever a statement may touch several rows, so each insert is a plain one.
    ids = [row for name in folders for row in index.rows("SELECT id FROM skills WHERE name = ?", name)]
    index.many("DELETE FROM words WHERE rowid = ?", ids)
    index.many("DELETE FROM skills WHERE id = ?", ids)
    [(last,)] = index.rows("SELECT coalesce(max(id), 0) FROM skills")
    texts = {name: read_skill_file(store, folder) for name, folder in folders.items() if folder != EMPTY_TREE}
    rows = [(id, name, texts[name].description, texts[name].body) for id, name in enumerate(texts, last + 1)]
    index.many("INSERT INTO skills VALUES (?, ?)", [row[:2] for row in rows])
    index.many("INSERT INTO words (rowid, name, description, body) VALUES (?, ?, ?, ?)", rows)


_CATALOG = SkillIndex(
    "catalog",
    """CREATE TABLE IF NOT EXISTS skills (
        name TEXT PRIMARY KEY, description TEXT, owner TEXT, pinned INTEGER, source TEXT, tree TEXT);
    CREATE INDEX IF NOT EXISTS by_owner ON skills (owner, name)""",
    _list_skills,
)
_SEARCH = SkillIndex(
    "words",
    """CREATE TABLE IF NOT EXISTS skills (id INTEGER PRIMARY KEY, name TEXT UNIQUE);
    CREATE VIRTUAL TABLE IF NOT EXISTS words
        USING fts5 (name, description, body, tokenize = 'porter unicode61')""",
    _index_words,
)
