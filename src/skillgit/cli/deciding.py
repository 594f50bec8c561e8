"""proposals, inspect, and the verbs that decide."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import click

from skillgit.cli import render
from skillgit.cli.context import complete_closed, complete_open, json_option, open_library
from skillgit.cli.output import (
    emit,
    finding_lines,
    note,
    plural,
    print_json,
    report_failure,
    say,
    style,
    table,
    word,
)
from skillgit.errors import BadUsage, SkillgitError
from skillgit.skill.visible import one_line, visible

if TYPE_CHECKING:
    from skillgit.library.api import Library
    from skillgit.library.comparing import Revision
    from skillgit.library.proposals import Proposal

_STATES = ("pending", "stale", "applied", "rejected", "quarantined", "all")
_id_argument = click.argument("id", shell_complete=complete_open)
_ids_argument = click.argument("ids", metavar="ID...", nargs=-1, required=True, shell_complete=complete_open)
_reason_option = click.option(
    "--reason", default="", help="Why. Agents are told, so that they learn from it."
)
_expect_option = click.option(
    "--expect", metavar="COMMIT", help="Refuse unless the proposal is still this commit."
)


@click.command()
@click.option("--state", type=click.Choice(_STATES), help="By default, pending and stale.")
@json_option
def proposals(state: Any, as_json: bool) -> None:
    """List proposals, oldest first."""
    found = open_library().proposals(state)
    emit(found, as_json, lambda found: table([_row(proposal) for proposal in found]))
    if not (found or as_json):
        note("nothing is waiting for a decision" if state is None else "there are no such proposals")


def _row(proposal: Proposal) -> list[str]:
    return [proposal.id, proposal.state, proposal.verdict, proposal.origin, render.subject(proposal.message)]


@click.command()
@_id_argument
@json_option
def inspect(id: str, as_json: bool) -> None:
    """Show a proposal: its diff, findings, binding and revisions."""
    library = open_library()
    proposal = library.inspect(id)
    changes, revisions = library.diff(proposal), library.revisions(proposal)
    evaluation = None
    if library.settings.evaluators:
        from skillgit.learning.upkeep import evaluating

        evaluation = evaluating.recorded(library.store, proposal)
    if as_json:
        diff = "".join(change.text for change in changes)
        print_json(vars(proposal) | {"diff": diff, "revisions": revisions, "evaluation": evaluation})
        return
    say(*_details(proposal, revisions))
    if evaluation:
        say("", f"evaluators {style('passed', 'green') if evaluation.passed else style('failed', 'red')}")
    say("", *render.diff_lines(changes, proposal.findings))
    if proposal.state == "pending" and proposal.verdict != "block" and library.settings.approval == "local":
        say("", style(f"next: skillgit approve {proposal.id} --expect {proposal.commit[:12]}", dim=True))
    elif steps := render.next_step(proposal, by_pull_request=True):
        say("", *steps)


def _details(proposal: Proposal, revisions: list[Revision]) -> Iterator[str]:
    yield f"{style(proposal.id, bold=True)}  {word(proposal.state)}"
    yield f"verdict  {word(proposal.verdict)}"
    yield f"origin   {proposal.origin}"
    if proposal.skills:
        yield f"skills   {render.some(proposal.skills)}"
    if proposal.reason:
        yield f"reason   {one_line(proposal.reason)}"
    bound = sorted(proposal.base, key=lambda path: path not in proposal.outdated)
    for path in bound[:10]:
        changed = style(" (changed on the trunk)", "yellow") if path in proposal.outdated else ""
        yield f"bound to {(proposal.base[path] or 'no file')[:7]} {one_line(path)}{changed}"
    if len(bound) > 10:
        yield f"bound to {plural(len(bound) - 10, 'more file')}"
    for revision in revisions:
        when, what = render.date(revision.time), render.subject(revision.message)
        yield f"revision {revision.commit[:7]} {when} {what}"
    yield ""
    yield from (f"    {line}" for line in visible(proposal.message).splitlines())
    if proposal.findings or proposal.warnings:
        yield ""
        yield from finding_lines(proposal.findings)
        yield from render.warning_lines(proposal.warnings)


def _decide_each(ids: tuple[str, ...], as_json: bool, decide: Callable[[Library, str], Proposal]) -> int:
    """Decide each proposal in turn. One that fails does not stop the rest."""
    library = open_library()
    if len(ids) > 1:
        ids = tuple(dict.fromkeys(library.inspect(id).id for id in ids))
    decided, failures = [], []
    for id in ids:
        try:
            decided.append(decide(library, id))
        except SkillgitError as error:
            failures.append(error)
            if not as_json:
                report_failure(error)
        else:
            if not as_json:
                say(render.proposal_line(decided[-1]))
    if as_json and failures:
        report_failure(failures[0], as_json=True, done={"decided": decided} if decided else None)
    elif as_json:
        print_json(decided if len(click.get_current_context().params["ids"]) > 1 else decided[0])
    return failures[0].exit_code if failures else 0


@click.command()
@_ids_argument
@_expect_option
@json_option
def approve(ids: tuple[str, ...], expect: str | None, as_json: bool) -> int:
    """Merge proposals into the trunk, and publish them."""
    if expect and len(ids) > 1:
        raise BadUsage("--expect names the commit of one proposal", "approve them one at a time")
    return _decide_each(ids, as_json, lambda library, id: library.approve(id, expect))


@click.command()
@_ids_argument
@_reason_option
@json_option
def reject(ids: tuple[str, ...], reason: str, as_json: bool) -> int:
    """Delete proposals' branches, and record why. `reopen` undoes it."""
    return _decide_each(ids, as_json, lambda library, id: library.reject(id, reason))


@click.command()
@_id_argument
@_reason_option
@json_option
def quarantine(id: str, reason: str, as_json: bool) -> None:
    """Reject a proposal, and keep even the record on this machine."""
    emit(open_library().quarantine(id, reason), as_json, lambda proposal: [render.proposal_line(proposal)])


@click.command()
@click.argument("id", shell_complete=complete_closed)
@json_option
def reopen(id: str, as_json: bool) -> None:
    """Bring back a rejected or quarantined proposal."""
    library = open_library()
    render.report_proposal(library.reopen(id), as_json, library.settings.approval == "pull-request")


@click.command()
@_id_argument
@json_option
def rebase(id: str, as_json: bool) -> None:
    """Merge the trunk into a stale proposal, to make it pending."""
    library = open_library()
    render.report_proposal(library.rebase(id), as_json, library.settings.approval == "pull-request")
