"""init, import, config and completion."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from skillgit.cli import render
from skillgit.cli.context import json_option, named_library, open_library, show_progress
from skillgit.cli.output import emit, finding_lines, finish, note, plural, print_json, say, style, table
from skillgit.cli.proposing import reason_option, waive_option
from skillgit.errors import BadUsage
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.library.importing import Imported
    from skillgit.library.status import Status

target_option = click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="DIR",
    type=click.Path(file_okay=False),
    help="A folder that agents read. By default, ~/.agents/skills.",
)


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False))
@target_option
@click.option(
    "--approval", type=click.Choice(["local", "pull-request"]), help="Who approves: you, or a forge."
)
@json_option
def init(folder: str | None, targets: tuple[str, ...], approval: Any, as_json: bool) -> None:
    """Create a library, or make one of a repository.

    Without DIR it is the library that other commands would use; or the current folder, if that is
    a repository or is empty. Run again, it mends the hooks and changes nothing else.
    """
    from skillgit.library import locate
    from skillgit.library.api import Library

    root = folder or locate.for_init(named_library())
    library = Library.init(root, targets, approval, notify=note, progress=show_progress)
    emit(library.status(), as_json, ready_lines)


def ready_lines(status: Status) -> Iterator[str]:
    yield f"The library {style(status.library, bold=True)} is ready, with {plural(status.skills, 'skill')}."
    yield f"Approved skills are published to {one_line(', '.join(status.targets)) or 'no target'}."


@click.command("import")
@click.argument("source")
@click.option("--as", "name", metavar="NAME", help="Import one skill under this name.")
@click.option("--approve", is_flag=True, help="Approve the proposal at once.")
@waive_option
@reason_option
@json_option
def import_(source: str, as_json: bool, **options: Any) -> None:
    """Propose a skill, a folder of skills or a git URL.

    Importing the same source again proposes its changes, merged with your own edits.
    """
    library = open_library()
    result = library.import_(source, **options)
    if not as_json:
        say(*_import_lines(result))
        if result.proposal:
            say(*render.next_step(result.proposal, library.settings.approval == "pull-request"))
    finish(
        (vars(result.proposal) if result.proposal else {}) | _without_proposal(result),
        as_json,
        result.enforce,
    )


def _without_proposal(result: Imported) -> dict[str, object]:
    return {key: value for key, value in vars(result).items() if key != "proposal"}


def _import_lines(result: Imported) -> Iterator[str]:
    if result.proposal:
        yield render.proposal_line(result.proposal)
    for label, names in (("new", result.added), ("updated", result.updated), ("unchanged", result.unchanged)):
        if names:
            yield f"  {len(names):,} {label}: {render.some(names)}"
    if result.facts:
        yield f"  {plural(len(result.facts), 'fact')}"
    if result.proposal:
        findings, warnings = result.proposal.findings, result.proposal.warnings
        if len(findings) + len(warnings) <= 10:
            yield from finding_lines(findings)
            yield from render.warning_lines(warnings)
        else:
            counts = f"{plural(len(findings), 'finding')} to review and {plural(len(warnings), 'warning')}"
            yield f"  {counts}: skillgit inspect {style(result.proposal.id)}"
    yield from map(render.proposal_line, result.staged)
    for item in result.left_out:
        label = style("skipped", "yellow") if item.code == "skipped" else style("left out", "red")
        yield f"{label} {one_line(item.name)} ({one_line(item.path)}): {one_line(item.message)}"
        yield from finding_lines(f for f in item.findings if f.level == "block" and not f.is_format)
        if item.hint:
            yield style(f"  {one_line(item.hint)}", dim=True)


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("key", required=False)
@click.argument("values", metavar="[VALUE]...", nargs=-1)
@click.option("--unset", is_flag=True, help="Restore the default.")
@json_option
def config(key: str | None, values: tuple[str, ...], unset: bool, as_json: bool) -> None:
    """Show or change settings. Changing a shared one commits it.

    \b
    skillgit config
    skillgit config mode propose
    skillgit config targets ~/.agents/skills ~/.claude/skills
    """
    from skillgit.library.settings import KEYS, LISTS

    library = open_library()
    if unset and (key is None or values):
        raise BadUsage("--unset takes a key and no value", "skillgit config KEY --unset")
    if key is None:
        every = {key: library.settings.value(key) for key in KEYS}
        emit(every, as_json, lambda every: table([(key, " ".join(_words(v))) for key, v in every.items()]))
        return
    if len(values) > 1 and key in KEYS and key not in LISTS:
        raise BadUsage(f"{key} takes one value", "quote a value that holds spaces")
    if values or unset:
        outcome = library.config(key, None if unset else list(values) if key in LISTS else values[0])
        if outcome:
            render.report_outcome(outcome, as_json)
            return
    if as_json:
        print_json(library.settings.value(key))
    else:
        say(*map(one_line, _words(library.settings.value(key))))


def _words(value: object) -> list[str]:
    items = value if isinstance(value, tuple) else () if value is None else (value,)
    return [str(item).removesuffix(".0") if isinstance(item, float) else str(item) for item in items]


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes a shell complete commands and names.

    \b
    eval "$(skillgit completion bash)"
    """
    from click.shell_completion import shell_complete

    shell_complete(context.find_root().command, {}, "skillgit", "_SKILLGIT_COMPLETE", f"{shell}_source")
