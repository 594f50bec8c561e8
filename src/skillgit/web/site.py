"""What every page shares: open libraries, the request's fields, and what to tell the user next."""

import contextlib
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from skillgit.errors import BadUsage, NotFound, Refused, SkillgitError
from skillgit.learning.library import ChatAwareLibrary
from skillgit.library.api import Library
from skillgit.library.store import Progress, expected_failures
from skillgit.skill import limits
from skillgit.web.jobs import Job
from skillgit.web.templating import templates

_LARGEST_FORM = 4 * limits.FILE_BYTES  # percent-encoding triples a byte
_MOST_NOTICES = 20
_PAUSE = 1.0  # seconds
_STATUS = {2: 400, 3: 422, 4: 409}  # by exit code


@dataclass(frozen=True)
class Notice:
    """A line at the top of the next page."""

    text: str
    tone: str = "good"
    link: tuple[str, str] | None = None
    """A label and an address."""
    undo: tuple[str, str] | None = None
    """A label and the address to post to."""
    error: SkillgitError | None = None


class Site:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.notices: deque[Notice] = deque(maxlen=_MOST_NOTICES)
        self.jobs: dict[str, Job[Any]] = {}
        self.audited = ""
        """The trunk's commit when the last audit began."""
        self._idle: list[Library] = []
        self._refresh: threading.Timer | None = None

    def open(self, progress: Progress | None = None) -> Library:
        """A library whose remarks appear on the next page."""
        library = Library(self._path, notify=self._warn, progress=progress)
        with expected_failures():
            library.unchecked_store.after_write = self._refresh_soon
        return library

    def _warn(self, text: str) -> None:
        self.notices.append(Notice(text, "warn"))

    def _refresh_soon(self) -> None:
        """Refresh the hooks' snapshot as a command would, but in a pause, so that no page waits for it."""
        if self._refresh:
            self._refresh.cancel()
        self._refresh = threading.Timer(_PAUSE, ChatAwareLibrary(self._path).after_write)
        self._refresh.daemon = True
        self._refresh.start()

    @contextlib.contextmanager
    def library(self) -> Iterator[Library]:
        """A library for this thread alone. They are kept open, and a slow request holds up no other."""
        try:
            library = self._idle.pop()
        except IndexError:
            library = self.open()
        try:
            with expected_failures():
                yield library
        finally:
            self._idle.append(library)

    def endpoint(self, view: Callable[[Visit], Response]) -> Callable[[Request], Awaitable[Response]]:
        def answer(fields: dict[str, str]) -> Response:
            with self.library() as library:
                return view(Visit(self, library, fields))

        async def handle(request: Request) -> Response:
            try:
                fields = {**await _form(request), **request.query_params, **request.path_params}
                return await run_in_threadpool(answer, fields)
            except SkillgitError as error:
                return self.failure(error)

        return handle

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        notices, self.notices = self.notices, deque(maxlen=_MOST_NOTICES)
        return HTMLResponse(templates.get_template(template).render(notices=notices, **values), status)

    def failure(self, error: SkillgitError) -> Response:
        return self.page("failure.html", status_of(error), error=error)


@dataclass(frozen=True)
class Visit:
    """One request: the fields of its path, query and form, and a library of its own."""

    site: Site
    library: Library
    fields: dict[str, str]

    def __getitem__(self, name: str) -> str:
        if name not in self.fields:
            raise BadUsage(f"the request has no {name}", "reload the page, and try again")
        return self.fields[name]

    def get(self, name: str, default: str = "") -> str:
        return self.fields.get(name) or default

    def number(self, name: str, default: int = 0) -> int:
        given = self.get(name, str(default))
        if not (given.isdecimal() and len(given) < 13):
            raise BadUsage(f"{name} must be a whole number", "check the address")
        return int(given)

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        return self.site.page(template, status, **values)

    def go(self, address: str, notice: Notice | SkillgitError | None = None) -> Response:
        if notice:
            self.tell(notice)
        return RedirectResponse(address, 303)

    def tell(self, notice: Notice | SkillgitError) -> None:
        if isinstance(notice, SkillgitError):
            notice = Notice(notice.message, "bad", error=notice)
        self.site.notices.appendleft(notice)


def status_of(error: SkillgitError) -> int:
    return 404 if isinstance(error, NotFound) else _STATUS.get(error.exit_code, 500)


async def _form(request: Request) -> dict[str, str]:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LARGEST_FORM:
            raise Refused(
                "the form is too large", "use skillgit propose for a file of this size", code="limit"
            )
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
