"""Claude Code's transcripts and headless mode."""

import re
from collections.abc import Iterator
from glob import escape
from itertools import islice
from pathlib import Path

from skillgit.hosts import headless, transcript
from skillgit.hosts.claude import folder
from skillgit.hosts.transcript import Record, text_of
from skillgit.learning import programs
from skillgit.learning.turns import Answer, Conversation, Scrub, Turn

PERSON = ("human", "sdk")
MACHINE_TEXT = ("<task-notification>", "<local-command-", "<system-reminder>", "<bash-stdout>")


class Reader(transcript.Reader):
    def read(self, record: Record) -> None:
        kind = record["type"]
        if kind == "api-request-route":
            self.provider = str(record["provider"])
        elif kind == "attachment" and record["attachment"].get("commandMode") == "prompt":
            self.draft.say("user", text_of(record["attachment"]["prompt"]))  # typed while the agent worked
        elif kind in ("user", "assistant") and not (record.get("isMeta") or record.get("isCompactSummary")):
            (self.user if kind == "user" else self.assistant)(record, record["message"]["content"])
            self.draft.at(transcript.seconds(record["timestamp"]))

    def user(self, record: Record, content: str | list[Record]) -> None:
        blocks = [] if isinstance(content, str) else content
        results = [block for block in blocks if block["type"] == "tool_result"]
        for block in results:
            self.draft.result(
                block["tool_use_id"], text_of(block.get("content")), bool(block.get("is_error"))
            )
        text = text_of(content)
        if text.startswith("[Request interrupted by user"):
            self.draft.outcome = "interrupted"
        elif not results:
            self.prompt(record, text)

    def prompt(self, record: Record, text: str) -> None:
        turn_id = record.get("promptId") or record["uuid"]
        origin = record.get("turnOrigin") or "human"
        if turn_id != self.draft.id:
            # A subagent's report goes on with the person's task; a schedule's prompt is nobody's.
            background = "" if origin in (*PERSON, "task_notification") else origin
            self.begin(turn_id, "subagent" if record.get("isSidechain") else background)
        if command := re.search(r"<command-name>/?(.*?)</command-name>", text[:1000]):
            self.draft.use(command[1])
            arguments = text.partition("<command-args>")[2].partition("</command-args>")[0]
            text = f"/{command[1]} {arguments}".strip()
        if not text.startswith(MACHINE_TEXT):
            self.draft.say("user", text)

    def assistant(self, record: Record, content: list[Record]) -> None:
        message, draft = record["message"], self.draft
        if record.get("isApiErrorMessage"):
            draft.outcome = "failed"
        if record.get("isApiErrorMessage") or message.get("model") == "<synthetic>":
            return
        draft.respond(message["id"], message.get("model"))
        draft.say("assistant", text_of(content))
        calls = [block for block in content if block["type"] == "tool_use"]
        for block in calls:
            draft.call(block["id"], block["name"], block["input"])
            if block["name"] == "Skill":
                draft.use(block["input"].get("skill"))
        draft.outcome = "unknown" if calls or message.get("stop_reason") == "tool_use" else "completed"


def turns(conversation: Conversation, scrub: Scrub | None = None) -> Iterator[Turn]:
    projects = Path(folder(), "projects")
    found = projects.glob(f"*/{escape(conversation.id)}.jsonl")
    path = Path(conversation.transcript or next(found, projects / f"{conversation.id}.jsonl"))
    # Older releases record no route.
    return Reader(scrub, provider="anthropic").turns(transcript.json_lines(path))


def conversations(since: float = 0.0, until: float | None = None) -> list[Conversation]:
    return transcript.from_files(Path(folder(), "projects").glob("*/*.jsonl"), recognise, since, until)


def recognise(path: Path) -> list[Conversation]:
    for record in islice(transcript.json_lines(path) if path.is_file() else (), 100):
        if record.get("type") in ("user", "assistant") and "sessionId" in record and "message" in record:
            return [Conversation("claude", str(record["sessionId"]), str(path), path.stat().st_mtime)]
    return []


def ask(system: str, prompt: str, model: str, timeout: float, provider: str = "") -> Answer:
    arguments = ["-p", "--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands"]
    arguments += ["--no-session-persistence", "--output-format", "json", f"--system-prompt={system}"]
    arguments += [f"--model={model}"] if model else []
    # Without this, an `@/path` in a transcript would make Claude Code attach that file.
    env = {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"}
    with programs.empty_folder() as cwd:
        output = headless.run("claude", arguments, prompt, timeout, cwd, env)
    result = output.records[-1] if output.records else {}
    if result.get("is_error") or not isinstance(result.get("result"), str):
        raise output.failure(result.get("result"))
    usage = result.get("usage")
    read = headless.count(usage, "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    model = model or next(iter(result.get("modelUsage") or ()), "")
    return Answer(result["result"], model, read, headless.count(usage, "output_tokens"))
