"""OpenClaw's transcripts and headless mode."""

import json
import os
from collections.abc import Iterator
from compression import zstd
from contextlib import suppress
from pathlib import Path

from skillgit.hosts import headless, transcript
from skillgit.hosts.openclaw import background, folder
from skillgit.hosts.transcript import Record, parse, text_of
from skillgit.learning import programs
from skillgit.learning.events import Outcome
from skillgit.learning.turns import Answer, Conversation, Scrub, Turn

TABLES = ("transcript_events", "session_windows")
OUTCOMES: dict[str, Outcome] = {"error": "failed", "aborted": "interrupted", "toolUse": "unknown"}


class Reader(transcript.Reader):
    def read(self, record: Record) -> None:
        if record["type"] != "message":
            return
        message = record["message"]
        if message["role"] == "user":
            self.user(record["id"], message)
        elif message["role"] == "assistant" and message.get("provider") != "openclaw":  # its own notes
            self.assistant(record["id"], message)
        elif message["role"] == "toolResult":
            details = message.get("details") or {}
            inner = (
                details["result"]
                if message.get("toolName") == "tool_call" and "result" in details
                else message
            )
            failed = bool(message.get("isError") or (inner.get("details") or {}).get("exitCode"))
            self.draft.result(message["toolCallId"], text_of(inner.get("content")), failed)
        self.draft.at(transcript.seconds(record["timestamp"]))

    def user(self, entry: str, message: Record) -> None:
        origin = (message.get("provenance") or {}).get("kind", "external_user")
        if origin == "external_user":
            self.cut_short()
            self.begin(entry).say("user", text_of(message["content"]))
        elif self.draft.outcome != "unknown" or not self.draft.steps:  # else it joins the running turn
            self.begin(entry, origin)

    def assistant(self, entry: str, message: Record) -> None:
        draft = self.draft
        draft.outcome = OUTCOMES.get(message.get("stopReason") or "", "completed")
        if message["content"]:
            draft.respond(entry, message.get("model"), message.get("provider"))
        draft.say("assistant", text_of(message["content"]))
        for block in message["content"]:
            if block["type"] == "toolCall":
                tool, arguments = block["name"], block["arguments"]
                if tool == "tool_call":  # the wrapper for tools that Tool Search hides
                    tool, arguments = arguments["id"], arguments.get("args") or {}
                draft.call(block["id"], tool, arguments)
                if tool == "read" and str(arguments.get("path")).endswith("/SKILL.md"):
                    draft.use(os.path.basename(os.path.dirname(arguments["path"])))


def turns(conversation: Conversation, scrub: Scrub | None = None) -> Iterator[Turn]:
    found = (one.transcript for one in conversations() if one.id == conversation.id)
    path = Path(conversation.transcript or next(found, Path(folder(), conversation.id)))
    if not transcript.is_database(path, *TABLES):
        yield from Reader(scrub).turns(exported(path).get("entries") or transcript.json_lines(path))
        return
    with transcript.open_database(path) as db:
        key = db.execute("SELECT session_key FROM session_windows WHERE session_id = ?", [conversation.id])
        if not (window := key.fetchone()):
            raise transcript.missing(path / conversation.id)
        query = "SELECT event_json, event_zstd FROM transcript_events WHERE session_id = ? ORDER BY seq"
        records = (parse(plain or unpack(packed)) for plain, packed in db.execute(query, [conversation.id]))
        yield from Reader(scrub, background(window["session_key"])).turns(records)


def unpack(packed: bytes) -> bytes:
    with suppress(zstd.ZstdError):
        return zstd.ZstdDecompressor().decompress(packed, transcript.MAX_RECORD_BYTES)
    return b""


def exported(path: Path) -> Record:
    """The session-branch.json of `openclaw sessions export-trajectory`."""
    export = transcript.json_document(path) if path.suffix.lower() == ".json" else {}
    return (
        export if isinstance(export.get("header"), dict) and isinstance(export.get("entries"), list) else {}
    )


def conversations(since: float = 0.0, until: float | None = None) -> list[Conversation]:
    agents = Path(folder(), "agents")
    paths = [*agents.glob("*/agent/openclaw-agent.sqlite"), *agents.glob("*/sessions/*.jsonl")]
    return transcript.within((one for path in paths for one in recognise(path)), since, until)


def recognise(path: Path) -> list[Conversation]:
    if transcript.is_database(path, *TABLES):
        with transcript.open_database(path) as db:
            rows = db.execute("SELECT session_id, session_key, updated_at FROM session_windows").fetchall()
        return transcript.within(
            Conversation("openclaw", name, str(path), time / 1000)
            for name, key, time in rows
            if not background(key)
        )
    header = (exported(path).get("header") or next(transcript.json_lines(path), {})) if path.is_file() else {}
    if header.get("type") != "session" or "id" not in header:
        return []
    return [Conversation("openclaw", str(header["id"]), str(path), path.stat().st_mtime)]


def ask(system: str, prompt: str, model: str, timeout: float, provider: str = "") -> Answer:
    """Through our plugin's command: OpenClaw's own ones take the prompt as an argument, or keep tools."""
    named = f"{provider}/{model.removeprefix(f'{provider}/')}" if model and provider else model
    request = {"system": system, "prompt": prompt, "model": named, "timeout": max(1, round(timeout))}
    with programs.empty_folder() as cwd:
        output = headless.run("openclaw", ["skillgit-ask"], json.dumps(request), timeout, cwd)
    result = next((record for record in output.records if record.get("text")), None)
    if not result:
        raise output.failure()
    usage = result.get("usage")
    read = headless.count(usage, "inputTokens", "cacheReadTokens", "cacheWriteTokens")
    return Answer(result["text"], result.get("model") or model, read, headless.count(usage, "outputTokens"))
