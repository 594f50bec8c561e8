"""A sync with much to do, killed as it changes a ref or a file, and at random instants."""

import os
import random
import shutil
import subprocess
import time

import pytest

from skillgit import Library
from tests.faults import victim
from tests.helpers import git
from tests.sync.machines import live, port, states

pytestmark = pytest.mark.slow


def test_the_next_sync_finishes_what_a_killed_one_began(laptop, server, home, tmp_path):
    approved, rejected = port(laptop, 1, "backup"), port(laptop, 2, "backup")
    laptop.sync(), server.sync()
    server.approve(approved.id), server.reject(rejected.id), port(server, 1111, approve=True)
    port(server, 3, "backup", was=1), server.sync()
    port(laptop, 2222, approve=True), laptop.reject(port(laptop, 4, "backup").id)
    saved, log, trace = tmp_path / "saved", tmp_path / "log", tmp_path / "trace"
    subprocess.run(["cp", "-a", home, saved], check=True)

    def attempt(**fault):
        os.chdir(saved)
        shutil.rmtree(home)
        subprocess.run(["cp", "-a", saved, home], check=True)
        os.chdir(home)
        victim.run(["sync"], log, **fault)
        library = Library(laptop.path)
        assert live(library).count("port ") == 1
        library.status()
        assert not git(library.path, "status", "--porcelain")
        library.sync().enforce()
        assert not library.sync().attention
        locks = [
            lock
            for lock in (library.path / ".git").rglob("*.lock")
            if "skillgit" not in str(lock.relative_to(library.path))
        ]
        assert not locks and git(home / "remote.git", "rev-parse", "main") == library.store.head
        return states(library), library.store.tree, live(library), live(library, "backup")

    start = time.perf_counter()
    expected = attempt(trace=trace)
    seconds = time.perf_counter() - start
    assert sorted(expected[0].values()) == [*["applied"] * 3, *["pending"] * 2, *["rejected"] * 3]
    for call, number in victim.steps(trace):
        if (
            call.startswith(("rename", "link", "unlink"))
            and number % int(os.environ.get("FAULT_STRIDE", "3")) == 0
        ):
            assert attempt(inject=[f"{call}:signal=KILL:when={number}"]) == expected, (call, number)
    rng = random.Random(1)
    for _ in range(15):
        assert attempt(kill_after=rng.uniform(0, seconds / 2)) == expected
