"""The real server process, over stdio."""

import asyncio
import json
import os
import sys
import time

import jsonschema
import mcp

from skillgit.learning import servers
from tests.helpers import UNSAFE
from tests.learning.agents import Chat, creation
from tests.mcp.client import Client

REPAIR = {"name": "deploy", "find": "8080", "replace": "9090"}


def test_the_official_client_saves_a_first_skill(target):
    async def converse():
        command = mcp.StdioServerParameters(
            command=sys.executable, args=["-m", "skillgit", "mcp"], env=dict(os.environ)
        )
        async with (
            mcp.stdio_client(command, sys.__stderr__) as streams,
            mcp.ClientSession(*streams) as session,
        ):
            greeting = await session.initialize()
            calls = ({"action": "create", **creation(extra=extra)} for extra in (UNSAFE, ""))
            return (
                greeting,
                await session.list_tools(),
                [await session.call_tool("skill_manage", c) for c in calls],
            )

    greeting, offered, (refused, saved) = asyncio.run(converse())
    [tool] = offered.tools
    assert "five or more tool calls" in greeting.instructions and tool.meta == {"anthropic/alwaysLoad": True}
    jsonschema.validate({"action": "patch", "conversation": "one", **REPAIR}, tool.input_schema)
    assert refused.is_error and json.loads(refused.content[0].text)["error"]["findings"][0]["line"]
    assert not saved.is_error and json.loads(saved.content[0].text)["state"] == "applied"
    assert (target / "backup/SKILL.md").read_text() == creation()["content"]


def test_receipts_follow_the_conversation_that_the_host_names(library):
    Chat(library, "loaded").send("skill", skill="deploy")
    with Client(library.path, "--host", "claude", env={"CLAUDE_CODE_SESSION_ID": "loaded"}) as client:
        assert client.call("patch", conversation="cleared", **REPAIR)["error"]["code"] == "no-receipt"
        assert "error" in client.call("patch", {"sessionId": "other"}, conversation="loaded", **REPAIR)
        assert client.call("patch", **REPAIR)["state"] == "pending"
        assert servers.was_running(library.store.state, "claude", "any", time.time(), time.time())
    assert not servers.was_running(library.store.state, "codex", "any", time.time(), time.time())
    assert not servers.was_running(library.store.state, "claude", "any", time.time() + 60, time.time() + 61)


def test_without_a_name_a_process_is_a_conversation_and_sees_others_changes(library):
    library.config("mode", "off")
    with Client() as first, Client() as second:
        assert "instructions" not in first.greeting
        assert first.call("create", **creation())["error"]["code"] == "mode-off"
        library.config("mode", "auto")
        library.propose_patch("deploy", "the team", "everyone", approve=True)
        assert "everyone" in first.call("view", name="deploy")["content"]
        assert second.call("patch", **REPAIR)["error"]["code"] == "no-receipt"
        assert first.call("patch", **REPAIR)["id"] == second.call("proposals")[0]["id"]
