"""Codex's transcripts and headless mode."""

import json
import os
import re
from collections.abc import Iterator
from glob import escape
from pathlib import Path

from skillgit.hosts import headless, transcript
from skillgit.hosts.codex import folder
from skillgit.hosts.config import Document
from skillgit.hosts.plan import shared_target
from skillgit.hosts.protocol import skill_folders
from skillgit.hosts.transcript import Record, text_of
from skillgit.learning import programs
from skillgit.learning.turns import Answer, Conversation, Scrub, Turn

FEATURES_OFF = (
    *("hooks", "shell_tool", "multi_agent", "goals", "view_image", "apps", "plugins"),
    *("image_generation", "sleep_tool", "memories"),
)
SETTINGS = ("agents.enabled=false", 'web_search="disabled"', "skills.include_instructions=false")
QUIET_ITEMS = ("Reasoning", "ContextCompaction", "HookPrompt")


def background(meta: Record) -> str:
    source = meta.get("thread_source") or "user"
    return "" if source == "user" else str(source)


class Reader(transcript.Reader):
    """Content comes from completed items: in code mode, one raw call holds a script of many tool calls."""

    def read(self, record: Record) -> None:
        payload = record["payload"]
        kind = payload["type"] if record["type"] == "event_msg" else record["type"]
        if kind == "session_meta":
            self.background = self.background or background(payload)
            self.provider = str(payload.get("model_provider") or "")
            return
        if kind == "task_started":
            self.begin(payload["turn_id"])
        elif kind == "turn_context":
            self.draft.model = str(payload["model"])
        elif kind == "token_usage_record":
            self.draft.respond(payload["response_id"], payload.get("model"))
        elif kind == "item_completed":
            self.item(payload["item"])
        elif kind == "task_complete":
            self.draft.outcome = "failed" if payload.get("error") else "completed"
        elif kind == "turn_aborted":
            self.draft.outcome = "interrupted"
        elif kind == "response_item" and payload.get("role") == "user":
            named = re.match(r"<skill>\s*<name>(.*?)</name>", text_of(payload["content"]))
            self.draft.use(named and named[1])
        else:
            return
        self.draft.at(transcript.seconds(record["timestamp"]))

    def item(self, item: Record) -> None:
        kind, draft = item["type"], self.draft
        failed = item.get("status") in ("failed", "declined")
        if kind in ("UserMessage", "AgentMessage"):
            draft.say("user" if kind == "UserMessage" else "assistant", text_of(item["content"]))
        elif kind == "CommandExecution":
            words = item["command"]
            command = words[2] if len(words) == 3 and words[1] in ("-c", "-lc") else " ".join(words)
            draft.call(item["id"], "shell", command)
            draft.result(
                item["id"], item.get("aggregated_output") or "", failed or bool(item.get("exit_code"))
            )
            for skill in [] if failed else skill_folders(command):
                draft.use(os.path.basename(skill))
        elif kind == "McpToolCall":
            draft.call(item["id"], f"mcp__{item['server']}__{item['tool']}", item["arguments"])
            text = text_of((item.get("result") or {}).get("content")) or str(item.get("error") or "")
            draft.result(item["id"], text, failed)
        elif kind not in QUIET_ITEMS:
            draft.call(
                item["id"], kind, {key: item[key] for key in item if key not in ("type", "id", "status")}
            )
            draft.result(item["id"], "", failed)


def turns(conversation: Conversation, scrub: Scrub | None = None) -> Iterator[Turn]:
    sessions = Path(folder(), "sessions")
    found = sessions.glob(f"*/*/*/rollout-*-{escape(conversation.id)}.jsonl")
    path = Path(conversation.transcript or next(found, sessions / f"{conversation.id}.jsonl"))
    return Reader(scrub).turns(transcript.json_lines(path))


def conversations(since: float = 0.0, until: float | None = None) -> list[Conversation]:
    def of_people(path: Path) -> list[Conversation]:
        return [] if background(session_meta(path)) else recognise(path)

    return transcript.from_files(Path(folder(), "sessions").glob("*/*/*/*.jsonl"), of_people, since, until)


def session_meta(path: Path) -> Record:
    first = next(transcript.json_lines(path), {}) if path.is_file() else {}
    payload = first.get("payload")
    return payload if first.get("type") == "session_meta" and isinstance(payload, dict) else {}


def recognise(path: Path) -> list[Conversation]:
    meta = session_meta(path)
    return [Conversation("codex", str(meta["id"]), str(path), path.stat().st_mtime)] if "id" in meta else []


def ask(system: str, prompt: str, model: str, timeout: float, provider: str = "") -> Answer:
    """Codex cannot drop every tool, so what is left runs read-only in an empty folder."""
    config = Document(Path(folder(), "config.toml")).data
    # Switching off a server that is not configured is a fatal error, and there is no switch for all of them.
    servers = ",".join(f"{json.dumps(name)}={{enabled=false}}" for name in config.get("mcp_servers", ()))
    settings = [*SETTINGS, *(f"features.{name}=false" for name in FEATURES_OFF), f"mcp_servers={{{servers}}}"]
    settings += ["project_doc_max_bytes=0", "notify=[]", 'approval_policy="never"']
    settings += [f"skills.config=[{','.join(skills_off(prompt))}]"]
    settings += [f"model_provider={json.dumps(provider)}"] if provider else []
    arguments = ["exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "--json"]
    arguments += [f"--model={model}"] if model else []
    with programs.empty_folder() as cwd:
        (cwd / "system.md").write_text(system, encoding="utf-8")
        settings.append(f"model_instructions_file={json.dumps(str(cwd / 'system.md'), ensure_ascii=False)}")
        arguments += [word for setting in settings for word in ("-c", setting)]
        output = headless.run("codex", [*arguments, "-"], prompt, timeout, cwd)
    last = {record.get("type"): record for record in output.records}
    items = [record["item"] for record in output.records if record.get("type") == "item.completed"]
    texts = [item["text"] for item in items if item.get("type") == "agent_message"]
    if "turn.completed" not in last or not texts:
        raise output.failure(last.get("turn.failed", {}).get("error", {}).get("message"))
    usage = last["turn.completed"].get("usage")
    tokens = headless.count(usage, "input_tokens"), headless.count(usage, "output_tokens")
    return Answer(texts[-1], model or config.get("model", ""), *tokens)


def skills_off(prompt: str) -> Iterator[str]:
    """A `$name` anywhere in a prompt loads that skill as instructions, and transcripts hold such words.

    Only the names of real skills are given, since other users of the machine can read the arguments.
    """
    for root in (Path(folder(), "skills"), shared_target()):
        for file in root.glob("*/SKILL.md"):
            if f"${file.parent.name}" in prompt:
                yield f"{{path={json.dumps(str(file), ensure_ascii=False)},enabled=false}}"
