"""Who is calling the tool, and what they have seen."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from skillgit.git.objects import EMPTY_TREE
from skillgit.learning import receipts
from skillgit.learning.receipts import Receipt
from skillgit.library import proposals
from skillgit.library.api import Library
from skillgit.library.messages import AGENTS
from skillgit.library.proposals import Proposal


@dataclass(frozen=True)
class Result:
    value: object
    """Plain data, ready to be JSON."""
    note: str = ""
    """What the model should know or do next."""


@dataclass
class Session:
    library: Library
    conversation: str
    origin: Literal["agent", "review"]
    may_apply: bool
    used: Collection[str] | None
    _own: list[Receipt] = field(default_factory=list)

    @property
    def _is_conversation(self) -> bool:
        """A reviewer looks back at a conversation, so what it reads is not a use by that conversation."""
        return self.origin == "agent" and bool(self.conversation)

    def receipts(self, name: str) -> list[Receipt]:
        if self._is_conversation:
            return receipts.of(self.library.store.state, self.conversation, name)
        return [receipt for receipt in self._own if receipt.skill == name]

    def record(self, receipt: Receipt) -> None:
        receipt = receipt._replace(time=time.time())
        if self._is_conversation:
            receipts.record(self.library.store.state, self.conversation, receipt)
        else:
            self._own.append(receipt)

    def has_used(self, name: str) -> bool:
        """Whether the conversation itself created, used or viewed a skill."""
        if self.used is not None:
            return name in self.used
        if self.conversation:
            return bool(receipts.of(self.library.store.state, self.conversation, name))
        return self.origin == "agent" and bool(self.receipts(name))

    def resolve(self, name: str) -> str:
        """The skill that a name means. An agent may leave out the prefix that was added to it."""
        store = self.library.store
        prefix = store.settings.learned_prefix
        if not prefix or name.startswith(prefix) or store.skill_tree(store.tree, name) != EMPTY_TREE:
            return name
        known = store.skill_tree(store.tree, prefix + name) != EMPTY_TREE or self.pending(prefix + name)
        return prefix + name if known else name

    def pending(self, name: str) -> Proposal | None:
        """The agents' pending proposal for this skill alone: the caller's own, or else the newest."""
        store = self.library.store
        found = [
            proposal
            for proposal in proposals.select(store, ["pending"], about=name)
            if proposal.origin in AGENTS
            and proposal.skills == [name]
            and proposal.verdict != "block"
            and store.skill_tree(store.repo.tree(proposal.commit), name) != EMPTY_TREE
        ]
        if len(found) > 1:
            mine = {receipt.proposal for receipt in self.receipts(name)}
            found.sort(key=lambda proposal: proposal.id in mine)
        return found[-1] if found else None


def proposal_json(proposal: Proposal) -> dict[str, object]:
    keys = "id", "state", "skills", "origin", "branch", "commit", "base", "verdict", "message", "reason"
    return {key: getattr(proposal, key) for key in keys} | {"findings": list(map(vars, proposal.findings))}
