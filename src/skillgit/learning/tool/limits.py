"""The limits that bind agents alone. Each refuses only what a write adds."""

from skillgit.errors import Conflict, Refused
from skillgit.git.objects import EMPTY_TREE
from skillgit.learning import duplicates, learned
from skillgit.learning.duplicates import Text
from skillgit.library import catalog, layout, lines, proposals
from skillgit.library.messages import AGENTS
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.skill import paths

FOLDERS = ("references/", "scripts/", "assets/", "templates/")
_OVERRULE = "; only if the user asked for a separate skill, repeat this with `requested: true`"


def check_new_file(path: str) -> None:
    paths.check_path(path)
    if not path.startswith(FOLDERS):
        message = f"a new file goes under {', '.join(FOLDERS[:-1])} or {FOLDERS[-1]}"
        raise Refused(
            message, f"use a path such as references/{path.rpartition('/')[2]}", code="invalid-path"
        )
    if paths.fold(path).endswith("/skill.md"):
        message = "some hosts would load a second SKILL.md as a skill of its own"
        raise Refused(
            message, "give the file another name, or `create` a separate skill", code="invalid-path"
        )


def check_size(store: Store, before: str, after: str) -> None:
    """Count the lines that are new, so that a small patch to a large skill is a small proposal."""
    most = store.settings.max_proposal_bytes
    added = sum(
        len(line) * count
        for path, change in lines.changed(store, before, after).items()
        if not path.startswith(f"{layout.META}/")
        for line, count in change.added.items()
    )
    if added > most:
        message = f"the proposal would add {added} bytes, and the limit is {most} (max_proposal_bytes)"
        raise Refused(message, "keep the steps and the pitfalls; leave out logs and history", code="limit")


def check_description(store: Store, before: str, after: str, name: str) -> None:
    most = store.settings.max_description
    new = catalog.read_skill_file(store, store.skill_tree(after, name)).description
    if len(new) > most and new != catalog.read_skill_file(store, store.skill_tree(before, name)).description:
        message = f"the description has {len(new)} characters, and the limit is {most} (max_description)"
        raise Refused(message, "say in one sentence what the skill does and when to use it", code="limit")


def check_room_for_skills(store: Store, more: int) -> None:
    most = store.settings.max_skills
    if more <= 0 or len(learned.claimed(store)) + more <= most:
        return
    if (owned := len(learned.names(store))) + more > most:
        message = f"agents own {owned} skills, and the limit is {most} (max_skills)"
        raise Refused(
            message, "patch the closest skill instead, or `delete` one that is obsolete", code="limit"
        )


def full_queue(store: Store) -> list[Proposal] | None:
    """The agents' open proposals, if there is no room for another."""
    most = store.settings.max_pending
    if len(store.refs.names(layout.BRANCHES)) < most:
        return None
    waiting = [proposal for proposal in proposals.select(store) if proposal.origin in AGENTS]
    return waiting if len(waiting) >= most else None


def queue_refusal(store: Store, waiting: int) -> Refused:
    message = f"{waiting} proposals are waiting, and the limit is {store.settings.max_pending} (max_pending)"
    hint = "tell the user how many there are; they decide by typing `skills: list`, or with `skillgit review`"
    return Refused(message, hint, code="limit")


def check_not_duplicate(store: Store, tree: str, name: str) -> str:
    """Refuse a new skill of `tree` that repeats another. Returns a remark where that is only likely."""
    text = Text.of(store, tree, name)
    # A skill that the same proposal removes is being merged into this one.
    matches = [m for m in duplicates.similar(store, text) if store.skill_tree(tree, m.name) != EMPTY_TREE]
    if matches and matches[0].certain:
        message = f"the skill {matches[0].name} already says much the same"
        raise Conflict(
            message, f"view {matches[0].name}, then patch in what it lacks{_OVERRULE}", code="near-duplicate"
        )
    proposed = {id.rpartition("-")[0] for id in store.refs.names(layout.BRANCHES)} - {name}
    for other in duplicates.named_like(name, [n for n in proposed if not duplicates.variants(name, n)]):
        for waiting in proposals.select(store, ["pending"], about=other):
            match = text.match(Text.of(store, store.repo.tree(waiting.commit), other))
            if match and match.certain and waiting.origin in AGENTS:
                message = f"the skill {other}, proposed as {waiting.id}, already says much the same"
                hint = f"view {other} with `pending: true`, then patch in what it lacks{_OVERRULE}"
                raise Conflict(message, hint, code="near-duplicate")
    return f"It resembles {matches[0].name}: if they are one task, patch that instead." if matches else ""
