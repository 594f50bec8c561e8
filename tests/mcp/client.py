"""A bare MCP client: JSON lines to and from a real `skillgit mcp` process."""

import itertools
import json
import os
import subprocess
import sys


class Client:
    def __init__(self, library=None, *options, env=None):
        command = [sys.executable, "-m", "skillgit", *(["-C", str(library)] if library else []), "mcp"]
        self.process = subprocess.Popen(
            [*command, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | (env or {})
        )
        self._ids = itertools.count()
        about = {"name": "test", "version": "1"}
        self.greeting = self.ask(
            "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=about
        )
        self.send(method="notifications/initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=60)

    def send(self, **message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def ask(self, method, **params):
        self.send(id=next(self._ids), method=method, params=params)
        return json.loads(self.process.stdout.readline())["result"]

    def call(self, action, meta=None, **arguments):
        """The first block of the result, parsed. It has the key `error` exactly when the call failed."""
        params = {"name": "skill_manage", "arguments": {"action": action, **arguments}}
        result = self.ask("tools/call", **params, **({"_meta": meta} if meta else {}))
        value = json.loads(result["content"][0]["text"])
        assert result["isError"] == ("error" in value)
        return value
