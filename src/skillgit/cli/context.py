"""What commands share: the library that they mean, the --json flag, and completion of their arguments."""

import sys
from collections.abc import Callable
from functools import lru_cache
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
    if total >= 20 and sys.stderr.isatty():
        _draw_bar(task, 100 * done // total, total)


@lru_cache(maxsize=1)  # so it is drawn only when it changes
def _draw_bar(task: str, percent: int, total: int) -> None:
    bar = f"{task} [{'#' * (percent * 30 // 100):-<30}] {percent}% of {total:,}"
    click.echo(f"\r\x1b[K{bar if percent < 100 else ''}", nl=False, err=True)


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
