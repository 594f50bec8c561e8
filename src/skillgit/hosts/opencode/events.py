"""The events that plugin.js forwards from opencode."""

from skillgit.hosts.opencode import database
from skillgit.hosts.protocol import Payload, Replies, shim_answer
from skillgit.learning.events import Event, Outcome


def outcome(error: str | None) -> Outcome:
    return "interrupted" if error == "MessageAbortedError" else "failed" if error else "completed"


def events(payload: Payload) -> list[Event]:
    name, model = payload["hook_event_name"], payload.get("model") or {}
    event = Event(
        "start",
        "opencode",
        payload["sessionID"],
        transcript=database(),
        cwd=payload.get("directory") or "",
        model=model.get("modelID") or "",
        provider=model.get("providerID") or "",
        subagent=bool(payload.get("parentID")),
    )
    if name == "chat.message":
        return [*([event] if payload.get("first") else []), *prompt(event, payload)]
    if name == "tool.execute.after":
        skill = payload["metadata"]
        return [event._replace(kind="skill", skill=skill["name"], skill_path=skill.get("dir") or "")]
    if name == "session.idle":
        return [
            event._replace(kind="stop", outcome=outcome(payload.get("error")), can_notify=event.foreground)
        ]
    if name == "exit":
        return [event._replace(kind="stop", outcome="interrupted")]
    return []


def prompt(event: Event, payload: Payload) -> list[Event]:
    """Attached files and the host's own words are synthetic parts. A command's body is not what was typed."""
    texts = [part["text"] for part in payload["parts"] if not part.get("synthetic")]
    text, skills = "\n".join(texts), []
    if command := payload.get("command"):
        text = f"/{command['command']} {command.get('arguments') or ''}"
        skills = [event._replace(kind="skill", skill=command["command"])]
    elif len(text) > 1 and text[0] == text[-1] == '"':  # `opencode run` quotes an argument that has spaces
        text = text[1:-1]
    typed = event.foreground and bool(texts)
    return [event._replace(kind="prompt", prompt=text, typed=typed, can_notify=event.foreground), *skills]


def answer(payload: Payload, replies: Replies) -> Payload:
    return shim_answer(replies)
