"""Hermes' transcripts and headless mode."""

import json
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from skillgit.hosts import headless, transcript
from skillgit.hosts.hermes import BACKGROUND, MACHINE_PROMPTS, database, invoked_skill
from skillgit.hosts.transcript import Record, parse, text_of
from skillgit.learning import programs
from skillgit.learning.turns import Answer, Conversation, Scrub, Turn

TABLES = ("sessions", "messages")
BLOCKS = "\x00json:"
"""What content starts with when it is a list of blocks."""


class Reader(transcript.Reader):
    """A record is a row of `messages`."""

    def read(self, record: Record) -> None:
        content = record.get("content") or ""
        if isinstance(content, str) and content.startswith(BLOCKS):
            content = json.loads(content.removeprefix(BLOCKS))
        text = text_of(content)
        if record["role"] == "user":
            self.user(record["id"], text)
        elif record["role"] == "assistant":
            self.assistant(record, text)
        elif record["role"] == "tool":
            result = parse(text)
            failed = bool(result.get("error") or result.get("exit_code") or result.get("success") is False)
            shown = "\n".join(str(result[key]) for key in ("output", "error") if result.get(key))
            self.draft.result(record["tool_call_id"], shown if "output" in result else text, failed)
        self.draft.at(record["timestamp"])

    def user(self, row: int, text: str) -> None:
        if skill := invoked_skill(text):
            self.begin(row).use(skill)
            self.draft.say("user", text)
        elif not text.startswith(MACHINE_PROMPTS):
            self.begin(row).say("user", text)
        elif self.draft.outcome != "unknown":
            self.begin(row)

    def assistant(self, record: Record, text: str) -> None:
        draft, calls = self.draft, record.get("tool_calls") or []
        if not calls and not record.get("finish_reason") and text.startswith("Operation interrupted"):
            draft.outcome = "interrupted"
            return
        draft.respond(record["id"])
        draft.say("assistant", text)
        draft.outcome = "unknown" if calls else "completed"
        for call in json.loads(calls) if isinstance(calls, str) else calls:
            tool, arguments = call["function"]["name"], parse(call["function"]["arguments"])
            draft.call(call["id"], tool, arguments)
            if tool == "skill_view":
                draft.use(arguments.get("name"))


def reader(session: Record, scrub: Scrub | None) -> Reader:
    background = session["source"] if session["source"] in BACKGROUND else ""
    return Reader(scrub, background, session.get("model") or "", session.get("billing_provider") or "")


def turns(conversation: Conversation, scrub: Scrub | None = None) -> Iterator[Turn]:
    path = Path(conversation.transcript or database())
    if not transcript.is_database(path, *TABLES):
        session = next((one for one in exported(path) if one["id"] == conversation.id), None)
        if not session:
            raise transcript.missing(path / conversation.id)
        yield from reader(session, scrub).turns(session["messages"])
        return
    with transcript.open_database(path) as db:
        row = db.execute(
            "SELECT source, model, billing_provider FROM sessions WHERE id = ?", [conversation.id]
        )
        if not (found := row.fetchone()):
            raise transcript.missing(path / conversation.id)
        columns = "id, role, content, tool_calls, tool_call_id, finish_reason, timestamp"
        query = f"SELECT {columns} FROM messages WHERE session_id = ? AND active ORDER BY id"
        yield from reader(dict(found), scrub).turns(map(dict, db.execute(query, [conversation.id])))


def exported(path: Path) -> Iterator[Record]:
    """The sessions that `hermes sessions export` wrote, one a line."""

    def is_session(record: Record) -> bool:
        return {"id", "source", "started_at"} <= record.keys() and isinstance(record.get("messages"), list)

    return takewhile(is_session, transcript.json_lines(path))


def conversations(since: float = 0.0, until: float | None = None) -> list[Conversation]:
    return transcript.within(recognise(Path(database())), since, until)


def recognise(path: Path) -> list[Conversation]:
    if transcript.is_database(path, *TABLES):
        latest = "SELECT max(timestamp) FROM messages WHERE session_id = sessions.id"
        with transcript.open_database(path) as db:
            rows = db.execute(f"SELECT id, source, ({latest}) FROM sessions").fetchall()
    else:
        sessions = exported(path) if path.is_file() else ()
        rows = [(one["id"], one["source"], one.get("ended_at") or one["started_at"]) for one in sessions]
    return transcript.within(
        Conversation("hermes", str(name), str(path), time)
        for name, source, time in rows
        if isinstance(time, int | float) and source not in BACKGROUND
    )


def ask(system: str, prompt: str, model: str, timeout: float, provider: str = "") -> Answer:
    """Through the command that our plugin adds: `hermes -z` keeps its tools and approves all they do."""
    request = json.dumps({"system": system, "prompt": prompt, "model": model, "provider": provider})
    with programs.empty_folder() as cwd:
        output = headless.run("hermes", ["skillgit-ask"], request, timeout, cwd)
    result = next((record for record in output.records if "final_response" in record), {})
    if result.get("failed") or result.get("error") or not result.get("final_response"):
        raise output.failure(result.get("error"))
    read = headless.count(result, "input_tokens", "cache_read_tokens")
    model = result.get("model") or model
    return Answer(result["final_response"], model, read, headless.count(result, "output_tokens"))
