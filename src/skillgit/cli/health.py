"""status, doctor and publish."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from skillgit.cli import render
from skillgit.cli.context import json_option, open_library
from skillgit.cli.output import emit, finish, plural, say, style
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.library.doctor import Check
    from skillgit.library.status import Status


@click.command()
@json_option
def status(as_json: bool) -> None:
    """Say what waits for you, and where the targets differ."""
    emit(open_library().status(), as_json, _status_lines)


def _status_lines(status: Status) -> Iterator[str]:
    yield f"library    {style(status.library)} ({style(status.trunk)} at {status.commit[:7]})"
    yield f"skills     {status.skills:,}"
    yield f"targets    {one_line(', '.join(status.targets)) or 'none'}"
    yield f"mode       {status.mode}, {status.approval} approval"
    waiting = f"{status.pending:,} pending, {status.stale:,} stale: skillgit proposals"
    yield f"proposals  {waiting if status.pending or status.stale else 'none waiting'}"
    yield from render.notice_lines(status.notices)


@click.command()
@json_option
def doctor(as_json: bool) -> int:
    """Check the set-up, and say how to mend what is wrong."""
    from skillgit.hosts import checking

    library = open_library()
    checks = library.doctor()
    if all(check.ok for check in checks if check.name == "settings"):
        checks += checking.checks(library)
    emit(checks, as_json, lambda checks: map(_check_line, checks))
    return 0 if all(check.ok for check in checks) else 1


def _check_line(check: Check) -> str:
    if check.ok:
        return f"{style('ok', 'green')}    {one_line(check.message)}"
    return f"{style('fault', 'red')} {one_line(check.message)}\n      {style(one_line(check.hint), dim=True)}"


@click.command()
@json_option
def publish(as_json: bool) -> None:
    """Make every target match the trunk. Drift becomes a proposal."""
    report = open_library().publish()
    if not as_json:
        for verb, names in (("published", report.updated), ("removed", report.removed)):
            if names:
                say(f"{verb} {plural(len(names), 'skill')}: {render.some(names)}")
        say(*render.notice_lines(report.notices))
        if not (report.updated or report.removed or report.notices):
            say("the targets are up to date")
    finish(vars(report), as_json, report.enforce)
