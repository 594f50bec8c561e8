"""Records each real host's hook calls and transcripts into recorded/, for the default test run to replay.

Run `python -m tests.hosts.record [HOST...]` after changing a pin or a plugin. Vendors' prompts, long texts
and this machine's paths are left out.
"""

import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from skillgit.hosts.openclaw.session import unpack
from tests.helpers import skill_text
from tests.hosts.drivers import DRIVERS, say
from tests.hosts.machine import HERE, Machine

TEE = """
import io, os, sys
if sys.orig_argv[-2:-1] == ["hook"]:
    data = sys.stdin.buffer.read()
    with open(os.path.expanduser("~/hooks.jsonl"), "ab") as log:
        log.write(data.strip() + b"\\n")
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))
"""
FILES = {"claude": ".claude/projects/*/**/*.jsonl", "codex": ".codex/sessions/**/*.jsonl"}
DATABASES = {
    "opencode": {
        ".local/share/opencode/opencode.db": {
            "session": "id, parent_id, time_updated",
            "message": "id, session_id, time_created, data",
            "part": "id, message_id, data",
        }
    },
    "openclaw": {
        ".openclaw/agents/main/agent/openclaw-agent.sqlite": {
            "session_windows": "session_id, session_key, updated_at",
            "transcript_events": "session_id, seq, event_json, event_zstd",
        }
    },
    "hermes": {
        ".hermes/state.db": {
            "sessions": "id, source, model, billing_provider",
            "messages": "id, session_id, role, content, tool_calls, tool_call_id, finish_reason, "
            "timestamp, active",
        }
    },
}
KEPT_RECORDS = ("user", "assistant", "api-request-route", "session_meta", "event_msg", "token_usage_record")
DROPPED_KEYS = (
    "base_instructions",
    "toolUseResult",
    "thread_settings",
    "responseHeaders",
    "rate_limits",
    "usage",
)


def stripped(value, root):
    if isinstance(value, dict):
        return {key: stripped(item, root) for key, item in value.items() if key not in DROPPED_KEYS}
    if isinstance(value, list | tuple):
        return [stripped(item, root) for item in value]
    if isinstance(value, bytes):
        return {"zstd": stripped(unpack(value).decode(), root)}
    if not isinstance(value, str):
        return value
    if re.match(r'\[?\{\s*"', value):
        try:
            return json.dumps(stripped(json.loads(value), root))
        except ValueError:
            pass
    value = value.replace(f"{root}/user", "$HOME").replace(str(root), "/scratch")
    value = value.replace(re.sub(r"\W|_", "-", str(root)), "-scratch")
    return value if len(value) < 90 or value.startswith("$HOME") else f"{value[:20]}..."


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def record(host, machine):
    driver, home = DRIVERS[host](machine), machine.home
    machine.write("python/sitecustomize.py", TEE)
    machine.write("deploy.md", skill_text())
    machine.environment["PYTHONPATH"] = str(home / "python")
    machine.skillgit("propose", "create", "deploy", "--file", str(home / "deploy.md"), "--approve")
    machine.skillgit("config", "mode", "off")
    machine.skillgit("connect", host)
    driver.consent()
    scenes = {
        "completed": lambda: driver.chat(
            "Deploy.", driver.load("deploy"), *driver.work(3, say("It is live."))
        ),
        "failed": lambda: driver.chat("Deploy.", *driver.work(2, {"error": 400})),
        "interrupted": lambda: driver.chat("Deploy.", *driver.work(2, {"hang": 60})),
        "delegated": lambda: driver.delegating(2),
    }
    hooks, files, databases = {}, {}, {}
    for name, play in scenes.items():
        play()
        hooks[name] = read_lines(home / "hooks.jsonl")
        (home / "hooks.jsonl").unlink()
    for path in home.glob(FILES.get(host, "none")):
        kept = [one for one in read_lines(path) if one["type"] in KEPT_RECORDS]
        name = stripped(str(path), machine.root).removeprefix("$HOME/")
        files[name] = [one for one in kept if one.get("payload", {}).get("type") != "token_count"]
    for path, tables in DATABASES.get(host, {}).items():
        with closing(sqlite3.connect(home / path)) as database:
            databases[path] = {
                f"{table}({columns})": database.execute(f"SELECT {columns} FROM {table}").fetchall()
                for table, columns in tables.items()
            }
    recording = stripped({"hooks": hooks, "files": files, "databases": databases}, machine.root)
    text = json.dumps(recording, separators=(",", ":")).replace("],[", "],\n[").replace("},{", "},\n{")
    (HERE / "recorded" / f"{host}.json").write_text(f"{text}\n")


if __name__ == "__main__":
    for host in sys.argv[1:] or DRIVERS:
        with tempfile.TemporaryDirectory() as folder:
            machine = Machine(Path(folder).resolve())
            try:
                record(host, machine)
            finally:
                machine.close()
