"""Listening on loopback, and opening the browser."""

import contextlib
import socket
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import SkillgitError
from skillgit.web.access import ADDRESS, Access

if TYPE_CHECKING:
    from uvicorn import Config


class Server:
    """It listens from the moment it is made, so its address can be printed before the slow imports."""

    def __init__(self, library: Path, port: int = 0) -> None:
        try:
            self.socket = socket.create_server((ADDRESS, port))
        except OSError as error:
            hint = "choose another --port, or leave it out for a free one"
            raise SkillgitError(f"cannot listen on port {port}: {error.strerror}", hint) from None
        # asyncio sets this only on sockets of its own. Without it, a reply can wait 40 ms for an ACK.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._library = library
        self._access = Access(self.socket.getsockname()[1])
        self.url = self._access.url()

    def run(self, open_browser: bool = False) -> None:
        """Serve until interrupted."""
        with contextlib.suppress(KeyboardInterrupt):
            if open_browser:
                import webbrowser

                # Other users can read a command line, so the browser's holds a token that works once.
                address = self._access.url(once=True)
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            import uvicorn

            uvicorn.Server(self.config(warm=True)).run([self.socket])

    def config(self, warm: bool = False) -> Config:
        from uvicorn import Config

        from skillgit.web.app import create_app, warm_up
        from skillgit.web.site import Site

        site = Site(self._library)
        if warm:
            threading.Thread(target=warm_up, args=[site], daemon=True).start()
        return Config(
            self._access.guard(create_app(site)),
            lifespan="off",
            ws="none",
            log_config=None,
            proxy_headers=False,
            server_header=False,
        )
