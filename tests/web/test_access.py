import contextlib
import os
import socket
from urllib.parse import urlsplit

from skillgit.web.app import ACTIONS
from skillgit.web.server import Server
from tests.web.serving import Client, serving


def test_the_token_is_exchanged_for_a_cookie_that_everything_needs(client):
    entered = client.send("GET", client.entrance, Cookie=None)
    cookie = entered.headers["set-cookie"].lower()
    assert (entered.status, entered.headers["location"]) == (303, client.root)
    assert "httponly" in cookie and "samesite=strict" in cookie and f"path={client.root.lower()};" in cookie
    assert client.entrance.partition("=")[2].lower() not in cookie
    style = client.get("/").values("link", "href")[-1]
    for address in ("/", "/skills", "/nowhere", style, "/?token=", "/?token=wrong", "/?token=%C3%A9"):
        for cookie in (None, client.cookie + "x"):
            refusal = client.send("GET", address, Cookie=cookie)
            assert refusal.status == 403 and client.root not in f"{refusal.headers}{refusal.html}"


def test_only_its_own_forms_change_anything(library, client):
    proposal = library.propose_patch("deploy", "8080", "9090")
    approve = client.get(f"/proposals/{proposal.id}").form("/approve")
    for headers in (
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "https://other.example"},
        {"Origin": client.origin + "0"},
        {"Cookie": None},
        {"Host": "other.example", "Origin": "http://other.example"},
    ):
        assert client.send("POST", approve, **headers).status == 403
    assert client.send("GET", "/", Host="other.example").status == 403
    assert client.send("GET", client.entrance, Host="other.example").status == 403
    assert client.send("GET", approve).status == 405
    assert client.send("POST", f"/approve?id={proposal.id}").status == 303  # with no commit to expect
    assert client.send("POST", f"/approve?id={proposal.id}&expect=").status == 303
    assert library.inspect(proposal.id).state == "pending"
    for address in ACTIONS:
        assert client.send("POST", address.format(name="deploy")).status in (303, 400), address


def test_every_reply_has_the_policy(client):
    for page in (client.get("/"), client.get("/nowhere"), client.send("GET", "/", Cookie=None)):
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and page.headers["cache-control"] == "no-store"


def test_the_browser_is_opened_with_a_token_that_works_once(empty_library, home, monkeypatch):
    os.mkfifo(home / "opened")
    (home / "browser").write_text('#!/bin/sh\necho "$1" >"$HOME/opened"\n')
    (home / "browser").chmod(0o755)
    monkeypatch.setenv("BROWSER", str(home / "browser"))
    with serving(empty_library.path, open_browser=True) as printed:
        given = (home / "opened").read_text().strip()
        assert given != printed and urlsplit(printed).hostname == "127.0.0.1"
        with contextlib.closing(Client(given)) as client:
            assert "The library is empty" in client.get("/").text
            assert client.send("GET", client.entrance, Cookie=None).status == 403


def test_it_listens_on_loopback_only_and_names_a_port_that_is_taken(empty_library, cli):
    with Server(empty_library.path).socket as listening:
        address, port = listening.getsockname()
        assert (listening.family, address) == (socket.AF_INET, "127.0.0.1")
        result = cli("ui", "--no-open", "--port", port)
    assert result.code == 1 and f"cannot listen on port {port}" in result.err and "hint:" in result.err
