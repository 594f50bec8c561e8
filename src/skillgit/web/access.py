"""Who may use the page: a browser on this machine that was given the token, and no other site in it."""

import secrets
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from starlette.requests import Request
    from starlette.responses import Response
    from starlette.types import ASGIApp, Message, Receive, Scope, Send

ADDRESS = "127.0.0.1"
ROOT = f"/{secrets.token_urlsafe(12)}/"
"""Where this run's pages are. Browsers send a host's cookies to all its ports, so the cookie is confined
to a path that no other server on this machine knows."""
_COOKIE = "skillgit"
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # Under `no-referrer`, browsers would send `Origin: null` with our own forms.
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-dns-prefetch-control": "off",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Access:
    def __init__(self, port: int) -> None:
        self._port = port
        self._token, self._session = secrets.token_urlsafe(32), secrets.token_urlsafe(32)
        self._once = ""
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (ADDRESS, "localhost")}

    def url(self, once: bool = False) -> str:
        """The address that signs a browser in."""
        if once:
            self._once = secrets.token_urlsafe(32)
        return f"http://{ADDRESS}:{self._port}/?token={self._once if once else self._token}"

    def guard(self, app: ASGIApp) -> ASGIApp:
        from starlette.datastructures import MutableHeaders
        from starlette.requests import Request

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            async def send_with_headers(message: Message) -> None:
                if message["type"] == "http.response.start":
                    headers = MutableHeaders(scope=message)
                    for name, value in _HEADERS.items():
                        headers.setdefault(name, value)
                await send(message)

            await (self._intercept(Request(scope)) or app)(scope, receive, send_with_headers)

        return guarded

    def _intercept(self, request: Request) -> Response | None:
        """The refusal or the sign-in that answers a request; None lets it through."""
        from starlette.responses import PlainTextResponse, RedirectResponse

        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        reading = request.method in ("GET", "HEAD")
        if host not in self._hosts:
            return PlainTextResponse(f"This page answers only as {ADDRESS}:{self._port}.\n", 403)
        if origin != f"http://{host}" and not (reading and origin is None):
            return PlainTextResponse("Only this page's own forms can use it.\n", 403)
        if reading and self._takes(request.query_params.get("token", "")):
            response = RedirectResponse(ROOT, 303)
            response.set_cookie(_COOKIE, self._session, path=ROOT, httponly=True, samesite="strict")
            return response
        if not _same(request.cookies.get(_COOKIE, ""), self._session):
            return PlainTextResponse("Open the address that `skillgit ui` printed, token included.\n", 403)
        return None

    def _takes(self, token: str) -> bool:
        if self._once and _same(token, self._once):
            self._once = ""
            return True
        return _same(token, self._token)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
