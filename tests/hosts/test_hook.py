"""`skillgit hook HOST`, fed with recorded calls, on a real library."""

import json
import subprocess
import sys

import pytest

from skillgit.learning import worker
from skillgit.learning.events import TITLES
from skillgit.learning.tool import Tool
from tests.helpers import skill_text
from tests.hosts.replay import restore

each_host = pytest.mark.parametrize("host", TITLES)


@pytest.fixture
def send(cli, library, monkeypatch):
    monkeypatch.setattr(worker, "spawn", lambda state: None)  # it would outlive the test

    def call(host, payload):
        result = cli("-C", library.path, "hook", host, stdin=json.dumps(payload))
        assert result.code == 0
        assert not (library.path / ".git/skillgit/hooks.log").exists()
        return result.out

    return call


@each_host
def test_a_recorded_conversation_gets_guidance_and_a_list_and_can_answer_it(library, home, send, host):
    library.remember("The staging host is called pelican.", approve=True)
    library.config("mode", "propose")
    Tool(library).call(
        {"action": "create", "name": "sign", "content": skill_text("sign", "Sign it.\n", "Sign.")}
    )
    calls = restore(host, home)["completed"]
    answers = "".join(send(host, call) for call in calls)
    assert "five or more tool calls" in answers and "pelican" in answers
    assert answers.count("skills: none") == 1
    prompt = next(json.dumps(call) for call in calls if "Deploy. [script s1]" in json.dumps(call))
    send(host, json.loads(prompt.replace("Deploy. [script s1]", "skills: all")))
    assert [skill.name for skill in library.list()] == ["deploy", "sign"]


@pytest.mark.parametrize("stdin", [b"", b"not json", b"[]", b'{"hook_event_name": "Stop"}', b"\xff"])
def test_bad_input_is_logged_and_the_turn_goes_on(empty_library, cli, stdin):
    result = cli("hook", "claude", stdin=stdin)
    assert (result.code, result.out, result.err) == (0, "", "")
    assert "claude: hook failed" in (empty_library.path / ".git/skillgit/hooks.log").read_text()


def test_a_library_that_is_gone_does_not_break_the_host(home, cli):
    start = restore("claude", home)["completed"][0]
    result = cli("-C", home / "gone", "hook", "claude", stdin=json.dumps(start))
    assert (result.code, result.out) == (0, "")
    assert not (home / "gone").exists()


def test_a_reviewers_hooks_do_nothing(home, send, monkeypatch):
    monkeypatch.setenv("SKILLGIT_REVIEWER", "1")
    assert [send("claude", call) for call in restore("claude", home)["completed"]] == [""] * 5


def test_a_hook_imports_nothing_heavy_and_nothing_from_the_project(library, home, send):
    (home / "json.py").write_text("raise SystemExit(9)")
    for host in TITLES:
        start = restore(host, home)["completed"][0]
        send(host, start)
        command = [sys.executable, "-X", "importtime", *worker.command(str(library.path))[1:], "hook", host]
        done = subprocess.run(command, input=json.dumps(start), capture_output=True, text=True, check=True)
        imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
        assert "five or more tool calls" in done.stdout
        assert imported.isdisjoint({"click", "pygit2", "yaml", "pydantic"})
