"""connect, disconnect and doctor, on config files like those that users have."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from skillgit import Library
from skillgit.hosts import checking, connection
from skillgit.hosts.config import Document
from tests.helpers import read_files, write_files

THEIR_HOOKS = {"Stop": [{"hooks": [{"type": "command", "command": "notify-send done"}]}]}
THEIRS = {
    "claude": {
        ".claude/settings.json": json.dumps({"hooks": THEIR_HOOKS, "permissions": {"ask": []}}, indent=4),
        ".claude.json": json.dumps({"mcpServers": {"mine": {"command": "x"}}, "numStartups": 3}, indent=2),
    },
    "codex": {
        ".codex/hooks.json": json.dumps({"hooks": THEIR_HOOKS}) + "\n",
        ".codex/config.toml": '# mine\n[mcp_servers.mine]\ncommand = "x"  # fast\n\n# looks\n[tui]\na = 1\n',
    },
    "opencode": {
        ".config/opencode/opencode.jsonc": '{\n  // mine\n  "mcp": {\n    "mine": {"type": "local"},'
        ' // fast\n  },\n  "permission": {\n    "bash": "allow"\n  }\n}\n',
        ".config/opencode/plugins/mine.js": "export const Mine = async () => ({});\n",
    },
    "openclaw": {
        ".openclaw/openclaw.json": "// mine\n{\n  mcp: { servers: { mine: { command: 'x' } } },\n"
        "  plugins: {\n    allow: ['mine'], // only these\n  },\n  tools: { profile: 'coding' },\n"
        '  skills: { workshop: { autonomous: { mode: "auto" } } },\n}\n',
    },
    "hermes": {
        ".hermes/config.yaml": "# mine\nmcp_servers:\n  mine:\n    command: x  # fast\n\n# learning\n"
        "skills:\n  creation_nudge_interval: 15  # mine\n  external_dirs:\n    - ~/team\nplugins:\nhooks:\n"
        "  pre_tool_call:\n  - command: audit\n",
    },
}
each_host = pytest.mark.parametrize("host", THEIRS)


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch, home):
    """A PATH with git alone, so that no host of the machine's own is found."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(folder))
    return folder


def host_files(home):
    ours = (".skillgit/", ".agents/", ".claude/skills/")
    return {path: data for path, data in read_files(home).items() if not path.startswith(ours)}


def faults(library):
    return [check.message for check in checking.checks(library) if not check.ok]


@each_host
def test_the_users_config_comes_through_whole(library, home, cli, host):
    before = host_files(write_files(home, THEIRS[host]))
    assert "is now connected" in cli("connect", host).out
    connected = host_files(home)
    for path, text in THEIRS[host].items():
        assert all(connected[path].count(word.encode()) >= text.count(word) for word in ("mine", "#", "//"))
    assert faults(library) == []
    assert cli("connect", host, "--json").json == {"hosts": [{"host": host, "changes": [], "notes": []}]}
    assert host_files(home) == connected
    assert cli("disconnect", host).code == 0
    assert host_files(home) == before
    assert "was not connected" in cli("disconnect", host).out


@each_host
def test_nothing_is_left_in_a_home_that_had_no_config(empty_library, home, host):
    connection.connect(empty_library, host)
    connection.disconnect(host)
    assert {path.name for path in home.iterdir()} <= {".skillgit", ".agents"}


def test_connect_finds_the_hosts_and_makes_the_library(home, cli, programs):
    assert cli("connect", "--json").json["error"]["code"] == "not-found"
    (home / ".hermes").mkdir()
    (programs / "claude").symlink_to(programs / "git")
    assert [report["host"] for report in cli("connect", "--json").json["hosts"]] == ["claude", "hermes"]
    assert Library().settings.targets == ("~/.agents/skills", "~/.claude/skills")


def test_commands_name_the_interpreter_and_the_library(home, cli):
    library = Library.init(home / "my 'skills' $x")
    cli("-C", library.path, "connect", *THEIRS)
    start = [sys.executable, "-P", "-m", "skillgit", "-C", str(library.path)]
    [group] = Document(home / ".codex/hooks.json").get(("hooks", "Stop"))
    assert shlex.split(group["hooks"][0]["command"]) == [*start, "hook", "codex"]
    server = Document(home / ".hermes/config.yaml").get(("mcp_servers", "skillgit"))
    assert [server["command"], *server["args"]] == [*start, "mcp", "--host", "hermes"]
    for shim in (".openclaw/skillgit/index.js", ".hermes/plugins/skillgit/__init__.py"):
        assert f"SKILLGIT = {json.dumps(start)}" in (home / shim).read_text()


def test_disconnecting_one_host_leaves_every_skill(library, home, target, cli):
    cli("connect", "claude", "codex")
    assert (home / ".claude/skills/deploy/SKILL.md").exists()
    cli("disconnect", "claude")
    assert Library().settings.targets == ("~/.agents/skills",)
    assert faults(library) == []
    cli("disconnect", "codex")
    assert (target / "deploy/SKILL.md").exists()
    assert [skill.name for skill in library.list()] == ["deploy"]


def test_what_the_user_adds_or_changes_later_stays(library, home, cli):
    cli("connect", "claude", "hermes")
    file = home / ".claude/settings.json"
    settings = json.loads(file.read_text())
    settings["hooks"]["Stop"][0]["hooks"][0]["timeout"] = 5
    settings["hooks"]["Stop"][0]["hooks"] += THEIR_HOOKS["Stop"][0]["hooks"]
    file.write_text(json.dumps({**settings, "theme": "dark"}))
    assert cli("connect", "claude", "--json").json["hosts"][0]["changes"] == []
    config = home / ".hermes/config.yaml"
    config.write_text(config.read_text().replace("interval: 0", "interval: 7"))
    cli("disconnect", "claude")
    cli("disconnect", "hermes")
    assert json.loads(file.read_text()) == {"hooks": THEIR_HOOKS, "theme": "dark"}
    assert config.read_text() == "skills:\n  creation_nudge_interval: 7\n"


def test_a_setting_that_the_user_already_had_is_not_ours_to_undo(library, home, cli, target):
    text = f"skills:\n  external_dirs: [{target}]\n  creation_nudge_interval: 0\nmcp_discovery_timeout: 2\n"
    write_files(home, {".hermes/config.yaml": text})
    cli("connect", "hermes")
    assert "mcp_discovery_timeout: 2" in (home / ".hermes/config.yaml").read_text()
    cli("disconnect", "hermes")
    assert (home / ".hermes/config.yaml").read_text() == text


@each_host
def test_another_library_takes_the_first_ones_place(library, home, cli, host):
    before = host_files(write_files(home, THEIRS[host]))
    other = Library.init(home.parent / "other")
    cli("connect", host)
    assert "no longer is" in cli("-C", other.path, "connect", host).out
    assert not any(str(library.path).encode() in data for data in host_files(home).values())
    assert faults(other) == []
    shutil.rmtree(other.path)
    assert "is gone" in faults(library)[0]
    assert cli("disconnect", host).code == 0
    assert host_files(home) == before


def test_a_broken_config_is_left_alone_and_holds_up_no_other_host(library, home, cli):
    write_files(home, {".claude/settings.json": '{"hooks": '})
    result = cli("connect", "claude", "codex", "--json")
    assert (result.code, result.json["error"]["code"]) == (1, "host-config")
    assert [report["host"] for report in result.json["hosts"]] == ["codex"]
    assert read_files(home / ".claude") == {"settings.json": b'{"hooks": '}
    assert not (home / ".claude.json").exists()


@pytest.mark.parametrize("text", ['{"hooks": []}', '{"hooks": {"Stop": "x"}}'])
def test_a_key_of_the_wrong_kind_is_named(library, home, cli, text):
    write_files(home, {".codex/hooks.json": text})
    assert "hooks.json should" in cli("connect", "codex").err


def test_a_file_of_the_users_is_not_overwritten(library, home, cli):
    write_files(home, {".config/opencode/plugins/skillgit.js": "// my own\n"})
    assert "is not skillgit's own file" in cli("connect", "opencode").err
    assert read_files(home / ".config") == {"opencode/plugins/skillgit.js": b"// my own\n"}


def test_a_linked_config_stays_a_link_and_keeps_its_mode(library, home, cli):
    real = write_files(home, {"dotfiles/config.toml": "", ".codex/keep": ""}) / "dotfiles/config.toml"
    real.chmod(0o640)
    (home / ".codex/config.toml").symlink_to(real)
    cli("connect", "codex")
    assert (home / ".codex/config.toml").is_symlink()
    assert "[mcp_servers.skillgit]" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640


def test_each_hosts_variable_moves_its_folder(library, home, cli, monkeypatch, target):
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "XDG_CONFIG_HOME", "OPENCLAW_STATE_DIR", "HERMES_HOME"):
        monkeypatch.setenv(name, str(home / "moved" / name))
    cli("connect", *THEIRS)
    assert sorted(os.listdir(home)) == [".agents", ".skillgit", "moved"]
    openclaw = Document(home / "moved/OPENCLAW_STATE_DIR/openclaw.json")
    assert openclaw.get(("skills", "load", "extraDirs")) == [str(target)]


@pytest.mark.parametrize("rule", ["deny", {"bash": "deny"}, {"*": "deny"}, {"bash": {"*": "deny"}}])
def test_a_shell_that_opencode_denies_is_not_opened(library, home, cli, rule):
    write_files(home, {".config/opencode/opencode.json": json.dumps({"permission": rule})})
    cli("connect", "opencode")
    assert Document(home / ".config/opencode/opencode.json").get(("permission",)) == rule


@pytest.mark.parametrize(
    "rules",
    [
        '{"*": "allow", "rm *": "deny", "*skillgit* approve *": "deny"}',
        '{\n  "*": "allow", // mostly\n  // never\n  "rm *": "deny",\n  "*skillgit* approve *": "deny"\n}',
        '{\n  "rm *": "deny",\n  "*skillgit* approve *": "deny",\n}',
    ],
)
def test_the_users_denials_in_opencode_keep_the_last_word(empty_library, home, cli, rules):
    file, text = home / ".config/opencode/opencode.json", f'{{"permission": {{"bash": {rules}}}}}'
    write_files(home, {file: text})
    cli("connect", "opencode")
    *earlier, one, other = Document(file).get(("permission", "bash")).items()
    assert [one, other] == [("rm *", "deny"), ("*skillgit* approve *", "deny")]
    assert ("*skillgit* review", "ask") in earlier
    assert "already connected" in cli("connect", "opencode").out
    cli("disconnect", "opencode")
    assert file.read_text() == text


def test_a_server_entry_that_the_user_wrote_keeps_its_keys_and_comments(empty_library, home, cli):
    file = home / ".codex/config.toml"
    text = '[mcp_servers.skillgit]\n# mine\ncommand = "old" # keep\n[mcp_servers.skillgit.env]\nA = "1"\n'
    write_files(home, {file: text})
    cli("connect", "codex")
    server = Document(file).get(("mcp_servers", "skillgit"))
    assert (server["command"], server["env"], file.read_text().count("#")) == (sys.executable, {"A": "1"}, 2)
    assert "already connected" in cli("connect", "codex").out
    cli("disconnect", "codex")
    assert file.read_text() == text


def test_doctor_finds_what_broke_and_connect_mends_it(library, home, cli):
    cli("connect", "claude", "hermes")
    (home / ".claude/settings.json").write_text('{"disableAllHooks": true}')
    (home / ".hermes/plugins/skillgit/__init__.py").unlink()
    write_files(home, {".hermes/skills/ops/deploy/SKILL.md": "x", ".skillgit/.git/skillgit/hooks.log": "x"})
    library.config("targets", ["~/.agents/skills"])
    found = "\n".join(faults(library))
    for words in (
        "json: hooks",
        "not published",
        "switched off",
        ": the plugin",
        "two skills",
        "hook failed",
    ):
        assert words in found
    cli("connect", "claude", "hermes")
    assert len(faults(Library())) == 3


def test_a_lost_record_leads_to_no_second_hook(library, home, cli):
    cli("connect", "codex")
    hooks = (home / ".codex/hooks.json").read_text()
    (home / ".codex/skillgit-connection.json").unlink()
    cli("connect", "codex")
    assert (home / ".codex/hooks.json").read_text() == hooks
    cli("disconnect", "codex")
    assert not any(b"skillgit" in data for data in host_files(home).values())


def test_a_file_that_the_user_wrote_in_place_of_ours_stays(empty_library, home, cli):
    cli("connect", "claude")
    command = home / ".claude/commands/skillgit-learn.md"
    command.write_text("My own words.\n")
    assert cli("disconnect", "claude").code == 0
    assert command.read_text() == "My own words.\n"


def test_a_replaced_library_stops_publishing_to_the_host(empty_library, home, cli):
    other = Library.init(home.parent / "other")
    cli("connect", "claude")
    cli("-C", other.path, "connect", "claude")
    assert "~/.claude/skills" not in Library().settings.targets
    assert "~/.claude/skills" in Library(other.path).settings.targets


def test_a_moved_library_still_gives_up_its_target_at_disconnect(home, cli):
    cli("-C", Library.init(home / "old").path, "connect", "claude")
    moved = (home / "old").rename(home / "new")
    cli("-C", moved, "connect", "claude")
    cli("disconnect", "claude")
    assert Library(moved).settings.targets == ("~/.agents/skills",)


def test_doctor_reads_a_list_that_is_no_list(empty_library, home, cli):
    theirs = {
        ".openclaw/openclaw.json": "{plugins: {deny: null}}",
        ".hermes/config.yaml": "plugins:\n  disabled: 1\n",
    }
    write_files(home, theirs)
    cli("connect", "openclaw", "hermes")
    assert faults(empty_library) == []


def test_doctor_checks_what_another_interpreter_connected(empty_library, home, cli, monkeypatch):
    cli("connect", "codex")
    monkeypatch.setattr(sys, "executable", "/elsewhere/python")
    assert faults(empty_library) == []
    (home / ".codex/hooks.json").unlink()
    assert faults(empty_library) == [f"Codex: missing or changed in {home}/.codex/hooks.json: hooks"]


def test_doctor_loads_no_validator_and_no_editor(empty_library, cli):
    cli("connect", *THEIRS)
    command = [sys.executable, "-X", "importtime", "-m", "skillgit", "doctor"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.count("is connected") == len(THEIRS)
    assert "pydantic" not in done.stderr and "tomlkit" not in done.stderr
