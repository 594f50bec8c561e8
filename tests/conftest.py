"""Every test gets a temporary HOME and a scrubbed environment."""

import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

pytest_plugins = ["tests.fixtures"]


@pytest.fixture(scope="session")
def user_cache(tmp_path_factory):
    """Shared between tests, so that the scanner's rules compile once."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, user_cache):
    home = tmp_path / "home"
    home.mkdir()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for name in list(os.environ):
        if not name.startswith("PYTEST_"):
            monkeypatch.delenv(name)
    kept = {
        "HOME": home,
        "PATH": path,
        "LANG": "C.UTF-8",
        "GIT_CONFIG_NOSYSTEM": 1,
        "XDG_CACHE_HOME": user_cache,
    }
    for name, value in kept.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(home)
    return home
