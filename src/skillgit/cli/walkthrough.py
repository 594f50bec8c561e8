"""review: walking the queue in a terminal, one key a proposal."""

import os
import shutil
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

import click

from skillgit.cli import render
from skillgit.cli.context import complete_open, open_library
from skillgit.cli.output import finding_lines, note, plural, report_failure, say, style, word
from skillgit.errors import BadUsage, SkillgitError
from skillgit.skill.marking import reading_order
from skillgit.skill.visible import one_line, visible

if TYPE_CHECKING:
    from skillgit.library.api import Library
    from skillgit.library.proposals import Proposal

KEYS = {
    "y": ("yes", "approve it, exactly as shown, and publish it"),
    "p": ("pull request", "send it to the forge, which approves in this library"),
    "r": ("rebase", "merge the trunk into it, and show it again"),
    "n": ("no", "reject it, with a reason that agents are told"),
    "e": ("edit", "revise it in $EDITOR, and show it again"),
    "x": ("quarantine", "reject it, and keep even the record on this machine"),
    "s": ("skip", "leave it in the queue"),
    "a": ("all", "show the rest that have no findings, and approve them together"),
    "o": ("none", "reject this one and all the rest"),
    "q": ("quit", "leave the rest in the queue"),
    "?": ("help", "print this"),
    " ": ("more", "show more of a long diff"),
    "v": ("view", "open the whole of a long diff in $PAGER"),
}
_AT_ONCE = 200  # lines: few enough for any terminal's scrollback
_FILES_AT_ONCE = 20


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=complete_open)
def review(ids: tuple[str, ...]) -> None:
    """Walk through the waiting proposals, one key each.

    \b
    y yes     n no     e edit    r rebase    x quarantine
    s skip    a all    o none    q quit      ? help

    A decision is bound to the commit that was shown. With IDs, only those proposals are walked.
    """
    library = open_library()
    queue = [library.inspect(id) for id in ids] if ids else library.proposals()
    if not queue:
        say("Nothing is waiting for a decision.")
        return
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadUsage("review needs a terminal", "use skillgit proposals, inspect ID and approve ID")
    walk = Walk(library, [proposal.id for proposal in queue])
    try:
        walk.run()
    finally:
        say("", walk.summary())


class Walk:
    def __init__(self, library: Library, ids: list[str]) -> None:
        self._library = library
        self._queue = deque(dict.fromkeys(ids))
        self._total = len(self._queue)
        self._done = Counter[str]()
        self._by_forge = library.settings.approval == "pull-request"

    def run(self) -> None:
        while self._queue:
            # Read afresh each time: the last decision, an edit or an agent may have changed it.
            proposal = self._library.inspect(self._queue[0])
            if not _is_open(proposal):
                note(f"{proposal.id} is already {proposal.state}")
                self._queue.popleft()
            elif not self._visit(proposal):
                return

    def summary(self) -> str:
        done = ", ".join(f"{count:,} {what}" for what, count in self._done.items()) or "Nothing decided"
        waiting = len(self._library.proposals())
        return f"{done}. " + (f"{waiting:,} still waiting." if waiting else "The queue is empty.")

    def _visit(self, proposal: Proposal) -> bool:
        """Show a proposal, and take keys until it is dealt with or has changed. False ends the walk."""
        unread = _print_some(self._lines(proposal))
        while True:
            keys = self._keys(proposal) + " v" * bool(unread)
            key = read_key(_prompt(proposal, keys), keys)
            if key == "q":
                return False
            if key == "?":
                say(*(f"  {style(_name(k).ljust(5), bold=True)}  {KEYS[k][1]}" for k in keys))
            elif key == " " and unread:
                unread = _print_some(unread)
            elif key == "v":
                click.echo_via_pager(f"{line}\n" for line in self._lines(proposal))
                unread = None
            elif key in "yp" and unread and not confirm("You have not seen all of it. Go on?"):
                continue
            elif self._act(key, proposal):
                return True

    def _keys(self, proposal: Proposal) -> str:
        ready = proposal.state == "pending" and proposal.verdict != "block"
        first = "r" if proposal.state == "stale" else ("p" if self._by_forge else "y") * ready
        return f"{first}n{'e' * bool(self._library.editable(proposal))}xs{'a' * (not self._by_forge)}oq?"

    def _act(self, key: str, proposal: Proposal) -> bool:
        """Do what a key says. False if the proposal on the screen still stands, undecided."""
        library, id, shown = self._library, proposal.id, proposal.commit
        try:
            if key == "y":
                self._record(library.approve(id, shown))
            elif key in "nx":
                close = library.reject if key == "n" else library.quarantine
                self._record(close(id, ask_reason(), shown))
            elif key == "p":
                self._send(proposal)
            elif key == "r":
                library.rebase(id)
            elif key == "e":
                self._edit(proposal)
            elif key == "s":
                self._queue.popleft()
            else:
                return self._approve_rest() if key == "a" else self._reject_rest()
        except SkillgitError as error:
            report_failure(error)
            now = library.inspect(id)
            return (now.commit, now.state) != (shown, proposal.state)
        return True

    def _record(self, decided: Proposal) -> None:
        say(render.proposal_line(decided))
        self._done["approved" if decided.state == "applied" else decided.state] += 1
        self._queue.remove(decided.id)

    def _send(self, proposal: Proposal) -> None:
        sent = self._library.pr(proposal.id, proposal.commit)
        say(f"{sent.action} {style(proposal.id, bold=True)} {one_line(sent.url or '')}")
        if sent.hint:
            note(sent.hint, "hint")
        self._done["sent"] += 1
        self._queue.popleft()

    def _edit(self, proposal: Proposal) -> None:
        from skillgit.cli.proposing import edit_in_editor

        files, number = self._library.editable(proposal), 1
        if len(files) > 1:
            say(*(f"  {at:>3}  {one_line('/'.join(file))}" for at, file in enumerate(files, 1)))
            number = click.prompt("Which file", 1, type=click.IntRange(1, len(files)))
        edit_in_editor(self._library, *files[number - 1], onto=proposal.id)

    def _rest(self) -> list[Proposal]:
        return [p for p in map(self._library.inspect, self._queue) if _is_open(p)]

    def _approve_rest(self) -> bool:
        rest = self._rest()
        ready = [proposal for proposal in rest if proposal.state == "pending" and not proposal.findings]
        if not ready:
            note("each of the rest is stale or has findings, and needs a decision of its own")
            return False
        cut = [proposal.id for proposal in ready if _print_some(self._lines(proposal))]
        say("")
        if cut:
            note(f"shown only in part: {render.some(cut)}")
        if others := len(rest) - len(ready):
            note(f"{others:,} with findings, or stale, will be shown one by one")
        if confirm(f"Approve {plural(len(ready), 'proposal')}, as shown above?"):
            self._each(ready, lambda proposal: self._library.approve(proposal.id, proposal.commit))
        return True

    def _reject_rest(self) -> bool:
        rest = self._rest()
        say(*map(render.proposal_line, rest))
        if not confirm(f"Reject {plural(len(rest), 'proposal')}?"):
            return False
        reason = ask_reason()
        self._each(rest, lambda proposal: self._library.reject(proposal.id, reason, proposal.commit))
        return True

    def _each(self, proposals: list[Proposal], decide: Callable[[Proposal], Proposal]) -> None:
        """One that fails stays in the queue, and so comes up again."""
        for proposal in proposals:
            try:
                self._record(decide(proposal))
            except SkillgitError as error:
                report_failure(error)

    def _lines(self, proposal: Proposal) -> Iterator[str]:
        place = f"{self._total - len(self._queue) + self._queue.index(proposal.id) + 1} of {self._total}"
        yield from _heading(proposal, place)
        paths = reading_order(proposal.base)
        for start in range(0, len(paths), _FILES_AT_ONCE):
            for change in self._library.diff(proposal, paths[start : start + _FILES_AT_ONCE]):
                remarks = style(f"  {', '.join(change.remarks)}", "yellow") if change.remarks else ""
                yield from ("", style(one_line(change.path), bold=True) + remarks)
                yield from render.hunk_lines(change, proposal.findings)


def _is_open(proposal: Proposal) -> bool:
    from skillgit.library.proposals import OPEN

    return proposal.state in OPEN


def _heading(proposal: Proposal, place: str) -> Iterator[str]:
    yield ""
    yield style(f"── {place} ".ljust(min(shutil.get_terminal_size().columns, 100), "─"), dim=True)
    facts = word(proposal.state), f"verdict {word(proposal.verdict)}", f"origin {proposal.origin}"
    when = style(f"{render.date(proposal.time)}, commit {proposal.commit[:7]}", dim=True)
    yield f"{style(proposal.id, bold=True)}  {when}"
    yield ", ".join(facts)
    yield ""
    yield from (f"    {line}" for line in visible(proposal.message).splitlines())
    if proposal.findings or proposal.warnings or proposal.outdated:
        yield ""
    if proposal.outdated:
        yield f"  {word('stale')} {render.some(proposal.outdated)} changed after this was proposed"
    yield from finding_lines(proposal.findings)
    yield from render.warning_lines(proposal.warnings)


def _print_some(lines: Iterator[str]) -> Iterator[str] | None:
    """Print the first lines, and return the others if there are any."""
    some = list(islice(lines, _AT_ONCE + 1))
    say(*some[:_AT_ONCE])
    if len(some) <= _AT_ONCE:
        return None
    say(style("… there is more", "yellow"))
    return chain(some[_AT_ONCE:], lines)


def _name(key: str) -> str:
    return "space" if key == " " else key


def _prompt(proposal: Proposal, keys: str) -> str:
    """It names the proposal and its findings again, since a long diff scrolls them away."""
    findings = f", {plural(len(proposal.findings), 'finding')}" if proposal.findings else ""
    labels = (f"{style(_name(key), 'cyan', bold=True)} {KEYS[key][0]}" for key in keys)
    return f"\n{'  '.join(labels)}\n{style(proposal.id, bold=True)} ({word(proposal.verdict)}{findings})? "


def read_key(prompt: str, keys: str, leave: str = "q") -> str:
    """One of `keys`, without Enter. What was typed before the prompt appeared decides nothing."""
    import termios
    import tty

    terminal = sys.stdin.fileno()
    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal, termios.TCSAFLUSH)
    try:
        click.echo(prompt, nl=False)
        while True:
            # An arrow key or a paste arrives as several bytes at once, and so matches no key.
            typed = os.read(terminal, 4096).decode(errors="replace").lower()
            key = leave if typed in ("", "\x04") else typed.rstrip("\r\n")
            if len(key) == 1 and key in keys:
                say(KEYS[key][0])
                return key
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)


def confirm(question: str) -> bool:
    return read_key(f"{style(question, bold=True)} [y/n] ", "yn", leave="n") == "y"


def ask_reason() -> str:
    return str(click.prompt("Reason (Enter for none)", default="", show_default=False))
