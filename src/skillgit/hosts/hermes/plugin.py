"""Written by `skillgit connect`, and removed by `skillgit disconnect`. It only forwards events to skillgit.

It runs in Hermes' interpreter, where skillgit is not installed.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
from importlib import import_module
from typing import Any

SKILLGIT = ["skillgit"]
FIELDS = ("session_id", "model", "platform", "user_message", "tool_name", "args", "status")
OUTCOME = ("completed", "interrupted", "retryable", "retry_count", "max_retries")
sessions: dict[str, dict[str, Any]] = {}


def setting(name: str) -> str:
    """What Hermes knows of the chat that this thread serves."""
    return str(import_module("gateway.session_context").get_session_env(f"HERMES_SESSION_{name}", ""))


def forward(name: str, event: dict[str, Any], **more: Any) -> dict[str, Any]:
    """skillgit's answer, or an empty one if anything goes wrong: a hook must not break the host."""
    try:
        payload = {
            **sessions.get(event.get("session_id", ""), {}),
            **{key: event[key] for key in (*FIELDS, *OUTCOME) if key in event},
            "hook_event_name": name,
            "cwd": os.getcwd(),
            "thread": threading.current_thread().name,
            "session_key": setting("KEY"),
            "terminal": getattr(sys.stderr, "name", "") != os.devnull,
            **more,
        }
        text = json.dumps(payload, default=str).encode()
        done = subprocess.run([*SKILLGIT, "hook", "hermes"], input=text, capture_output=True, timeout=30)
        return dict(json.loads(done.stdout or "{}"))
    except Exception:
        return {}


def show(answer: dict[str, Any]) -> None:
    if "notice" in answer:
        print(answer["notice"], file=sys.stderr)


def pre_llm_call(**event: Any) -> str:
    # Compression gives the conversation a new id, and drops the context that came with its first prompt.
    first = event["session_id"] not in sessions
    sessions[event["session_id"]] = {"platform": event.get("platform"), "model": event.get("model")}
    answer = forward("pre_llm_call", event, first=first)
    show(answer)
    return "\n\n".join(answer[key] for key in ("system", "context") if key in answer)


def pre_tool_call(**event: Any) -> dict[str, Any] | None:
    tool = event["tool_name"]
    if tool == "skill_manage" or (tool == "terminal" and "skill" in str(event["args"].get("command"))):
        return forward("pre_tool_call", event)
    return None


def post_tool_call(**event: Any) -> None:
    if event["tool_name"] == "skill_view":
        forward("post_tool_call", event)


def transform_llm_output(**event: Any) -> str | None:
    notice = forward("transform_llm_output", event).get("notice") if event["platform"] != "cli" else None
    return f"{event['response_text']}\n\n{notice}" if notice else None


def on_session_end(**event: Any) -> None:
    show(forward("on_session_end", event))


def api_request_error(**event: Any) -> None:
    forward("api_request_error", event)


def on_session_finalize(**event: Any) -> None:
    if event.get("session_id") in sessions:
        forward("on_session_finalize", event)
        del sessions[event["session_id"]]


def name_conversation(**event: Any) -> dict[str, Any] | None:
    if event["tool_name"] != "mcp__skillgit__skill_manage":
        return None
    return {"args": {**event["args"], "conversation": event.get("session_id")}}


def learn(focus: str) -> str:
    event = {"session_id": setting("ID"), "user_message": f"/skillgit-learn {focus}"}
    answer = forward("command", event) if event["session_id"] else {}
    return str(answer.get("notice", "Say `skills: learn` instead."))


def ask(_arguments: object) -> None:
    """One request with no tools, fallback model or stored session, for the reviewer."""
    request = json.load(sys.stdin)
    default = import_module("hermes_cli.config").load_config().get("model") or {}
    default = default if isinstance(default, dict) else {"default": default}
    model = request["model"] or default.get("default") or default.get("model")
    # Sessions record every endpoint of the user's own as "custom", which does not say which one.
    provider = request["provider"] if request["provider"] not in ("", "custom") else None
    runtime = import_module("hermes_cli.runtime_provider").resolve_runtime_provider(
        requested=provider, target_model=model
    )
    agent = import_module("run_agent").AIAgent(
        **{
            key: runtime.get(key)
            for key in ("api_key", "base_url", "provider", "api_mode", "credential_pool")
        },
        model=model,
        enabled_toolsets=[],
        max_iterations=1,
        quiet_mode=True,
        skip_context_files=True,
        skip_memory=True,
    )
    result = agent.run_conversation(request["prompt"], system_message=request["system"])
    kept = (
        "final_response",
        "failed",
        "error",
        "model",
        "input_tokens",
        "cache_read_tokens",
        "output_tokens",
    )
    print("\n" + json.dumps({key: result.get(key) for key in kept}, default=str), flush=True)


def register(ctx: Any) -> None:
    turn = (pre_llm_call, pre_tool_call, post_tool_call, api_request_error, transform_llm_output)
    for hook in (*turn, on_session_end, on_session_finalize):
        ctx.register_hook(hook.__name__, hook)
    ctx.register_middleware("tool_request", name_conversation)
    ctx.register_command(
        "skillgit-learn", learn, "Ask skillgit for a proposal from this conversation", "[focus]"
    )
    ctx.register_cli_command("skillgit-ask", "Answer a skillgit review", lambda _parser: None, ask)
