"""How proposals, diffs and the trunk's steps read in a terminal."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from skillgit.cli.output import COLOURS, finding_lines, note, print_json, say, style, word
from skillgit.skill.visible import one_line

if TYPE_CHECKING:
    from skillgit.library.comparing import FileChange
    from skillgit.library.direct import Outcome
    from skillgit.library.notices import Notice
    from skillgit.library.proposals import Proposal
    from skillgit.scan.findings import Finding
    from skillgit.skill.marking import Span

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def date(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def subject(message: str) -> str:
    return one_line(message.partition("\n")[0])


def some(names: list[str], most: int = 5) -> str:
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return one_line(", ".join(names[:most]) + rest)


def proposal_line(proposal: Proposal) -> str:
    return (
        f"{word(proposal.state)} {style(proposal.id, bold=True)}: {subject(proposal.message)}".removesuffix(
            ": "
        )
    )


def next_step(proposal: Proposal, by_pull_request: bool = False) -> list[str]:
    if proposal.state == "stale":
        return [style(f"next: skillgit rebase {proposal.id}", dim=True)]
    if proposal.state != "pending" or proposal.verdict == "block":
        return []
    verb = "pr" if by_pull_request else "approve"
    return [style(f"next: skillgit inspect {proposal.id}, then skillgit {verb} {proposal.id}", dim=True)]


def report_proposal(proposal: Proposal, as_json: bool, by_pull_request: bool = False) -> None:
    """What a command says of the proposal that it made."""
    if as_json:
        print_json(proposal)
        return
    for warning in proposal.warnings:
        note(warning, "warning")
    say(proposal_line(proposal), *finding_lines(proposal.findings), *next_step(proposal, by_pull_request))


def report_outcome(outcome: Outcome, as_json: bool, unchanged: str = "nothing to change") -> None:
    """What a command says of a person's own change: committed, proposed, or not needed."""
    from skillgit.library.history import Change

    if outcome and not isinstance(outcome, Change):
        report_proposal(outcome, as_json, by_pull_request=True)
    elif as_json:
        print_json(outcome or {"commit": None})
    else:
        say(f"{style(outcome.commit[:7], 'yellow')} {subject(outcome.message)}" if outcome else unchanged)


def warning_lines(warnings: Iterable[str]) -> Iterator[str]:
    return (f"  {style('warning', 'yellow')} {one_line(warning)}" for warning in warnings)


def notice_lines(notices: Iterable[Notice]) -> Iterator[str]:
    for notice in notices:
        colour = "red" if notice.kind in ("blocked", "failed") else "yellow"
        yield f"{style(notice.kind, colour)}: {one_line(notice.message)}"
        if notice.hint:
            yield style(f"  {one_line(notice.hint)}", dim=True)


def diff_lines(changes: Iterable[FileChange], findings: Sequence[Finding] = ()) -> Iterator[str]:
    """A diff as git prints it, with the changed words marked and each finding under its line."""
    for change in changes:
        yield from (style(one_line(line), bold=True) for line in change.header)
        yield from hunk_lines(change, findings)


def hunk_lines(change: FileChange, findings: Sequence[Finding] = ()) -> Iterator[str]:
    from skillgit.skill import marking

    lines = marking.parse(change.hunks or "")
    if concealed := marking.concealed(lines):
        yield style(f"! adds {' and '.join(concealed)}, which agents read and a preview hides", "magenta")
    here = [found for found in findings if found.path == change.path]
    for line, spans in marking.marked(lines):
        colour = _DIFF_COLOURS.get(line.sign)
        sign = "" if line.sign == "@" else style(line.sign, colour)
        yield sign + "".join(_span(span, colour) for span in spans)
        for found in here:
            if found.line == line.new:
                yield style(f"! {found.level}: {one_line(found.message)}", COLOURS[found.level], bold=True)


def _span(span: Span, colour: str | None) -> str:
    look = {"reverse": span.changed or span.hidden == "character", "underline": span.hidden == "comment"}
    return style(span.text, "magenta" if span.hidden else colour, **{k: on for k, on in look.items() if on})
