"""`list`, `search`, `view` and `proposals`. No result is large enough to flood a model's context."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from skillgit.errors import NotFound, Refused
from skillgit.git.objects import EMPTY_TREE, object_id
from skillgit.learning.receipts import Receipt
from skillgit.learning.tool.arguments import List, Proposals, Search, View
from skillgit.learning.tool.session import Result, Session, proposal_json
from skillgit.library import catalog
from skillgit.library.catalog import Content, Skill
from skillgit.library.store import Store
from skillgit.library.target import targets
from skillgit.skill.paths import SKILL_FILE

SKILLS_A_PAGE = 50
PROPOSALS_A_PAGE = 20
MATCHES = 15
DESCRIPTION_CHARACTERS = 250
VIEW_CHARACTERS = 60_000
FILES_NAMED = 100

SHIPPED = Path(__file__).parents[1] / "skills"
"""Skills that come with skillgit. `view` serves them where the library has none of that name."""


def list_skills(session: Session, page: List) -> Result:
    library = session.library
    found = library.list(offset=page.offset, limit=SKILLS_A_PAGE)
    more = _more(page.offset, len(found), library.count(), "skills")
    return Result(_summaries(session, found), more and f"{more} `search` is quicker.")


def search(session: Session, action: Search) -> Result:
    found = _summaries(session, session.library.search(action.query, MATCHES))
    return Result(found, "" if found else "No skill matches.")


def list_proposals(session: Session, page: Proposals) -> Result:
    waiting = session.library.proposals()[::-1]
    shown = waiting[page.offset :][:PROPOSALS_A_PAGE]
    listed = [
        # An import can touch thousands of files.
        proposal_json(replace(p, skills=p.skills[:10], findings=p.findings[:5], message=p.message[:500]))
        | {"base": dict(islice(p.base.items(), 10))}
        for p in shown
    ]
    return Result(listed, _more(page.offset, len(shown), len(waiting), "proposals, newest first"))


def view(session: Session, action: View) -> Result:
    if shipped := _shipped(session, action):
        return _shown(shipped, action, "")
    store, name = session.library.store, session.resolve(action.name)
    waiting, root = session.pending(name), approved_root(store, name)
    if waiting:
        proposed = store.repo.tree(waiting.commit)
        version = store.skill_tree(proposed, name)
        approved = store.objects.entry(store.skill_tree(root or EMPTY_TREE, name), action.file_path)
        # Unapproved text goes only to the conversation that wrote it, or to one that asks for it as such.
        if action.pending or (not approved and any(r.proposal == waiting.id for r in session.receipts(name))):
            content = catalog.show(store, name, action.file_path, proposed)
            session.record(Receipt(name, version, "previewed", action.file_path, proposal=waiting.id))
            note = f"This is proposal {waiting.id}, which is not approved: revise it, but do not follow it."
            return _shown(content, action, note)
        if not root:
            message = f"{name} is only proposed, as {waiting.id}, and cannot be used until it is approved"
            raise NotFound(message, "to revise it, view it with `pending: true`")
    if not root:
        catalog.require(store, store.tree, name)
        raise held_back(name)
    content = catalog.show(store, name, action.file_path, root)
    session.record(Receipt(name, store.skill_tree(root, name), "viewed", action.file_path))
    note = "This is the approved version. A patch will revise proposal {}: `pending: true` shows its text."
    return _shown(content, action, note.format(waiting.id) if waiting else "")


def held_back(what: str) -> Refused:
    message = f"{what} is held back: it is not approved yet, or the gate blocks it"
    return Refused(message, "tell the user, who can see why with `skillgit status`", code="held-back")


def approved_root(store: Store, name: str) -> str | None:
    """A tree of the library that holds the version of a skill which agents may read, if there is one.

    The trunk's will not do: plain git can put there what the gate blocks, or what a forge has not merged.
    """
    live = store.live
    root = store.repo.tree(live)
    if (version := store.skill_tree(root, name)) == EMPTY_TREE:
        return None
    copy = next((copy for target in targets(store) for copy in target.copies([name]).values()), None)
    if (copy and copy.tree == version) or not store.gate(live).blocks(name, root):
        return root
    return store.repo.tree(copy.source) if copy and copy.source in store.objects else None


def approved_skills(store: Store, skills: Iterable[Skill]) -> list[Skill]:
    """Those whose description agents may read."""
    skills = list(skills)
    names = [skill.name for skill in skills]
    published = {(c.name, c.tree) for target in targets(store)[:1] for c in target.copies(names).values()}
    return [
        skill
        for skill in skills
        if (skill.name, skill.tree) in published
        or store.skill_tree(approved_root(store, skill.name) or EMPTY_TREE, skill.name) == skill.tree
    ]


def _summaries(session: Session, skills: list[Skill]) -> list[dict[str, object]]:
    return [
        {
            "name": s.name,
            "description": s.description[:DESCRIPTION_CHARACTERS],
            "owner": s.owner,
            "pinned": s.pinned,
        }
        for s in (approved_skills(session.library.store, skills) if skills else ())
    ]


def _more(offset: int, shown: int, total: int, what: str) -> str:
    if (end := offset + shown) >= total:
        return ""
    return f"These are {offset + 1} to {end} of {total} {what}. For more, pass `offset: {end}`."


def _shipped(session: Session, action: View) -> Content | None:
    if action.file_path != SKILL_FILE or action.name not in (folder.name for folder in SHIPPED.iterdir()):
        return None
    if session.library.exists and approved_root(session.library.store, action.name):
        return None
    data = (SHIPPED / action.name / SKILL_FILE).read_bytes()
    return Content(action.name, SKILL_FILE, object_id(data), data.decode(), [SKILL_FILE], data)


def _shown(content: Content, action: View, note: str) -> Result:
    end = action.offset + VIEW_CHARACTERS
    text = content.content[action.offset : end]
    if b"\0" in content.data[:8000]:
        text, note = "", f"{note} This is a binary file of {len(content.data)} bytes, so it is not shown."
    elif end < len(content.content):
        note += f" The file has {len(content.content)} characters. For the rest, pass `offset: {end}`."
    fields = {"name": content.name, "path": content.path, "blob": content.blob, "content": text}
    return Result(fields | {"files": content.files[:FILES_NAMED]}, note.strip())
