"""Commands for learning from experience and keeping the library lean."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skillgit import hosts
from skillgit.cli.context import complete_open, json_option, open_library
from skillgit.cli.hosts import HOST
from skillgit.cli.output import emit, finish, note, plural, print_json, say, style, table
from skillgit.errors import BadUsage, SkillgitError
from skillgit.skill.visible import one_line, visible

if TYPE_CHECKING:
    from datetime import datetime

    from skillgit.learning.review.log import Review
    from skillgit.learning.turns import Conversation
    from skillgit.library.api import Library

_DATE = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=click.Path(readable=False))
@click.option("--note", "notes", metavar="TEXT", multiple=True, help="Learn from these words.")
@click.option("--focus", default="", metavar="TEXT", help="What to look for.")
@click.option("--host", type=HOST, help="Use this host's conversations and its model.")
@click.option("--conversation", metavar="ID", help="Learn from the conversation with this id.")
@click.option("--since", type=_DATE, metavar="DATE", help="Learn from each conversation from this day on.")
@click.option("--until", type=_DATE, metavar="DATE", help="And up to the end of this day.")
@click.option("--dry-run", is_flag=True, help="With dates: only list the conversations.")
@click.option("-y", "--yes", is_flag=True, help="With dates: send them without asking.")
@click.option("--for-chat", is_flag=True, hidden=True)
@json_option
def learn(
    sources: tuple[str, ...],
    notes: tuple[str, ...],
    focus: str,
    host: str | None,
    conversation: str | None,
    since: datetime | None,
    until: datetime | None,
    dry_run: bool,
    yes: bool,
    for_chat: bool,
    as_json: bool,
) -> None:
    """Have a model propose a skill from a conversation or notes.

    A SOURCE is a transcript, a text file, or - for standard input. With none, it is the latest
    conversation. The text goes to the reviewer without its secrets. Nothing is applied.

    \b
    skillgit learn --focus "how we got the release signed"
    skillgit learn runbook.md
    skillgit learn --since 2026-03-01 --until 2026-03-31
    """
    from skillgit.learning.review import learning

    library = open_library()
    if for_chat and host and conversation:
        learning.for_chat(library, hosts.get, host, conversation, focus)
        return
    if since or until:
        if sources or notes or conversation:
            raise BadUsage("dates choose the conversations themselves", "give either sources or dates")
        if since and until and since > until:
            raise BadUsage("--since is later than --until", "swap the dates")
        span = _midnight(since) if since else 0, _midnight(until) + 86400 if until else None
        _learn_from_past(library, learning.past(hosts.get, *span, host), focus, dry_run, yes, as_json)
        return
    if dry_run:
        raise BadUsage("--dry-run lists the conversations between dates", "add --since DATE")
    conversations, texts = learning.sources(library, hosts.get, [word for word in sources if word != "-"])
    texts += [learning.note_text(os.fsencode(text), "the note") for text in notes]
    if "-" in sources:
        texts.append(learning.note_text(sys.stdin.buffer.read(learning.LARGEST_NOTE + 1), "standard input"))
    if conversation:
        conversations.append(learning.by_id(library, hosts.get, conversation, host))
    if not (conversations or texts):
        conversations = [learning.latest(hosts.get, host)]
        if not as_json:
            note(f"reading the latest conversation: {' '.join(_conversation_row(conversations[0]))}")
    review = learning.learn(library, hosts.get, conversations, texts, focus, host)
    if not as_json and review.outcome != "failed":
        say(*_review_lines(library, review))
    finish(vars(review), as_json, lambda: _enforce(review))


def _midnight(day: datetime) -> float:
    try:
        return day.timestamp()
    except ValueError, OverflowError, OSError:
        raise BadUsage(f"the year {day.year} is out of range", "give a date such as 2026-03-01") from None


def _learn_from_past(
    library: Library, found: list[Conversation], focus: str, dry_run: bool, yes: bool, as_json: bool
) -> None:
    from dataclasses import asdict

    from skillgit.learning.review import learning

    count = f"{plural(len(found), 'conversation')} to send, in one review each"
    if dry_run or not found:
        emit(
            list(map(asdict, found)), as_json, lambda _: [*table(list(map(_conversation_row, found))), count]
        )
        return
    if not (yes or sys.stdin.isatty()):
        raise BadUsage(f"{count}; none was sent", "add --yes to send them, or --dry-run to list them")
    say(count, err=True)
    if not (yes or click.confirm("Send them?", err=True)):
        return
    done = []
    for review in learning.learn_each(library, hosts.get, found, focus):
        done.append(review)
        if not as_json:
            say(*_review_lines(library, review, f"{len(done)}/{len(found)} "))
    if len(done) < len(found):
        note(f"stopped after three failures in a row; {len(found) - len(done):,} were not sent")
    if as_json:
        print_json(done)
    if any(review.outcome == "failed" for review in done):
        raise click.exceptions.Exit(1)


@click.command()
@click.option("--skipped", "--all", is_flag=True, help="Also list turns that got no review, and why.")
@click.option(
    "-n", "--limit", default=50, type=click.IntRange(0), show_default=True, help="0 lists them all."
)
@json_option
def reviews(skipped: bool, limit: int, as_json: bool) -> None:
    """List what reviews decided, with the model and tokens used."""
    from skillgit.learning.review import log

    found = log.recent(open_library(), limit, skipped)
    emit(found, as_json, _review_table)
    if not (found or as_json):
        note(
            "no turn has been seen yet" if skipped else "no review has run; --skipped says why for each turn"
        )


@click.command()
@click.option(
    "--model/--no-model",
    "with_model",
    default=None,
    help="Have a model propose merges and removals. On by default if a review.* setting names one.",
)
@click.option("--host", type=HOST, help="Use this host's model.")
@json_option
def audit(with_model: bool | None, host: str | None, as_json: bool) -> None:
    """Report unused, repeated, broken and oversized skills."""
    from skillgit.cli.audit_report import audit_lines
    from skillgit.learning.review import reviewers
    from skillgit.learning.upkeep import audit

    library, review = open_library(), None
    report = audit.report(library)
    if not as_json:
        say(*audit_lines(report))
    if with_model is None:
        with_model = bool(host) or reviewers.configured(library.settings)
    if with_model and report.skills:
        from skillgit.learning.upkeep import curating

        review = curating.propose(library, hosts.get, report, host)
        if not as_json and review.outcome != "failed":
            say("", *_review_lines(library, review))
    elif report.duplicates and not as_json:
        say("", style("next: skillgit audit --model proposes merges and removals", dim=True))
    finish(vars(report) | {"review": review}, as_json, lambda: _enforce(review))


@click.command()
@click.argument("id", shell_complete=complete_open)
@json_option
def evaluate(id: str, as_json: bool) -> None:
    """Run this machine's evaluators on a proposal.

    Each is a shell command, run once for each skill in a copy of the proposed version. $SKILLGIT_BASE and
    $SKILLGIT_CANDIDATE name the folders before and after, and exit status 0 passes.

    \b
    skillgit config evaluators 'test $(wc -l < SKILL.md) -le 500' ~/bin/try-skill
    """
    from skillgit.learning.upkeep import evaluating

    evaluation = evaluating.evaluate(open_library(), id)
    for result in () if as_json else evaluation.results:
        verdict = style("passed", "green") if result.passed else style("failed", "red")
        say(f"{verdict} {one_line(result.skill)}: {one_line(result.evaluator)}")
        say(*(f"  {line}" for line in visible(result.output).splitlines()))
    if not (as_json or evaluation.results):
        say("it changes no skill, so there is nothing to evaluate")
    finish(vars(evaluation), as_json, evaluation.enforce)


@click.command()
@click.option("--detached", metavar="NAME", hidden=True)
@json_option
def upkeep(detached: str | None, as_json: bool) -> None:
    """Run the reviews, heartbeat and audit that are due.

    Hooks start this by themselves after each turn. It is also safe to run from cron, however often.
    """
    from skillgit.learning import worker
    from skillgit.learning.upkeep import schedule
    from skillgit.library import locate

    library = open_library()
    if detached:
        worker.settle_in(locate.state_dir(library.path))
        schedule.work(library, hosts.get, detached)
    else:
        emit(schedule.run_due(library, hosts.get), as_json, _review_table)


@click.command("score-reviewer")
@click.option(
    "--prompts",
    type=click.Path(file_okay=False, path_type=Path),
    help="Only write the prompts, as NN.txt here.",
)
@click.option(
    "--replies",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Score the files NN.json here, and call no model.",
)
@click.option("--host", type=HOST, help="Use this host's model.")
@json_option
def score_reviewer(prompts: Path | None, replies: Path | None, host: str | None, as_json: bool) -> None:
    """Score the reviewer on twenty labelled conversations.

    Ten are worth saving and ten are not. Each is a real review in a throwaway library, so it costs
    twenty model requests or a few more. Your own library is not touched.
    """
    from skillgit.learning.review import exam

    if prompts:
        emit(exam.write_prompts(prompts), as_json, lambda files: [f"wrote {len(files)} prompts to {prompts}"])
        return
    marks = []
    for mark in exam.from_replies(replies) if replies else exam.sit(open_library(), hosts.get, host):
        marks.append(mark)
        if not as_json:
            verdict = style("right", "green") if mark.right else style("wrong", "red")
            why = "" if mark.right else f": expected {mark.expected}, got {mark.got}. {mark.reason}"
            say(f"{mark.number:02} {verdict} {mark.name}{one_line(why)}")
    right, tokens = sum(mark.right for mark in marks), sum(mark.tokens for mark in marks)
    summary = f"{right} of {len(marks)} right" + f", with {tokens:,} tokens" * bool(tokens)
    emit({"right": right, "total": len(marks), "conversations": marks}, as_json, lambda _: [summary])


def _enforce(review: Review | None) -> None:
    if review and review.outcome == "failed":
        raise SkillgitError(review.reason, review.hint or "skillgit reviews", code="review-failed")


def _review_lines(library: Library, review: Review, prefix: str = "") -> Iterator[str]:
    from skillgit.cli import render

    yield f"{prefix}{review.outcome}: {one_line(review.reason)}".removesuffix(": ")
    for proposal in map(library.inspect, review.proposals):
        yield render.proposal_line(proposal)
        yield from (f"  {one_line(line)}" for line in proposal.message.splitlines()[1:] if line)
        yield from render.next_step(proposal, library.settings.approval == "pull-request")


def _review_table(found: list[Review]) -> list[str]:
    from skillgit.cli.render import date

    rows = []
    for review in found:
        tokens = f"{review.input_tokens:,}+{review.output_tokens:,} tokens" if review.input_tokens else "-"
        about = " ".join(review.proposals) or review.condition
        words = f"{about}: {review.reason}" if about and review.reason else about or review.reason
        rows.append((date(review.time), review.kind, review.outcome, review.model or "-", tokens, words))
    return table(rows)


def _conversation_row(conversation: Conversation) -> tuple[str, str, str]:
    from skillgit.cli.render import date

    return date(conversation.updated), conversation.host, conversation.id
