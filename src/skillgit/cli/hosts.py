"""connect, disconnect and hook."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from skillgit.cli.context import json_option, named_library, open_library
from skillgit.cli.output import emit, finish, say, style
from skillgit.hosts import TITLES
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.hosts.connection import Report

HOST = click.Choice(list(TITLES), case_sensitive=False)


@click.command()
@click.argument("hosts", metavar="[HOST]...", nargs=-1, type=HOST)
@json_option
def connect(hosts: tuple[str, ...], as_json: bool) -> None:
    """Let your agents load, save and repair skills.

    HOST is claude, codex, opencode, openclaw or hermes; with none, every one that is installed.
    The rest of each host's config stays as it is, and running this again changes nothing.
    """
    from skillgit.hosts import connection

    result = connection.connect_all(open_library(), hosts)
    if not as_json:
        for report in result.hosts:
            say(*report_lines(report, "is now connected", "is already connected"))
        if any(report.changes for report in result.hosts):
            say("Restart any agent that is running. `skillgit doctor` checks the connections.")
    finish({"hosts": result.hosts}, as_json, result.enforce)


@click.command()
@click.argument("host", metavar="HOST", type=HOST)
@json_option
def disconnect(host: str, as_json: bool) -> None:
    """Undo what connect did for one host.

    The library and every published skill stay.
    """
    from skillgit.hosts import connection

    report = connection.disconnect(host)
    emit(report, as_json, lambda done: report_lines(done, "is disconnected", "was not connected"))


@click.command()
@click.argument("host", metavar="HOST", type=HOST)
def hook(host: str) -> None:
    """Handle a host's event, read as JSON on stdin. Hosts call this."""
    from skillgit.hosts.hook import run

    run(named_library(), host)


def report_lines(report: Report, changed: str, unchanged: str) -> Iterator[str]:
    from skillgit.hosts.plan import shortened

    yield f"{style(TITLES[report.host], bold=True)} {changed if report.changes else unchanged}."
    for file in dict.fromkeys(change.file for change in report.changes):
        yield f"  {one_line(shortened(file))}"
        yield from (style(f"    {change.what}", dim=True) for change in report.changes if change.file == file)
    yield from (f"  {style('note:', 'yellow')} {one_line(text)}" for text in report.notes)
