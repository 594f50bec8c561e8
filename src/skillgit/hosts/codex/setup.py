"""What `connect` changes for Codex."""

import json
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from skillgit.hosts.codex import folder
from skillgit.hosts.hook import LEARN_COMMAND
from skillgit.hosts.plan import (
    LEARN_TEXT,
    SHELL_RULES,
    SIGNATURE,
    Edit,
    Plan,
    Problem,
    command_hook,
    own_file,
    server,
    server_wait,
    shared_target,
)
from skillgit.hosts.protocol import DECIDING
from skillgit.hosts.transcript import Record, parse
from skillgit.learning.events import MAX_CONTEXT, SERVER_NAME, TOOL_NAME

MARK = f"# {SIGNATURE}, and removed by `skillgit disconnect`.\n"
TRUST = "start `codex` and trust skillgit's hooks when it offers to review them (or type /hooks)"


def plan(library: str) -> Plan:
    home = Path(folder())
    hooks, learn = home / "hooks.json", home / "skills" / LEARN_COMMAND
    # Unapproved, the tool is cancelled in `codex exec`. Each of its writes passes the gate.
    entry = {**server(library, "codex"), "tools": {TOOL_NAME: {"approval_mode": "approve"}}}
    purpose = f"the ${LEARN_COMMAND} command"
    edits = [
        Edit("key", home / "config.toml", ("mcp_servers", SERVER_NAME), entry, "the MCP server"),
        server_wait(home / "config.toml", "mcp_optional_startup_grace_ms", 5000),
        command_hook(hooks, library, "codex", "SessionStart", additionalContextLimit=MAX_CONTEXT),
        command_hook(hooks, library, "codex", "UserPromptSubmit", additionalContextLimit=MAX_CONTEXT),
        command_hook(hooks, library, "codex", "PostToolUse", "Bash"),
        command_hook(hooks, library, "codex", "Stop"),
        command_hook(hooks, library, "codex", "Interrupt", timeout=3),
        command_hook(hooks, library, "codex", "SessionEnd", timeout=3),
        own_file(home / "rules/skillgit.rules", rules(), SHELL_RULES),
        own_file(learn / "SKILL.md", LEARN_TEXT, purpose),
        own_file(
            learn / "agents/openai.yaml", f"{MARK}policy:\n  allow_implicit_invocation: false\n", purpose
        ),
    ]
    return Plan(edits, shared_target(), (f"Codex skips hooks until you agree to them: {TRUST}.",))


def rules() -> str:
    """Rules match only a command's first words, so a form that could hide a decision later asks too."""
    verbs = [word for word in DECIDING if not word.startswith("-")]
    programs = ["skillgit", "git-skill", str(Path(sys.executable).with_name("skillgit"))]
    patterns = [
        [programs, [*verbs, "propose", "import", "-C"]],
        ["git", "skill"],
        [["python", "python3", sys.executable], "-m", "skillgit"],
        [["python", "python3", sys.executable], "-P", "-m", "skillgit"],
    ]
    reason = 'justification="Only you decide what goes into your skill library"'
    lines = (
        f'prefix_rule(pattern={json.dumps(p, ensure_ascii=False)}, decision="prompt", {reason})\n'
        for p in patterns
    )
    return MARK + "".join(lines)


def problems() -> Iterator[Problem]:
    if not shutil.which("codex"):
        return
    hooks = our_hooks()
    if not hooks:
        yield Problem("it lists none of skillgit's hooks", "check `features.hooks` in its config.toml")
    elif any(hook["trustStatus"] not in ("trusted", "managed") or not hook["enabled"] for hook in hooks):
        yield Problem("its hooks are not trusted or not enabled, so they do not run", TRUST)


def our_hooks() -> list[Record]:
    """Codex's own view of our hooks, from its app server."""
    requests = [
        {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "skillgit", "version": "1"}}},
        {"method": "initialized"},
        {"id": 2, "method": "hooks/list", "params": {}},
    ]
    pipe, reply = subprocess.PIPE, Record()
    with (
        suppress(OSError),
        subprocess.Popen(
            ["codex", "app-server"], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        ) as process,
    ):
        assert process.stdin and process.stdout
        watchdog = threading.Timer(15, process.terminate)
        watchdog.start()
        try:
            process.stdin.write("".join(f"{json.dumps(request)}\n" for request in requests).encode())
            process.stdin.flush()
            reply = next((reply for reply in map(parse, process.stdout) if reply.get("id") == 2), {})
        finally:
            watchdog.cancel()
            process.terminate()
    listed = [hook for entry in reply.get("result", {}).get("data", ()) for hook in entry["hooks"]]
    return [hook for hook in listed if " -m skillgit " in (hook.get("command") or "")]
