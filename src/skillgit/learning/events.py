"""What a host tells skillgit while a conversation runs, and what skillgit answers.

Every hook imports this, so the values are named tuples: `dataclasses` would cost a fifth of a hook's time.
"""

from typing import Literal, NamedTuple

Kind = Literal["start", "prompt", "skill", "stop", "end", "notice"]
"""
start   A conversation begins. It repeats after a resume, a compaction or a restart of the host, each of
        which loses the earlier context, so every `start` needs the whole answer.
prompt  A turn begins.
skill   The host loaded a skill, for the model or because the user named it. It may not be one of ours.
stop    A turn ended. The transcript may lag behind by a moment. Codex sends none after a provider error.
end     The host closed the conversation. Not every host says so. It can stand in for a `stop`: a headless
        Claude Code that is interrupted sends only this.
notice  Nothing happened, but the host is about to send the user a reply and can add `Reply.notice` to it.
"""

Outcome = Literal["completed", "interrupted", "failed", "unknown"]
"""How a turn ended. `failed` is a provider or prompt error; `unknown` is still running, or died."""

REVIEWER_VARIABLE = "SKILLGIT_REVIEWER"
"""Set in a reviewer's environment. Hooks that inherit it do nothing, so a review never starts another."""

CONVERSATION_ARGUMENT = "conversation"
"""The `skill_manage` argument in which a host's hook names the conversation, over whatever the model wrote.

The server takes `_meta.sessionId` (Codex), else this, else `CLAUDE_CODE_SESSION_ID`, else its own process.
"""

TITLES = {
    "claude": "Claude Code",
    "codex": "Codex",
    "opencode": "opencode",
    "openclaw": "OpenClaw",
    "hermes": "Hermes",
}
"""Each host's name, which is also its program's, and its title."""

TOOL_NAME = "skill_manage"

SERVER_NAME = "skillgit"
"""The MCP server's name in every host's config. Its command is `skillgit -C LIBRARY mcp --host HOST`."""

MAX_CONTEXT = 8000
"""Characters of `Reply.context` that every host passes on whole."""


class Event(NamedTuple):
    """One thing that happened in a conversation. Text that the host did not give is empty."""

    kind: Kind
    host: str
    conversation: str
    """The host's own id. It is outside text: never use it as a file name as it is."""

    transcript: str = ""
    """The file or database for `turns.Conversation`. It may not exist before the first `stop`."""

    cwd: str = ""
    model: str = ""
    provider: str = ""

    subagent: bool = False
    """From a subagent. Claude Code and Codex give it the parent's `conversation`; the others, its own."""

    background: str = ""
    """Why no person is in this conversation (cron, heartbeat, memory, overflow, hook, review), else empty."""

    shared: bool = False
    """Other people are in this conversation, as in a group chat, so the user's facts stay out of it."""

    can_notify: bool = False
    """The user will see `Reply.notice`. When false, keep what there is to say for a later event."""

    headless: bool = False
    """A scripted run (`claude -p`, `codex exec`), whose notices may go unread. A list shown here can be
    answered here, but it and any announcement are still news to the next interactive conversation."""

    prompt: str = ""
    """For `prompt`: its text."""

    typed: bool = False
    """For `prompt`: the user wrote it, and not the model, a subagent, a schedule or the host."""

    skill: str = ""
    """For `skill`: its name."""

    skill_path: str = ""
    """For `skill`: the folder it was loaded from, where the host says."""

    outcome: Outcome = "unknown"
    """For `stop`."""

    busy: bool = False
    """For `stop`: subagents or background tasks of this conversation are still running."""

    @property
    def foreground(self) -> bool:
        return not self.subagent and not self.background


class Reply(NamedTuple):
    """The answer to an event."""

    context: str = ""
    """For the model. Delivered for `start` (it lasts the conversation) and `prompt` (at least that turn)."""

    notice: str = ""
    """For the user, as plain text. Delivered where `Event.can_notify` is true."""
