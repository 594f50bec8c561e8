import os
import subprocess
import sys

import pytest

from skillgit.cli.context import show_progress
from tests.helpers import UNSAFE, git, skill_text, write_files

PROPOSAL_KEYS = {
    "id",
    "state",
    "skills",
    "origin",
    "branch",
    "commit",
    "base",
    "verdict",
    "findings",
    "message",
    "reason",
}


def test_the_main_job_in_json(cli, target):
    created = cli(
        "propose", "create", "deploy", "--file", "-", "--approve", "--json", stdin=skill_text()
    ).json
    assert created.keys() >= PROPOSAL_KEYS and created["state"] == "applied"
    assert (
        cli("list", "--json").json[0].items()
        >= {"name": "deploy", "owner": "person", "pinned": False}.items()
    )
    shown = cli("show", "deploy", "--json").json
    assert (shown["path"], shown["content"]) == ("SKILL.md", skill_text())
    patch = ("propose", "patch", "deploy", "--find", "8080", "--json", "--replace")
    ids = [cli(*patch, port, "--base", shown["blob"]).json["id"] for port in "123"]
    assert "+The service listens on port 1." in cli("inspect", ids[0], "--json").json["diff"]
    assert cli("approve", ids[0], "--json").json["state"] == "applied"
    assert [proposal["state"] for proposal in cli("proposals", "--json").json] == ["stale", "stale"]
    assert [p["reason"] for p in cli("reject", *ids[1:], "--reason", "No", "--json").json] == ["No", "No"]
    assert cli("rollback", "deploy", "--json").json["skills"] == ["deploy"]
    assert len(cli("log", "deploy", "--json").json) == 3
    assert (target / "deploy/SKILL.md").read_text() == skill_text()


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (["show", "absent"], 1),
        (["approve", "absent"], 1),
        (["propose", "create", "new", "--file", "absent.md"], 1),
        (["-C", "absent", "list"], 1),
        (["lsit"], 2),
        (["approve"], 2),
        (["config", "mode", "off", "--unset"], 2),
        (["config", "--unset"], 2),
        # An unset variable in a script gives an empty argument, which must not mean "here" or "the default".
        (["rollback", "deploy", "--to", ""], 1),
        (["show", "deploy", "--at", ""], 1),
        (["propose", "remove", "deploy", "--onto", ""], 1),
        (["propose", "create", "new", "--file", ""], 2),
        (["config", "targets", ""], 2),
        (["import", ""], 2),
        (["config", "mode", "never"], 2),
        (["propose", "apply", "--file", "-"], 2),
        (["propose", "edit", "deploy"], 2),
        (["propose", "create", "Bad Name", "--file", "-"], 3),
        (["propose", "write", "deploy", "../x", "--file", "-"], 3),
        (["propose", "edit", "deploy", "--file", "-"], 3),
        (["propose", "patch", "deploy", "--find", "port 9090", "--replace", "x"], 4),
        (["propose", "patch", "deploy", "--find", "8080", "--replace", "1", "--base", "abcdef12"], 4),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else value,
)
def test_a_failure_is_one_line_a_hint_and_an_exit_code(cli, library, args, code):
    refs = git(library.path, "for-each-ref")
    result = cli(*args, stdin="words")
    assert result.code == code and result.out == ""
    assert [line.split(":")[0] for line in result.err.splitlines()] == ["error", "hint"]
    result = cli(*args, "--json", stdin="words")
    assert result.code == code and result.json["error"].keys() >= {"code", "message", "hint"}
    assert git(library.path, "for-each-ref") == refs


def test_a_refusal_lists_its_findings(cli, library):
    result = cli("propose", "write", "deploy", "up.sh", "--file", "-", "--json", stdin=UNSAFE)
    assert result.code == 3
    assert result.json["error"]["findings"][0].keys() >= {
        "rule",
        "level",
        "path",
        "line",
        "message",
        "fingerprint",
    }


def test_import_does_the_rest_of_its_work_first(cli, home):
    write_files(home / "in", {"deploy/SKILL.md": skill_text(), "bad/SKILL.md": skill_text("bad", UNSAFE)})
    result = cli("import", "in", "--json")
    assert result.code == 3 and result.json["skills"] == ["deploy"] and result.json["error"]["findings"]
    result = cli("import", "in", "--approve")
    assert result.code == 3 and "left out bad" in result.out and "1 new: deploy" in result.out


def test_settings_owners_and_pins(cli, library):
    assert cli("config", "review.command", "my-model", "-q", "--fast").code == 0
    assert cli("config", "review.command", "--json").json == ["my-model", "-q", "--fast"]
    assert cli("config", "mode").out == "auto\n"
    for args in (("own", "deploy", "agent"), ("pin", "deploy"), ("pin", "deploy")):
        assert cli(*args).code == 0
    assert "agent, pinned" in cli("list").out
    assert cli("status", "--json").json["skills"] == 1 and cli("doctor").code == 0


def test_the_editor_opens_the_skill_and_a_refused_edit_is_kept(cli, library, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("EDITOR", "sed -i s/8080/9090/")
    assert cli("propose", "edit", "deploy", "--json").json["state"] == "pending"
    monkeypatch.setenv("EDITOR", "sed -i 1d")
    result = cli("propose", "edit", "deploy")
    [kept] = tmp_path.glob("skillgit-*/SKILL.md")
    assert result.code == 3 and str(kept) in result.err


def test_an_editor_that_fails_leaves_nothing_behind(cli, library, monkeypatch, tmp_path):
    scratch = write_files(tmp_path / "scratch", {"other": ""})
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    monkeypatch.setenv("EDITOR", "false")
    assert cli("propose", "edit", "deploy").code == 1
    assert os.listdir(scratch) == ["other"]


def test_a_number_is_printed_in_full_and_an_empty_log_says_nothing(cli):
    assert cli("log", "--limit", 0).err == ""
    assert cli("config", "heartbeat_hours", "1234567.5").out == "1234567.5\n"
    assert cli("config", "heartbeat_hours", "20").out == "20\n"


def test_a_commit_from_the_far_future_can_be_listed(cli, library):
    date = {"GIT_COMMITTER_DATE": "@99999999999999999 +0000"}
    git(library.path, "commit", "--allow-empty", "-m", "Far off", env=date)
    assert "9999-12-" in cli("log").out


def test_a_task_that_advances_in_batches_shows_its_progress(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for done in (2000, 2001, 10_300):
        show_progress("Reading history", done, 10_300)
    assert capsys.readouterr().err.split("\r\x1b[K") == [
        "",
        f"Reading history [#####{'-' * 25}] 19% of 10,300",
        "",
    ]


def test_git_skill_and_completion(library):
    assert "deploy" in git(library.path, "skill", "list")
    words = {"_SKILLGIT_COMPLETE": "bash_complete", "COMP_WORDS": "skillgit show de", "COMP_CWORD": "2"}
    completed = subprocess.run(["skillgit"], env=os.environ | words, capture_output=True, text=True)
    assert completed.stdout.split() == ["plain,deploy"]
    assert (
        "complete"
        in subprocess.run(["skillgit", "completion", "bash"], capture_output=True, text=True).stdout
    )


def test_a_closed_pipe_is_not_an_error_worth_printing(library):
    process = subprocess.Popen(["skillgit", "list"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    with process:
        assert process.stderr.read() == b""


@pytest.mark.parametrize("command", ["list", "show deploy", "search port", "log", "status", "proposals"])
def test_reading_imports_nothing_heavy(library, command):
    library.config("mode", "propose")
    library.propose_patch("deploy", "8080", "9090")
    for _ in range(2):
        run = subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "skillgit", *command.split()], capture_output=True
        )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert run.returncode == 0 and not imported & {"pydantic", "yaml", "hyperscan", "filelock", "rich", "mcp"}
