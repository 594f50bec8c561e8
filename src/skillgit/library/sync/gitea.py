"""The pull requests of Gitea, and of Forgejo, which has the same API."""

import base64
import http.client
import json
import os
import time
import urllib.request
from typing import Any
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit

from skillgit.errors import SkillgitError
from skillgit.git.remote import Remote
from skillgit.library.sync.addresses import Site, site_of
from skillgit.library.sync.forges import Forge, Opened, Request, by_hand

_PATIENCE = 30
_LARGEST_REPLY = 16 << 20
_TOKEN_HINT = "set GITEA_TOKEN to a token that may write to the repository, and try again"


class _StayPut(urllib.request.HTTPRedirectHandler):
    """urllib would take the credentials along to wherever a redirect leads."""

    def redirect_request(self, *args: object) -> None:
        return None


class Gitea(Forge):
    name = "gitea"

    def __init__(self, site: Site, remote: Remote) -> None:
        *prefix, owner, name = site.path.split("/")  # a server may live under a path of its host
        self._site, self._remote = site, remote
        self._api = "/".join([site.origin, *prefix, "api/v1"])
        self._pulls = f"repos/{owner}/{name}/pulls"
        self._authorization = ""

    def answers(self) -> bool:
        """Whether the host is one. No credentials go with the question."""
        try:
            status, reply = self._call("GET", "version")
        except SkillgitError:
            return False
        if not isinstance(reply, dict):
            return False
        return "version" in reply if status == 200 else "signed in user" in str(reply.get("message"))

    def open(self, request: Request, said: list[str] | None, is_new: bool) -> Opened:
        self._authorization = self._credentials()
        if not self._authorization:
            page = self._site.compare_page(request.base, request.branch)
            return Opened("pushed", page, f"{by_hand(request)}; with GITEA_TOKEN set, skillgit opens it")
        text = {"title": request.title, "body": request.body}
        branches = {"head": request.branch, "base": request.base}
        # Gitea learns of a push in the background, and until then denies that its branches exist.
        for pause in (0, 0.3, 0.7, 1, 2, 3):
            time.sleep(pause)
            status, reply = self._call("POST", self._pulls, text | branches)
            if status != 404:
                break
        try:
            if status == 409 and (number := self._find(request)):
                edited = _accepted(*self._call("PATCH", f"{self._pulls}/{number}", text))
                return Opened("updated", str(edited["html_url"]))
            return Opened("opened", str(_accepted(status, reply)["html_url"]))
        except KeyError, TypeError, ValueError:
            raise SkillgitError(f"{self._api} did not answer as Gitea does", by_hand(request)) from None

    def _find(self, request: Request) -> int | None:
        for page in range(1, 100):
            if not (found := _accepted(*self._call("GET", f"{self._pulls}?state=open&limit=50&page={page}"))):
                break
            for pull in found:
                head, base = pull["head"], pull["base"]
                is_fork = head["repo_id"] != base["repo_id"]
                if not is_fork and (head["ref"], base["ref"]) == (request.branch, request.base):
                    return int(pull["number"])
        return None

    def _credentials(self) -> str:
        """A token from the environment, else what git itself would send to this server."""
        if token := (os.environ.get("GITEA_TOKEN") or os.environ.get("FORGEJO_TOKEN") or "").strip():
            if not (token.isascii() and token.isprintable()):
                raise SkillgitError("the token in the environment holds stray characters", _TOKEN_HINT)
            return f"token {token}"
        given = site_of(url := self._remote.rewritten_url)
        same = given and given.over_http and given.origin == self._site.origin
        login = self._remote.credentials(url if same else f"{self._site.origin}/{self._site.path}")
        if (
            not login and same and (user := urlsplit(url).username)
        ):  # a token may stand in the place of the user's name
            login = unquote(user), ""
        return f"Basic {base64.b64encode(':'.join(login).encode()).decode()}" if login else ""

    def _call(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        headers = {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "skillgit"}
        if self._authorization:
            headers["Authorization"] = self._authorization
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self._api}/{path}", data, headers, method=method)
        try:
            try:
                response = urllib.request.build_opener(_StayPut).open(request, timeout=_PATIENCE)
            except HTTPError as refusal:
                response = refusal
            with response:
                status, text = response.status, response.read(_LARGEST_REPLY)
        except (OSError, ValueError, http.client.HTTPException) as error:
            hint = "if its pages are elsewhere: git config skillgit.forgeUrl https://HOST/OWNER/REPO"
            raise SkillgitError(
                f"cannot reach {self._api}: {getattr(error, 'reason', error)}", hint
            ) from None
        try:
            return status, json.loads(text)
        except ValueError:
            return status, None


def _accepted(status: int, reply: Any) -> Any:
    if status in (200, 201):
        return reply
    why = reply.get("message", "") if isinstance(reply, dict) else ""
    hint = _TOKEN_HINT if status in (401, 403, 404) else "open it on the forge's page"
    raise SkillgitError(f"the forge answered {status} {str(why)[:300]}".strip(), hint)
