"""A real Gitea on loopback."""

import base64
import contextlib
import json
import os
import secrets
import socket
import subprocess
import time
import urllib.request
from pathlib import Path
from urllib.error import HTTPError, URLError

from tests.helpers import write_files

TOOLS = Path(__file__).parents[2] / ".tools/forge/bin"

SETTINGS = """
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
"""


def tool(name):
    assert (TOOLS / name).exists(), "run tests/sync/install.sh first"
    return str(TOOLS / name)


class Gitea:
    def __init__(self, port):
        self.origin, self.user, self.password = f"http://127.0.0.1:{port}", "team", secrets.token_hex(12)

    def url(self, repository, login=True):
        address = f"{self.origin}/{self.user}/{repository}.git"
        return address.replace("//", f"//{self.user}:{self.password}@") if login else address

    def api(self, method, path, **body):
        login = base64.b64encode(f"{self.user}:{self.password}".encode()).decode()
        headers = {"Authorization": f"Basic {login}", "Content-Type": "application/json"}
        data = json.dumps(body).encode() if body else None
        request = urllib.request.Request(f"{self.origin}/api/v1/{path}", data, headers, method=method)
        with urllib.request.urlopen(request, timeout=60) as response:
            return json.loads(response.read() or "null")

    def when_ready(self, method, path, **body):
        """Gitea starts, and checks that a pull request can be merged, in the background."""
        for _ in range(300):
            try:
                return self.api(method, path, **body)
            except HTTPError as error:
                with error:
                    assert error.code in (405, 409), error.read()
            except URLError:
                pass
            time.sleep(0.2)
        raise AssertionError(f"Gitea never accepted {path}")


@contextlib.contextmanager
def running(folder):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    forge = Gitea(port)
    write_files(folder, {"custom/conf/app.ini": SETTINGS.format(port=port)})
    env = {
        "HOME": str(folder),
        "GITEA_WORK_DIR": str(folder),
        "USER": "gitea",
        "PATH": f"{TOOLS}:{os.defpath}",
    }
    user = ["--username", forge.user, "--password", forge.password, "--email", "team@example.com"]
    for args in (["migrate"], ["admin", "user", "create", *user, "--must-change-password=false"]):
        subprocess.run([tool("gitea"), *args], env=env, cwd=folder, check=True, capture_output=True)
    with (
        open(folder / "log.txt", "wb") as log,
        subprocess.Popen([tool("gitea"), "web"], env=env, cwd=folder, stdout=log, stderr=log) as process,
    ):
        try:
            forge.when_ready("GET", "version")
            yield forge
        finally:
            process.kill()
