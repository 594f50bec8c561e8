"""Making the hooks' snapshot from the library itself."""

import contextlib
import json
from pathlib import Path

from skillgit.git.objects import EMPTY_TREE
from skillgit.learning import learned
from skillgit.learning.chat import news, snapshot
from skillgit.learning.chat.snapshot import Item, Snapshot
from skillgit.library import catalog, history, layout, lines, messages
from skillgit.library.api import Library
from skillgit.library.disk import replace_file
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.skill.visible import one_line

_LEARNED = 200
_FINDINGS = 5
_LINE = 140


def refresh(library: Library) -> Snapshot:
    store = library.store
    stamp = snapshot.stamp(store.state)  # first, so that a change made meanwhile outdates the result
    settings, waiting = store.settings, library.proposals()
    items = [_item(store, proposal) for proposal in waiting if proposal.state == "pending"]
    rollbacks = history.log(store, limit=50, rollbacks=True) if news.waiting(store.state) else []
    made = Snapshot(
        settings.approval == "pull-request",
        items,
        len(waiting) - len(items),
        sum(proposal.origin in messages.AGENTS for proposal in waiting) >= settings.max_pending,
        [[name, _brief(text, 200)] for name, text in learned.published(store, _LEARNED).items()],
        [commit for step in rollbacks for commit in step.reverts],
    )
    with contextlib.suppress(OSError):
        text = stamp + b"\n" + json.dumps(made).encode()
        replace_file(Path(snapshot.file(store.state)), text, durable=False)
    return made


def _item(store: Store, proposal: Proposal) -> Item:
    cache, key = store.cache("verdicts"), f"chat {proposal.merge_base} {proposal.commit}"
    if not (described := cache.get(key)):
        cache.put(key, described := _describe(store, proposal))
    findings = [
        _brief(f"{f.path.removeprefix('skills/')}:{f.line}: {f.message} [{f.rule}] {f.excerpt}", 260)
        for f in proposal.findings[:_FINDINGS]
    ]
    if (unshown := len(proposal.findings) - len(findings)) > 0:
        findings.append(f"and {unshown} more: inspect it before you answer")
    kind, name, line = described
    return Item(
        proposal.id,
        proposal.commit,
        f"{proposal.id} {proposal.digest[:12]}",
        *(kind, name, line),
        proposal.verdict,
        findings,
    )


def _describe(store: Store, proposal: Proposal) -> list[str]:
    """Its kind, name and one line. What it does is read from its content, and not from its author's words."""
    before, after = store.repo.tree(proposal.merge_base), store.repo.tree(proposal.commit)
    skills, subject = proposal.skills, _brief(messages.subject(proposal.message), _LINE)
    facts = [path for path in proposal.base if path.startswith(f"{layout.MEMORY}/")]
    texts = [(store.objects.content(after, path), store.objects.content(before, path)) for path in facts]
    # A fact is shown whole: these are the very words that every later conversation will be given.
    said = "; ".join(
        one_line(new.decode(errors="replace"))
        if new
        else f"forget: {one_line((old or b'').decode(errors='replace'))}"
        for new, old in texts
    )
    if not skills:
        return ["fact", "", _brief(said, 3000)] if facts else ["change", _some(list(proposal.base)), subject]
    by_kind: dict[str, list[str]] = {}
    for name in skills:
        had, has = (store.skill_tree(tree, name) != EMPTY_TREE for tree in (before, after))
        by_kind.setdefault("edit" if had == has else "remove" if had else "new skill", []).append(name)
    (kind, names), *others = by_kind.items()
    named = "; ".join([_some(names), *(f"{other} {_some(names)}" for other, names in others)])
    if len(skills) == 1 and kind == "new skill":
        subject = _brief(
            catalog.read_skill_file(store, store.skill_tree(after, skills[0])).description, _LINE
        )
    if len(skills) == 1 and kind != "remove":
        changes = lines.changed(store, before, after)
        if kind == "new skill":
            changes.pop(layout.meta_path(skills[0]), None)
        subject += _extent(changes)
    return [kind, named, f"{subject}; and the fact: {_brief(said, 3000)}" if facts else subject]


def _extent(changes: dict[str, lines.Lines]) -> str:
    added, removed = (sum(change[side].total() for change in changes.values()) for side in (0, 1))
    files = [path.split("/", 2)[2] if path.startswith(f"{layout.SKILLS}/") else path for path in changes]
    return f" (+{added} -{removed} in {_some(files)})"


def _some(names: list[str]) -> str:
    return one_line(", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else ""))


def _brief(text: str, most: int) -> str:
    text = one_line(text)
    return text if len(text) <= most else f"{text[: most - 3]}..."
