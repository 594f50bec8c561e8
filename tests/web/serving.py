"""A real `skillgit ui`, a real browser, and a plain HTTP client that follows the page's own forms."""

import contextlib
import http.client
import shutil
import signal
import subprocess
import sys
import threading
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import urlencode, urlsplit

import uvicorn

from skillgit.web.server import Server


@contextlib.contextmanager
def serving(library, open_browser=False):
    """The address, token included, of `skillgit ui` in a process of its own."""
    command = [
        sys.executable,
        "-m",
        "skillgit",
        "-C",
        str(library),
        "ui",
        *["--no-open"] * (not open_browser),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(20)


@contextlib.contextmanager
def serving_here(library):
    """The same, in a thread, which starts much sooner."""
    server = Server(library)
    running = uvicorn.Server(server.config())
    thread = threading.Thread(target=running.run, args=[[server.socket]])
    thread.start()
    try:
        yield server.url
    finally:
        running.should_exit = True
        thread.join()


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium")
    assert program, "run tests/web/install.sh"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@dataclass
class Page(HTMLParser):
    status: int
    headers: dict
    html: str

    def __post_init__(self):
        HTMLParser.__init__(self)
        self.tags, self._words = [], []

    def _parsed(self):
        if not self.tags:
            self.feed(self.html)
        return self

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._words.append(data)

    @property
    def text(self):
        return "".join(self._parsed()._words)

    def values(self, tag, attribute):
        return [attrs[attribute] for name, attrs in self._parsed().tags if name == tag and attribute in attrs]

    def form(self, containing):
        """The address of the first form that has this in its address; None if the page offers none."""
        return next((action for action in self.values("form", "action") if containing in action), None)

    def link(self, containing):
        return next((href for href in self.values("a", "href") if containing in href), None)


class Client:
    """Signed in, as a browser would be after opening the printed address."""

    def __init__(self, url):
        parts = urlsplit(url)
        self.origin, self.entrance = f"http://{parts.netloc}", f"/?{parts.query}"
        self._connection = http.client.HTTPConnection(parts.netloc)
        self.cookie, self.root = "", "/"
        entered = self.send("GET", self.entrance).headers
        self.cookie, self.root = entered["set-cookie"].partition(";")[0], entered["location"]

    def send(self, method, address, body=None, **headers):
        """One request, to an address below the run's root. A header that is given as None is left out."""
        if address != self.entrance:
            address = self.root + address.removeprefix(self.root).removeprefix("/")
        usual = {"Cookie": self.cookie} | ({"Origin": self.origin} if method == "POST" else {})
        given = {name: value for name, value in (usual | headers).items() if value}
        self._connection.request(method, address.partition("#")[0], body, given)
        reply = self._connection.getresponse()
        return Page(reply.status, {k.lower(): v for k, v in reply.getheaders()}, reply.read().decode())

    def get(self, address):
        return self._follow(self.send("GET", address))

    def post(self, address, **fields):
        return self._follow(self.send("POST", address, urlencode(fields)))

    def _follow(self, page):
        return self.get(page.headers["location"]) if page.status == 303 else page

    def close(self):
        self._connection.close()
