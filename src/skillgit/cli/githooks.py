"""What plain git needs: the command that its hooks call, and waive."""

import sys
from pathlib import Path

import click

from skillgit.cli.context import json_option, open_library
from skillgit.cli.output import emit, finding_lines, note, offering_waiver, say
from skillgit.skill.visible import one_line


@click.command()
@click.argument("fingerprint")
@click.option("--reason", required=True, help="Why the finding is harmless. Reviewers see it.")
@json_option
def waive(fingerprint: str, reason: str, as_json: bool) -> None:
    """Waive a staged finding, or accept a waiver that arrived."""
    waived = open_library().waive(fingerprint, reason)
    where = {"staged": "staged; commit again", "trunk": "on the trunk"}.get(
        waived.where, f"in {waived.where}"
    )
    emit(waived, as_json, lambda _: [one_line(f"the waiver for {', '.join(waived.skills)} is {where}")])


@click.command("git-hook", hidden=True)
@click.argument("hook", type=click.Choice(["pre-commit", "pre-push", "trunk-moved"]))
@click.argument("remote", default="")
def git_hook(hook: str, remote: str) -> None:
    """Called by the scripts in .git/skillgit/hooks."""
    from skillgit.library import hooked

    store = open_library().unchecked_store
    if hook == "trunk-moved":
        hooked.after_trunk_moved(store)
    elif hook == "pre-push":
        from skillgit.library import outgoing

        outgoing.before_push(store, remote, sys.stdin.read())
    else:
        report = hooked.before_commit(store, Path.cwd())
        with offering_waiver("skillgit waive {}"):
            report.enforce()
        for warning in report.warnings:
            note(warning, "warning")
        say(*finding_lines(found for found in report.findings if found.rule != "outside-skills"), err=True)
