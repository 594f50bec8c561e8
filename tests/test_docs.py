"""The manual's commands run, or at least parse, and its links lead somewhere."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from skillgit.cli.main import skillgit
from tests.cli.reference import reference
from tests.helpers import skill_text, write_files
from tests.test_install import PIP

ROOT = Path(__file__).parents[1]
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").glob("*.md")])


def blocks(page, language):
    return re.findall(
        rf"^ *```{language}\n(.*?)^ *```", Path(ROOT, page).read_text(), re.MULTILINE | re.DOTALL
    )


def run_as_a_new_user(home, script):
    shutil.copytree(ROOT / "examples", home / "examples")
    (home / ".gitconfig").write_text("[user]\nname = Tester\nemail = tester@example.com\n")
    result = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_guide_runs_from_top_to_bottom(home):
    printed = run_as_a_new_user(home, "".join(blocks("docs/guide.md", "sh")))
    assert " stale " in printed
    assert (home / ".claude/skills/deploy/SKILL.md").read_text() == (
        home / "examples/skills/deploy/SKILL.md"
    ).read_text()


def test_the_readmes_transcript_is_what_the_program_prints(home):
    def without_hashes(text):
        return re.sub(r"[0-9a-f]{7,}", "HASH", text)

    [transcript] = blocks("README.md", "console")
    commands = re.findall(r"^\$ (.*)", transcript, re.MULTILINE)
    script = "".join(f"printf '%s\\n' {shlex.quote(f'$ {line}')}; {line} 2>&1 || :\n" for line in commands)
    assert without_hashes(run_as_a_new_user(home, script)) == without_hashes(transcript)


def test_the_readmes_first_commands_run(home, tmp_path, monkeypatch):
    """The slow test below installs with pipx, and test_install.py runs the demo from an install."""
    make, _ = blocks("README.md", "sh")
    planned = run_as_a_new_user(home, make.replace("make ", f"make -n -C {shlex.quote(str(ROOT))} "))
    assert "examples/demo.sh" in planned and "pytest" in planned
    only_these_programs(tmp_path, monkeypatch, Path(sys.executable).with_name("skillgit"))
    set_up_as_the_readme_says(home)


@pytest.mark.slow
def test_the_readme_installs_with_pipx(home, tmp_path, monkeypatch):
    def run(*command, **options):
        subprocess.run(command, check=True, capture_output=True, **options)

    source = tmp_path / "source"
    for name in ("src", "hooks", "examples"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "venv", tmp_path / "tools")
    run(tmp_path / "tools/bin/pip", "install", "pipx", env=os.environ | PIP)
    only_these_programs(tmp_path, monkeypatch, tmp_path / "tools/bin/pipx")
    lines = re.findall(r"^pipx .*\n", blocks("README.md", "sh")[1], re.MULTILINE)
    run("sh", "-ec", "".join(lines), cwd=source, env=os.environ | PIP | {"HOME": str(home), "SHELL": "bash"})
    assert ".local/bin" in (home / ".bashrc").read_text()
    monkeypatch.setenv("PATH", f"{home}/.local/bin:{os.environ['PATH']}")
    set_up_as_the_readme_says(home)


def only_these_programs(tmp_path, monkeypatch, program):
    """A PATH on which no host of the machine's own is found."""
    (tmp_path / "bin").mkdir()
    for file in (program, *(Path(shutil.which(name)) for name in ("sh", "bash", "git", "cat"))):
        (tmp_path / "bin" / file.name).symlink_to(file)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))


def set_up_as_the_readme_says(home):
    write_files(home, {".agents/skills/deploy/SKILL.md": skill_text(), ".claude/settings.json": "{}"})
    lines = re.findall(r"^skillgit .*\n", blocks("README.md", "sh")[1], re.MULTILINE)
    subprocess.run(["sh", "-ec", "".join(lines)], check=True, stdin=subprocess.DEVNULL)
    assert (home / ".claude/skills/deploy/SKILL.md").read_text() == skill_text()


def test_the_shell_example_runs(home):
    printed = run_as_a_new_user(home, "".join(blocks("docs/scripting.md", "sh")))
    assert [json.loads(line)["state"] for line in printed.splitlines()] == ["applied", "rejected"]


def test_the_python_example_runs(home):
    subprocess.run([sys.executable, "-c", "".join(blocks("docs/scripting.md", "python"))], check=True)
    assert "hi" in (home / "my-agent/skills/greet/SKILL.md").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_parses_and_every_link_resolves(page):
    text = "".join(blocks(page, "(?:sh|console)")).replace("\\\n", " ")
    for line in re.findall(r"(?:^ *|^\$ |\| |&& )skillgit ([^|&>\n]*)", text, re.MULTILINE):
        command, context, args = skillgit, None, shlex.split(line, comments=True)
        args = args[2:] if args[0] == "-C" else args
        while isinstance(command, click.Group):
            context = click.Context(command, context)
            _, command, args = command.resolve_command(context, args)
        command.make_parser(click.Context(command, context, **command.context_settings)).parse_args(args)
    for link in re.findall(
        r"\]\((?!https?:)([^)#\s]+)[^)]*\)", re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
    ):
        assert (page.parent / link).exists(), link


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text() == reference(), "run make docs"
