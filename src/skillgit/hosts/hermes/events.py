"""The events that plugin.py forwards from Hermes."""

import os

from skillgit.hosts.hermes import BACKGROUND, MACHINE_PROMPTS, database, invoked_skill
from skillgit.hosts.protocol import MCP_TOOL, Payload, Replies, decision_in, shim_answer
from skillgit.learning.events import TOOL_NAME, Event, Outcome

REDIRECTION = (
    f"Nothing was written: skills are managed by skillgit here. Call {MCP_TOOL} with the same action "
    "(its `patch` takes `find` and `replace`, and its `write_file` takes `content`)."
)


def events(payload: Payload) -> list[Event]:
    name, platform = payload["hook_event_name"], payload.get("platform") or ""
    # The fork in which Hermes reviews its memory borrows the conversation's id and platform.
    if name == "pre_tool_call" or payload.get("thread") == "bg-review":
        return []
    reason = platform if platform in BACKGROUND else ""
    event = Event(
        "start",
        "hermes",
        payload["session_id"],
        transcript=database(),
        cwd=payload.get("cwd") or "",
        model=payload.get("model") or "",
        subagent=reason == "subagent",
        background="" if reason == "subagent" else reason,
        shared=not {"group", "channel", "forum", "thread"}.isdisjoint(
            payload.get("session_key", "").split(":")
        ),
    )
    terminal = event.foreground and platform == "cli" and bool(payload.get("terminal"))
    if name in ("pre_llm_call", "command"):
        text = payload["user_message"] if isinstance(payload["user_message"], str) else ""
        typed = event.foreground and not text.startswith(MACHINE_PROMPTS)
        turn = event._replace(
            kind="prompt", prompt=text, typed=typed, can_notify=terminal or name == "command"
        )
        skills = [event._replace(kind="skill", skill=skill) for skill in [invoked_skill(text)] if skill]
        return [*([event] if payload.get("first") else []), turn, *skills]
    if name == "post_tool_call" and payload.get("status") != "error":
        return [event._replace(kind="skill", skill=os.path.basename(payload["args"]["name"]))]
    if name == "transform_llm_output" and event.foreground and not event.shared and platform != "cli":
        return [event._replace(kind="notice", can_notify=True)]
    if name == "on_session_end":
        return [event._replace(kind="stop", outcome=outcome(payload), can_notify=terminal)]
    if name == "api_request_error" and gave_up(payload):  # no `on_session_end` follows
        return [event._replace(kind="stop", outcome="failed")]
    return [event._replace(kind="end")] if name == "on_session_finalize" else []


def gave_up(payload: Payload) -> bool:
    attempts = (payload.get("retry_count") or 0) + 1
    return payload.get("retryable") is False or attempts >= (payload.get("max_retries") or 3)


def outcome(payload: Payload) -> Outcome:
    return (
        "interrupted" if payload.get("interrupted") else "completed" if payload.get("completed") else "failed"
    )


def answer(payload: Payload, replies: Replies) -> Payload:
    if payload["hook_event_name"] != "pre_tool_call":
        return shim_answer(replies)
    if payload["tool_name"] == TOOL_NAME:
        return {"action": "block", "message": REDIRECTION}
    reason = decision_in(payload["args"]["command"])
    return {"action": "approve", "message": reason, "rule_key": "skillgit"} if reason else {}
