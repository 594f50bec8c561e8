"""Codex's command hooks."""

import re

from skillgit.hosts.protocol import Payload, Replies, command_answer, command_event, read_skill, skill_folders
from skillgit.learning.events import Event

MAX_MENTIONS = 20


def events(payload: Payload) -> list[Event]:
    name = payload["hook_event_name"]
    event = command_event("codex", payload, headless=is_exec(payload.get("transcript_path") or ""))
    if name == "SessionStart":
        # It fires after the first prompt was typed, which must not answer a list that nobody has read.
        return [event]
    if name == "UserPromptSubmit":
        prompt, person = payload["prompt"], event.foreground
        skills = [event._replace(kind="skill", skill=skill) for skill in mentions(prompt)]
        return [event._replace(kind="prompt", prompt=prompt, typed=person, can_notify=person), *skills]
    if name == "PostToolUse" and payload["tool_name"] == "Bash":
        return [read_skill(event, folder) for folder in skill_folders(payload["tool_input"]["command"])]
    if name == "Stop":
        return [event._replace(kind="stop", outcome="completed", can_notify=True)]
    if name == "Interrupt":
        return [event._replace(kind="stop", outcome="interrupted")]
    return [event._replace(kind="end")] if name == "SessionEnd" else []


def is_exec(transcript: str) -> bool:
    """Only the transcript's first record tells `codex exec` from the terminal interface."""
    try:
        with open(transcript, "rb") as file:
            return b'"originator":"codex_exec"' in file.read(4096)
    except OSError:
        return False


def mentions(prompt: str) -> list[str]:
    """`$name` loads a skill with no tool call."""
    return list(dict.fromkeys(re.findall(r"(?<![\w$])\$([a-z0-9][\w-]*)", prompt)))[:MAX_MENTIONS]


def answer(payload: Payload, replies: Replies) -> Payload:
    return command_answer(payload, replies)
