"""Recognising a squash that a reviewer altered, where the remote keeps no record of their commits."""

import re
from dataclasses import replace

from skillgit.library import history, lines
from skillgit.library.history import Change
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store


def altered(store: Store, proposal: Proposal) -> Proposal | None:
    """The proposal as applied, if a later step of the trunk changed one of its skills, and either
    names it as git and forges name what they squash, or adds most of the lines that it adds."""
    base = proposal.merge_base
    steps = history.log(store, [*proposal.skills, None][0], after=base) if base else []
    for step in reversed(steps):
        is_squash = len(step.parents) == 1 and not step.proposal and not step.reverts
        is_later = is_squash and store.repo.contains(step.parents[0], base)
        if is_later and (_names(store, step, proposal) or _adds_most(store, step, proposal)):
            return replace(proposal, state="applied", outdated=[], landed=[step.parents[0], step.commit])
    return None


def _names(store: Store, step: Change, proposal: Proposal) -> bool:
    """A squash lists its commits or quotes their trailers; or its subject says that it merges the branch."""
    own = "|".join(commit.sha for commit in store.repo.between([proposal.merge_base], proposal.commit))
    id = re.escape(proposal.id)
    listed = rf"^\W*(commit ({own})|Skill-Proposal: {id})\s*$"
    merged = rf"\A.*\b(merge|squash).*\bproposal/{id}(?![\w/-])"
    return bool(re.search(f"{listed}|{merged}", step.message, re.MULTILINE | re.IGNORECASE))


def _adds_most(store: Store, step: Change, proposal: Proposal) -> bool:
    def added(old: str, new: str) -> set[tuple[str, bytes]]:
        gist = lines.gist(lines.changed(store, store.repo.tree(old), store.repo.tree(new)))
        # Any two versions of a new skill share its rules, fences and name.
        return {
            key for key, count in gist.items() if count > 0 and re.match(rb"(?!name:).*[\w\x80-\xff]", key[1])
        }

    wanted = added(proposal.merge_base, proposal.commit)
    return 2 * len(wanted & added(step.parents[0], step.commit)) > len(wanted)
