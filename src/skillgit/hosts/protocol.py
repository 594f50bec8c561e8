"""What the hosts' hooks have in common: the two forms of answer, and how to spot a skill or a decision."""

import os
import re
from typing import Any

from skillgit.learning.events import SERVER_NAME, TOOL_NAME, Event, Reply

Payload = dict[str, Any]
Replies = list[tuple[Event, Reply]]

MCP_TOOL = f"mcp__{SERVER_NAME}__{TOOL_NAME}"

DECIDING = (
    *("approve", "reject", "quarantine", "reopen", "rollback", "waive", "own", "pin", "unpin", "config"),
    *("remember", "forget", "review", "ui", "pr", "hook", "connect", "disconnect", "init", "clone"),
    *("--approve", "--waive"),
)
"""Commands and options with which a person decides, or through which an agent could pose as one."""


def joined(texts: list[str]) -> str:
    return "\n\n".join(filter(None, texts))


def notice(replies: Replies) -> str:
    return joined([reply.notice for event, reply in replies if event.can_notify])


def context(replies: Replies, *kinds: str) -> str:
    return joined([reply.context for event, reply in replies if event.kind in kinds])


def command_event(host: str, payload: Payload, *, headless: bool) -> Event:
    """What the input of every command hook says, in Claude Code and in Codex."""
    return Event(
        "start",
        host,
        payload["session_id"],
        transcript=payload.get("transcript_path") or "",
        cwd=payload.get("cwd") or "",
        model=payload.get("model") or "",
        subagent=bool(payload.get("agent_id")),
        headless=headless,
    )


def command_answer(payload: Payload, replies: Replies) -> Payload:
    """The output of a command hook, as Claude Code and Codex read it."""
    answer: Payload = {}
    if text := context(replies, "start", "prompt"):
        answer["hookSpecificOutput"] = {
            "hookEventName": payload["hook_event_name"],
            "additionalContext": text,
        }
    if text := notice(replies):
        answer["systemMessage"] = text
    return answer


def shim_answer(replies: Replies) -> Payload:
    """The answer to one of our own plugins: `system` lasts the conversation, and `context` the turn."""
    answer = {"system": context(replies, "start"), "context": context(replies, "prompt")}
    return {key: text for key, text in {**answer, "notice": notice(replies)}.items() if text}


def skill_folders(text: str) -> list[str]:
    """The folder of each SKILL.md that a shell command names."""
    if "/SKILL.md" not in text:
        return []
    quoted = r"""'([^']*)/SKILL\.md'|"([^"]*)/SKILL\.md\""""
    paths = re.findall(quoted + r"|(?<![^\s<>;|&(])((?:\\ |[^\s<>;|&(])+)/SKILL\.md", text)
    folders = (single or double or bare.replace("\\ ", " ") for single, double, bare in paths)
    return list(dict.fromkeys(os.path.expanduser(os.path.expandvars(f.replace('"', ""))) for f in folders))


def read_skill(event: Event, folder: str) -> Event:
    """The event for a host that loads a skill by reading its SKILL.md."""
    folder = os.path.normpath(os.path.join(event.cwd, os.path.expanduser(folder)))
    return event._replace(kind="skill", skill=os.path.basename(folder), skill_path=folder, can_notify=False)


def decision_in(shell_command: str) -> str:
    """Why a person should confirm this command, for hosts whose permission rules are plugin hooks."""
    program = r"(?<![\w.-])(?:skillgit|git-skill|git\s(?:[^;&|\n]*?\s)?skill)\s"
    words = re.sub(r"""\\\n|['"]""", "", shell_command)
    for call in re.finditer(program + r"([^;&|\n]*)", words):
        for word in re.split(r"[\s=()`]+", call[1]):
            if word in DECIDING:
                return f"This runs skillgit's `{word}`, which is a decision for you and not for the agent."
    return ""
