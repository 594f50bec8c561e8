"""A user's machine for the real hosts: a fresh HOME, no network but loopback, and the scripted model."""

import contextlib
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
TOOLS = HERE.parents[1] / ".tools"
MODULES = TOOLS / "coding/node_modules"
PROGRAMS = {
    "claude": MODULES / "@anthropic-ai/claude-code-linux-x64/claude",
    "codex": MODULES / "@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex",
    "opencode": MODULES / "opencode-linux-x64/bin/opencode",
    "openclaw": TOOLS / "openclaw/node_modules/openclaw/openclaw.mjs",
    "hermes": TOOLS / "hermes/bin/hermes",
    "node": Path(shutil.which("node") or "node"),
    "rg": TOOLS / "ripgrep/env/bin/rg",
    "skillgit": Path(sys.executable).with_name("skillgit"),
    "git-skill": Path(sys.executable).with_name("git-skill"),
}
URL = "http://127.0.0.1:8099"
ENVIRONMENT = {
    "LANG": "C.UTF-8",
    "SHELL": "/bin/bash",
    "TERM": "xterm",
    "GIT_CONFIG_NOSYSTEM": "1",
    "ANTHROPIC_BASE_URL": URL,
    "ANTHROPIC_API_KEY": "dummy",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "DISABLE_AUTOUPDATER": "1",
    "MOCK_KEY": "dummy",
    "OPENCODE_DISABLE_MODELS_FETCH": "1",
    "OPENCODE_DISABLE_AUTOUPDATE": "1",
    "OPENCODE_DISABLE_LSP_DOWNLOAD": "1",
    "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
    "npm_config_offline": "true",
}
# As root, a user namespace would only stop Codex from making its own sandbox.
UNSHARE, ENTER = ([], []) if os.geteuid() == 0 else (["-r"], ["-U", "--preserve-credentials"])


class Machine:
    def __init__(self, root):
        self.root = root
        self.home, self.project, self.scripts = root / "user", root / "project", root / "model"
        self.library = self.home / ".skillgit"
        self.serial = itertools.count(1)
        for folder in (self.home, self.project, self.scripts, root / "bin", root / "tmp"):
            folder.mkdir(parents=True)
        for name, program in PROGRAMS.items():
            assert program.exists(), f"{name} is not installed: run tests/hosts/install.sh"
            (root / "bin" / name).symlink_to(program)
        self.environment = ENVIRONMENT | {
            "HOME": str(self.home),
            "PATH": f"{root / 'bin'}:/usr/bin:/bin",
            "TMPDIR": str(root / "tmp"),
        }
        self.reviewer({"say": '{"reason": "routine"}'})
        (self.scripts / "requests.jsonl").touch()
        ip = shutil.which("ip", path=f"{os.environ['PATH']}:/usr/sbin:/sbin")
        serve = [
            "sh",
            "-c",
            '"$0" link set lo up && exec "$@"',
            ip,
            sys.executable,
            HERE / "model.py",
            self.scripts,
        ]
        self.model = subprocess.Popen(["unshare", *UNSHARE, "-n", *serve], stdout=subprocess.PIPE)
        assert self.model.stdout.readline() == b"ready\n"
        self.network = os.readlink(f"/proc/{self.model.pid}/ns/net")
        assert self.network != os.readlink("/proc/self/ns/net")
        self.run("git", "init", "-q")

    def close(self):
        """End the model and whatever else runs in the namespace made for it, such as detached workers."""
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if os.readlink(process / "ns/net") == self.network:
                    os.kill(int(process.name), signal.SIGKILL)
        self.model.communicate()

    def start(self, *command):
        variables = [f"{name}={value}" for name, value in self.environment.items()]
        inside = ["nsenter", "-t", str(self.model.pid), "-n", *ENTER, "env", "-i", *variables, *command]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(inside, cwd=self.project, text=True, **pipes)

    def run(self, *command, check=True):
        process = self.start(*command)
        output, _ = process.communicate(timeout=300)
        assert not check or process.returncode == 0, output
        return output

    def skillgit(self, *arguments):
        return json.loads(self.run("skillgit", *arguments, "--json"))

    def write(self, path, content):
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content, indent=2) + "\n")

    def script(self, steps):
        """Returns the words that make the model play these steps."""
        name = f"s{next(self.serial)}"
        (self.scripts / f"{name}.json").write_text(json.dumps(steps))
        return f"[script {name}]"

    def reviewer(self, step, when="You look after a library of skills"):
        (self.scripts / "reviewer.json").write_text(json.dumps({**step, "when": when}))

    def requests(self):
        lines = (self.scripts / "requests.jsonl").read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def wait(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, "waited too long"
            time.sleep(0.5)
        return result
