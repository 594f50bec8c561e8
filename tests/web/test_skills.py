import re
import time

import pytest

from skillgit.learning import usage
from skillgit.web import prose
from tests.helpers import skill_text
from tests.web.serving import Page


def test_search_and_the_files_of_a_skill(library, client):
    library.propose_create(
        "backup", skill_text("backup", "See [how](notes/a%20b.md).\n", "Copy."), approve=True
    )
    library.propose_write("backup", "notes/a b.md", "Use **rsync**.\n", approve=True)
    library.propose_write("backup", "logo.png", b"\x89PNG\0", approve=True)
    found = client.get("/skills?q=health")
    assert found.link("/skills/deploy") and not found.link("/skills/backup")
    assert "No skill matches" in client.get("/skills?q=zebra").text
    page = client.get("/skills/backup")
    assert "<strong>rsync</strong>" in client.get(page.link("a+b.md")).html
    assert "See [how]" in client.get(page.link("view=source")).text
    assert "A binary file" in client.get(page.link("logo.png")).text
    assert client.get("/edit?skill=backup&path=logo.png&at=main").status == 400


def test_owner_and_pin(library, client):
    page = client.post(client.get("/skills/deploy").form("/keep"), owner="agent")
    page = client.post(page.form("pinned=yes"))
    assert (library.skill("deploy").owner, library.skill("deploy").pinned) == ("agent", True)
    client.post(page.form("pinned=no"))
    assert not library.skill("deploy").pinned


def test_any_two_versions_compare_and_any_comes_back(library, client, target):
    for old, new in (("8080", "1111"), ("1111", "2222")):
        library.propose_patch("deploy", old, new, approve=True)
    newest, _, oldest = (step.commit for step in library.log("deploy"))
    assert re.findall("<mark>(.*?)<", client.get("/skills/deploy/history").html) == ["1111", "2222"]
    page = client.get(f"/skills/deploy/history?old={oldest}&new={newest}")
    assert re.findall("<mark>(.*?)<", page.html) == ["8080", "2222"]
    assert "port 8080" in client.get(page.link(f"at={oldest}")).text
    library.propose_remove("deploy", approve=True)
    client.post(client.get("/skills/deploy").form(f"to={oldest}"))
    assert (target / "deploy/SKILL.md").read_text() == skill_text()


def test_the_chart_shows_uses_and_marks_versions(library, client):
    assert "Not used in the last 30 days" in client.get("/skills/deploy").text
    for days_ago in (1, 1, 3):
        usage.count(
            library.store, {"deploy": library.skill("deploy").tree}, 4, 0, time.time() - days_ago * 86400
        )
    library.propose_patch("deploy", "8080", "9090", approve=True)
    page = client.get("/skills/deploy")
    assert page.values("svg", "aria-label") == ["3 uses in the last 30 days"]
    assert sorted(map(float, page.values("rect", "height")))[-3:] == [1, 26, 52]
    assert "v1 3 uses" in page.text and 'class="version"' in page.html


@pytest.mark.parametrize(
    "source",
    [
        "<!-- UNSEEN -->",
        "a <!-- UNSEEN\nmore --> b",
        "<div hidden>UNSEEN</div>",
        "<span title='UNSEEN'>a</span>",
        "[//]: # (UNSEEN)",
        '[a](https://x.example "UNSEEN")',
        "[](https://x.example/UNSEEN)",
        "[a](javascript:UNSEEN)",
        "![a](https://x.example/UNSEEN.png)",
        "![UNSEEN](a.png)",
        "```sh UNSEEN\nls\n```",
        "| a |\n|---|\n| b | UNSEEN |",
        "> | a |\n> |---|\n> | b || UNSEEN",
        "| a | b |\n|---|---|\n|| c | UNSEEN |\n||| UNSEEN",
        "| a | b |\n|---|---|\n||| UNSEEN",
        "|a|\n|:-:|\n|UNSEEN|",
        "[" * 100 + "UNSEEN" + "](a)" * 100,
    ],
)
def test_rendering_leaves_out_nothing_that_an_agent_reads(source):
    page = Page(200, {}, str(prose.render(source, "a", "SKILL.md", frozenset())))
    assert "UNSEEN" in page.text
    assert {name for _, attributes in page.tags for name in attributes} <= {"class", "href", "rel", "target"}
    assert all(href.startswith("https://") for href in page.values("a", "href"))


def test_what_cannot_be_rendered_whole_is_shown_as_source(library, client):
    library.propose_write("deploy", "deep.md", ">" * 200 + " UNSEEN\n", approve=True)
    library.propose_write("deploy", "long.md", "A line of the notes.\n" * 6000 + "The end.\n", approve=True)
    assert "UNSEEN" in client.get("/skills/deploy?path=deep.md").text
    page = client.get("/skills/deploy?path=long.md")
    while following := page.link("row="):
        page = client.get(following)
    assert "The end." in page.text
