import contextlib

import pytest

from tests.web.serving import Client, serving_here


@pytest.fixture
def client(empty_library):
    with serving_here(empty_library.path) as url, contextlib.closing(Client(url)) as client:
        yield client
