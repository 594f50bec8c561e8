"""A crash, or a full disk, at any point of a write leaves the old state or the new one, and loses nothing."""

import collections
import os
import random
import re
import shutil
import subprocess
import time

import pytest

from skillgit import Library
from tests.faults import victim
from tests.helpers import git, read_files, skill_text, write_files

pytestmark = pytest.mark.slow

VERBS = ["propose", "approve", "reject", "rollback", "import", "publish", "sync"]
INSTANTS = int(os.environ.get("FAULT_INSTANTS", "70"))
STRIDE = int(os.environ.get("FAULT_STRIDE", "7"))
"""CI takes every seventh step. `make test-faults` takes them all, and 1,001 instants."""


class Scene:
    """A library with a pending proposal, an edited published copy, a local file and staged work."""

    def __init__(self, library, home, tmp_path, verb):
        self.home, self.root, self.target = home, library.path, home / ".agents/skills"
        self.saved, self.log = tmp_path / "saved", tmp_path / "log"
        library.propose_write("deploy", "scripts/run.sh", "echo one\n", approve=True)
        library.propose_patch("deploy", "Build the image", "Build it", approve=True)
        if verb == "sync":
            self._add_remote(library)
        self.pending = library.propose(
            lambda d: (d.patch("deploy", "8080", "9090"), d.remove("deploy", "scripts"))
        )
        write_files(self.target, {"deploy/notes.md": "An edit in place.\n", "deploy/.env": "A=1"})
        write_files(self.root, {"mine.txt": "Staged work"})
        git(self.root, "add", "mine.txt")
        write_files(home / "in", {"one/SKILL.md": skill_text("one"), "two/SKILL.md": skill_text("two")})
        self.args = {
            "propose": ["propose", "write", "deploy", "more.md", "--file", home / "in/one/SKILL.md"],
            "approve": ["approve", self.pending.id],
            "reject": ["reject", self.pending.id, "--reason", "No"],
            "rollback": ["rollback", "deploy"],
            "import": ["import", home / "in", "--approve"],
            "publish": ["publish"],
            "sync": ["sync"],
        }[verb]
        subprocess.run(["cp", "-a", home, self.saved], check=True)
        self.old, self.copies = self.state(), self.published()
        self.restore()
        start = time.perf_counter()
        assert victim.run(self.args, self.log) == 0, self.log.read_text()
        self.seconds = time.perf_counter() - start
        self.new = self.state()
        self.versions = [*self.copies.values(), *self.published().values()]

    def _add_remote(self, library):
        remote = self.home / "remote.git"
        git(self.home, "init", "--bare", "-b", "main", remote)
        git(self.root, "remote", "add", "origin", remote)
        library.sync()
        other = Library.clone(str(remote), self.home / "other", [self.home / "other-target"])
        other.propose_patch("deploy", "Tell the team", "Tell all", approve=True)
        other.sync()
        library.propose_create("local", skill_text("local"), approve=True)

    def restore(self):
        os.chdir(self.saved)
        shutil.rmtree(self.home)
        subprocess.run(["cp", "-a", self.saved, self.home], check=True)
        os.chdir(self.home)

    def published(self):
        copies = {folder.name: read_files(folder) for folder in self.target.iterdir()}
        return {name: {p: data for p, data in files.items() if p != ".env"} for name, files in copies.items()}

    def state(self):
        library = Library(self.root)
        return library.store.tree, library.inspect(self.pending.id).state

    def check(self, code):
        copies = self.published()
        assert "deploy" in copies and all(files in self.versions for files in copies.values())
        assert git(self.root, "fsck", "--no-dangling") == ""

        library = Library(self.root)
        library.status()
        assert self.state() in ([self.new] if code == 0 else [self.old, self.new])
        assert git(self.root, "status", "--porcelain") == "A  mine.txt"
        if self.state() != self.new or self.args == ["sync"]:
            assert victim.run(self.args, self.log) == 0, self.log.read_text()
            assert self.state() == self.new
        library.publish().enforce()
        assert self.published() == {
            folder.name: read_files(folder) for folder in (self.root / "skills").iterdir()
        }
        assert (self.target / "deploy/.env").read_text() == "A=1"
        kept = [p.commit for p in library.proposals() if p.origin == "drift"]
        rescued = list(library.store.state.glob("rescue/*/notes.md"))
        assert len(kept) + len(rescued) == 1
        assert (
            rescued or library.show("deploy", "notes.md", revision=kept[0]).content == "An edit in place.\n"
        )
        library.pin("deploy")
        git(self.root, "pack-refs", "--all", env={"SKILLGIT_INTERNAL": "1"})

    def each_step(self, fault, calls=None):
        self.restore()
        trace = self.log.with_name("trace")
        victim.run(self.args, self.log, trace=trace)
        steps = [step for step in victim.steps(trace) if calls is None or step[0] in calls][::STRIDE]
        assert len(steps) > 3
        for call, number in steps:
            self.restore()
            code = victim.run(
                self.args, self.log, inject=[f"{call}:{fault}:when={number}{'+' * bool(calls)}"]
            )
            print(f"{call} {number}: exit {code}")
            assert "Traceback" not in self.log.read_text()
            self.check(code)
        print(f"{len(steps)} steps of {self.args[0]}")


@pytest.fixture(params=VERBS)
def scene(request, library, home, tmp_path):
    return Scene(library, home, tmp_path, request.param)


def test_killed_at_each_step(scene):
    scene.each_step("signal=KILL")


def test_the_disk_fills_at_each_step(scene):
    scene.each_step("error=ENOSPC", calls=("write", "pwrite64", "mkdir", "fsync"))


def test_killed_at_random_instants(scene):
    rng, killed, span = random.Random(0), 0, scene.seconds
    while killed < INSTANTS // len(VERBS):
        scene.restore()
        code = victim.run(scene.args, scene.log, kill_after=rng.uniform(0, span))
        # The span follows the verb's real length, however busy the machine is, so its end is reached too.
        killed, span = (killed + 1, span * 1.01) if code < 0 else (killed, span * 0.9)
        scene.check(code)
    print(f"{killed} kills of {scene.args[0]}")


def test_objects_and_refs_are_flushed_before_success(library, tmp_path):
    proposal = library.propose_patch("deploy", "8080", "9090")
    trace = tmp_path / "trace"
    command = ["strace", "-y", "-o", trace, "-e", "trace=fsync", "skillgit", "approve", proposal.id]
    subprocess.run(command, check=True, capture_output=True)
    flushed = trace.read_text()
    assert 0 < flushed.index("/.git/objects/") < flushed.index("/.git/refs/heads/main.lock")


def test_a_write_goes_on_when_gc_removes_the_folder_of_any_new_object(library, home, tmp_path):
    """`git gc` removes empty folders, so one may go between libgit2's making it and moving an object in."""
    scene, trace = Scene(library, home, tmp_path, "propose"), tmp_path / "trace"
    scene.restore()
    victim.run(scene.args, scene.log, trace=trace)
    moves = re.findall(r"^(link|rename)\((.*)", trace.read_text(), re.MULTILINE)
    objects = [at for at, (_, paths) in enumerate(moves) if "/objects/" in paths]
    assert len(objects) == 5  # the file, three trees and the commit
    for at in objects:
        scene.restore()
        # libgit2 tries a link and then a rename, and both a second time.
        before = collections.Counter(call for call, _ in moves[:at])
        faults = [
            f"{call}:error=ENOENT:when={before[call] + 1}..{before[call] + 2}" for call in ("link", "rename")
        ]
        assert victim.run(scene.args, scene.log, inject=faults) == 0, scene.log.read_text()
        scene.check(0)
