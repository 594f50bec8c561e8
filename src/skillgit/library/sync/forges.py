"""Opening a pull request: on GitHub through `gh`, on GitLab by push options, on Gitea and Forgejo by API."""

import os
import re
import shutil
import subprocess
from typing import Literal, NamedTuple

from skillgit.errors import BadUsage, SkillgitError
from skillgit.git.remote import Remote
from skillgit.git.repository import Repository
from skillgit.library.sync.addresses import Site, site_of

_URL = re.compile(r"https?://\S+")
_FORGES = "github", "gitlab", "gitea", "forgejo"
_PATIENCE = 120


class Request(NamedTuple):
    branch: str
    base: str
    title: str
    body: str


class Opened(NamedTuple):
    action: Literal["opened", "updated", "pushed"]
    url: str | None
    hint: str = ""


class Forge:
    """Any remote: the branch is pushed, and a person opens the pull request."""

    name = "other"

    def push_options(self, request: Request) -> list[str]:
        return []

    def open(self, request: Request, said: list[str] | None, is_new: bool) -> Opened:
        """`said` is the remote's answer to the push; None if it already had the commit."""
        return Opened("pushed", _address(said), by_hand(request))


def by_hand(request: Request) -> str:
    return f"open a pull request from {request.branch} into {request.base}"


def _address(said: list[str] | None, pattern: re.Pattern[str] = _URL) -> str | None:
    return next((found[0] for line in said or () if (found := pattern.search(line))), None)


class GitHub(Forge):
    name = "github"

    def __init__(self, site: Site) -> None:
        self._site = site

    def open(self, request: Request, said: list[str] | None, is_new: bool) -> Opened:
        if not shutil.which("gh"):
            page = self._site.compare_page(request.base, request.branch)
            return Opened("pushed", page, f"{by_hand(request)}; with gh installed, skillgit opens it")
        created = self._gh(request, "create", "--base", request.base, "--head", request.branch)
        if not created.returncode:
            return Opened("opened", _address(created.stdout.splitlines()))
        if "already exists" not in created.stderr:
            raise self._failure(created)
        url = _address(created.stderr.splitlines())
        if (edited := self._gh(request, "edit", url or request.branch)).returncode:
            raise self._failure(edited)
        return Opened("updated", url or _address(edited.stdout.splitlines()))

    def _gh(self, request: Request, *args: str) -> subprocess.CompletedProcess[str]:
        host = self._site.host
        # Besides ssh.github.com, people reach GitHub through SSH aliases such as github-work.
        if not self._site.over_http and re.fullmatch(r"ssh\.github\.com|github\.com-.*|[^.]*", host):
            host = "github.com"
        text = "--repo", f"{host}/{self._site.path}", "--title", request.title, "--body", request.body
        try:
            return subprocess.run(
                ["gh", "pr", *args, *text],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise SkillgitError("gh did not answer", "check your connection, and try again") from None

    def _failure(self, result: subprocess.CompletedProcess[str]) -> SkillgitError:
        cause = " ".join(result.stderr.split())[:300] or f"it exited with {result.returncode}"
        return SkillgitError(f"gh failed: {cause}", "check gh auth status, and try again")


class GitLab(Forge):
    name = "gitlab"

    def push_options(self, request: Request) -> list[str]:
        # An option cannot hold a line end; GitLab turns a backslash and an n into one.
        values = {
            "target": request.base,
            "title": request.title,
            "description": request.body.replace("\n", r"\n"),
        }
        flags = ["create", "remove_source_branch", *(f"{key}={value}" for key, value in values.items())]
        return [f"merge_request.{flag}" for flag in flags]

    def open(self, request: Request, said: list[str] | None, is_new: bool) -> Opened:
        if url := _address(said, re.compile(r"https?://\S+/merge_requests/\d+")):
            return Opened("opened" if is_new else "updated", url)
        why = "GitLab acts only on a push of new commits" if said is None else "GitLab named no merge request"
        return Opened("pushed", _address(said), f"{why}: if there is none, {by_hand(request)}")


def of(repo: Repository, remote: Remote) -> Forge:
    """The remote's forge: as `git config skillgit.forge` says, else by its host's name, else by asking it."""
    from skillgit.library.sync import gitea

    named = ["", *repo.config("skillgit.forge")][-1].lower()
    if named not in ("", *_FORGES, "other"):
        hint = f"git config skillgit.forge {', '.join(_FORGES)} or other"
        raise BadUsage(f"skillgit.forge is {named!r}, which is not a forge", hint)
    used = remote.rewritten_url
    pages = ["", *repo.config("skillgit.forgeurl")][-1]
    site = site_of(pages) or site_of(used) or site_of(remote.url)
    kind = named or (_by_host(site.host) if site else "")
    if kind == "gitlab":
        return GitLab()
    if site and kind == "github":
        return GitHub(site)
    if site and kind != "other":
        forge = gitea.Gitea(site, remote)
        if kind or (site.over_http and site_of(pages or used) and forge.answers()):
            return forge
    return Forge()


def _by_host(host: str) -> str:
    if host == os.environ.get("GH_HOST") or host.endswith(".ghe.com"):
        return "github"
    return next((word for word in re.split("[.-]", host) if word in (*_FORGES, "codeberg")), "")
