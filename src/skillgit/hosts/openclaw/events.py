"""The events that plugin.js forwards from OpenClaw."""

import os

from skillgit.hosts.openclaw import background, database
from skillgit.hosts.protocol import Payload, Replies, decision_in, read_skill, shim_answer, skill_folders
from skillgit.learning.events import Event, Outcome


def events(payload: Payload) -> list[Event]:
    name = payload["hook_event_name"]
    if name == "before_tool_call":
        return []
    event = describe(payload["ctx"])
    if name in ("before_prompt_build", "before_agent_run", "command"):
        return prompt(event, payload)
    if name == "after_tool_call":
        path, command = payload["params"].get("path") or "", payload["params"].get("command") or ""
        folders = [os.path.dirname(path)] if os.path.basename(path) == "SKILL.md" else skill_folders(command)
        return [read_skill(event, folder) for folder in folders]
    if name == "agent_end":
        can_notify = event.foreground and bool(payload.get("terminal"))
        return [event._replace(kind="stop", outcome=outcome(payload), can_notify=can_notify)]
    if name == "reply_payload_sending" and event.foreground and not event.shared and payload.get("owner"):
        return [event._replace(kind="notice", can_notify=True)]
    return [event._replace(kind="end")] if name == "session_end" else []


def describe(ctx: Payload) -> Event:
    key, trigger = ctx.get("sessionKey") or "", ctx.get("trigger") or "user"
    reason = background(key) or background((ctx.get("runId") or "").partition(":")[0])
    reason = reason or ("" if trigger in ("user", "manual") else trigger)
    return Event(
        "start",
        "openclaw",
        ctx["sessionId"],
        transcript=database(ctx.get("agentId") or "main"),
        cwd=ctx.get("workspaceDir") or "",
        model=ctx.get("modelId") or "",
        provider=ctx.get("modelProviderId") or "",
        subagent=reason == "subagent",
        background="" if reason == "subagent" else reason,
        shared=not {"group", "channel"}.isdisjoint(key.split(":")[2:]),
    )


def prompt(event: Event, payload: Payload) -> list[Event]:
    """Anyone may write to a chat channel, and OpenClaw says who the owner is only after the prompt is built.

    So a prompt with a sender comes twice: untyped at first, and then typed if it is the owner's.
    """
    ctx, early = payload["ctx"], payload["hook_event_name"] == "before_prompt_build"
    owner = not ctx.get("senderId") if early else is_owner(payload)
    origin = (ctx.get("inputProvenance") or {}).get("kind", "external_user")
    typed = owner and event.foreground and origin == "external_user"
    if not early and not typed:
        return []
    private = not early and not event.shared
    can_notify = typed and (
        private or payload["hook_event_name"] == "command" or bool(payload.get("terminal"))
    )
    turn = event._replace(kind="prompt", prompt=payload["prompt"], typed=typed, can_notify=can_notify)
    return [event, turn] if payload.get("first") else [turn]


def is_owner(payload: Payload) -> bool:
    return bool(payload.get("senderIsOwner")) or "operator.admin" in payload.get("gatewayClientScopes", ())


def outcome(payload: Payload) -> Outcome:
    reason = payload.get("stopReason")
    if reason == "aborted" or "abort" in (payload.get("error") or "").lower():
        return "interrupted"
    if reason == "error" or payload.get("error"):
        return "failed"
    return "completed" if payload.get("success") else "interrupted"


def answer(payload: Payload, replies: Replies) -> Payload:
    if payload["hook_event_name"] == "before_tool_call":
        reason = decision_in(payload["params"]["command"])
        return {"ask": reason} if reason else {}
    return shim_answer(replies)
