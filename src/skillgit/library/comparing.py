"""Diffs for people to read. Secrets in them are masked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from skillgit.git.objects import Difference, Entry
from skillgit.git.repository import diff_hunks
from skillgit.library import layout, messages
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.skill import limits
from skillgit.skill.files import EXECUTABLE, FILE, LINK, SUBMODULE


@dataclass(frozen=True)
class FileChange:
    path: str
    status: Literal["added", "removed", "modified"]
    old_mode: str | None
    new_mode: str | None
    size: int
    """In bytes, after the change; before it, for a removal."""
    hunks: str | None
    """A unified diff from its first `@@` on. None for a binary file."""

    @property
    def remarks(self) -> list[str]:
        """What a reader should know that the hunks do not show."""
        old, new = (int(mode or "0", 8) for mode in (self.old_mode, self.new_mode))
        facts = {
            "new": self.status == "added",
            "removed": self.status == "removed",
            "symlink": (new or old) == LINK,
            "submodule": (new or old) == SUBMODULE,
            "executable": new == EXECUTABLE != old,
            "no longer executable": (old, new) == (EXECUTABLE, FILE),
            f"binary, {self.size:,} bytes, not shown": self.hunks is None,
            "empty": self.status == "added" and self.hunks == "",
        }
        return [remark for remark, holds in facts.items() if holds]

    @property
    def header(self) -> list[str]:
        """The lines that git would print before the hunks."""
        lines = [f"diff --git a/{self.path} b/{self.path}"]
        if self.status != "modified":
            lines.append(
                f"{'new' if self.new_mode else 'deleted'} file mode {self.new_mode or self.old_mode}"
            )
        elif self.old_mode != self.new_mode:
            lines += [f"old mode {self.old_mode}", f"new mode {self.new_mode}"]
        old = f"a/{self.path}" if self.old_mode else "/dev/null"
        new = f"b/{self.path}" if self.new_mode else "/dev/null"
        if self.hunks is None:
            lines.append(f"Binary files {old} and {new} differ")
        elif self.hunks:
            lines += [f"--- {old}", f"+++ {new}"]
        return lines

    @property
    def text(self) -> str:
        return "\n".join([*self.header, self.hunks or ""])


@dataclass(frozen=True)
class Revision:
    commit: str
    parents: list[str]
    time: int
    author: str
    message: str


def compare(store: Store, old: str | None, new: str, skill: str | None = None) -> list[FileChange]:
    """The files that differ between two commits: all, or those of one skill."""
    before, after, prefix = store.repo.tree(old), store.repo.tree(new), ""
    if skill:
        before, after = store.skill_tree(before, skill), store.skill_tree(after, skill)
        prefix = f"{layout.skill_path(skill)}/"
    return [_describe(store, change) for change in store.objects.changed_files(before, after, prefix)]


def of_proposal(store: Store, proposal: Proposal, paths: Sequence[str] | None) -> list[FileChange]:
    if not proposal.base:
        return []
    if paths is None:
        return compare(store, proposal.merge_base, proposal.commit)
    before, after = store.repo.tree(proposal.merge_base), store.repo.tree(proposal.commit)
    changes = (Difference(path, _file(store, before, path), _file(store, after, path)) for path in paths)
    return [_describe(store, change) for change in changes if change.old != change.new]


def editable(store: Store, proposal: Proposal) -> list[tuple[str, str]]:
    tree = store.repo.tree(proposal.commit if proposal.base else None)
    found = []
    for path, blob in proposal.base.items():
        name, entry = layout.skill_of(path), _file(store, tree, path)
        if name and path.startswith(f"{layout.SKILLS}/") and entry and entry.mode in (FILE, EXECUTABLE):
            found.append((entry.sha == blob, name, path.split("/", 2)[2]))
    return [(name, path) for _, name, path in sorted(found)]


def _file(store: Store, tree: str, path: str) -> Entry | None:
    entry = store.objects.entry(tree, path)
    return None if entry and entry.is_tree else entry


def revisions(store: Store, proposal: Proposal) -> list[Revision]:
    """A proposal's own commits, oldest first. Empty if its content is not on this machine."""
    if not proposal.base:
        return []
    mask = store.gate().mask
    return [
        Revision(
            commit.sha, commit.parents, commit.time, commit.author, mask(messages.split(commit.message)[0])
        )
        for commit in store.repo.between(
            [proposal.merge_base] if proposal.merge_base else [], proposal.commit
        )
    ]


def _describe(store: Store, change: Difference) -> FileChange:
    path, old, new = change
    blobs = [entry.sha if entry and entry.mode != SUBMODULE else None for entry in (old, new)]
    sizes = [store.objects.size(sha) if sha else 0 for sha in blobs]
    hunks = None
    if max(sizes) <= limits.FILE_BYTES:
        hunks = diff_hunks(*(store.objects.read(sha) if sha else b"" for sha in blobs))
    return FileChange(
        path,
        "modified" if old and new else "added" if new else "removed",
        old and f"{old.mode:o}",
        new and f"{new.mode:o}",
        sizes[1 if new else 0],
        hunks and store.gate().mask(hunks),
    )
