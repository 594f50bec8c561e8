"""The page in Debian's Chromium, served by the real command."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from skillgit.web import templating
from tests.helpers import NEEDS_REVIEW, skill_text
from tests.web import awkward
from tests.web.serving import Client, chromium, serving

pytestmark = pytest.mark.slow
expect.set_options(timeout=30_000)


@pytest.fixture
def page(library):
    """A signed-in page. No test may make it leave the site, open a dialog, or break the policy."""
    with serving(library.path) as address, chromium() as browser:
        origin, faults = address.partition("/?")[0], []

        def stay_here(route):
            if route.request.url.startswith(f"{origin}/"):
                return route.continue_()
            faults.append(route.request.url)
            return route.abort()

        with contextlib.closing(Client(address)) as client:
            page = browser.new_page(base_url=origin + client.root)
        page.route("**/*", stay_here)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("pageerror", faults.append)
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(address)
        yield page
        page.unroute_all(behavior="wait")
        assert faults == []


def url(*segments, **query):
    """Relative, since the server's process has a root of its own."""
    return "./" + templating.url(*segments, **query).removeprefix(templating.url())


def press(page, key):
    """Press a key that leads to another page."""
    with page.expect_navigation():
        page.keyboard.press(key)


def test_approve_see_it_published_and_roll_it_back(library, page, target):
    library.propose_patch("deploy", "8080", "9090", message="The port moved")
    page.reload()
    assert "token" not in page.url
    page.get_by_role("link", name="The port moved").click()
    expect(page.locator(".add mark")).to_have_text("9090")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_contain_text("Approved and published")
    assert "port 9090" in (target / "deploy/SKILL.md").read_text()
    page.get_by_role("link", name="View skill").click()
    expect(page.locator(".prose")).to_contain_text("port 9090")
    page.get_by_role("link", name="History").click()
    page.get_by_role("button", name="Roll back to this").click()
    expect(page.locator(".add mark")).to_have_text("8080")
    assert (target / "deploy/SKILL.md").read_text() == skill_text()


def test_a_proposal_revised_after_the_page_was_drawn_is_not_approved(library, page, target):
    id = library.propose_patch("deploy", "8080", "9090").id
    page.goto(url("proposals", id))
    library.propose_patch("deploy", "9090", "6666", onto=id)
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was decided")
    expect(page.locator(".add mark")).to_have_text("6666")
    assert library.inspect(id).state == "pending"
    assert (target / "deploy/SKILL.md").read_text() == skill_text()


def test_another_local_server_learns_neither_the_cookie_nor_where_it_is_sent(library):
    heard = []

    class Neighbour(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(str(self.headers))
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Neighbour) as other, serving(library.path) as address:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        elsewhere = f"http://127.0.0.1:{other.server_port}/"
        library.propose_patch("deploy", "the health check", f"[the check]({elsewhere})", approve=True)
        with chromium() as browser:
            page = browser.new_context().new_page()
            page.goto(address)
            [cookie] = page.context.cookies()
            page.goto(f"{page.url}skills/deploy")
            with page.context.expect_page() as opened:
                page.get_by_role("link", name="the check").click()
            opened.value.wait_for_load_state()
            page.goto(elsewhere)
            assert page.evaluate("document.cookie") == ""
        other.shutdown()
    assert len(heard) >= 2
    assert cookie["value"] not in "".join(heard) and cookie["path"] not in "".join(heard)


def test_the_keyboard_alone(library, page):
    for name in "abcd":
        library.propose_create(name, "\ufeff" + skill_text(name).replace("\n", "\r\n"))
    ids = [proposal.id for proposal in library.proposals()]
    page.reload()
    press(page, "Enter")
    with page.expect_navigation():
        page.keyboard.down("y")
    page.keyboard.down("y")  # held down: a repeat, on the next proposal's page
    page.keyboard.up("y")
    page.keyboard.press("n")
    page.keyboard.type("not yet, really")
    press(page, "Enter")
    press(page, "j")
    press(page, "e")
    page.keyboard.press("Control+End")
    page.keyboard.type("One more step.\n")
    press(page, "Control+Enter")
    press(page, "y")
    assert [library.inspect(id).state for id in ids] == ["applied", "rejected", "pending", "applied"]
    assert library.inspect(ids[1]).reason == "not yet, really"
    edited = library.show(ids[3][0]).content
    assert edited == f"\ufeff{skill_text(ids[3][0])}One more step.\n".replace("\n", "\r\n")
    press(page, "u")
    assert [skill.name for skill in library.list()] == sorted([ids[0][0], "deploy"])
    press(page, "/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("deploy")
    press(page, "Enter")
    page.keyboard.press("j")
    press(page, "Enter")
    expect(page.get_by_role("heading", level=1).first).to_have_text("deploy")


def test_awkward_text_stays_text_and_fits_a_phone(library, page):
    names = awkward.fill(library)
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    for address in (
        *(url(), url(state="rejected"), url("skills"), url("learning"), url("learning", "memory")),
        *(url("proposals", names.pending), url("proposals", names.rejected)),
        *(url("skills", names.published), url("skills", names.published, "history")),
    ):
        page.goto(address)
        expect(page.locator("main")).to_contain_text(awkward.MARKUP)
        assert page.locator("main img, main script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_a_diff_of_5000_lines(library, page):
    body = "".join(f"Step {number}.\n" for number in range(5000)) + NEEDS_REVIEW
    id = library.propose_create("long", skill_text("long", body)).id
    page.goto(url("proposals", id))
    page.get_by_text("Step 900.").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Reject").first).to_be_in_viewport()
    page.keyboard.press("y")
    expect(page.get_by_text("The diff goes on past this page")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="SKILL.md:5005").click()
    expect(page.locator(".finding")).to_be_in_viewport()
    assert library.inspect(id).state == "pending"
