"""What a remote's URL says: where its pages are, and which repository it is."""

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

_SCP = re.compile(r"(?:[^@/]+@)?([^:/]+):(?!//)(.+)")


class Site(NamedTuple):
    """Where a repository's pages are."""

    origin: str
    path: str
    over_http: bool

    @property
    def host(self) -> str:
        return urlsplit(self.origin).hostname or ""

    def compare_page(self, base: str, branch: str) -> str:
        return f"{self.origin}/{self.path}/compare/{quote(base)}...{quote(branch)}"


def site_of(url: str) -> Site | None:
    """None for a folder. An SSH address is taken to have its pages on the same host, over HTTPS."""
    if scp := _SCP.fullmatch(url):
        url = f"ssh://{scp[1]}/{scp[2]}"
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    path = parts.path.strip("/").removesuffix(".git")
    if not parts.hostname or "/" not in path:
        return None
    if parts.scheme in ("http", "https"):
        return Site(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", path, True)
    return Site(f"https://{parts.hostname}", path, False)


def identity(root: Path, url: str) -> str:
    """The same however the URL is spelled: over SSH or HTTP, with a login or `.git`, or through a link.
    It is a hash, since a URL may hold a password."""
    if site := site_of(url):
        url = f"{site.origin.partition('://')[2].lower()}/{site.path}"
    elif os.path.isdir(folder := root / url.removeprefix("file://")):
        url = str(folder.resolve()).removesuffix("/.git")
    return hashlib.sha256(ascii(url).encode()).hexdigest()[:16]
