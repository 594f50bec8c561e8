"""Hooks beside `python -c "import click"`, and `skill_manage` over MCP beside Hermes' own tool.

    python -m tests.bench.agents [SIZE...]

Hermes is taken from .tools/hermes, where `make test-hosts` installs it. Its functions are timed inside its
own process, while our times include the round trip over stdio.
"""

import itertools
import json
import os
import random
import subprocess
import sys
import time

from skillgit import Library
from skillgit.learning.tool import Tool
from tests.bench.harness import (
    SKILLGIT,
    TOOLS,
    build_library,
    medians,
    print_table,
    run,
    scratch_home,
    timed,
)
from tests.helpers import skill_text
from tests.mcp.client import Client

HERMES = TOOLS / "hermes/bin/python"
HERMES_LOOP = """
import json, sys, time
from tools.skill_manager_tool import skill_manage
from tools.skills_tool import skill_view
for line in sys.stdin:
    arguments = json.loads(line)
    start = time.perf_counter()
    result = (skill_manage if "action" in arguments else skill_view)(**arguments)
    seconds = time.perf_counter() - start
    assert json.loads(result)["success"], result
    print(seconds, flush=True)
"""
REPEATS = 21
TRANSCRIPT_BYTES = 100_000_000


def new_skill(number):
    """A name and about 5 KB of text that resemble no other skill's."""
    rng = random.Random(f"new {number}")
    words = ["".join(rng.choices("abdefgiklmnoprstuvz", k=7)) for _ in range(600)]
    name = f"{words[0]}-{words[1]}"
    lines = (" ".join(words[at : at + 12]) + ".\n" for at in range(0, 600, 12))
    return {"name": name, "content": skill_text(name, f"Counter 0.\n\n{''.join(lines)}", " ".join(words[:9]))}


def tool_rows(folder, size):
    library, numbers, rng = folder / "library", itertools.count(), random.Random(size)
    names = iter([f"skill-{number:05}" for number in rng.sample(range(size), size)])
    (folder / "hermes").mkdir()
    (folder / "source").rename(folder / "hermes/skills")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    env = os.environ | {"HERMES_HOME": str(folder / "hermes")}
    with subprocess.Popen([HERMES, "-c", HERMES_LOOP], env=env, **pipes) as peer, Client(library) as client:
        created = []

        def theirs(**arguments):
            peer.stdin.write(json.dumps(arguments) + "\n")
            return float(peer.stdout.readline())

        def ours(state, action, **arguments):
            time.sleep(0.25)  # a model takes longer than this between calls, and the server tidies up in it
            results = []
            seconds = timed(lambda: results.append(client.call(action, **arguments)))
            assert "error" not in results[0] and results[0].get("state") == state, results
            return seconds

        def our_patch(state, name):
            client.call("view", name=name)
            return ours(state, "patch", name=name, find="Counter 0.", replace="Counter 1.")

        def our_create(state):
            created.append(skill := new_skill(next(numbers)))
            return ours(state, "create", **skill)

        def their_patch():
            return theirs(action="patch", name=next(names), old_string="Counter 0.", new_string="Counter 1.")

        def their_create():
            return theirs(action="create", **new_skill(next(numbers)))

        def row(title, goal, mine, other):
            us, them = medians(mine, other, repeats=REPEATS)
            return f"{size:,}", title, f"{us * 1000:.1f}", f"{them * 1000:.1f}", f"{them / us:.1f}", goal

        def view():
            return ours(None, "view", name=next(names))

        applied_goal = 1 if size < 10_000 else 2
        yield row("view", 10, view, lambda: theirs(name=next(names)))
        yield row("create, applied", applied_goal, lambda: our_create("applied"), their_create)
        yield row(
            "patch, applied", applied_goal, lambda: our_patch("applied", created.pop()["name"]), their_patch
        )
        yield row("patch, pending", 2, lambda: our_patch("pending", next(names)), their_patch)
        Library(library).config("mode", "propose")
        yield row("create, pending", 2, lambda: our_create("pending"), their_create)


def hook_rows(folder, size):
    library, transcript = folder / "library", folder / "transcript.jsonl"
    with open(transcript, "wb") as file:
        file.truncate(TRANSCRIPT_BYTES)
    opened, numbers = Library(library), itertools.count(1000)
    opened.config("max_pending", 500)
    opened.remember("Deploys go through the staging cluster first.", approve=True)

    def hook(host, event, **fields):
        payload = {"hook_event_name": event, "session_id": "bench", "transcript_path": str(transcript)}
        done = run([SKILLGIT, "-C", library, "hook", host], stdin=json.dumps(payload | fields).encode())
        wait_for_worker(library)
        return done

    def stop_with_news():
        with Client(library) as client:
            client.call("remember", content=f"Build {next(numbers)} is the one to keep.")
        done = hook("claude", "Stop")
        assert "skills: all" in done.output
        return done

    def stop_after_another_writer():
        Tool(opened).call({"action": "remember", "content": f"Build {next(numbers)} is the one to keep."})
        return hook("claude", "Stop")

    cases = {
        "start, Claude Code": lambda: hook("claude", "SessionStart"),
        "start, Codex": lambda: hook("codex", "SessionStart"),
        "prompt": lambda: hook("claude", "UserPromptSubmit", prompt="Deploy the service."),
        "skill loaded": lambda: hook(
            "claude", "PostToolUse", tool_name="Skill", tool_input={"skill": "skill-00001"}
        ),
        "stop": lambda: hook("claude", "Stop"),
        "stop, listing the agent's new proposal": stop_with_news,
        "stop, listing a proposal made elsewhere": stop_after_another_writer,
    }
    for title, case in cases.items():
        us, floor = medians(lambda case=case: case().seconds, import_click, repeats=9)
        yield f"{size:,}", title, f"{us * 1000:.0f}", f"{floor * 1000:.0f}", f"{us / floor:.2f}", 1.5
    assert not (library / ".git/skillgit/hooks.log").exists()


def import_click():
    return run([sys.executable, "-c", "import click"]).seconds


def wait_for_worker(library):
    """A hook's detached worker would slow whatever is timed next."""
    while subprocess.run(["pgrep", "-f", f"{library} upkeep"], stdout=subprocess.DEVNULL).returncode == 0:
        time.sleep(0.05)


def main(sizes):
    tools, hooks = [], []
    for size in sizes:
        with scratch_home() as home:
            Library(build_library(home, size)).config("review.quiet_seconds", 0)
            tools += tool_rows(home, size) if HERMES.exists() else []
            hooks += hook_rows(home, size)
    header = ["Skills", "Action", "skillgit, ms", "Hermes, ms", "Times faster", "Goal"]
    print_table(
        "The agent's tool" if tools else f"The agent's tool: skipped, with no {HERMES}", header, tools
    )
    print_table("Hooks", ["Skills", "Event", "Hook, ms", "import click, ms", "Ratio", "Goal"], hooks)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1000, 10_000])
