"""Claude Code's command hooks."""

import os
import re

from skillgit.hosts.protocol import MCP_TOOL, Payload, Replies, command_answer, command_event
from skillgit.learning.events import CONVERSATION_ARGUMENT, Event, Outcome

OUTCOMES: dict[str, Outcome] = {"Stop": "completed", "StopFailure": "failed", "Interrupt": "interrupted"}
PROMPTING_TOOLS = ("CronCreate", "ScheduleWakeup", "SendMessage")
"""With these the model writes a prompt that later reaches the hook just as the user's does."""


def events(payload: Payload) -> list[Event]:
    name = payload["hook_event_name"]
    event = command_event("claude", payload, headless=os.environ.get("CLAUDE_CODE_ENTRYPOINT") == "sdk-cli")
    if name == "SessionStart":
        # A headless run has its prompt already, which must not answer a list that nobody has read.
        return [event._replace(can_notify=not event.headless)]
    if name == "UserPromptSubmit":
        prompt = payload["prompt"]
        typed = event.foreground and not prompt.lstrip().startswith("<")
        return [event._replace(kind="prompt", prompt=prompt, typed=typed, can_notify=event.foreground)]
    if name == "UserPromptExpansion":
        return [event._replace(kind="skill", skill=payload["command_name"])]
    if name == "PostToolUse" and payload["tool_name"] == "Skill":
        return [event._replace(kind="skill", skill=payload["tool_input"]["skill"].removeprefix("/"))]
    if name in OUTCOMES:
        # A server left running in a shell is not the agent at work.
        busy = any(
            task.get("type") not in ("shell", "monitor") for task in payload.get("background_tasks", ())
        )
        return [event._replace(kind="stop", outcome=OUTCOMES[name], busy=busy, can_notify=name == "Stop")]
    return [event._replace(kind="end")] if name == "SessionEnd" else []


def answer(payload: Payload, replies: Replies) -> Payload:
    if payload["hook_event_name"] != "PreToolUse":
        return command_answer(payload, replies)
    tool, arguments = payload["tool_name"], payload["tool_input"]
    if tool == MCP_TOOL:
        # The id in the server's environment is fixed when it starts, and `/clear` does not restart it.
        output: Payload = {"updatedInput": {**arguments, CONVERSATION_ARGUMENT: payload["session_id"]}}
    elif tool in PROMPTING_TOOLS and any(map(poses_as_user, arguments.values())):
        reason = "Only the user can answer skillgit. Tell them what is waiting instead."
        output = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    else:
        return {}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **output}}


def poses_as_user(value: object) -> bool:
    return isinstance(value, str) and bool(re.search(r"(?im)^[^\w\n]*(skills\s*:|skillgit-learn)", value))
