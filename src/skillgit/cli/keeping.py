"""rollback, own, pin and unpin."""

from typing import Literal

import click

from skillgit.cli.context import complete_skill, json_option, open_library, skill_argument
from skillgit.cli.render import report_outcome


@click.command()
@click.argument("what", metavar="SKILL|ID", shell_complete=complete_skill)
@click.option("--to", metavar="REV", help="Restore the skill as it was at this commit.")
@json_option
def rollback(what: str, to: str | None, as_json: bool) -> None:
    """Revert a skill's last change, or one proposal.

    Later edits that do not overlap are kept. Repeating it walks further back. An exact skill name
    wins over an id, and then only that skill changes.
    """
    report_outcome(open_library().rollback(what, to), as_json)


@click.command()
@skill_argument
@click.argument("owner", type=click.Choice(["person", "agent"]))
@json_option
def own(skill: str, owner: Literal["person", "agent"], as_json: bool) -> None:
    """Say whose a skill is. Agents may apply edits only to their own."""
    report_outcome(open_library().own(skill, owner), as_json)


@click.command()
@skill_argument
@json_option
def pin(skill: str, as_json: bool) -> None:
    """Make every edit to a skill wait for a person."""
    report_outcome(open_library().pin(skill), as_json)


@click.command()
@skill_argument
@json_option
def unpin(skill: str, as_json: bool) -> None:
    """Take a skill's pin away."""
    report_outcome(open_library().unpin(skill), as_json)
