"""A host's program that hangs, crashes or is missing gives a typed error. test_real.py runs the real ones."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pytest

from skillgit import hosts
from skillgit.errors import SkillgitError
from skillgit.learning.events import TITLES


@pytest.fixture
def install(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))

    def program(host, script):
        (home / host).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        (home / host).chmod(0o755)

    return program


def failure(host, timeout=20):
    with pytest.raises(SkillgitError) as caught:
        hosts.get(host).ask("system", "PRIVATE " * 100_000, "model", timeout)
    return caught.value


@pytest.mark.parametrize("host", TITLES)
def test_a_missing_or_crashing_host(install, home, host):
    assert "not on PATH" in failure(host).message
    install(host, 'echo "$SKILLGIT_REVIEWER $*" >~/seen; echo nonsense; echo not logged in >&2; exit 1')
    error = failure(host)
    assert error.code == "reviewer-failed" and "not logged in" in error.message
    seen = (home / "seen").read_text()
    assert seen.startswith("1 ") and "PRIVATE" not in seen


@pytest.mark.skipif(not os.path.isdir("/proc"), reason="reads /proc")
def test_a_host_that_hangs_is_ended_with_its_children(install, home):
    install("claude", "sleep 60 & echo $! >~/child; wait")
    assert failure("claude", 1).code == "reviewer-timeout"
    command = Path("/proc", (home / "child").read_text().strip(), "cmdline")
    with suppress(FileNotFoundError, ProcessLookupError):
        deadline = time.monotonic() + 10  # a killed process takes a moment to go
        while command.read_bytes():
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_opencode_is_given_the_provider_even_where_the_model_starts_with_it(install, home):
    install("opencode", 'echo "$*" >~/seen')
    with pytest.raises(SkillgitError):
        hosts.get("opencode").ask("system", "prompt", "groq/compound", 20, "groq")
    assert "--model=groq/groq/compound" in (home / "seen").read_text()
