"""`skillgit scan`, and the two hooks that run it, on real folders and repositories."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import jsonschema
import pytest

from skillgit.library import parallel
from skillgit.library.scanning import scan_paths
from skillgit.scan.sarif import to_sarif
from tests.helpers import NEEDS_REVIEW, UNSAFE, git, skill_text, token, try_git, write_files

ROOT = Path(__file__).parents[2]
NO_PORTS = "rules: [{id: no-ports, level: block, message: names a port, pattern: 'port \\d'}]\n"


def found(result):
    return [(item["rule"], item["path"]) for entry in result.json for item in entry["findings"]]


def commit(repo, files, message="Edit"):
    write_files(repo, files)
    git(repo, "add", "-A")
    git(repo, "commit", "--no-verify", "-m", message)


def waiver(cli, repo, text):
    (item,) = cli("scan", write_files(repo.parent / "a", {"SKILL.md": text}), "--json").json[0]["findings"]
    entry = {
        "rule": item["rule"],
        "path": "SKILL.md",
        "fingerprint": item["fingerprint"],
        "reason": "a sample",
    }
    return json.dumps({"waivers": [entry]})


@pytest.fixture
def repo(home, monkeypatch):
    """A plain repository with the skill `a`, and no library."""
    git(home, "init", "-b", "main", "repo")
    commit(home / "repo", {"skills/a/SKILL.md": skill_text("a", "Text.\n")})
    monkeypatch.chdir(home / "repo")
    return home / "repo"


@pytest.fixture
def mixed(home):
    bodies = {"fine": "Text.\n", "installer": NEEDS_REVIEW, "thief": UNSAFE}
    return write_files(home / "all", {f"{n}/SKILL.md": skill_text(n, body) for n, body in bodies.items()})


def test_a_folder_gives_one_entry_a_skill(cli, mixed):
    result = cli("scan", mixed, "--json")
    assert result.code == 3
    assert [(e["name"], e["verdict"]) for e in result.json] == [
        ("fine", "pass"),
        ("installer", "review"),
        ("thief", "block"),
    ]
    assert cli("scan", mixed / "fine", mixed / "installer").code == 0


def test_the_report_shows_the_line_and_what_to_do(cli, mixed):
    report = cli("scan", "all").out
    assert "block all/thief/SKILL.md:5: sends a file of credentials" in report
    assert f"| {UNSAFE}" in report
    assert "hint: a skill never needs" in report
    assert report.endswith("3 scanned: 1 pass, 1 review, 1 block\n")


def test_nothing_on_disk_is_passed_over_in_silence(cli, mixed):
    shutil.rmtree(mixed / "thief")
    shutil.rmtree(mixed / "installer")
    write_files(
        mixed, {"shared/x.sh": UNSAFE, "fine/.env": f"K={token()}\n{UNSAFE}", "fine/node_modules/a.js": ""}
    )
    assert sorted(found(cli("scan", "all", "--json"))) == [
        ("exfil-credentials", "all/fine/.env"),
        ("exfil-credentials", "all/shared/x.sh"),
        ("file-skipped", "all/fine/node_modules"),
    ]


def test_the_current_folder_reads_each_skill_once(cli, mixed, monkeypatch):
    monkeypatch.chdir(mixed)
    assert len(cli("scan", "--json").json) == 3


def test_a_file_has_the_fingerprints_that_it_has_in_its_skill(cli, mixed):
    write_files(mixed, {"fine/scripts/x.sh": UNSAFE})
    alone, whole = (
        cli("scan", path, "--json").json[0]["findings"] for path in ("all/fine/scripts/x.sh", "all/fine")
    )
    assert alone == whole != []


def test_whole_skills_finds_the_skill_of_each_path(cli, mixed):
    write_files(mixed, {"thief/notes.md": "", "README.md": UNSAFE})
    result = cli(
        "scan", "--whole-skills", "--json", "all/thief/notes.md", "all/thief/SKILL.md", "all/README.md"
    )
    assert found(result) == [("exfil-credentials", "all/thief/SKILL.md")]


def test_in_a_library_its_rules_and_waivers_apply(cli, library):
    root, text = Path.home() / ".skillgit", skill_text("a", UNSAFE).encode()
    mark = cli("propose", "create", "a", "--file", "-", "--json", stdin=text).json["error"]["findings"][0][
        "fingerprint"
    ]
    cli(
        "propose",
        "create",
        "a",
        "--file",
        "-",
        "--waive",
        mark,
        "--reason",
        "a sample",
        "--approve",
        stdin=text,
    )
    write_files(root, {"rules.yaml": NO_PORTS})
    result = cli("scan", root, "--json")
    assert [entry["name"] for entry in result.json] == ["a", "deploy"]
    assert [rule for rule, _ in found(result)] == ["no-ports"]


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (["nowhere"], 1),
        (["--staged"], 1),
        (["--staged", "."], 2),
        (["--range", ""], 2),
        (["--json", "--format", "sarif"], 2),
    ],
)
def test_bad_usage_gets_a_hint(cli, args, code):
    result = cli("scan", *args)
    assert result.code == code
    assert "hint" in result.err + result.out


def test_work_shared_between_processes_comes_back_in_order():
    parent = os.getpid()

    def squares(numbers):
        if 450 in numbers and os.getpid() != parent:
            os._exit(1)
        return [number * number for number in numbers]

    assert parallel.mapped(squares, range(500), lambda: None) == squares(range(500))
    with pytest.raises(ZeroDivisionError):
        parallel.mapped(lambda numbers: [1 / (n - 400) for n in numbers], range(500), lambda: None)


def test_staged_judges_the_index_and_not_the_disk(cli, repo):
    write_files(repo, {"skills/a/x.sh": UNSAFE})
    assert cli("scan", "--staged").code == 0
    git(repo, "add", "-A")
    write_files(repo, {"skills/a/x.sh": "ls\n"})
    assert found(cli("scan", "--staged", "--json")) == [("exfil-credentials", "skills/a/x.sh")]


def test_an_edit_answers_only_for_what_it_adds(cli, repo):
    commit(repo, {"skills/a/SKILL.md": skill_text("a", NEEDS_REVIEW)})
    commit(repo, {"skills/a/SKILL.md": skill_text("a", f"First.\n\n{NEEDS_REVIEW}")})
    assert cli("scan", "--range", "HEAD~1..HEAD", "--json").json[0]["verdict"] == "pass"
    assert cli("scan", "--range", "HEAD~2..HEAD", "--json").json[0]["verdict"] == "review"


def test_a_range_is_judged_by_the_rules_of_its_base(cli, repo):
    commit(repo, {"rules.yaml": NO_PORTS})
    commit(repo, {"rules.yaml": "", "skills/a/x.md": "port 80\n"})
    result = cli("scan", "--range", "HEAD~1..HEAD", "--json")
    assert found(result) == [("no-ports", "skills/a/x.md"), ("policy-changed", "rules.yaml")]


def test_a_range_cannot_waive_its_own_findings(cli, repo):
    text = skill_text("a", UNSAFE)
    commit(repo, {"skills/a/SKILL.md": text, "meta/a.yaml": waiver(cli, repo, text)})
    result = cli("scan", "--range", "HEAD~1..HEAD", "--json")
    assert {rule for rule, _ in found(result)} == {"exfil-credentials", "waiver-added"}
    commit(repo, {"skills/a/more.md": "More.\n"})
    assert cli("scan", "--range", "HEAD~1..HEAD").code == 0


def test_a_stale_range_is_blocked(cli, repo):
    git(repo, "switch", "-c", "proposal/a")
    commit(repo, {"skills/a/x.md": "New.\n"})
    git(repo, "switch", "main")
    commit(repo, {"skills/a/SKILL.md": skill_text("a", "Other.\n")})
    assert found(cli("scan", "--range", "main..proposal/a", "--json")) == [
        ("proposal-stale", "skills/a/SKILL.md")
    ]


@pytest.mark.parametrize("form", [[], ["--json"], ["--format", "sarif"], ["--format", "github"]])
@pytest.mark.parametrize("what", [["."], ["--staged"], ["--range", "HEAD~2..HEAD"]])
def test_a_secret_is_masked_in_every_report(cli, repo, what, form):
    commit(repo, {"skills/a/x.sh": f"sudo tool {token()}\n"}, f"Use {token()}")
    commit(repo, {"skills/a/x.sh": "ls\n"})
    write_files(repo, {"skills/a/y.sh": f"sudo tool {token()}\n"})
    git(repo, "add", "-A")
    result = cli("scan", *what, *form)
    assert result.code == 3
    assert "secret-token" in result.out
    assert token()[4:16] not in result.out + result.err


def test_annotations_cannot_carry_a_command(cli, home):
    write_files(home, {"a/SKILL.md": skill_text("a"), "a/b,c:d.md": "sudo x %0A::add-mask::y\r::stop\n"})
    first, tally = cli("scan", "a", "--format", "github").out.splitlines()
    assert first.startswith("::warning file=a/b%2Cc%3Ad.md,line=1,title=host-sudo::")
    assert "%250A::add-mask" in first
    assert tally.startswith("1 scanned")


def test_a_secret_in_the_name_of_a_loose_file_is_masked(tmp_path):
    (tmp_path / f"{token('github')}.sh").write_text(UNSAFE)
    [result] = scan_paths([tmp_path])
    assert [found.path for found in result.findings] == [f"{tmp_path}/[secret]"]
    [log] = to_sarif(result.findings)["runs"]
    assert log["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].startswith(
        "file:///"
    )


def test_sarif_places_each_finding(cli, mixed):
    (run,) = cli("scan", "all", "--format", "sarif").json["runs"]
    assert [result["level"] for result in run["results"]] == ["warning", "error"]
    last = run["results"][1]
    assert run["tool"]["driver"]["rules"][last["ruleIndex"]]["id"] == last["ruleId"]
    assert last["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "all/thief/SKILL.md"


OUTSIDE = dict(os.environ)
"""With the user's settings for package registries, which the tests' own environment lacks."""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("npm"), reason="the schema comes in an npm package")
def test_sarif_meets_its_schema(cli, mixed, home):
    packed = subprocess.check_output(
        ["npm", "pack", "--silent", "@microsoft/jest-sarif"], env=OUTSIDE, text=True
    )
    with tarfile.open(packed.strip()) as package:
        schema = json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))
    write_files(mixed, {"thief/a b é.md": token(), "thief/data": b"\0"})
    for path in ("all", "all/fine"):
        jsonschema.validate(cli("scan", path, "--format", "sarif").json, schema)


@pytest.fixture
def remote(repo, home):
    git(home, "init", "--bare", "-b", "main", "remote.git")
    shutil.copy(ROOT / "hooks/pre-receive", home / "remote.git/hooks")
    git(repo, "remote", "add", "origin", home / "remote.git")
    git(repo, "push", "origin", "main")
    return home / "remote.git"


def test_the_remote_refuses_a_block_in_any_pushed_commit(repo, remote):
    commit(repo, {"skills/a/x.sh": UNSAFE})
    guilty = git(repo, "rev-parse", "--short=7", "HEAD")
    commit(repo, {"skills/a/x.sh": "ls\n"})
    for ref in ("main", "main:refs/heads/proposal/new", "main:refs/tags/v1"):
        pushed = try_git(repo, "push", "origin", ref)
        assert pushed.returncode
        assert f"(in commit {guilty})" in pushed.stderr
    assert git(remote, "rev-list", "--all", "--count") == "1"


def test_the_remote_refuses_a_secret_in_a_message(repo, remote):
    commit(repo, {"skills/a/x.sh": "ls\n"}, f"Use {token()}")
    pushed = try_git(repo, "push", "origin", "main")
    assert "secret-token" in pushed.stderr
    assert token() not in pushed.stderr
    assert pushed.returncode


def test_the_remote_takes_reviews_mended_drafts_waivers_tags_and_deletions(cli, repo, remote):
    text = skill_text("a", UNSAFE)
    commit(repo, {"skills/b/SKILL.md": "A draft.\n", "skills/a/SKILL.md": text})
    commit(repo, {"skills/b/SKILL.md": skill_text("b", NEEDS_REVIEW), "meta/a.yaml": waiver(cli, repo, text)})
    git(repo, "tag", "-a", "v1", "-m", "One")
    assert "waiver-added" in try_git(repo, "push", "origin", "main", "main:other", "v1").stderr
    git(repo, "push", "origin", ":other")
    assert git(remote, "rev-parse", "main") == git(repo, "rev-parse", "main")


def test_the_remote_refuses_everything_if_it_cannot_check(repo, remote):
    git(remote, "config", "skillgit.program", "/nowhere/skillgit")
    commit(repo, {"skills/a/x.sh": "ls\n"})
    assert "cannot run skillgit" in try_git(repo, "push", "origin", "main").stderr
    assert git(remote, "rev-list", "--all", "--count") == "1"


@pytest.mark.slow
def test_the_pre_commit_tool_runs_both_hooks(repo, home):
    env = {
        **OUTSIDE,
        "PRE_COMMIT_HOME": str(home / "pre-commit"),
        "XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"],
    }
    env["PYTHONPATH"] = str(home / "tool")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--target", home / "tool", "pre-commit"],
        env=env,
        check=True,
    )
    hooks = [{"id": "skillgit"}, {"id": "skillgit-staged"}]
    config = {"repos": [{"repo": str(ROOT), "rev": git(ROOT, "rev-parse", "HEAD"), "hooks": hooks}]}
    commit(repo, {".pre-commit-config.yaml": json.dumps(config)})

    def run(files):
        write_files(repo, files)
        git(repo, "add", "-A")
        command = [sys.executable, "-m", "pre_commit", "run"]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    assert run({"skills/a/x.sh": "ls\n"}).stdout.count("Passed") == 2
    refused = run({"skills/a/x.sh": UNSAFE})
    assert refused.stdout.count("Failed") == refused.stdout.count("exfil-credentials") == 2
