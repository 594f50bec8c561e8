"""Other writers, odd file systems, a moved library, a reinstalled skillgit, and input past the limits."""

import asyncio
import json
import os
import resource
import shutil
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from skillgit import Library
from skillgit.library import trunk
from skillgit.skill import limits
from tests.helpers import git, read_files, skill_text, try_git, write_files


def skillgit(*args, **options):
    return subprocess.run(["skillgit", *map(str, args)], capture_output=True, text=True, **options)


def by_command(library, name):
    result = skillgit(
        "propose", "create", name, "--file", "-", "--approve", input=skill_text(name, f"About {name}.\n")
    )
    assert result.returncode == 0, result.stderr


def by_mcp(library, name):
    from mcp import Client, StdioServerParameters

    async def create():
        server = StdioServerParameters(command=shutil.which("skillgit"), args=["mcp"], env=dict(os.environ))
        async with Client(server) as client:
            words = " ".join(f"{name}x{number}" for number in range(30))
            arguments = {"action": "create", "name": name, "content": skill_text(name, words, words[:60])}
            return await client.call_tool("skill_manage", arguments)

    assert json.loads(asyncio.run(create()).content[0].text).get("state") == "applied"


def by_plain_git(library, name):
    """Commit on the trunk as a person would: git refuses when it loses a race, and they try again."""
    write_files(library.path, {f"skills/{name}/SKILL.md": skill_text(name)})
    for _ in range(300):
        added = try_git(library.path, "add", f"skills/{name}")
        if (
            not added.returncode
            and not try_git(library.path, "commit", "-m", name, f"skills/{name}").returncode
        ):
            return
        time.sleep(0.2)
    pytest.fail(f"{name} was never committed")


@pytest.mark.slow
def test_sixteen_writers_at_once_while_git_collects_garbage(empty_library, target):
    library, done = empty_library, threading.Event()
    writers = {f"w{n}": [by_command, by_mcp, by_command, by_plain_git][n % 4] for n in range(16)}

    def collect():
        while not done.wait(0.3):
            try_git(library.path, "gc")

    with ThreadPoolExecutor(17) as pool:
        pool.submit(collect)
        try:
            list(pool.map(lambda name: writers[name](library, name), writers))
        finally:
            done.set()
    assert {skill.name for skill in library.list()} == set(writers) and library.proposals() == []
    assert all(len(library.log(name)) == 1 for name in writers)
    assert read_files(target) == read_files(library.path / "skills")
    assert git(library.path, "status", "--porcelain") == git(library.path, "fsck", "--no-dangling") == ""


def test_an_open_library_survives_a_gc_between_any_two_calls(library):
    def gc():
        git(library.path, "gc", "--prune=now", env={"SKILLGIT_INTERNAL": "1"})

    proposal = library.propose_patch("deploy", "8080", "9090")
    for verb in (library.reject, library.reopen, library.approve, library.rollback):
        gc()
        verb(proposal.id)
    assert library.show("deploy").content == skill_text()


@pytest.mark.parametrize("finisher", ["a reading command", "the pre-commit hook"])
def test_a_crash_after_the_ref_moved_never_looks_like_the_users_work(library, target, monkeypatch, finisher):
    proposal = library.propose_patch("deploy", "8080", "9090")
    with monkeypatch.context() as crash, pytest.raises(KeyboardInterrupt):
        crash.setattr("skillgit.git.worktree.Worktree.update", interrupt)
        library.approve(proposal.id)
    assert git(library.path, "status", "--porcelain") == "M  skills/deploy/SKILL.md"
    if finisher == "the pre-commit hook":
        assert try_git(library.path, "commit", "-am", "Mine").returncode
        write_files(library.path, {"mine.txt": "Mine"})
        git(library.path, "add", "mine.txt")
        git(library.path, "commit", "-m", "Mine")
    else:
        skillgit("list")
    assert git(library.path, "status", "--porcelain") == ""
    assert "9090" in git(library.path, "show", "HEAD:skills/deploy/SKILL.md")
    assert "9090" in (target / "deploy/SKILL.md").read_text()


def interrupt(*args):
    raise KeyboardInterrupt


def test_approval_goes_on_when_plain_git_commits_meanwhile(library, monkeypatch):
    proposal, advance = library.propose_patch("deploy", "8080", "9090"), trunk.advance

    def lose_the_race(*args, **options):
        monkeypatch.setattr(trunk, "advance", advance)
        git(library.path, "commit", "--allow-empty", "-m", "Meanwhile", env={"SKILLGIT_INTERNAL": "1"})
        advance(*args, **options)

    monkeypatch.setattr(trunk, "advance", lose_the_race)
    library.approve(proposal.id)
    assert library.log()[1].message == "Meanwhile" and "9090" in library.show("deploy").content


@pytest.mark.skipif(not os.path.ismount("/dev/shm"), reason="needs a second file system")
def test_a_target_on_another_file_system(library):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as other:
        library.config("targets", [f"{other}/skills"])
        write_files(f"{other}/skills/deploy", {".env": "A=1", "notes.md": "Mine"})
        library.propose_patch("deploy", "8080", "9090", approve=True)
        assert list(read_files(other)) == ["skills/deploy/.env", "skills/deploy/SKILL.md"]
        library.propose_remove("deploy", approve=True)
        assert os.listdir(other) == ["skills"] and list(library.store.state.glob("rescue/*/.env"))


@pytest.mark.skipif(
    subprocess.run("unshare -rm true", shell=True).returncode, reason="needs mount namespaces"
)
def test_a_read_only_target_is_named_and_caught_up_later(library, target):
    script = (
        'mount --bind -o ro "$0" "$0" && skillgit propose patch deploy --find 8080 --replace 9090 --approve'
    )
    result = subprocess.run(["unshare", "-rm", "sh", "-c", script, target], capture_output=True, text=True)
    assert "Read-only file system" in result.stderr and "Traceback" not in result.stderr
    assert [notice.kind for notice in library.status().notices] == ["unpublished"]
    library.pin("deploy")
    assert "9090" in (target / "deploy/SKILL.md").read_text()


def test_a_moved_library_works_on(library, target, tmp_path):
    proposal = library.propose_patch("deploy", "8080", "9090")
    moved = Library(library.path.rename(tmp_path / "moved"))
    moved.approve(proposal.id)
    assert "9090" in (target / "deploy/SKILL.md").read_text() and all(check.ok for check in moved.doctor())


def test_hooks_find_a_reinstalled_skillgit(library, target):
    state = library.store.state
    (state / "python").write_text("/gone/python\n")
    (state / "hooks/installed").write_text("/gone/python\n")
    write_files(library.path, {"skills/deploy/SKILL.md": skill_text().replace("8080", "9090")})
    git(library.path, "commit", "-am", "Port")
    assert "9090" in (target / "deploy/SKILL.md").read_text()
    assert Path((state / "python").read_text().strip()).exists()


def oversized(folder, kind):
    """A skill past one limit. Large files are sparse, so making them costs nothing."""
    header = skill_text("big", description="d" * (limits.FRONTMATTER_BYTES if kind == "frontmatter" else 1))
    sizes = {"file": [4 << 30], "skill": [limits.FILE_BYTES] * 5, "files": [0] * limits.SKILL_FILES}.get(
        kind, []
    )
    write_files(folder, {"SKILL.md": header} | {f"data/{number}": b"" for number in range(len(sizes))})
    for number, size in enumerate(sizes):
        os.truncate(folder / f"data/{number}", size)
    return folder


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))


@pytest.mark.parametrize("kind", ["file", "skill", "files", "frontmatter", "endless"])
def test_input_past_a_limit_is_refused_under_a_memory_cap(library, tmp_path, kind):
    source = "/dev/zero" if kind == "endless" else oversized(tmp_path / "big", kind)
    commands = [["propose", "create", "big", "--file", source], ["import", source], ["scan", source]]
    for command in commands[:1] if kind == "endless" else commands:
        result = skillgit(*command, preexec_fn=capped)
        assert result.returncode == 3 and "Traceback" not in result.stderr, result.stderr
    assert library.proposals() == []
