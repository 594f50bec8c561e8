"""skillgit as a user gets it: installed somewhere else, from a wheel or a git URL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import UNSAFE, git, try_git, write_files

ROOT = Path(__file__).parents[1]
# Taken before each test's environment is scrubbed: how this machine's pip reaches its index.
PIP = {
    k: v
    for k, v in os.environ.items()
    if k == "HOME" or any(word in k.upper() for word in ("PIP_", "PROXY", "SSL", "CA_"))
}


@pytest.mark.slow
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_runs_the_main_job(way, tmp_path, home, monkeypatch):
    def run(*command, **options):
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    source = tmp_path / "source"
    for name in ("src", "hooks"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    if way == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", source, env=os.environ | PIP)
        [package] = (tmp_path / "dist").glob("*.whl")
    else:
        for args in (["init"], ["add", "-A"], ["commit", "-m", "Source"]):
            git(source, *args)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", package, env=os.environ | PIP)
    shutil.rmtree(source)

    plain = f"{Path(shutil.which('git')).parent}:/usr/bin:/bin"
    monkeypatch.setenv("PATH", f"{tmp_path}/venv/bin:{plain}")
    assert 'Revert "The port moved"' in run("sh", ROOT / "examples/demo.sh")
    run("git", "skill", "import", ROOT / "examples/skills", "--approve")
    run("skillgit", "connect", "opencode", "openclaw", "hermes")
    monkeypatch.setenv("PATH", plain)
    library = home / ".skillgit"
    write_files(library, {"skills/deploy/scripts/health.sh": UNSAFE})
    assert "fingerprint" in try_git(library, "commit", "-am", "Unsafe").stderr
    write_files(library, {"skills/deploy/scripts/health.sh": "echo ready\n"})
    git(library, "commit", "-am", "Safe")
    assert (home / ".agents/skills/deploy/scripts/health.sh").read_text() == "echo ready\n"
