"""clone, sync and pr."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from skillgit.cli import render
from skillgit.cli.context import complete_open, json_option, named_library, open_library, show_progress
from skillgit.cli.output import emit, finish, note, plural, say, style
from skillgit.cli.setup import ready_lines, target_option
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.library.sync.pull_requests import PullRequest
    from skillgit.library.sync.report import Synced


@click.command()
@click.argument("url")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False))
@target_option
@click.option(
    "--approval",
    type=click.Choice(["local", "pull-request"]),
    help="Who approves, if the repository is not a library yet.",
)
@json_option
def clone(url: str, folder: str | None, targets: tuple[str, ...], approval: Any, as_json: bool) -> None:
    """Get a library from a remote, or join yours to one.

    Without DIR it is the library named by -C or SKILLGIT_LIBRARY, else ~/.skillgit. If that library
    exists, it keeps its skills and gains the remote's. Nothing is pushed until you sync.
    """
    from skillgit.library.api import Library
    from skillgit.library.publishing import Published

    root = folder or named_library()
    library = Library.clone(url, root, targets, approval=approval, notify=note, progress=show_progress)
    status = library.status()
    if not as_json:
        say(*ready_lines(status), *_waiting_lines(status.pending + status.stale))
    finish(vars(status), as_json, Published(notices=status.notices).enforce)


@click.command()
@json_option
def sync(as_json: bool) -> None:
    """Fetch, gate, merge, publish and push.

    Where two machines changed the same lines, the remote's version stays and this machine's becomes
    a proposal. Where pull requests approve, proposals leave only by skillgit pr.
    """
    from skillgit.learning import usage

    library = open_library()
    if library.exists:
        usage.commit_counts(library)
    synced = library.sync()
    if not as_json:
        say(*_sync_lines(synced))
    finish(vars(synced), as_json, synced.enforce)


def _sync_lines(synced: Synced) -> Iterator[str]:
    from skillgit.library.sync.report import GATED

    decided = [f"{id} ({state})" for id, state in synced.decisions_arrived.items()]
    moves = [
        ("arrived", "changes to", synced.arrived),
        ("arrived", "proposals", synced.proposals_arrived),
        ("arrived", "decisions on", decided),
        ("sent", "changes to", synced.sent),
        ("sent", "proposals", synced.proposals_sent),
        ("sent", "decisions on", synced.decisions_sent),
    ]
    for direction, what, names in moves:
        if names:
            yield f"{style(f'{direction:<8}', 'green')} {what} {render.some(names)}"
    if not (synced.attention or any(names for _, _, names in moves)):
        yield f"up to date with {one_line(synced.remote)}"
    for item in synced.attention:
        if item.kind != "refused":  # that one ends the command, as its error
            colour = "red" if item.kind in GATED else "yellow"
            yield f"{style(f'{item.kind:<8}', colour)} {one_line(item.message)}"
            if item.hint:
                yield style(f"         {one_line(item.hint)}", dim=True)
    yield from _waiting_lines(len(synced.waiting))


def _waiting_lines(count: int) -> Iterator[str]:
    if count:
        yield f"{style('waiting ', 'cyan')} {plural(count, 'proposal')}: skillgit proposals"


@click.command()
@click.argument("id", shell_complete=complete_open)
@click.option("--expect", metavar="COMMIT", help="Refuse if the proposal is no longer at this commit.")
@json_option
def pr(id: str, expect: str | None, as_json: bool) -> None:
    """Push a proposal, and open or update its pull request.

    \b
    GitHub          needs gh, logged in
    GitLab          needs only the right to push
    Gitea, Forgejo  use GITEA_TOKEN, or git's own credentials
    """
    emit(open_library().pr(id, expect), as_json, _pull_request_lines)


def _pull_request_lines(request: PullRequest) -> Iterator[str]:
    what = request.branch if request.action == "pushed" else f"the pull request for {request.id}"
    yield f"{style(request.action, 'green')} {one_line(what)}"
    if request.hint:
        yield style(f"next: {one_line(request.hint)}", dim=True)
    if request.url:
        yield one_line(request.url)
