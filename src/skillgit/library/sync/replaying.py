"""Merging this machine's steps one by one onto the remote's trunk.

Every step then stays a step of the trunk, on every machine, to be listed and rolled back alone. A single
merge would hide one side's steps behind it.

An approval whose every change lost a conflict is in the trunk's ancestry all the same. Its step names the
proposal in a `Skill-Lost` trailer, so that no machine takes it for applied.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from skillgit.git.repository import Commit
from skillgit.library import history, messages
from skillgit.library.store import Store
from skillgit.library.sync import parts
from skillgit.library.sync.parts import Merged, Part

LOST = "it was approved, but another machine's version came first"
"""The reason on record for such a proposal."""

_CARRIED = ("proposal", "skill", "origin", "approval")


class Replayed(NamedTuple):
    tip: str
    lost: list[str]
    """The proposals whose approval it drops."""


class _Step(NamedTuple):
    commit: Commit
    before: str
    """The tree that it changed."""
    kept: list[Part]
    lost: list[Part]


def replay(store: Store, ours: str, theirs: str, merged: Merged) -> Replayed:
    """Commits that lead from `theirs` to the `merged` tree, the last of which holds `ours`."""
    repo, steps = store.repo, _steps(store, ours, theirs, merged)
    last_touch = {part: step.commit.sha for step in steps for part in step.kept}
    tip, tree = theirs, repo.tree(theirs)
    renamed: dict[str, str] = {}
    lost: dict[str, None] = {}
    for step in steps:
        commit, previous = step.commit, tree
        tree = parts.merge_trees(store, step.before, tree, commit.tree, only=step.kept).tree
        finished = [part for part in step.kept if last_touch[part] == commit.sha]
        tree = store.objects.edit(tree, parts.entries(store, merged.tree, finished))
        # The remote may have approved the same proposal, whose tip is a merge's second parent.
        is_new = not repo.contains(theirs, [commit.sha, *commit.parents[1:]][-1])
        id = history.describe(store, commit).proposal if is_new else None
        if id and step.lost and not step.kept:
            lost[id] = None
            text = messages.compose(f"Drop proposal {id}{_remark(step)}", lost=id, synced=commit.sha)
        elif id or tree != previous:
            text = _message(store, step, renamed)
        else:
            continue
        renamed[commit.sha] = tip = repo.write_commit(tree, [tip, commit.sha], text)
    if ours not in renamed or tree != merged.tree:
        text = messages.compose("Merge another machine's trunk", synced=ours)
        tip = repo.write_commit(merged.tree, [tip, ours], text)
    return Replayed(tip, list(lost))


def losses(store: Store, since: str | None) -> dict[str, str]:
    """The proposals that the trunk has dropped since a commit, each with the step that says so."""
    commits = store.repo.between([since] if since else [], store.head)
    return {id: c.sha for c in commits for id in messages.split(c.message)[1].get("lost", ())}


def _steps(store: Store, ours: str, theirs: str, merged: Merged) -> list[_Step]:
    """Those that the remote lacks, oldest first."""
    repo, steps = store.repo, []
    for commit in takewhile(lambda commit: not repo.contains(theirs, commit.sha), repo.first_parents(ours)):
        before = repo.tree([*commit.parents, None][0])
        changed = parts.changed(store, before, commit.tree)
        kept = [part for part in changed if part not in merged.conflicts]
        steps.append(_Step(commit, before, kept, [part for part in changed if part in merged.conflicts]))
    return steps[::-1]


def _message(store: Store, step: _Step, renamed: dict[str, str]) -> str:
    """The step's own, in which a rollback names the replayed step that it undoes."""
    words, trailers = messages.split(step.commit.message)
    words = re.sub("[0-9a-f]{40}", lambda sha: renamed.get(sha[0], sha[0]), words)
    carried = {key: trailers[key] for key in _CARRIED if key in trailers}
    return messages.compose(store.gate().mask(words) + _remark(step), **carried, synced=step.commit.sha)


def _remark(step: _Step) -> str:
    names = ", ".join(part.name for part in step.lost)
    return names and f"\n\nAnother machine's version of {names} stays; this one was proposed."
