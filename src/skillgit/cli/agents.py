"""mcp, remember, forget and memory."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from skillgit.cli.context import json_option, named_library, open_library
from skillgit.cli.hosts import HOST
from skillgit.cli.output import emit, note, plural, style
from skillgit.cli.render import report_proposal

if TYPE_CHECKING:
    from skillgit.library.memory import Fact

propose_option = click.option("--propose", is_flag=True, help="Leave it as a proposal, to approve later.")


@click.command()
@click.option("--host", type=HOST, help="The connected host that starts this server.")
def mcp(host: str | None) -> None:
    """Serve the skill_manage tool over MCP, on stdio.

    Hosts run this themselves once `skillgit connect` has set them up. Any other MCP client can run it
    without --host.
    """
    from skillgit.library.api import Library
    from skillgit.mcp.server import serve

    # The server refreshes the hooks' snapshot itself, after it has answered.
    serve(Library(named_library(), notify=note), host or "")


@click.command()
@click.argument("text", nargs=-1, required=True)
@propose_option
@json_option
def remember(text: tuple[str, ...], propose: bool, as_json: bool) -> None:
    """Give agents a fact at the start of every conversation.

    \b
    Example:
      skillgit remember "Deploys go through the staging cluster first."
    """
    library = open_library()
    approve = not propose and library.settings.approval == "local"
    report_proposal(library.remember(" ".join(text), approve=approve), as_json)


@click.command()
@click.argument("id")
@propose_option
@json_option
def forget(id: str, propose: bool, as_json: bool) -> None:
    """Remove a fact, by its id in `skillgit memory`.

    Agents cannot propose it again. It stays in the library's history.
    """
    library = open_library()
    shared = library.settings.approval == "pull-request"
    report_proposal(library.forget(id, approve=not (propose or shared)), as_json, shared)


@click.command()
@json_option
def memory(as_json: bool) -> None:
    """List the remembered facts."""
    from skillgit.learning.guidance import FACTS_BUDGET, within

    def lines(facts: list[Fact]) -> Iterator[str]:
        yield from (f"{style(fact.id, 'yellow')}  {style(fact.text)}" for fact in facts)
        if not facts:
            yield 'no facts yet; add one with: skillgit remember "..."'

    facts = open_library().memory()
    emit(facts, as_json, lines)
    if left_out := len(facts) - len(within([f"- {fact.text}" for fact in facts[::-1]], FACTS_BUDGET)):
        note(
            f"agents get the newest {FACTS_BUDGET:,} characters, which leaves out {plural(left_out, 'fact')}"
        )
