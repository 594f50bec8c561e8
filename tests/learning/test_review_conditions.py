"""When a turn is reviewed, and when it is not."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from skillgit.learning import worker
from skillgit.learning.chat import news
from skillgit.learning.events import Event
from skillgit.learning.review import log
from skillgit.learning.review.queue import MOST_RUNS, Entry
from tests.learning.reviewing import Desk, append, claude_turn, codex_turn, create


def outcomes(reviews):
    return [review.condition or review.outcome for review in reviews]


def waiting_for(desk):
    return outcomes(log.recent(desk.library, 1, skipped=True))


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        ({}, "abstained"),
        ({"end": "interrupted"}, "abstained"),
        ({"end": "unknown", "stop": {"outcome": "interrupted"}}, "abstained"),
        ({"end": "unknown"}, "finished"),
        ({"end": "failed", "stop": {"outcome": "completed"}}, "finished"),
        ({"stop": {"outcome": "failed"}}, "finished"),
        ({"iterations": 9}, "deep"),
        ({"isSidechain": True}, "foreground"),
        ({"turnOrigin": "cron"}, "foreground"),
        ({"stop": {"background": "heartbeat"}}, "foreground"),
        ({"model": ""}, "capable"),
    ],
)
def test_the_conditions_on_a_turn(desk, turn, expected):
    desk.turn(**turn)
    assert outcomes(desk.work()) == [expected]
    assert len(desk.reviewer.prompts) == (expected == "abstained")
    assert len(log.recent(desk.library)) == (expected == "abstained")


def test_a_turn_with_no_id_is_reviewed_once(desk):
    append(desk.transcript(), [r for r in codex_turn() if r["payload"].get("type") != "task_started"])
    for expected in (["abstained"], []):
        desk.event("stop", host="codex", outcome="completed")
        assert outcomes(desk.work()) == expected


def test_the_provider_must_be_named(desk):
    for id, provider in (("a", ""), ("b", "mock")):
        append(desk.transcript(id), codex_turn(provider=provider))
        desk.event("stop", id, "codex", outcome="completed")
    assert outcomes(desk.work()) == ["capable", "abstained"]


def test_the_tool_must_have_been_available(desk):
    desk.serving = False
    assert "server was not running" in desk.review({}).reason
    assert not desk.reviewer.prompts


def test_mode_off_reviews_nothing(desk):
    desk.library.config("mode", "off")
    assert desk.review(create()).condition == "mode"
    assert not desk.reviewer.prompts


def test_a_subagent_does_not_use_up_its_parents_turn(desk):
    desk.event("prompt")
    append(desk.transcript(), claude_turn())
    desk.event("stop", subagent=True, outcome="completed")
    assert desk.work() == []
    desk.event("stop", outcome="completed")
    assert outcomes(desk.work()) == ["foreground", "abstained"]


def test_a_later_turn_restarts_the_wait_and_joins_the_evidence(desk, later):
    desk.library.config("review.quiet_seconds", 30)
    desk.turn("the long task")
    later(20)
    desk.turn("no, always use the staging key", iterations=2)
    later(20)
    assert desk.work() == []
    assert waiting_for(desk) == ["quiet"]
    later(11)
    assert outcomes(desk.work()) == ["deep", "abstained"]
    [prompt] = desk.reviewer.prompts
    assert "the long task" in prompt
    assert "always use the staging key" in prompt


def test_an_active_run_holds_reviews_until_it_stops(desk):
    desk.event("prompt", "other")
    desk.turn()
    assert desk.work() == []
    assert waiting_for(desk) == ["idle"]
    append(desk.transcript("other"), claude_turn(iterations=1))
    desk.event("stop", "other", outcome="completed")
    assert outcomes(desk.work()) == ["abstained", "deep"]


@pytest.mark.parametrize("dead", ["another", "subagents"])
def test_a_run_that_died_does_not_hold_reviews_for_ever(desk, later, dead):
    desk.library.config("review.quiet_seconds", 30)
    if dead == "another":
        desk.event("prompt", "other")
    desk.turn(stop={"busy": dead == "subagents"})
    later(590)
    assert desk.work() == []
    later(20)
    assert outcomes(desk.work()) == ["abstained"]


def test_a_run_whose_transcript_grows_is_alive(desk, later):
    desk.event("prompt", "other")
    desk.turn()
    later(3600)
    os.utime(append(desk.transcript("other"), claude_turn(end="unknown")), (time.time(), time.time()))
    assert desk.work() == []


def test_a_run_taken_for_dead_is_still_reviewed_when_it_ends(desk, later):
    desk.turn("first")
    desk.event("prompt")
    records = list(claude_turn("second"))
    append(desk.transcript(), records[:-1])
    later(3600)
    assert outcomes(desk.work()) == ["abstained"]
    append(desk.transcript(), records[-1:])
    desk.event("stop", outcome="completed")
    assert outcomes(desk.work()) == ["abstained"]
    assert ["  second" in prompt for prompt in desk.reviewer.prompts] == [False, True]


def test_each_turn_is_reviewed_once_whatever_the_host_repeats(desk):
    desk.turn("first", end="unknown", stop={"outcome": "interrupted"})
    desk.event("stop")
    assert outcomes(desk.work()) == ["abstained"]
    for kind in ("stop", "end", "start", "end"):
        desk.event(kind, outcome="completed")
        assert desk.work() == []
    desk.turn("second")
    assert outcomes(desk.work()) == ["abstained"]
    assert "  first" not in desk.reviewer.prompts[1]


def test_turns_from_before_skillgit_was_connected_are_left_to_learn(desk):
    append(desk.transcript(), claude_turn("long ago"))
    desk.event("start")
    desk.event("end")
    assert desk.work() == []
    desk.turn(iterations=2)
    assert outcomes(desk.work()) == ["deep"]


def test_the_end_of_a_conversation_stands_in_for_a_stop(desk):
    desk.event("prompt")
    append(desk.transcript(), claude_turn(end="interrupted"))
    desk.event("end")
    assert outcomes(desk.work()) == ["abstained"]


def test_a_lost_transcript_and_a_torn_event_do_not_jam_the_queue(desk):
    desk.event("stop", "gone", outcome="completed")
    (desk.state / worker.INBOX / "1.json").write_text("[17")
    desk.turn()
    assert outcomes(desk.work()) == ["finished", "abstained"]
    assert desk.work() == []


def test_a_new_conversation_picks_up_what_a_restart_stranded(desk, later, monkeypatch):
    desk.library.config("review.quiet_seconds", 30)
    desk.turn()
    desk.work()
    spawned = []
    monkeypatch.setattr(worker, "spawn", spawned.append)
    later(86400)
    desk.event("start", "next")
    assert len(spawned) == 1
    assert outcomes(desk.work()) == ["abstained"]
    desk.event("start", "third")
    assert len(spawned) == 1


@given(st.lists(st.sampled_from(["start", "prompt", "stop", "end"]), max_size=80))
def test_only_the_last_run_is_ever_open(kinds):
    entry = Entry("claude", "s1")
    for number, kind in enumerate(kinds, 1):
        entry.hear(Event(kind, "claude", "s1"), 10.0 * number)
    assert all(run.ended for run in entry.runs[:-1])
    assert len(entry.runs) <= MOST_RUNS
    assert entry.running == ([kind for kind in kinds if kind != "start"][-1:] == ["prompt"])


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def test_a_hook_starts_a_detached_worker_that_reviews(library, tmp_path):
    desk = Desk(library, tmp_path)
    library.config("review.quiet_seconds", 0.2)
    go = tmp_path / "go"
    reply = f"until [ -e {go} ]; do sleep 0.05; done; cat <<'END'\n{json.dumps(create())}\nEND"
    desk.reviewer.says(reply)
    desk.event("prompt")
    transcript = append(desk.transcript(), claude_turn())
    before = transcript.read_bytes()
    payload = {"hook_event_name": "Stop", "session_id": "s1", "transcript_path": str(transcript)}
    try:
        command = [sys.executable, "-m", "skillgit", "hook", "claude"]
        subprocess.run(
            command, input=json.dumps(payload).encode(), capture_output=True, timeout=30, check=True
        )
        wait_for(lambda: desk.reviewer.prompts)
        assert log.recent(library) == []
    finally:
        go.touch()
    [review] = wait_for(lambda: log.recent(library))
    assert review.outcome == "applied"
    assert transcript.read_bytes() == before
    assert (desk.state / worker.LOG).read_text() == ""


def test_a_conversation_is_left_to_its_own_worker_while_that_lives(desk):
    desk.turn()
    with FileLock(desk.state / "review/workers" / worker.name_for("claude", "s1")):
        assert desk.work() == []
    assert outcomes(desk.work()) == ["abstained"]


def test_the_user_is_told_once_that_reviews_keep_failing(desk):
    told = []
    for _ in range(4):
        desk.review("exit 1")
        told.append(len(news.waiting(desk.state)))
    assert told == [0, 0, 1, 1]


def test_a_killed_worker_leaves_a_failure_and_no_second_attempt(desk):
    desk.reviewer.says("kill -9 $PPID")
    desk.turn()
    assert subprocess.run([sys.executable, "-m", "skillgit", "upkeep"]).returncode == -signal.SIGKILL
    assert desk.work() == []
    [review] = log.recent(desk.library)
    assert (review.outcome, review.reason) == ("failed", "it was stopped before it finished")


@pytest.mark.slow
def test_racing_workers_review_each_turn_once_and_one_at_a_time(desk):
    desk.reviewer.says("mkdir busy || exit 1; sleep 0.3; rmdir busy; echo '{}'")
    for id in "abc":
        desk.turn(id=id)
    workers = [
        subprocess.Popen([sys.executable, "-m", "skillgit", "upkeep", *o])
        for o in ([], ["--detached=any"]) * 2
    ]
    assert [process.wait() for process in workers] == [0] * 4
    assert outcomes(log.recent(desk.library)) == ["abstained"] * 3
