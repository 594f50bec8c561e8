"""How a library stands: what waits for a decision, and where the targets differ from the trunk."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from skillgit.git.objects import EMPTY_TREE
from skillgit.library import layout, memory
from skillgit.library.notices import Notice, blocked_notice, clash_notice
from skillgit.library.settings import Approval, Mode
from skillgit.library.store import Store
from skillgit.library.target import Target, targets

_MEND = "skillgit publish"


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
    from skillgit.library import proposals

    states = [proposal.state for proposal in proposals.select(store)]
    skills = _skills(store)
    rescued = [
        Notice("rescued", "", str(path), f"{path} holds rescued files", "delete it once you have looked")
        for path in sorted((store.state / layout.RESCUE).glob("*"))
    ]
    return Status(
        library=str(store.root),
        trunk=store.trunk,
        commit=store.head,
        mode=store.settings.mode,
        approval=store.settings.approval,
        skills=len(skills),
        pending=states.count("pending"),
        stale=states.count("stale"),
        targets=[str(target.path) for target in targets(store)],
        notices=differences(store, skills) + rescued,
    )


def differences(store: Store, skills: dict[str, str] | None = None) -> list[Notice]:
    """Where what agents read differs from the trunk."""
    live, skills = store.live, skills or _skills(store)
    notices = {
        (notice.kind, notice.path): notice
        for target in targets(store)
        for notice in _differences(store, target, live, skills)
    }
    facts = [] if memory.drifted(store) is None else [_drift_notice(memory.published_file(), "")]
    return [*notices.values(), *facts]


def _skills(store: Store) -> dict[str, str]:
    """The tree of each skill that agents should have."""
    folder = store.folder(store.repo.tree(store.live), layout.SKILLS)
    return {
        name: entry.sha for name, entry in store.objects.children(folder) if entry.is_tree and name[0] != "."
    }


def _differences(store: Store, target: Target, live: str, skills: dict[str, str]) -> Iterator[Notice]:
    copies = target.copies()
    for name in sorted(skills.keys() | copies.keys()):
        copy, tree = copies.get(name), skills.get(name, EMPTY_TREE)
        if copy and not target.is_intact(copy):
            yield _drift_notice(target.path / name, name)
        if copy and copy.tree == tree:
            continue
        folder = target.path / name
        if findings := store.gate(live).blocks(name, store.repo.tree(live)):
            yield blocked_notice(name, findings, kept=bool(copy))
        elif copy or not (folder.exists() or folder.is_symlink()):
            yield Notice("unpublished", name, str(folder), f"{folder} is behind the trunk", _MEND)
        elif not target.holds(folder, tree):
            yield clash_notice(folder)


def _drift_notice(path: Path, skill: str) -> Notice:
    if path.exists():
        return Notice("drift", skill, str(path), f"{path} was edited", f"{_MEND} proposes the edit")
    return Notice("missing", skill, str(path), f"{path} is missing", _MEND)
