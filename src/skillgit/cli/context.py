"""What commands share: the library that they mean, the --json flag, and completion of their arguments."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from skillgit.cli.output import note
from skillgit.errors import SkillgitError

if TYPE_CHECKING:
    from skillgit.library.api import Library

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def named_library(context: click.Context | None = None) -> str | None:
    """The folder given with -C."""
    folder: str | None = (context or click.get_current_context()).find_root().params["library"]
    return folder


def open_library(context: click.Context | None = None) -> Library:
    from skillgit.learning.library import ChatAwareLibrary

    return ChatAwareLibrary(named_library(context), notify=note, progress=show_progress)


def show_progress(task: str, done: int, total: int) -> None:
    """A one-line bar, for a long task in a terminal."""
    if total >= 20 and (done == total or done % max(total // 100, 1) == 0) and sys.stderr.isatty():
        filled = 30 * done // total
        bar = f"{task} [{'#' * filled}{'-' * (30 - filled)}] {done:,}/{total:,}"
        click.echo(f"\r\x1b[K{bar if done < total else ''}", nl=False, err=True)


def _completer(
    names: Callable[[Library], list[str]],
) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        try:
            return [name for name in names(open_library(context)) if name.startswith(typed)]
        except SkillgitError:
            return []

    return complete


complete_skill = _completer(lambda library: [skill.name for skill in library.list()])
complete_open = _completer(lambda library: [proposal.id for proposal in library.proposals()])
complete_closed = _completer(lambda library: [p.id for p in library.proposals(["rejected", "quarantined"])])

skill_argument = click.argument("skill", shell_complete=complete_skill)
