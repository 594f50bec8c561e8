"""How to set up and talk to each real host, and what its tools are called."""

import json
import signal
import sys
import threading
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from tests.hosts.machine import URL


@dataclass
class Chat:
    shown: str
    """What the host printed for the user."""
    requests: list

    @property
    def sent(self):
        """The last request to the model, which holds the whole conversation."""
        return json.dumps(self.requests[-1]["body"]) if self.requests else ""


def say(text="Done."):
    return {"say": text}


def call(tool, **arguments):
    return {"call": tool, "args": arguments}


class Driver:
    model, provider = "m1", "mock"

    def __init__(self, machine):
        self.machine = machine
        self.configure()

    def consent(self):
        """The steps that `connect` leaves to the user."""

    def serving(self):
        """Runs the host's server, if it needs one for subagents."""
        return nullcontext()

    def delegating(self, iterations):
        """A short turn that hands a long one to a subagent, and waits until that is done."""
        machine, done = self.machine, self.machine.project / "done"
        steps = self.work(iterations)
        task = machine.script(steps)

        def finished():
            return sum(f" {request['script']}]" in task for request in machine.requests()) >= len(steps)

        watcher = threading.Thread(target=lambda: (machine.wait(finished), done.touch()))
        watcher.start()
        wait = self.shell("for n in $(seq 9); do sleep 1; [ -e done ] && break; done; sleep 1")
        with self.serving():
            self.chat("Hand this over.", self.delegate(f"Deploy. {task}"), wait, wait, say())
            watcher.join()
        assert done.exists()

    def chat(self, prompt, *steps, resume=False):
        """One turn. If the model hangs, the user interrupts it."""
        machine = self.machine
        before = len(machine.requests())
        if steps:
            prompt += " " + machine.script(steps)
        process = machine.start(*self.command(prompt, resume))
        if any("hang" in step for step in steps):
            machine.wait(lambda: any(request["hangs"] for request in machine.requests()[before:]))
            process.send_signal(signal.SIGINT)
        shown, _ = process.communicate(timeout=300)
        requests = [request for request in machine.requests()[before:] if request["script"] != "reviewer"]
        return Chat(shown, [request for request in requests if request["script"]] or requests)

    def work(self, iterations, last=None):
        """The steps of a turn of so many iterations, with one failure and its recovery."""
        commands = ["ls missing-folder", *(f"echo step-{n}" for n in range(2, iterations))]
        return [*map(self.shell, commands), last or say()]


class Claude(Driver):
    name, model, provider = "claude", "claude-sonnet-4-6", "anthropic"

    def configure(self):
        self.machine.write(".claude/settings.json", {"model": self.model, "permissions": {"allow": ["Bash"]}})

    def command(self, prompt, resume):
        return [
            "claude",
            "-p",
            prompt,
            "--output-format",
            "stream-json",
            "--verbose",
            *["--continue"] * resume,
        ]

    def shell(self, command):
        return call("Bash", command=command)

    def manage(self, **arguments):
        return call("mcp__skillgit__skill_manage", **arguments)

    def load(self, skill):
        return call("Skill", skill=skill)

    def delegate(self, prompt):
        return call("Agent", description="Help", prompt=prompt, subagent_type="general-purpose")


class Codex(Driver):
    name = "codex"

    def configure(self):
        self.machine.write(
            ".codex/config.toml",
            f'model = "{self.model}"\nmodel_provider = "mock"\n\n'
            "[features]\nplugins = false\napps = false\n\n[analytics]\nenabled = false\n\n"
            f'[model_providers.mock]\nname = "mock"\nbase_url = "{URL}/v1"\nenv_key = "MOCK_KEY"\n'
            'wire_api = "responses"\n',
        )

    def consent(self):
        """What Codex writes when the user trusts the hooks in its review screen."""
        code = "import json, skillgit.hosts.codex.setup as setup; print(json.dumps(setup.our_hooks()))"
        hooks = json.loads(self.machine.run(sys.executable, "-c", code))
        with (self.machine.home / ".codex/config.toml").open("a") as config:
            for hook in hooks:
                config.write(f'\n[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"\n')

    def command(self, prompt, resume):
        return ["codex", "exec", *["resume", "--last"] * resume, prompt]

    def shell(self, command):
        return call("exec_command", cmd=command)

    def manage(self, **arguments):
        return call("skill_manage", **arguments) | {"namespace": "mcp__skillgit"}

    def load(self, skill):
        return self.shell(f"cat {self.machine.home}/.agents/skills/{skill}/SKILL.md")

    def delegate(self, prompt):
        return call("spawn_agent", message=prompt) | {"namespace": "multi_agent_v1"}


class CodexInCodeMode(Codex):
    model = "gpt-6.2-sol"

    def shell(self, command):
        return {"code": f"text(await tools.exec_command({json.dumps({'cmd': command})}))"}

    def manage(self, **arguments):
        return {"code": f"text(await tools.mcp__skillgit__skill_manage({json.dumps(arguments)}))"}


class Opencode(Driver):
    name = "opencode"

    def configure(self):
        options = {"baseURL": f"{URL}/v1", "apiKey": "dummy"}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"m1": {}}}
        self.machine.write(
            ".config/opencode/opencode.json", {"model": "mock/m1", "provider": {"mock": provider}}
        )

    def command(self, prompt, resume):
        return ["opencode", "run", *["--continue"] * resume, *prompt.split()]

    def shell(self, command):
        return call("bash", command=command, description="Run")

    def manage(self, **arguments):
        return call("skillgit_skill_manage", **arguments)

    def load(self, skill):
        return call("skill", name=skill)

    def delegate(self, prompt):
        return call("task", description="Help", prompt=prompt, subagent_type="general")


class OpenClaw(Driver):
    name = "openclaw"
    session, gateway = 0, None

    def configure(self):
        model = {"id": "m1", "name": "m1", "contextWindow": 200000, "maxTokens": 8000}
        provider = {"baseUrl": f"{URL}/v1", "apiKey": "dummy", "api": "openai-completions", "models": [model]}
        config = {
            "models": {"providers": {"mock": provider}, "catalogRefresh": {"enabled": False}},
            "agents": {"defaults": {"model": {"primary": "mock/m1"}}},
            "gateway": {"mode": "local", "auth": {"mode": "token", "token": "dummy"}},
            "update": {"checkOnStart": False},
            "discovery": {"mdns": {"mode": "off"}},
        }
        self.machine.write(".openclaw/openclaw.json", config)

    def command(self, prompt, resume):
        self.session += not resume
        key, local = f"agent:main:chat{self.session}", [] if self.gateway else ["--local"]
        return ["openclaw", "agent", *local, "--session-key", key, "--message", prompt]

    @contextmanager
    def serving(self):
        log = self.machine.root / "gateway.log"
        log.write_text("")
        self.gateway = self.machine.start("sh", "-c", 'exec openclaw gateway run >"$0" 2>&1', log)
        try:
            self.machine.wait(lambda: "startup outcomes" in log.read_text())
            yield
        finally:
            self.gateway.terminate()
            self.gateway.communicate()
            self.gateway = None

    def shell(self, command):
        return call("exec", command=command)

    def manage(self, **arguments):
        return call("tool_call", id="skillgit__skill_manage", args=arguments)

    def load(self, skill):
        return call("read", path=f"{self.machine.home}/.agents/skills/{skill}/SKILL.md")

    def delegate(self, prompt):
        return call("tool_call", id="sessions_spawn", args={"task": prompt})


class Hermes(Driver):
    name, provider = "hermes", "custom"

    def configure(self):
        model = f"  default: m1\n  provider: custom\n  base_url: {URL}/v1\n  api_key: dummy\n"
        self.machine.write(
            ".hermes/config.yaml",
            f"model:\n{model}  context_length: 200000\nsecurity:\n  tirith_enabled: false\n"
            "approvals:\n  timeout: 2\n",
        )

    def command(self, prompt, resume):
        return ["hermes", "chat", "-q", prompt, *["--continue"] * resume]

    def shell(self, command):
        return call("terminal", command=command)

    def manage(self, **arguments):
        return call("mcp__skillgit__skill_manage", **arguments)

    def load(self, skill):
        return call("skill_view", name=skill)

    def delegate(self, prompt):
        return call("delegate_task", goal=prompt)


DRIVERS = {driver.name: driver for driver in (Claude, Codex, Opencode, OpenClaw, Hermes)}
