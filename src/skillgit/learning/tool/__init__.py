"""`skill_manage`, the one tool through which a model reads and changes the library.

It has no way to approve, waive, pin or change a setting.
"""

import contextlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal

from skillgit.errors import BadUsage, SkillgitError
from skillgit.learning.tool import arguments as actions
from skillgit.learning.tool import reading, writing
from skillgit.learning.tool.session import Result, Session, proposal_json
from skillgit.library.api import Library
from skillgit.library.gate import Blocked
from skillgit.library.proposals import Proposal
from skillgit.library.store import expected_failures

__all__ = ["Result", "Tool"]

Arguments = Mapping[str, object]

# The library's hints name commands, which are a person's to run.
_HINTS = {
    "exists": "view it, then patch in what it lacks",
    "not-found": "find the skill's name with `search` or `list`",
    "no-library": "there are no skills yet; `create` saves the first",
    "refused": "to remove the whole skill, use `delete`",
}


class Tool:
    """The tool as one caller has it. Refusals are `SkillgitError`s, worded for a model.

    With `origin="review"`, a skill needs no receipt to be changed, and a `view` binds the edit without
    counting as a use. The change is applied only if the conversation used the skill: `used` names those
    that it did, in place of its receipts. `apply=False` leaves everything pending, and works in any mode.
    """

    def __init__(
        self,
        library: Library,
        conversation: str = "",
        *,
        origin: Literal["agent", "review"] = "agent",
        apply: bool = True,
        used: Collection[str] | None = None,
    ) -> None:
        self._session = Session(library, conversation, origin, apply, used)

    def call(self, arguments: Arguments) -> Result:
        """Carry out one action."""
        with _worded_for_a_model():
            match action := actions.parse(arguments):
                case actions.List():
                    return reading.list_skills(self._session, action)
                case actions.Search():
                    return reading.search(self._session, action)
                case actions.View():
                    return reading.view(self._session, action)
                case actions.Proposals():
                    return reading.list_proposals(self._session, action)
            written = self._write([action], "")
            return Result(proposal_json(written.proposal), _outcome(written))

    def propose(self, changes: Sequence[Arguments], message: str = "") -> Proposal:
        """Make several writes as one proposal, or none of them. It is applied only if each could be."""
        with _worded_for_a_model():
            return self._write([actions.parse(change) for change in changes], message).proposal

    def _write(self, given: list[actions.Action], message: str) -> writing.Written:
        writes = [action for action in given if isinstance(action, actions.Write)]
        if not given or writes != given:
            names = (name for name, model in actions.ACTIONS.items() if issubclass(model, actions.Write))
            raise BadUsage("a proposal is made of writes", f"use {', '.join(names)}")
        reasons = dict.fromkeys(filter(None, (action.reason.strip() for action in writes)))
        return writing.write(self._session, writes, message or "; ".join(reasons))


@contextlib.contextmanager
def _worded_for_a_model() -> Iterator[None]:
    try:
        with expected_failures():
            yield
    except SkillgitError as error:
        if error.hint.startswith("skillgit "):
            error.hint = _HINTS.get(error.code) or f"tell the user, who can run: {error.hint}"
        elif isinstance(error, Blocked):
            error.hint = _blocked_hint(error)
        raise


def _blocked_hint(error: Blocked) -> str:
    if error.findings[0].is_format:
        return f"nothing was saved; {error.hint}"
    return "nothing was saved; send it again without that part, and do not disguise it or put it elsewhere"


def _outcome(written: writing.Written) -> str:
    proposal = written.proposal
    if proposal.state == "applied":
        outcome = f"Saved: {', '.join(proposal.skills)} is live."
    else:
        outcome = (
            f"Not live yet, because {written.waits}. Only the user can approve it, so do not try to. "
            f"Tell them in one line that proposal {proposal.id} is waiting."
        )
    return " ".join([outcome, *written.remarks])
