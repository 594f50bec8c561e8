"""What the gate has to say about the trunk after a sync: skills that are held back, and new waivers."""

from __future__ import annotations

from skillgit.library import decisions, layout, meta, proposals, waivers
from skillgit.library.notices import blocked_notice
from skillgit.library.store import Store
from skillgit.library.sync import parts
from skillgit.library.sync.parts import Part
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import Seen
from skillgit.library.target import targets
from skillgit.skill.paths import is_skill_name


def judge(store: Store, seen: Seen, report: Synced) -> None:
    """Report on what went live since the last sync, however it came, and on what was blocked then."""
    live = store.live
    tree = store.repo.tree(live)
    since = seen.judged if seen.judged and decisions.is_commit(store, seen.judged) else None
    again = (Part(name, "/" not in name) for name in seen.blocked)
    changed = [
        part for part in parts.changed(store, store.repo.tree(since), tree) if part.is_skill or part.is_fact
    ]
    seen.judged, seen.blocked = live, []
    if not (candidates := list(dict.fromkeys([*changed, *again]))):
        return
    names = [part.name for part in candidates if part.is_skill and is_skill_name(part.name)]
    copies = {name: copy.tree for target in targets(store) for name, copy in target.copies(names).items()}
    gate = store.gate(live)
    for name, is_skill in candidates:
        if not is_skill:
            found = gate.check(store.objects.edit(tree, {name: None}), tree).findings
        elif copies.get(name) != store.skill_tree(tree, name):
            found = gate.blocks(name, tree)
        else:
            continue
        if blocks := [item for item in found if item.level == "block"]:
            notice = blocked_notice(name, blocks, kept=name in copies)
            report.note("blocked", name, notice.message, notice.hint, blocks)
            seen.blocked.append(name)
    needed = {found.fingerprint for item in report.attention for found in item.findings}
    new = {part.name for part in changed} | set(seen.blocked)
    _note_waivers(store, report, tree, [name for name in names if name in new], needed, "")


def judge_proposals(store: Store, report: Synced) -> None:
    waiting = proposals.select(store)
    report.waiting = [proposal.id for proposal in waiting]
    for proposal in waiting:
        if proposal.id in report.proposals_arrived:
            needed = {found.fingerprint for found in proposal.findings}
            _note_waivers(
                store, report, store.repo.tree(proposal.commit), proposal.skills, needed, proposal.id
            )


def _note_waivers(
    store: Store, report: Synced, tree: str, names: list[str], needed: set[str], id: str
) -> None:
    accepted = waivers.accepted(store.state)
    for name in names:
        data = store.objects.content(tree, layout.meta_path(name)) or b""
        for waiver in meta.read(data).waivers if b"waivers" in data.lower() else ():
            if waivers.key(name, waiver.fingerprint) not in accepted:
                where = f"proposal {id}" if id else name
                message = store.gate().mask(f"{where} waives {waiver.rule} in {waiver.path}: {waiver.reason}")
                hint = f"to accept it here: skillgit waive {waiver.fingerprint} --reason TEXT"
                report.note("waiver", id or name, message, hint if waiver.fingerprint in needed else "")
