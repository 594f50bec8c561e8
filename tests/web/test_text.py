from skillgit.web.templating import url
from tests.web import awkward
from tests.web.awkward import BOTH, MARKUP, RAW


def test_markup_and_escapes_are_text_on_every_page_that_links_lead_to(library, client):
    names = awkward.fill(library)
    waiting, pages = [url(), url("skills", q=BOTH), url("skills", BOTH * 2), url(state=BOTH)], {}
    while waiting:
        if (address := waiting.pop()) in pages:
            continue
        page = pages[address] = client.get(address)
        assert page.status < 500, address
        # The editor alone holds a file's exact characters, since it saves them.
        assert address.startswith(url("edit")) or not [raw for raw in RAW if raw in page.html], address
        assert all(source.startswith(url("static")) for source in page.values("img", "src")), address
        assert page.html.count("<script") == 1, address
        assert not [name for _, attributes in page.tags for name in attributes if name.startswith("on")]
        waiting += [link for link in page.values("a", "href") if link.startswith("/")]
        addresses = [
            value for _, attributes in page.tags for value in map(attributes.get, ("href", "action"))
        ]
        assert all(found.startswith(url()) for found in addresses if found and found[0] == "/"), address
    for address in (
        *(url(), url(state="rejected"), url("skills"), url("learning"), url("learning", "memory")),
        *(url("proposals", names.pending), url("proposals", names.rejected)),
        *(url("skills", names.published), url("skills", names.published, "history")),
    ):
        assert MARKUP in pages[address].text and "<ESC>[2J" in pages[address].text, address
