"""What the gate has to say about the trunk after a sync: skills that are held back, and new waivers."""

from skillgit.git.objects import Entry, subtree
from skillgit.library import catalog, layout, proposals, waivers
from skillgit.library.notices import blocked_notice
from skillgit.library.store import Store
from skillgit.library.sync import parts
from skillgit.library.sync.report import Synced
from skillgit.library.sync.views import Seen
from skillgit.library.target import targets
from skillgit.skill.files import EXECUTABLE, FILE
from skillgit.skill.paths import is_skill_name


def judge(store: Store, seen: Seen, report: Synced) -> None:
    """Report on what went live since the last sync, however it came, and on what was blocked then."""
    live = store.live
    if live == seen.judged and not seen.blocked:
        return
    tree = store.repo.tree(live)
    skills, metas, facts = (
        store.objects.changed_children(
            store.folder(store.repo.tree(seen.judged), top), store.folder(tree, top)
        )
        for top in (layout.SKILLS, layout.META, layout.MEMORY)
    )
    # A skill's name, with its tree; or a fact's path, with none.
    candidates = {name: "" if "/" in name else store.skill_tree(tree, name) for name in seen.blocked}
    candidates |= {name: subtree(new) for name, _, new in skills if new and not name.startswith(".")}
    candidates |= {f"{layout.MEMORY}/{name}": "" for name, _, new in facts if new}
    seen.judged, seen.blocked = live, []
    names = [name for name in candidates if is_skill_name(name)]
    copies = {name: copy.tree for target in targets(store) for name, copy in target.copies(names).items()}
    gate = store.gate(live)
    for name, version in candidates.items():
        if copies.get(name) != version and (blocks := parts.blocks(store, gate, name, tree)):
            notice = blocked_notice(name, blocks, kept=name in copies)
            report.note("blocked", name, notice.message, notice.hint, blocks)
            seen.blocked.append(name)
    needed = {found.fingerprint for item in report.attention for found in item.findings}
    waiving = [name.removesuffix(".yaml") for name, _, new in metas if _may_waive(store, new)]
    _note_waivers(store, report, tree, [*waiving, *seen.blocked], needed, "")


def _may_waive(store: Store, entry: Entry | None) -> bool:
    """A quick look, since parsing the meta of every skill would slow a large clone."""
    return (
        entry is not None
        and entry.mode in (FILE, EXECUTABLE)
        and b"waivers" in store.objects.read(entry.sha).lower()
    )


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
        for waiver in catalog.read_meta(store, tree, name).waivers:
            if waivers.key(name, waiver.fingerprint) not in accepted:
                where = f"proposal {id}" if id else name
                message = store.gate().mask(f"{where} waives {waiver.rule} in {waiver.path}: {waiver.reason}")
                hint = f"to accept it here: skillgit waive {waiver.fingerprint} --reason TEXT"
                report.note("waiver", id or name, message, hint if waiver.fingerprint in needed else "")
