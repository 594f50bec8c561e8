"""scan."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skillgit.cli.context import json_option, named_library
from skillgit.cli.output import emit, finding_lines, print_json, say, style, word
from skillgit.errors import BadUsage, Refused
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.library.scanning import Scanned

_SHOWN_OF_A_RULE = 5


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--whole-skills", is_flag=True, help="Judge the skills that hold the paths, and nothing else.")
@click.option("--staged", is_flag=True, help="Judge what git is about to commit.")
@click.option("--range", "span", metavar="A..B", help="Judge these commits, by the rules and waivers of A.")
@click.option("--push", is_flag=True, help="Judge every commit of a push, given a pre-receive hook's input.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "sarif", "github"]),
    default="text",
    help="github adds line annotations for GitHub Actions.",
)
@json_option
def scan(
    paths: tuple[Path, ...],
    whole_skills: bool,
    staged: bool,
    span: str | None,
    push: bool,
    form: str,
    as_json: bool,
) -> int:
    """Ask the gate about skills. Needs no library; exits 3 on a block."""
    if bool(paths or whole_skills) + staged + (span is not None) + push > 1:
        raise BadUsage("paths, --staged, --range and --push exclude each other", "give one of them")
    if as_json and form != "text":
        raise BadUsage("--json and --format exclude each other", "give one of them")
    here = Path(named_library() or ".")
    if staged or push or span is not None:
        from skillgit.library import scanning_git

        if span is not None:
            results = scanning_git.scan_range(here.resolve(), span)
        elif push:
            results = scanning_git.scan_push(here.resolve(), sys.stdin.read().splitlines())
        else:
            results = scanning_git.scan_staged(here.resolve())
    else:
        from skillgit.library import scanning

        results = (scanning.scan_skills_of if whole_skills else scanning.scan_paths)(paths or [here])
    if form == "sarif":
        from skillgit.scan.sarif import to_sarif

        print_json(to_sarif(found for result in results for found in result.findings))
    elif form == "github":
        say(*_annotations(results), _tally(results))
    else:
        emit(results, as_json, _report_lines)
    return Refused.exit_code if any(result.verdict == "block" for result in results) else 0


def _report_lines(results: list[Scanned]) -> Iterator[str]:
    # Blocks come last, where a long report leaves them on the screen.
    for result in sorted(results, key=lambda result: result.verdict == "block"):
        if result.findings:
            yield from (
                f"{style(one_line(result.name), bold=True)}: {word(result.verdict)}",
                *_findings(result),
                "",
            )
    if len(results) == 1:
        yield from (f"{style('warning:', 'yellow')} {one_line(warning)}" for warning in results[0].warnings)
    yield _tally(results)


def _findings(result: Scanned) -> Iterator[str]:
    """Every block, since each may need its fingerprint, and the first few of each milder rule."""
    seen = Counter[tuple[str, str]]()
    for found in result.findings:
        seen[found.rule, found.level] += 1
        if found.level == "block" or seen[found.rule, found.level] <= _SHOWN_OF_A_RULE:
            yield from finding_lines([found])
            if found.hint and seen[found.rule, found.level] == 1:
                yield f"    {style('hint:', 'yellow')} {one_line(found.hint)}"
    for (rule, level), count in seen.items():
        if level != "block" and count > _SHOWN_OF_A_RULE:
            yield f"  and {count - _SHOWN_OF_A_RULE} more of {rule}, which --json lists"


def _tally(results: list[Scanned]) -> str:
    counts = Counter[str](result.verdict for result in results)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in ("pass", "review", "block"))
    return f"{len(results):,} scanned: {tally}"


def _annotations(results: list[Scanned]) -> Iterator[str]:
    """Workflow commands. Their values are escaped, so that a skill's text cannot issue one of its own."""

    def text(value: str) -> str:
        return one_line(value).replace("%", "%25")

    def field(value: str) -> str:
        return text(value).replace(":", "%3A").replace(",", "%2C")

    for found in (found for result in results for found in result.findings):
        kind = "error" if found.level == "block" else "warning"
        place = f"file={field(found.path)},line={found.line},title={field(found.rule)}"
        parts = (
            f"{found.path}:{found.line}: {found.message}",
            found.excerpt,
            found.hint,
            f"fingerprint {found.fingerprint}",
        )
        yield f"::{kind} {place}::{'%0A'.join(text(part) for part in parts if part)}"
