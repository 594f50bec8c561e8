"""`learn`, `reviews` and `score-reviewer`."""

import json
import os
import time

import pytest

from skillgit.learning.chat import news
from skillgit.learning.review import exam
from tests.helpers import skill_text, token
from tests.learning.reviewing import append, claude_turn, codex_turn, create


@pytest.fixture
def past(home):
    """Three of Claude Code's conversations, from the 1st, 2nd and 3rd of March."""
    for day in (1, 2, 3):
        records = claude_turn(f"task of day {day}", iterations=2, sessionId=f"day{day}")
        when = time.mktime((2026, 3, day, 12, 0, 0, 0, 0, -1))
        os.utime(append(home / f".claude/projects/-app/day{day}.jsonl", records), (when, when))


@pytest.mark.parametrize("mode", ["off", "auto"])
def test_learn_works_in_every_mode_and_never_applies(desk, cli, mode):
    desk.library.config("mode", mode)
    desk.reviewer.says(create())
    result = cli(
        "learn", append(desk.transcript(), claude_turn(iterations=2)), "--focus", "signing", "--json"
    )
    [proposal] = desk.library.proposals()
    assert (result.code, result.json["outcome"], result.json["proposals"]) == (0, "proposed", [proposal.id])
    assert "\nsigning\n</focus" in desk.reviewer.prompts[0]
    assert cli("reviews", "--json").json == [result.json]
    assert proposal.id in cli("reviews").out


def test_files_notes_and_transcripts_go_in_one_request_without_secrets(desk, cli, home):
    (home / "run book.md").write_bytes(f"\ufeffDrain first.\r\nKey {token()}\r\n".encode())
    transcript = append(desk.transcript(), codex_turn("from codex"))
    words = "always tag before pushing"
    result = cli(
        "learn", "run book.md", transcript, words, "-", "--note", "brief", "--focus", token(2), stdin="piped"
    )
    assert (result.code, result.out) == (0, "abstained: routine work\n")
    [prompt] = desk.reviewer.prompts
    for wanted in (">\nDrain first.\nKey [secret]\n", "USER\n  from codex", words, "piped", "brief"):
        assert wanted in prompt
    assert token(2) not in prompt


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["missing.md"], 1, "no file or conversation"),
        (["--since", "0001-01-01"], 2, "out of range"),
        (["."], 2, "is a folder"),
        (["empty"], 2, "is empty"),
        (["wide"], 2, "UTF-8"),
        ([], 1, "no conversation with any host"),
        (["empty", "--since", "2026-01-01"], 2, "either sources or dates"),
        (["--host", "claude", "--conversation", "gone"], 1, "no transcript"),
    ],
)
def test_a_bad_source_is_named_and_nothing_is_sent(desk, cli, home, arguments, code, words):
    (home / "empty").write_text("\n")
    (home / "wide").write_text("notes", encoding="utf-16")
    result = cli("learn", *arguments)
    assert (result.code, desk.reviewer.prompts) == (code, [])
    assert words in result.err


def test_a_long_note_is_cut_and_the_user_told(desk, cli):
    result = cli("learn", "-", stdin=f"first {'filler ' * 20_000} last")
    assert "cut to its start and end" in result.err
    [prompt] = desk.reviewer.prompts
    assert (len(prompt) < 60_000, "\nfirst " in prompt, " last\n" in prompt) == (True, True, True)


def test_with_no_source_it_reads_the_latest_conversation(desk, cli, past):
    assert cli("learn").code == cli("learn", "day1").code == 0
    assert ["task of day 3" in prompt for prompt in desk.reviewer.prompts] == [True, False]


def test_a_host_names_a_conversation_that_only_hooks_know(desk, cli):
    desk.turn("somewhere unusual", iterations=2)
    assert cli("learn", "--host", "claude", "--conversation=s1", "--for-chat").code == 0
    assert "somewhere unusual" in desk.reviewer.prompts[0]
    [told] = news.waiting(desk.state)
    assert news.read(desk.state, told).text == "learn found nothing to save: routine work"


def test_the_chat_hears_of_a_conversation_that_cannot_be_read(desk, cli):
    cli("learn", "--host", "claude", "--conversation=gone", "--for-chat")
    [told] = news.waiting(desk.state)
    assert news.read(desk.state, told).text.startswith("learn failed: there is no transcript")


def test_an_export_whose_times_are_words_is_read_as_a_note(desk, cli, home):
    session = {"id": "s", "source": "cli", "started_at": "2026-03-01", "messages": []}
    assert cli("learn", append(home / "export.jsonl", [session])).code == 0
    assert "started_at" in desk.reviewer.prompts[0]


def test_a_date_range_shows_its_count_before_it_sends(desk, cli, past):
    dates = "--since", "2026-03-01", "--until", "2026-03-02"
    unasked = cli("learn", *dates)
    assert (unasked.code, "2 conversations to send" in unasked.err) == (2, True)
    assert [found["id"] for found in cli("learn", *dates, "--dry-run", "--json").json] == ["day1", "day2"]
    assert desk.reviewer.prompts == []
    assert [review["conversation"] for review in cli("learn", *dates, "--yes", "--json").json] == [
        "day1",
        "day2",
    ]


def test_a_failed_learn_fails_the_command(desk, cli):
    desk.library.config("review.command", ["/no/such/reviewer"])
    result = cli("learn", "--note", "tag first", "--json")
    assert (result.code, result.json["outcome"], result.json["error"]["code"]) == (
        1,
        "failed",
        "review-failed",
    )


def test_reviews_says_why_a_turn_was_skipped(desk, cli):
    desk.turn(iterations=9)
    assert cli("upkeep").code == 0
    assert cli("reviews", "--json").json == []
    assert "deep: the turn took 9 of the 10 iterations needed" in cli("reviews", "--skipped").out


def test_commands_that_read_need_no_library(cli, home):
    assert (
        cli("reviews", "--json").json
        == cli("upkeep", "--json").json
        == cli("audit", "--json").json["skills"]
        == []
    )
    assert not (home / ".skillgit").exists()


def test_half_of_the_twenty_conversations_are_worth_saving():
    cases = exam.cases()
    assert (len({case.name for case in cases}), sum(case.expected == "nothing" for case in cases)) == (20, 10)


@pytest.mark.slow
def test_a_reviewer_that_always_abstains_scores_ten(desk, cli, tmp_path):
    assert cli("score-reviewer", "--json").json["right"] == 10
    cli("score-reviewer", "--prompts", tmp_path / "prompts")
    assert [file.read_text() for file in sorted((tmp_path / "prompts").iterdir())] == desk.reviewer.prompts
    assert not any(
        case.name in text or case.why in text for case in exam.cases() for text in desk.reviewer.prompts
    )
    assert cli("reviews", "--json").json == []


def test_a_reply_is_scored_by_what_the_library_gained(cli, tmp_path, monkeypatch):
    [case] = [case for case in exam.cases() if case.name == "stale-deploy-skill"]
    monkeypatch.setattr(exam, "cases", lambda: [case] * 4)
    changes = [
        {
            "action": "patch",
            "name": "deploy-docs",
            "find": "sitectl push",
            "replace": "sitectl release create",
        },
        {"action": "create", "name": "sitectl", "content": skill_text("sitectl")},
        {"action": "patch", "name": "deploy-docs", "find": "not there", "replace": "x"},
    ]
    for number, change in enumerate(changes, 1):
        (tmp_path / f"{number:02}.json").write_text(json.dumps({"changes": [change]}))
    score = cli("score-reviewer", "--replies", tmp_path, "--json").json
    assert [mark["got"] for mark in score["conversations"]] == [
        "a patch",
        "a new skill",
        "a failure",
        "a failure",
    ]
    assert score["right"] == 1
