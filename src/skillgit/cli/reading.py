"""list, show, search and log."""

import os
import stat
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from skillgit.cli.context import complete_skill, json_option, open_library, skill_argument
from skillgit.cli.output import emit, note, print_json, say, style, table
from skillgit.errors import BadUsage
from skillgit.skill.visible import CONTROL, HIDDEN, visible

if TYPE_CHECKING:
    from skillgit.learning.usage import Version
    from skillgit.library.catalog import Skill
    from skillgit.library.meta import Owner


def _skill_lines(skills: list[Skill]) -> list[str]:
    rows = [(s.name, s.owner + ", pinned" * s.pinned, s.description) for s in skills]
    return table(rows, ["cyan"])


@click.command("list")
@click.option("--owner", type=click.Choice(["person", "agent"]), help="Only the skills with this owner.")
@json_option
def list_(owner: Owner | None, as_json: bool) -> None:
    """List the approved skills."""
    skills = open_library().list(owner=owner)
    emit(skills, as_json, _skill_lines)
    if not (skills or as_json or owner):
        note("there are no skills yet; skillgit import FOLDER brings in those you have")


@click.command()
@skill_argument
@click.argument("path", default="SKILL.md")
@click.option("--at", "revision", metavar="REV", help="Show it as it was at this commit.")
@click.option("--raw", is_flag=True, help="Print the exact bytes, terminal escapes included.")
@json_option
def show(skill: str, path: str, revision: str | None, raw: bool, as_json: bool) -> None:
    """Print a skill's SKILL.md, or another of its files.

    Redirected to a file, the bytes are exact. Otherwise terminal escapes are spelled out.
    """
    content = open_library().show(skill, path, revision=revision)
    exact = raw or stat.S_ISREG(os.fstat(1).st_mode)
    binary = b"\0" in content.data
    if as_json:
        print_json(content)
    elif exact or (binary and not sys.stdout.isatty()):
        sys.stdout.buffer.write(content.data)
    elif binary:
        raise BadUsage(f"{path} is a binary file", "redirect it to a file")
    else:
        sys.stdout.buffer.write(visible(content.content, HIDDEN if sys.stdout.isatty() else CONTROL).encode())


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option(
    "-n", "--limit", default=20, type=click.IntRange(1), show_default=True, help="The most to list."
)
@json_option
def search(words: tuple[str, ...], limit: int, as_json: bool) -> None:
    """Find skills by name, description and text, best first."""
    skills = open_library().search(" ".join(words), limit)
    emit(skills, as_json, _skill_lines)
    if not (skills or as_json):
        note("no skill matches")


@click.command()
@click.argument("skill", required=False, shell_complete=complete_skill)
@click.option(
    "-n", "--limit", default=100, type=click.IntRange(0), show_default=True, help="0 lists them all."
)
@json_option
def log(skill: str | None, limit: int, as_json: bool) -> None:
    """List the changes to the library or to one skill, newest first."""
    from skillgit.cli.render import date, subject

    library = open_library()
    steps = library.log(skill, limit)
    used = {}
    if skill:
        from skillgit.learning import usage

        used = {version.commit: version for version in usage.versions(library, skill, limit)}
    if as_json:
        print_json([vars(step) | {"usage": used.get(step.commit)} for step in steps] if skill else steps)
    else:
        rows = [(step.commit[:7], date(step.time), step.origin, subject(step.message)) for step in steps]
        for step, line in zip(steps, table(rows, ["yellow"]), strict=True):
            say(line, *_usage_lines(used[step.commit]) if step.commit in used else ())
    if limit and len(steps) == limit:
        note(f"these are the newest {limit}; --limit 0 lists them all")


def _usage_lines(version: Version) -> Iterator[str]:
    if version.uses:
        yield style(f"         {version.summary}", dim=True)
    if version.worse:
        yield style(f"         {version.worse}; {version.rollback}", "red")
