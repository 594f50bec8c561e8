"""The MCP server. It names the conversation, calls the tool and renders the result."""

import asyncio
import contextlib
import gc
import json
import os
import time
from importlib.metadata import version
from typing import Any

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from skillgit.errors import BadUsage, SkillgitError
from skillgit.learning import guidance, servers
from skillgit.learning.chat import snapshot
from skillgit.learning.events import CONVERSATION_ARGUMENT, SERVER_NAME, TOOL_NAME
from skillgit.learning.tool import Tool
from skillgit.learning.tool.arguments import SCHEMA
from skillgit.library import locate
from skillgit.library.api import Library
from skillgit.library.store import DISK_ERRORS

TOOL = types.Tool(
    name=TOOL_NAME,
    description=(
        "Read, save and repair the user's skills, and remember facts about the user. "
        "Read: list; search (query); view (name, optional file_path); proposals. "
        "Write: create or edit (name, content: the whole SKILL.md, frontmatter included); "
        "patch (name, find, replace, optional file_path); write_file (name, file_path, content); "
        "remove_file (name, file_path); delete (name); remember (content). "
        "Use or view a skill before you change it, and prefer patch. "
        "To tidy the library, view audit-skills. "
        "Each write is scanned, and is then either applied or left for the user to approve."
    ),
    input_schema=SCHEMA,
    annotations=types.ToolAnnotations(read_only_hint=False, open_world_hint=False),
    _meta={"anthropic/alwaysLoad": True},
)

_QUIET_SECONDS = 0.15


class Service:
    def __init__(self, library: Library, host: str) -> None:
        self._library = library
        self._state = locate.state_dir(library.path)
        self._host = host
        self._started = time.time()
        self._process = f"server-{os.urandom(8).hex()}"
        self._settling: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        server: Server[Any] = Server(
            SERVER_NAME,
            version=version("skillgit"),
            instructions=self._instructions(),
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )
        pulse = asyncio.create_task(self._pulse())
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())
        pulse.cancel()
        self._settle()

    async def _list_tools(self, context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[TOOL])

    async def _call_tool(
        self, context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if self._settling:
            self._settling.cancel()
        # Calls take milliseconds and a `Library` is for one thread, so they run in turn on the event loop.
        result = self._call(params)
        self._settling = asyncio.get_running_loop().call_later(_QUIET_SECONDS, self._settle)
        return result

    def _call(self, params: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = dict(params.arguments or {})
        names = (
            (params.meta or {}).get("sessionId"),
            arguments.pop(CONVERSATION_ARGUMENT, None),
            os.environ.get("CLAUDE_CODE_SESSION_ID") if self._host in ("claude", "") else None,
        )
        conversation = next((name for name in names if name and isinstance(name, str)), self._process)
        try:
            if params.name != TOOL.name:
                raise BadUsage("there is no such tool", f"call {TOOL.name}")
            result = Tool(self._library, conversation).call(arguments)
        except SkillgitError as error:
            return types.CallToolResult(content=[_block({"error": error.as_json()})], is_error=True)
        note = [types.TextContent(type="text", text=result.note)] if result.note else []
        return types.CallToolResult(content=[_block(result.value), *note], is_error=False)

    def _instructions(self) -> str | None:
        try:
            return guidance.instructions(self._state, self._host) or None
        except (SkillgitError, *DISK_ERRORS):  # each call will say what is wrong with the library
            return None

    def _settle(self) -> None:
        """While the model writes its answer, do the work that the hook at the turn's end would have to."""
        servers.pulse(self._state, self._host, self._started)
        with contextlib.suppress(SkillgitError, *DISK_ERRORS):
            snapshot.current(self._state)

    async def _pulse(self) -> None:
        while True:
            servers.pulse(self._state, self._host, self._started)
            await asyncio.sleep(servers.PULSE_SECONDS)


def serve(library: Library, host: str = "") -> None:
    """Answer on stdin and stdout until the host closes them."""
    gc.freeze()  # the modules live as long as the server, so no collection need visit them
    asyncio.run(Service(library, host).run())


def _block(value: object) -> types.TextContent:
    text = json.dumps(value, default=vars, ensure_ascii=False)
    return types.TextContent(type="text", text=text.encode(errors="replace").decode())
