"""Transcripts recorded from the real hosts, and damaged or huge ones, become the same turns."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from skillgit import hosts
from skillgit.errors import BadUsage, NotFound
from skillgit.hosts import transcript
from skillgit.learning.events import TITLES
from skillgit.learning.turns import MAX_STEPS, MAX_TEXT, Conversation
from tests.hosts.replay import restore

each_host = pytest.mark.parametrize("host", TITLES)


def conversation_of(host, calls):
    event = hosts.part(host, "events").events(calls[0])[0]
    return Conversation(host, event.conversation, event.transcript)


def turns_of(host, calls):
    return list(hosts.get(host).turns(conversation_of(host, calls)))


@each_host
def test_a_completed_turn(home, host):
    [turn] = turns_of(host, restore(host, home)["completed"])
    assert (turn.iterations, turn.tool_calls, turn.failed_calls) == (4, 3, 1)
    assert (turn.outcome, turn.skills, turn.foreground) == ("completed", ("deploy",), True)
    assert turn.model and turn.provider and 0 < turn.started <= turn.ended
    prompt, _, failure, recovery, answer = turn.steps
    assert (prompt.kind, prompt.text[:7]) == ("user", "Deploy.")
    assert (failure.text, failure.failed) == ("ls missing-folder", True)
    assert "cannot access" in failure.result
    assert (recovery.result.strip(), recovery.failed) == ("step-2", False)
    assert (answer.kind, answer.text) == ("assistant", "It is live.")


@each_host
def test_a_turn_that_did_not_complete(home, host):
    scenes = restore(host, home)
    [failed], [interrupted] = turns_of(host, scenes["failed"]), turns_of(host, scenes["interrupted"])
    assert (failed.iterations, interrupted.iterations) == (1, 1)
    assert failed.outcome == ("unknown" if host == "hermes" else "failed")
    assert interrupted.outcome == ("unknown" if host in ("opencode", "openclaw") else "interrupted")


@each_host
def test_past_conversations_leave_out_subagents(home, host):
    adapter = hosts.get(host)
    assert adapter.conversations() == []
    scenes = restore(host, home)
    found = adapter.conversations()
    assert {one.id for one in found} == {conversation_of(host, calls).id for calls in scenes.values()}
    assert found[0].updated >= found[-1].updated
    assert (
        adapter.conversations(found[0].updated + 1) == adapter.conversations(0, found[-1].updated - 1) == []
    )
    assert list(adapter.turns(Conversation(host, found[0].id))) == list(adapter.turns(found[0]))


@pytest.mark.parametrize("host", list(TITLES)[1:])
def test_a_subagents_turn_is_not_foreground(home, host):
    events = [e for call in restore(host, home)["delegated"] for e in hosts.part(host, "events").events(call)]
    child = next(event for event in events if event.subagent)
    [turn] = hosts.get(host).turns(Conversation(host, child.conversation, child.transcript))
    assert turn.background == "subagent"


def test_a_claude_subagents_turn_is_not_foreground(home):
    restore("claude", home)
    claude = hosts.get("claude")
    [child] = claude.recognise(next(home.rglob("agent-*.jsonl")))
    assert [turn.background for turn in claude.turns(child)] == ["subagent"]


def test_only_its_own_host_recognises_a_transcript(home):
    files = {host: Path(conversation_of(host, restore(host, home)["failed"]).transcript) for host in TITLES}
    for name, content in {
        "notes.md": b"# Notes\n",
        "empty": b"",
        "list.json": b"[1]",
        "zip": b"PK\xff\0",
    }.items():
        (home / name).write_bytes(content)
        files[name] = home / name
    for name, path in {**files, "folder": home, "missing": home / "missing"}.items():
        assert [host for host in TITLES if hosts.get(host).recognise(path)] == [name] * (name in TITLES)


@pytest.mark.parametrize("host", ["claude", "codex"])
def test_a_resaved_or_damaged_file_reads_the_same(home, host):
    calls = restore(host, home)["completed"]
    clean, path = turns_of(host, calls), Path(conversation_of(host, calls).transcript)
    first, *lines = path.read_text().splitlines()
    junk = ["", "[]", '{"type": "user"}', '{"type": "event_msg", "payload": 3}', "[" * 5000]
    path.write_bytes("\r\n".join(["\ufeff" + first, *junk, *lines, '{"type": "assis']).encode())
    assert turns_of(host, calls) == clean
    assert hosts.get(host).recognise(path)


def test_exports_read_as_the_databases_do(home):
    scenes = {host: restore(host, home)["completed"] for host in ("opencode", "openclaw", "hermes")}

    def rows(host, query):
        found = conversation_of(host, scenes[host])
        with closing(sqlite3.connect(found.transcript)) as database:
            database.row_factory = sqlite3.Row
            return [dict(row) for row in database.execute(query, [found.id] * query.count("?"))]

    parts = rows("opencode", "SELECT * FROM part ORDER BY id")
    messages = [
        {
            "info": {**json.loads(row["data"]), "id": row["id"]},
            "parts": [json.loads(part["data"]) for part in parts if part["message_id"] == row["id"]],
        }
        for row in rows("opencode", "SELECT * FROM message WHERE session_id = ? ORDER BY id")
    ]
    unpack = hosts.part("openclaw", "session").unpack
    events = rows("openclaw", "SELECT * FROM transcript_events WHERE session_id = ? ORDER BY seq")
    [session] = rows("hermes", "SELECT *, 1 AS started_at FROM sessions WHERE id = ?")
    exports = {
        "opencode": json.dumps({"info": {"id": "ses_1"}, "messages": messages}, indent=2),
        "openclaw": "\n".join(row["event_json"] or unpack(row["event_zstd"]).decode() for row in events),
        "hermes": json.dumps(
            {**session, "messages": rows("hermes", "SELECT * FROM messages WHERE session_id = ?")}
        ),
    }
    for host, text in exports.items():
        (home / "export").write_text(text)
        [found] = hosts.get(host).recognise(home / "export")
        assert list(hosts.get(host).turns(found)) == turns_of(host, scenes[host])


@each_host
def test_a_missing_transcript_is_not_found(host):
    with pytest.raises(NotFound):
        list(hosts.get(host).turns(Conversation(host, "gone")))


def test_an_unknown_host_is_refused():
    with pytest.raises(BadUsage):
        hosts.get("../claude")


def claude_turns(home, records, scrub=None):
    stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ")
    path = home / "session.jsonl"
    path.write_text("".join(json.dumps({"timestamp": stamp, **record}) + "\n" for record in records))
    return list(hosts.get("claude").turns(Conversation("claude", "id", str(path)), scrub))


def prompt(text, turn="p1"):
    return {"type": "user", "promptId": turn, "message": {"content": text}}


def tool(number, arguments, result="ok", failed=False):
    use = {"type": "tool_use", "id": f"t{number}", "name": "Bash", "input": arguments}
    outcome = {"type": "tool_result", "tool_use_id": f"t{number}", "content": result, "is_error": failed}
    yield {"type": "assistant", "message": {"id": f"m{number}", "model": "m", "content": [use]}}
    yield {"type": "user", "message": {"content": [outcome]}}


def test_a_long_turn_keeps_corrections_failures_and_recoveries(home):
    records = [prompt("Go.")]
    for number in range(3 * MAX_STEPS):
        records += tool(number, {"command": f"step {number}"}, failed=number == 1500)
        if number == 1200:
            records.append(
                {"type": "attachment", "attachment": {"commandMode": "prompt", "prompt": "No, v2."}}
            )
    [turn] = claude_turns(home, records)
    assert (turn.iterations, turn.failed_calls) == (3 * MAX_STEPS, 1)
    assert len(turn.steps) == MAX_STEPS < turn.tool_calls
    assert {"Go.", "No, v2.", "step 1500", "step 1501", "step 2999"} <= {step.text for step in turn.steps}


def test_text_is_scrubbed_before_it_is_cut_or_escaped(home):
    long = "SECRET-VALUE " * MAX_TEXT

    def scrub(text):
        return text.replace("SECRET-VALUE", "*").replace("\nHIDDEN", "")

    [turn] = claude_turns(home, [prompt(long + "\ud83d"), *tool(1, {"file": "a\nHIDDEN"}, long)], scrub)
    assert all(len(step.text.encode()) <= MAX_TEXT >= len(step.result) for step in turn.steps)
    assert not any(word in repr(turn) for word in ("SECRET", "VALUE", "HIDDEN"))


def test_an_oversized_record_is_skipped(home, monkeypatch):
    monkeypatch.setattr(transcript, "MAX_RECORD_BYTES", 500)
    turns = claude_turns(home, [prompt("One."), prompt("x" * 2000, "p2"), prompt("Three.", "p3")])
    assert [turn.id for turn in turns] == ["p1", "p3"]


def test_a_typed_claude_command_is_a_use_of_its_skill(home):
    text = "<command-message>deploy</command-message>\n<command-name>/deploy</command-name>\n"
    [turn] = claude_turns(home, [prompt(f"{text}<command-args>to staging</command-args>")])
    assert (turn.skills, turn.steps[0].text) == (("deploy",), "/deploy to staging")
