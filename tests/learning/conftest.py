import time

import pytest

from skillgit.learning import worker
from tests.learning.reviewing import Desk


@pytest.fixture
def desk(library, tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "spawn", lambda state: None)
    return Desk(library, tmp_path)


@pytest.fixture
def later(monkeypatch):
    """Move the clock on."""
    real, ahead = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(ahead))
    return ahead.append
