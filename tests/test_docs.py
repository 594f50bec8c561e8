"""The manual's commands run, or at least parse, and its links lead somewhere."""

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
    run_as_a_new_user(home, "".join(blocks("docs/guide.md", "sh")))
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
