"""scan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skillgit.cli.context import json_option, named_library
from skillgit.cli.output import emit, finding_lines, print_json, style, word
from skillgit.errors import BadUsage, Refused
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.library.scanning import Scanned


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--staged", is_flag=True, help="Judge what git is about to commit.")
@click.option("--range", "span", metavar="A..B", help="Judge these commits, by the rules and waivers of A.")
@click.option("--format", "form", type=click.Choice(["text", "sarif"]), default="text")
@json_option
def scan(paths: tuple[Path, ...], staged: bool, span: str | None, form: str, as_json: bool) -> int:
    """Ask the gate about skills. Needs no library; exits 3 on a block."""
    from skillgit.library import scanning

    if bool(paths) + staged + bool(span) > 1:
        raise BadUsage("paths, --staged and --range exclude each other", "give one of them")
    here = Path(named_library() or ".")
    if staged:
        results = scanning.scan_staged(here.resolve())
    elif span:
        results = scanning.scan_range(here.resolve(), span)
    else:
        results = scanning.scan_paths(paths or [here])
    if form == "sarif":
        from skillgit.scan.sarif import to_sarif

        print_json(to_sarif(found for result in results for found in result.findings))
    else:
        emit(results, as_json, _report_lines)
    return Refused.exit_code if any(result.verdict == "block" for result in results) else 0


def _report_lines(results: list[Scanned]) -> Iterator[str]:
    for result in results:
        if result.findings:
            yield f"{style(one_line(result.name), bold=True)}: {word(result.verdict)}"
            yield from finding_lines(result.findings)
    counts = Counter[str](result.verdict for result in results)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in ("pass", "review", "block"))
    yield f"{len(results):,} scanned: {tally}"
