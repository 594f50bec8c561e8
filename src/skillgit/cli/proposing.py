"""propose, and its verbs."""

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skillgit.cli.context import complete_open, json_option, open_library, skill_argument
from skillgit.cli.output import note, offering_waiver
from skillgit.cli.render import report_proposal
from skillgit.errors import BadUsage, SkillgitError
from skillgit.skill import limits

if TYPE_CHECKING:
    from skillgit.library.api import Library
    from skillgit.library.proposals import Proposal

waive_option = click.option("--waive", multiple=True, metavar="FINGERPRINT", help="Waive this finding.")
reason_option = click.option("--reason", help="Why the finding is harmless.")
_SHARED = (
    click.option("-m", "--message", help="Why you propose it."),
    click.option("--base", metavar="BLOB", help="Refuse if the file is no longer the blob that you read."),
    click.option("--onto", metavar="ID", shell_complete=complete_open, help="Revise this proposal."),
    waive_option,
    reason_option,
    click.option("--approve", is_flag=True, help="Approve it at once."),
    json_option,
)


def _file_option(what: str, required: bool = True) -> Callable[[Any], Any]:
    return click.option(
        "--file", required=required, type=click.Path(allow_dash=True), metavar=what, help="- reads stdin."
    )


def _proposes(verb: Callable[..., Proposal]) -> Callable[..., None]:
    """Give a verb the options that all share and the library, and report the proposal that it returns."""

    @functools.wraps(verb)
    def command(as_json: bool, **arguments: Any) -> None:
        library = open_library()
        with offering_waiver("add --waive {}"):
            proposal = verb(library, **arguments)
        report_proposal(proposal, as_json, library.settings.approval == "pull-request")

    for option in reversed(_SHARED):
        command = option(command)
    return command


def _content(file: str) -> bytes | Path:
    if not file:
        raise BadUsage("the name given to --file is empty", "give a path, or - for stdin")
    return sys.stdin.buffer.read(limits.FILE_BYTES + 1) if file == "-" else Path(file)


@click.group()
def propose() -> None:
    """Propose a change. It is scanned, and waits on a branch for approval.

    \b
    skillgit propose patch deploy --find 'port 8080' --replace 'port 9090' -m 'The port moved'
    """


@propose.command()
@click.argument("skill")
@_file_option("FILE|DIR|-")
@_proposes
def create(library: Library, skill: str, file: str, **options: Any) -> Proposal:
    """Add a skill, from its SKILL.md or its folder."""
    return library.propose_create(skill, _content(file), **options)


@propose.command()
@skill_argument
@_file_option("FILE|DIR|-", required=False)
@_proposes
def edit(library: Library, skill: str, file: str | None, **options: Any) -> Proposal:
    """Replace a skill's SKILL.md, or all its files. With no --file, opens $EDITOR."""
    if file is not None:
        return library.propose_edit(skill, _content(file), **options)
    return edit_in_editor(library, skill, "SKILL.md", **options)


def edit_in_editor(library: Library, skill: str, path: str, **options: Any) -> Proposal:
    """Open a file of a skill, as the trunk or the proposal `onto` has it, and propose the result."""
    import os
    import shutil
    import tempfile

    if not (sys.stdin.isatty() or os.environ.get("VISUAL") or os.environ.get("EDITOR")):
        raise BadUsage("there is no terminal to open an editor in", "give the new content with --file")
    onto = options.get("onto")
    current = library.show(skill, path, revision=library.inspect(onto).commit if onto else None)
    file = Path(tempfile.mkdtemp(prefix="skillgit-")) / Path(path).name
    file.write_bytes(current.data)
    options["base"] = options.get("base") or current.blob
    options["message"] = options.get("message") or f"Edit {skill}"
    try:
        click.edit(filename=str(file))
        proposal = library.propose_write(skill, path, file.read_bytes(), **options)
    except SkillgitError, click.ClickException:
        if file.is_file() and file.read_bytes() != current.data:
            note(f"your edit is kept in {file}")
        else:
            shutil.rmtree(file.parent)
        raise
    shutil.rmtree(file.parent)
    return proposal


@propose.command()
@skill_argument
@click.option("--find", required=True, help="Text that occurs exactly once.")
@click.option("--replace", required=True, help="What takes its place.")
@click.option("--path", default="SKILL.md", show_default=True, help="The file inside the skill.")
@_proposes
def patch(library: Library, skill: str, find: str, replace: str, path: str, **options: Any) -> Proposal:
    """Replace one passage."""
    return library.propose_patch(skill, find, replace, path, **options)


@propose.command()
@skill_argument
@click.argument("path")
@_file_option("FILE|-")
@_proposes
def write(library: Library, skill: str, path: str, file: str, **options: Any) -> Proposal:
    """Add or replace one of a skill's files."""
    return library.propose_write(skill, path, _content(file), **options)


@propose.command()
@skill_argument
@click.argument("path", required=False)
@_proposes
def remove(library: Library, skill: str, path: str | None, **options: Any) -> Proposal:
    """Remove a skill, or one of its files."""
    return library.propose_remove(skill, path, **options)


@propose.command()
@skill_argument
@click.argument("new")
@_proposes
def rename(library: Library, skill: str, new: str, **options: Any) -> Proposal:
    """Rename a skill, in its frontmatter too."""
    return library.propose_rename(skill, new, **options)


@propose.command()
@_file_option("DIFF|-")
@_proposes
def apply(library: Library, file: str, **options: Any) -> Proposal:
    """Apply a unified diff, with paths from the library's root."""
    return library.propose_apply(_content(file), **options)
