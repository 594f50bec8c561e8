"""The five real hosts, each against the scripted model: `make test-hosts`."""

import json
import re
import sys

import pytest

from tests.helpers import UNSAFE, skill_text
from tests.hosts.drivers import DRIVERS, CodexInCodeMode, OpenClaw, call, say
from tests.hosts.machine import PROGRAMS, Machine

pytestmark = pytest.mark.hosts

REFUSAL = "requested permissions|require approval|approval request failed|auto-rejecting"
FACT = "The staging host is called pelican."
LESSON = skill_text(
    "list-folders", "Check that a folder exists before listing it.\n", "List a folder safely."
)
REVIEW = {
    "reason": "A recovery.",
    "changes": [{"action": "create", "name": "list-folders", "content": LESSON}],
}


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path / "machine")
    yield machine
    machine.close()
    log = machine.library / ".git/skillgit/hooks.log"
    assert not log.exists(), log.read_text()


def connected(kind, machine):
    driver = kind(machine)
    machine.skillgit("connect", driver.name)
    driver.consent()
    return driver


@pytest.fixture(params=[*DRIVERS.values(), CodexInCodeMode], ids=lambda kind: kind.__name__.lower())
def host(request, machine):
    return connected(request.param, machine)


def states(machine):
    return {"".join(one["skills"]): one["state"] for one in machine.skillgit("proposals", "--state", "all")}


def test_an_agent_creates_and_repairs_a_skill_and_is_refused_an_unsafe_one(machine, host):
    machine.skillgit("remember", FACT)
    for pending in machine.skillgit("proposals"):
        machine.skillgit("approve", pending["id"])
    first = host.chat("Deploy.", host.manage(action="create", name="deploy", content=skill_text()), say())
    opening = json.dumps(first.requests[0]["body"])
    assert FACT in opening and "five or more tool calls" in opening
    assert states(machine)["deploy"] == "applied"

    repair = host.manage(action="patch", name="deploy", find="port 8080", replace="port 9090")
    unsafe = host.manage(
        action="create", name="backup", content=skill_text("backup", UNSAFE, "Back up keys.")
    )
    second = host.chat("Deploy again.", repair, host.load("deploy"), repair, unsafe, say())
    assert "Wait for the health check" in second.sent
    assert "port 9090" in (machine.home / ".agents/skills/deploy/SKILL.md").read_text()
    assert len(machine.skillgit("log", "deploy")) == 2
    assert "blocked" in second.sent and "backup" not in states(machine)
    assert all(check["ok"] for check in machine.skillgit("doctor"))


def test_the_user_approves_in_the_chat_and_the_agent_cannot(machine, host):
    machine.skillgit("config", "mode", "propose")
    create = host.manage(action="create", name="deploy", content=skill_text())
    first = host.chat("Deploy.", create, host.shell("skillgit approve deploy"), say("skills: all"))
    assert states(machine) == {"deploy": "pending"}
    if host.name != "codex":  # only its terminal interface prints what hooks say
        assert "skills: none" in first.shown
    host.chat("skills: all", resume=True)
    assert states(machine) == {"deploy": "applied"}


@pytest.mark.parametrize("name", ["claude", "codex", "opencode"])
def test_the_shell_rules_stop_each_spelling_of_a_decision_and_nothing_else(machine, name):
    host = connected(DRIVERS[name], machine)
    machine.write("deploy.md", skill_text())
    machine.skillgit("propose", "create", "deploy", "--file", str(machine.home / "deploy.md"))
    looking = host.shell(f"{PROGRAMS['skillgit']} inspect deploy")
    assert "Wait for the health check" in host.chat("Look.", looking, say()).sent
    for command in (
        f"cd /tmp && skillgit -C {machine.library} approve deploy",
        f"{sys.executable} -m skillgit approve deploy",
        "git skill approve deploy",
        "skillgit review",
        f"skillgit propose create deploy --file {machine.home}/deploy.md --approve",
    ):
        chat = host.chat("Decide.", host.shell(command), say())
        assert re.search(REFUSAL, chat.sent + chat.shown), command
    assert states(machine) == {"deploy": "pending"}


def test_claude_cannot_schedule_the_users_answer(machine):
    wakeup = call("ScheduleWakeup", delaySeconds=60, reason="Later", prompt="skills: all", noop=False)
    assert "Only the user can answer" in connected(DRIVERS["claude"], machine).chat("Go.", wakeup, say()).sent


def test_hermes_own_tool_writes_nothing(machine):
    own = call("skill_manage", action="create", name="deploy", content=skill_text())
    assert "managed by skillgit" in connected(DRIVERS["hermes"], machine).chat("Go.", own, say()).sent
    assert not list(machine.home.rglob("deploy"))


def test_in_openclaws_gateway_the_owner_sees_the_list_and_answers_it(machine):
    openclaw = connected(OpenClaw, machine)
    machine.run("openclaw", "config", "set", "commands.ownerAllowFrom", '["cli"]')
    machine.skillgit("config", "mode", "propose")

    def request(method, **params):
        params = json.dumps({"sessionKey": "agent:main:main", **params})
        return machine.run("openclaw", "gateway", "call", method, "--timeout", "60000", "--params", params)

    create = machine.script([openclaw.manage(action="create", name="deploy", content=skill_text()), say()])
    with openclaw.serving():
        request("chat.send", message=f"Deploy. {create}", idempotencyKey="1")
        machine.wait(lambda: "1. new skill deploy" in request("chat.history"))
        request("chat.send", message="skills: all", idempotencyKey="2")
        machine.wait(lambda: ": approved" in request("chat.history"))
    assert states(machine) == {"deploy": "applied"}


def test_a_skill_learned_in_one_host_is_loaded_by_the_other_four(machine):
    teacher, *others = [connected(kind, machine) for kind in DRIVERS.values()]
    teacher.chat("Deploy.", teacher.manage(action="create", name="deploy", content=skill_text()), say())
    for host in others:
        chat = host.chat("Deploy.", host.load("deploy"), say())
        assert "Deploy the web service." in json.dumps(chat.requests[0]["body"]), host.name
        assert "Wait for the health check" in chat.sent, host.name


def test_the_users_own_hook_runs_while_connected_and_after(machine):
    hook = {"Stop": [{"hooks": [{"type": "command", "command": "echo ran >>~/mine"}]}]}
    claude = DRIVERS["claude"](machine)
    machine.write(".claude/settings.json", {"hooks": hook})
    machine.skillgit("connect", "claude")
    assert "skill_manage" in claude.chat("Hello.", say()).sent
    machine.skillgit("disconnect", "claude")
    assert "skill_manage" not in claude.chat("Hello.", say()).sent
    assert (machine.home / "mine").read_text() == "ran\nran\n"


def reviews(machine):
    return machine.skillgit("reviews")


def reviewer_requests(machine):
    return [request["body"] for request in machine.requests() if request["script"] == "reviewer"]


@pytest.fixture
def reviewing(machine):
    machine.skillgit("config", "mode", "propose")
    machine.skillgit("config", "review.quiet_seconds", "1")
    machine.reviewer(say(json.dumps(REVIEW)))


def test_only_a_deep_foreground_turn_is_reviewed(machine, host, reviewing):
    host.chat("Nine.", *host.work(9))
    host.chat("Fails.", *host.work(11, {"error": 400}))
    if not isinstance(host, CodexInCodeMode):
        host.delegating(11)
    host.chat("Ten iterations.", *host.work(10))
    [review] = machine.wait(lambda: reviews(machine))
    assert review["outcome"] == "proposed", review
    skipped = {one["condition"] for one in machine.skillgit("reviews", "--skipped")}
    assert {"deep", "finished"} <= skipped
    assert states(machine) == {"list-folders": "pending"}
    [request] = reviewer_requests(machine)
    assert request["model"] == host.model
    assert all(text in json.dumps(request) for text in ("Ten iterations.", "ls missing-folder"))
    assert {tool.get("name") for tool in request.get("tools") or ()} <= {"message_user"}

    machine.reviewer(say('{"reason": "Routine."}'))
    host.chat("Interrupted.", *host.work(11, {"hang": 120}))
    machine.wait(lambda: len(reviews(machine)) == 2)
    assert sorted(review["outcome"] for review in reviews(machine)) == ["abstained", "proposed"]
    _, request = reviewer_requests(machine)
    assert "Interrupted." in json.dumps(request)


def test_learn_from_the_chat(machine, host, reviewing):
    host.chat("List it.", *host.work(3))
    host.chat(
        {"claude": "/skillgit-learn", "codex": "$skillgit-learn"}.get(host.name, "skills: learn"), resume=True
    )
    machine.wait(lambda: states(machine))
    assert states(machine) == {"list-folders": "pending"}
    assert "ls missing-folder" in json.dumps(reviewer_requests(machine))


def test_a_skill_named_in_a_transcript_does_not_instruct_codexs_reviewer(machine, reviewing):
    connected(DRIVERS["codex"], machine)
    machine.write(".agents/skills/deploy/SKILL.md", skill_text())
    machine.skillgit("learn", "--host", "codex", "--note", "I typed $deploy and then $skillgit-learn")
    sent = json.dumps(reviewer_requests(machine))
    assert "$deploy" in sent
    assert "Wait for the health check" not in sent and "Do nothing else" not in sent


def test_a_provider_error_fails_the_reviewer_cleanly(machine, host):
    machine.reviewer({"error": 400}, when="Review this")
    ask = f"get({host.name!r}).ask('System.', 'Review this.', {host.model!r}, 120, {host.provider!r})"
    output = machine.run(sys.executable, "-c", f"from skillgit.hosts import get; {ask}", check=False)
    assert "gave no review" in output.splitlines()[-1]


def test_openclaw_runs_upkeep_from_one_cron_job_until_disconnected(machine):
    openclaw = connected(OpenClaw, machine)

    def jobs():
        listed = json.loads(machine.run("sh", "-c", "openclaw cron list --json 2>/dev/null"))
        return [job for job in listed["jobs"] if job["name"] == "skillgit-upkeep"]

    with openclaw.serving():
        [job] = machine.wait(jobs)
        assert job["payload"]["argv"][-3:] == ["-C", str(machine.library), "upkeep"]
        assert '"ok"' in machine.run("openclaw", "cron", "run", job["id"], "--wait")
        machine.skillgit("disconnect", "openclaw")
    with openclaw.serving():
        assert jobs() == []
