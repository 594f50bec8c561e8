"""OpenClaw."""

import os

BACKGROUND = ("cron", "heartbeat", "hook", "subagent", "skill-workshop-review")


def folder() -> str:
    return os.path.expanduser(os.environ.get("OPENCLAW_STATE_DIR") or "~/.openclaw")


def database(agent: str) -> str:
    return os.path.join(folder(), "agents", agent, "agent", "openclaw-agent.sqlite")


def background(session_key: str) -> str:
    """The kind of unattended work that a key such as `agent:main:cron:42` stands for."""
    segments = session_key.split(":")
    return next((part for part in segments[2 * (segments[0] == "agent") :] if part in BACKGROUND), "")
