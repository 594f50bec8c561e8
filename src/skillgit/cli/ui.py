"""ui: the local page."""

import sys

import click

from skillgit.cli.context import json_option, open_library
from skillgit.cli.output import say, style


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--no-open", is_flag=True, help="Only print the address.")
@json_option
def ui(port: int, no_open: bool, as_json: bool) -> None:
    """Review proposals and browse skills in your browser.

    The page is served to this machine only. The address on the first line holds its token: whoever
    has that can approve proposals, until you stop the server with Ctrl-C.
    """
    from skillgit.web.server import Server

    library = open_library()
    library.created()
    server = Server(library.path, port)
    say(f'{{"url": "{server.url}"}}' if as_json else server.url)
    if sys.stderr.isatty():
        say(style(f"Serving {library.path}. Ctrl-C stops.", dim=True), err=True)
    server.run(open_browser=not no_open)
