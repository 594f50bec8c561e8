"""How a library stands: what waits for a decision, and where the targets differ from the trunk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from skillgit.git.objects import EMPTY_TREE
from skillgit.library import layout, memory, proposals
from skillgit.library.notices import Notice, blocked_notice, clash_notice
from skillgit.library.settings import Approval, Mode
from skillgit.library.store import Store
from skillgit.library.target import Target, targets


@dataclass(frozen=True)
class Status:
    library: str
    trunk: str
    commit: str
    mode: Mode
    approval: Approval
    skills: int
    pending: int
    stale: int
    targets: list[str]
    notices: list[Notice]


def status(store: Store) -> Status:
    live = store.live
    folder = store.folder(store.repo.tree(live), layout.SKILLS)
    skills = {n: entry.sha for n, entry in store.objects.children(folder) if entry.is_tree and n[0] != "."}
    states = [proposal.state for proposal in proposals.select(store)]
    notices = {
        (notice.kind, notice.path): notice
        for target in targets(store)
        for notice in _differences(store, target, live, skills)
    }
    rescued = [
        Notice("rescued", "", str(path), f"{path} holds rescued files", "delete it once you have looked")
        for path in sorted((store.state / layout.RESCUE).glob("*"))
    ]
    if memory.drifted(store) is not None:
        file = str(memory.published_file())
        notices["drift", file] = Notice(
            "drift", "", file, f"{file} was edited", "skillgit publish proposes the edit"
        )
    return Status(
        *(str(store.root), store.trunk, store.head, store.settings.mode, store.settings.approval),
        *(len(skills), states.count("pending"), states.count("stale")),
        [str(target.path) for target in targets(store)],
        [*notices.values(), *rescued],
    )


def _differences(store: Store, target: Target, live: str, skills: dict[str, str]) -> Iterator[Notice]:
    copies, hint = target.copies(), "skillgit publish"
    for name in sorted(skills.keys() | copies.keys()):
        copy, tree = copies.get(name), skills.get(name, EMPTY_TREE)
        intact = copy and target.is_intact(copy)
        if intact and copy and copy.tree == tree:
            continue
        folder = target.path / name
        if copy and not intact:
            if folder.exists():
                yield Notice("drift", name, str(folder), f"{folder} was edited", f"{hint} proposes the edit")
            else:
                yield Notice("missing", name, str(folder), f"{folder} is missing", hint)
        if copy and copy.tree == tree:
            continue
        if findings := store.gate(live).blocks(name, store.repo.tree(live)):
            yield blocked_notice(name, findings, kept=bool(copy))
        elif copy or not (folder.exists() or folder.is_symlink()):
            yield Notice("unpublished", name, str(folder), f"{folder} is behind the trunk", hint)
        elif not target.holds(folder, tree):
            yield clash_notice(folder)
