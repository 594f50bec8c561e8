"""opencode's transcripts and headless mode."""

import json
from collections.abc import Iterator
from pathlib import Path

from skillgit.hosts import headless, transcript
from skillgit.hosts.opencode import database
from skillgit.hosts.opencode.events import outcome
from skillgit.hosts.transcript import Record, parse
from skillgit.learning import programs
from skillgit.learning.events import SERVER_NAME
from skillgit.learning.turns import Answer, Conversation, Scrub, Turn

TABLES = ("session", "message", "part")


class Reader(transcript.Reader):
    """A record is a message's `info` with its `parts`, as `opencode export` has them."""

    def read(self, record: Record) -> None:
        info = record["info"]
        if info["role"] == "user":
            self.user(info, record["parts"])
        elif not info.get("summary"):
            self.assistant(info, record["parts"])

    def user(self, info: Record, parts: Iterator[Record]) -> None:
        texts = [
            p["text"]
            for p in parts
            if p.get("type") == "text" and not (p.get("synthetic") or p.get("ignored"))
        ]
        if texts:
            self.cut_short()
            self.begin(info["id"]).say("user", "\n".join(texts))
            self.draft.at(info["time"]["created"] / 1000)

    def assistant(self, info: Record, parts: Iterator[Record]) -> None:
        draft, calls = self.draft, self.draft.tool_calls
        for part in parts:
            if part.get("type") == "text":
                draft.say("assistant", part["text"])
            elif part.get("type") == "tool":
                state = part["state"]
                failed = state["status"] == "error" or bool((state.get("metadata") or {}).get("exit"))
                draft.call(part["callID"], part["tool"], state["input"])
                draft.result(part["callID"], state.get("output") or state.get("error") or "", failed)
                if part["tool"] == "skill" and not failed:
                    draft.use(state["input"].get("name"))
        if info.get("finish") or draft.tool_calls > calls:
            draft.respond(info["id"], info.get("modelID"), info.get("providerID"))
        if error := info.get("error"):
            draft.outcome = outcome(error["name"])
        else:
            draft.outcome = "unknown" if info.get("finish") in (None, "tool-calls") else "completed"
        draft.at((info["time"].get("completed") or info["time"]["created"]) / 1000)


def turns(conversation: Conversation, scrub: Scrub | None = None) -> Iterator[Turn]:
    path = Path(conversation.transcript or database())
    if export := exported(path):
        yield from Reader(scrub, "subagent" if export["info"].get("parentID") else "").turns(
            export["messages"]
        )
        return
    with transcript.open_database(path) as db:
        session = db.execute("SELECT parent_id FROM session WHERE id = ?", [conversation.id]).fetchone()
        if not session:
            raise transcript.missing(path / conversation.id)
        messages = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id"
        parts = "SELECT data FROM part WHERE message_id = ? AND length(data) < ? ORDER BY id"
        records = (
            {
                "info": {**parse(data), "id": message},
                "parts": (
                    parse(part) for (part,) in db.execute(parts, [message, transcript.MAX_RECORD_BYTES])
                ),
            }
            for message, data in db.execute(messages, [conversation.id])
        )
        yield from Reader(scrub, "subagent" if session["parent_id"] else "").turns(records)


def exported(path: Path) -> Record:
    export = transcript.json_document(path)
    info = export.get("info")
    return (
        export if isinstance(info, dict) and "id" in info and isinstance(export.get("messages"), list) else {}
    )


def conversations(since: float = 0.0, until: float | None = None) -> list[Conversation]:
    return transcript.within(recognise(Path(database())), since, until)


def recognise(path: Path) -> list[Conversation]:
    if export := exported(path):
        return [Conversation("opencode", str(export["info"]["id"]), str(path), path.stat().st_mtime)]
    if not transcript.is_database(path, *TABLES):
        return []
    with transcript.open_database(path) as db:
        rows = db.execute("SELECT id, time_updated FROM session WHERE parent_id IS NULL")
        return transcript.within(
            Conversation("opencode", name, str(path), time / 1000) for name, time in rows
        )


def ask(system: str, prompt: str, model: str, timeout: float, provider: str = "") -> Answer:
    """Plugins stay on, since some hold the user's login; ours does nothing in a reviewer."""
    with programs.empty_folder() as cwd:
        # opencode expands `{env:...}` and `{file:...}` in its config, but not in what the latter brings in.
        (cwd / "system.md").write_text(system, encoding="utf-8")
        agent = {"mode": "primary", "prompt": f"{{file:{cwd}/system.md}}", "permission": {"*": "deny"}}
        config = {"snapshot": False, "share": "disabled", "agent": {"skillgit-reviewer": agent}}
        env = {
            "OPENCODE_CONFIG_CONTENT": json.dumps({**config, "mcp": {SERVER_NAME: {"enabled": False}}}),
            "OPENCODE_DB": ":memory:",
            **{
                f"OPENCODE_DISABLE_{name}": "1"
                for name in ("PROJECT_CONFIG", "EXTERNAL_SKILLS", "CLAUDE_CODE")
            },
        }
        # Always both: a model's own id may start with its provider's name, as `groq/compound` does.
        model = f"{provider}/{model}" if model and provider else model
        arguments = ["run", "--agent", "skillgit-reviewer", "--title", "review", "--format", "json"]
        arguments += [f"--model={model}"] if model else []
        output = headless.run("opencode", arguments, prompt, timeout, cwd, env)
    last = {record.get("type"): record for record in output.records}
    if "error" in last or "text" not in last:
        raise output.failure(last.get("error", {}).get("error", {}).get("data", {}).get("message"))
    text = "".join(record["part"]["text"] for record in output.records if record.get("type") == "text")
    usage = last.get("step_finish", {}).get("part", {}).get("tokens", {})
    read = headless.count(usage, "input") + headless.count(usage.get("cache"), "read", "write")
    return Answer(text, model, read, headless.count(usage, "output", "reasoning"))
