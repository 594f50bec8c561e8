"""Printing. Users' text goes through `style` or `one_line` first, and so stays text."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from skillgit.errors import SkillgitError
from skillgit.skill.visible import one_line, visible

if TYPE_CHECKING:
    from skillgit.scan.findings import Finding


COLOURS = {
    **dict.fromkeys(("pass", "applied"), "green"),
    **dict.fromkeys(("review", "stale"), "yellow"),
    **dict.fromkeys(("block", "rejected", "quarantined"), "red"),
    "pending": "cyan",
}


def style(text: str, fg: str | None = None, **look: Any) -> str:
    """Text made safe for a terminal, in a colour if the user allows colours."""
    safe = visible(text)
    return click.style(safe, fg, **look) if (fg or look) and not os.environ.get("NO_COLOR") else safe


def word(state_or_verdict: str) -> str:
    return style(state_or_verdict, COLOURS.get(state_or_verdict))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def say(*lines: str, err: bool = False) -> None:
    if lines:
        click.echo("\n".join(lines), err=err)


def note(text: str, label: str = "note") -> None:
    say(f"{style(f'{label}:', 'yellow')} {one_line(text)}", err=True)


def plain(value: object) -> object:
    """A value's JSON form: its fields, bar raw bytes."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return {key: item for key, item in vars(value).items() if not isinstance(item, bytes)}


def print_json(value: object) -> None:
    click.echo(json.dumps(value, default=plain, indent=2 if sys.stdout.isatty() else None))


def emit[T](value: T, as_json: bool, lines: Callable[[T], Iterable[str]]) -> None:
    if as_json:
        print_json(value)
    else:
        say(*lines(value))


def table(rows: Sequence[Sequence[str]], colours: Sequence[str | None] = ()) -> list[str]:
    """Rows of raw text in columns. In a terminal, the last column is cut to fit."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [min(max(map(len, column)), 48) for column in zip(*cells, strict=True)][:-1]
    if not sys.stdout.isatty():
        return ["  ".join([*map(str.ljust, row, widths, strict=False), row[-1]]).rstrip() for row in cells]
    screen = os.get_terminal_size().columns or 80
    lines = []
    for row in cells:
        padded = list(map(str.ljust, row, widths, strict=False))
        room = max(screen - sum(len(cell) + 2 for cell in padded), 20)
        last = row[-1] if len(row[-1]) <= room else row[-1][: room - 1] + "…"
        tints = [*colours, *[None] * len(row)]
        styled = [style(cell, tints[at] or COLOURS.get(row[at])) for at, cell in enumerate(padded)]
        lines.append("  ".join([*styled, last]).rstrip())
    return lines


def finding_lines(findings: Iterable[Finding]) -> list[str]:
    lines = []
    for found in findings:
        place = style(one_line(f"{found.path}:{found.line}"), bold=True)
        lines.append(f"  {word(found.level)} {place}: {one_line(found.message)}")
        if found.excerpt:
            lines.append(f"    | {one_line(found.excerpt)}")
        lines.append(style(f"    rule {found.rule}, fingerprint {found.fingerprint}", dim=True))
    return lines


def report_failure(
    error: SkillgitError, *, as_json: bool = False, done: dict[str, object] | None = None
) -> None:
    """`done` is the part of the work that succeeded, which JSON gives beside the error."""
    if as_json:
        print_json((done or {}) | {"error": error.as_json()})
        return
    say(f"{style('error:', 'red', bold=True)} {one_line(error.message)}", err=True)
    findings = [found for found in getattr(error, "findings", []) if not found.is_format]
    lines = finding_lines(findings if done is None else [])
    said_already = len(findings) == 1 and findings[0].message in error.message
    say(*lines[said_already:], err=True)
    for path, passages in getattr(error, "conflicts", {}).items():
        say(style(one_line(path), bold=True), visible(passages), err=True)
    if error.hint:
        note(error.hint, "hint")


@contextlib.contextmanager
def offering_waiver(how: str) -> Iterator[None]:
    """Add to the hint of a block how a person waives it. `how` takes the fingerprint."""
    try:
        yield
    except SkillgitError as error:
        blocks = [found for found in getattr(error, "findings", []) if found.level == "block"]
        if blocks and blocks[0].path.startswith("skills/") and not blocks[0].is_format:
            error.hint += f"; if it is harmless, {how.format(blocks[0].fingerprint)} --reason TEXT"
        raise


def finish(result: dict[str, object], as_json: bool, enforce: Callable[[], None]) -> None:
    """End a command that does the rest of its work before it fails. Its text is already printed."""
    try:
        enforce()
    except SkillgitError as error:
        report_failure(error, as_json=as_json, done=result)
        raise click.exceptions.Exit(error.exit_code) from None
    if as_json:
        print_json(result)
