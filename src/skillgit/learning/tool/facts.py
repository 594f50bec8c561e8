"""No fact is proposed twice, whatever became of it the first time."""

import re

from skillgit.errors import Conflict, Refused
from skillgit.library import layout, memory, proposals
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store

_FILLER = frozenset({"a", "an", "the", "user", "user's", "their", "my", "i"})


def earlier_proposal(store: Store, text: str) -> Proposal | None:
    """The open proposal that holds this fact. Raises if it is remembered, or a person has turned it down."""
    gist, path = _gist(text), memory.fact_path(memory.fact_id(text))
    if known := next((fact for fact in memory.facts(store, store.tree) if _gist(fact.text) == gist), None):
        raise Conflict(
            f"that is already remembered, as {known.id}", "nothing more is needed", code="no-change"
        )
    states = proposals.STATES
    # A fact that was proposed together with a skill is under the skill's name.
    candidates = proposals.select(store, states, about="memory") + proposals.select(store)
    same = [p for p in candidates if path in p.base or gist in map(_gist, _facts_in(store, p))]
    if waiting := next((proposal for proposal in same if proposal.state in proposals.OPEN), None):
        return waiting
    if same:
        fate = "forgotten" if same[-1].state == "applied" else same[-1].state
        why = f": {same[-1].reason}" if same[-1].reason else ""
        hint = "a person has decided against this fact; do not propose it again"
        raise Refused(
            f"the same fact was proposed as {same[-1].id} and then {fate}{why}", hint, code="repeat"
        )
    return None


def refuse_credentials(text: str) -> None:
    """The gate knows a secret by its shape. A fact goes to every conversation, so a label is enough."""
    from skillgit.learning.review.redaction import Redactor

    if Redactor(str).scrub(text) != text:
        hint = "remember where it is kept, and never the value"
        raise Refused("the fact seems to hold a password or a key", hint, code="secret")


def _facts_in(store: Store, proposal: Proposal) -> list[str]:
    paths = [path for path in proposal.base if path.startswith(f"{layout.MEMORY}/")]
    tree = store.repo.tree(proposal.commit) if paths else ""
    return [data.decode(errors="replace") for path in paths if (data := store.objects.content(tree, path))]


def _gist(text: str) -> list[str]:
    """The words that matter, in order. Any looser, and a correction would be taken for a repeat."""
    words = (word.strip(",;:!?\"'`()").rstrip(".") for word in re.split(r"\s+", text.casefold()))
    return [word for word in words if word and word not in _FILLER]
