"""Which view answers which address. Whatever changes anything is a POST."""

import asyncio
import contextlib
import gc

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skillgit.errors import NotFound, SkillgitError
from skillgit.skill import marking
from skillgit.web import editing, learning, queue, skills
from skillgit.web.access import ROOT
from skillgit.web.site import Site
from skillgit.web.templating import templates

PAGES = {
    "/": queue.queue,
    "/proposals/{id:path}": queue.proposal,
    "/edit": editing.form,
    "/skills": skills.listing,
    "/skills/{name}": skills.skill,
    "/skills/{name}/history": skills.history,
    "/learning": learning.overview,
    "/learning/memory": learning.memory,
    "/learning/audit": learning.audit,
    "/learning/past": learning.past,
}
ACTIONS = {
    "/approve": queue.approve,
    "/reject": queue.reject,
    "/quarantine": queue.quarantine,
    "/reopen": queue.reopen,
    "/rebase": queue.rebase,
    "/pr": queue.pull_request,
    "/rollback": queue.rollback,
    "/edit": editing.save,
    "/skills/{name}/keep": skills.keep,
    "/skills/{name}/restore": skills.restore,
    "/learning/mode": learning.set_mode,
    "/learning/memory": learning.change_memory,
    "/learning/past": learning.learn,
    "/learning/stop": learning.stop,
}


class _Assets(StaticFiles):
    """Each run has addresses of its own, so a browser that keeps these never holds an old version's."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "private, max-age=86400, immutable"
        return response


def create_app(site: Site) -> Starlette:
    def not_found(request: Request, error: Exception) -> Response:
        return site.failure(NotFound("there is no such page"))

    routes = [
        *(Route(path, site.endpoint(view), methods=["GET"]) for path, view in PAGES.items()),
        *(Route(path, site.endpoint(view), methods=["POST"]) for path, view in ACTIONS.items()),
        Mount("/static", _Assets(packages=[("skillgit.web", "static")])),
    ]
    return Starlette(routes=[Mount(ROOT, routes=routes)], exception_handlers={404: not_found})


def warm_up(site: Site) -> None:
    """Do, while the browser starts, what each page would otherwise do on its first visit."""
    asyncio.run(run_in_threadpool(int))  # the first call imports the thread pool
    for name in templates.list_templates():
        templates.get_template(name)
    list(marking.marked(marking.parse("-one word\n+one more\n")))
    with contextlib.suppress(SkillgitError), site.library() as library:
        for proposal in library.proposals()[:1]:
            library.revisions(proposal)
        library.count()
        library.log(limit=1)
        library.proposals("all")
        library.search("skill", 1)
    gc.freeze()  # all this lives as long as the server, so no collection need visit it
