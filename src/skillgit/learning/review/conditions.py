"""The six conditions that must all hold before a turn is reviewed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from skillgit.learning.review.queue import Entry
    from skillgit.learning.turns import Turn
    from skillgit.library.settings import Settings

Condition = Literal["finished", "deep", "foreground", "capable", "quiet", "idle", "mode"]


class Unmet(NamedTuple):
    condition: Condition
    reason: str
    until: float = 0.0
    """For the two conditions that time can meet: when to look again."""


def of_turn(turn: Turn, had_tool: bool, settings: Settings) -> Unmet | None:
    """The first of the four conditions on the turn itself that it fails."""
    if settings.mode == "off":
        return Unmet("mode", "the mode is off")
    if not turn.foreground:
        return Unmet("foreground", f"it was {turn.background} work, not a person's conversation")
    if turn.outcome == "failed":
        return Unmet("finished", "the turn ended in a provider or prompt error")
    if turn.outcome == "unknown":
        return Unmet("finished", "the turn neither completed nor was interrupted")
    if turn.iterations < (least := settings.review_min_iterations):
        return Unmet("deep", f"the turn took {turn.iterations} of the {least} iterations needed")
    if not (turn.model and turn.provider):
        return Unmet("capable", f"the host did not name the turn's {'provider' if turn.model else 'model'}")
    if not had_tool:
        return Unmet("capable", "the skill tool was not available: skillgit's server was not running")
    return None


def of_moment(entry: Entry, everyone: Sequence[Entry], quiet: float, now: float) -> Unmet | None:
    """Why a conversation's turns cannot be reviewed just yet."""
    if now < entry.seen + quiet and entry.seen <= now:  # a clock that was set back must not hold it up
        return Unmet(
            "quiet", f"the conversation has not been quiet for {quiet:g} seconds", entry.seen + quiet
        )
    for other in everyone:
        if other.seen <= now < (until := other.active_until(quiet)):
            return Unmet("idle", f"a run in {other.host} is still active", until)
    return None
