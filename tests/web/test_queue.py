import re
import time
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from skillgit.learning.chat import snapshot
from skillgit.web.editing import keep_line_ends
from tests.helpers import NEEDS_REVIEW, UNSAFE, git, skill_text, token, write_files


def page_of(client, proposal):
    return client.get(f"/proposals/{proposal.id}")


def test_approving_publishes_moves_on_and_can_be_undone(library, client, target):
    library.propose_create("other", skill_text("other"))
    library.propose_patch("deploy", "8080", "9090", message="The port moved")
    first, second = library.proposals()
    page = client.get(client.get("/").link("/proposals/"))
    page = client.post(page.form("/approve"))
    assert "Approved and published" in page.text and second.commit in page.form("/approve")
    page = client.post(page.form("/approve"))
    assert "Nothing is waiting" in page.text
    assert "9090" in (target / "deploy/SKILL.md").read_text() and (target / "other").exists()
    assert first.id in client.get("/?state=applied").text
    assert "Revert" in client.post(page.form("/rollback")).text
    assert library.log(limit=1)[0].reverts


def test_the_hooks_snapshot_is_refreshed_after_a_decision(library, client):
    proposal, state = library.propose_patch("deploy", "8080", "9090"), library.store.state
    snapshot.current(state)
    client.post(page_of(client, proposal).form("/approve"))
    deadline = time.monotonic() + 30
    while not Path(snapshot.file(state)).read_bytes().startswith(snapshot.stamp(state)):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_it_does_not_say_published_if_a_folder_is_in_the_way(library, client, target):
    write_files(target, {"other/SKILL.md": skill_text("other", "Mine.\n")})
    page = page_of(client, library.propose_create("other", skill_text("other")))
    text = client.post(page.form("/approve")).text
    assert "Approved:" in text and "was not written by skillgit" in text


def test_no_decision_applies_to_a_revision_that_was_not_shown(library, client):
    proposal = library.propose_patch("deploy", "8080", "9090")
    page = page_of(client, proposal)
    library.propose_patch("deploy", "9090", "6666", onto=proposal.id)
    for verb in ("/approve", "/reject", "/quarantine"):
        after = client.post(page.form(verb))
        assert "Nothing was decided" in after.text and "<mark>6666</mark>" in after.html
    assert library.inspect(proposal.id).state == "pending"


def test_reject_quarantine_and_reopen(library, client):
    proposal = library.propose_patch("deploy", "8080", "9090")
    refused = client.post(page_of(client, proposal).form("/reject"), reason=f"use {token()}")
    assert library.inspect(proposal.id).state == "pending" and token() not in refused.html
    for verb, state in (("/reject", "rejected"), ("/quarantine", "quarantined")):
        client.post(page_of(client, proposal).form(verb), reason="Wrong port")
        assert "Wrong port" in client.get(f"/?state={state}").text
        client.post(page_of(client, proposal).form("/reopen"))
        assert library.inspect(proposal.id).state == "pending"


def test_a_stale_proposal_offers_a_rebase_and_shows_a_conflict(library, client):
    apart, clashing = (library.propose_patch("deploy", find, "x") for find in ("the team", "8080"))
    library.propose_patch("deploy", "8080", "9090", approve=True)
    page = page_of(client, apart)
    assert not page.form("/approve") and client.post(page.form("/rebase")).form("/approve")
    assert "<<<<<<< trunk" in client.post(page_of(client, clashing).form("/rebase")).text


def test_findings_are_on_their_lines_and_each_revision_has_its_diff(library, client):
    proposal = library.propose_patch("deploy", "8080", "9090")
    library.propose_write("deploy", "setup.md", f"One\n{NEEDS_REVIEW}Two\n", onto=proposal.id)
    page = page_of(client, proposal)
    assert re.search(r'\| sh</code></div>\s*<p class="finding review" id="finding-0"', page.html)
    second = client.get([link for link in page.values("a", "href") if "revision=" in link][1])
    assert "curl" in second.text and "<mark>9090" not in second.html and not second.form("/approve")


def test_a_blocked_proposal_cannot_be_approved_and_its_secret_is_masked(library, client):
    git(library.path, "switch", "-c", "proposal/by/hand")
    write_files(library.path, {"skills/deploy/SKILL.md": skill_text(body=f"Use {token()}\n")})
    git(library.path, "commit", "--no-verify", "-am", "Add the token")
    page = client.get(client.get("/").link("/proposals/"))
    assert "The gate blocks this" in page.text and not page.form("/approve") and token() not in page.html


def test_editing_revises_and_a_refused_edit_is_not_lost(library, client):
    proposal = library.propose_patch("deploy", "8080", "9090")
    save = client.get(page_of(client, proposal).link("/edit")).form("/edit")
    refused = client.post(save, text=skill_text(body=UNSAFE))
    assert refused.status == 422 and skill_text(body=UNSAFE) in refused.text
    text = skill_text().replace("8080", "7070")
    assert "<mark>7070</mark>" in client.post(save, text=text.replace("\n", "\r\n")).html
    assert library.show("deploy", revision=library.inspect(proposal.id).commit).content == text
    late = client.post(save, text=skill_text(body="From a form that is out of date\n"))
    assert late.status == 409 and "out of date" in late.text


@given(st.lists(st.sampled_from(["a", "b ", "\n", "\r\n", "\r", "\u2028", "\x0c"])).map("".join))
def test_a_browser_changes_no_line_end(original):
    sent = re.sub(r"\r\n|\r|\n", "\r\n", original)
    assert keep_line_ends(original, sent) == original


def test_new_lines_end_as_most_of_the_file_does():
    assert keep_line_ends("a\r\nb\nc\r\n", "a\r\nb\r\nnew\r\nc\r\n") == "a\r\nb\nnew\r\nc\r\n"


def test_a_long_diff_comes_in_pages_that_leave_nothing_out(library, client, home):
    steps = [f"Step {number}." for number in range(5000)]
    files = {"SKILL.md": skill_text("long", "\n".join([*steps, NEEDS_REVIEW]))}
    files |= {f"notes/{number:02}.md": f"Note {number}.\n" for number in range(60)}
    proposal = library.propose_create("long", write_files(home / "long", files))
    pages = [page_of(client, proposal)]
    assert "The diff goes on past this page" in pages[0].text
    assert 'id="finding-0"' in client.get(pages[0].link("line=")).html
    while following := [a["href"] for _, a in pages[-1].tags if a.get("data-key") == "]"]:
        pages.append(client.get(following[0]))
        assert pages[-1].text
        address = following[0]
    shown = re.findall(r"(?:Step|Note) \d+\.", "".join(page.text for page in pages))
    assert shown == steps + [f"Note {number}." for number in range(60)]
    library.propose_patch("long", "Step 1.", "Changed.", onto=proposal.id)
    later = client.get(address)
    assert "revised while you were reading" in later.text and not later.form("/approve")


def test_where_a_forge_approves_the_page_sends_the_branch(library, client, tmp_path):
    library.config("approval", "pull-request")
    git(tmp_path, "init", "--bare", "-b", "main", "remote.git")
    git(library.path, "remote", "add", "origin", tmp_path / "remote.git")
    git(library.path, "push", "--no-verify", "-u", "origin", "main")
    page = client.post(client.get("/skills/deploy").form("pinned=yes"))
    assert "It needs a pull request" in page.text and not page.form("/approve")
    assert "The branch is pushed" in client.post(page.form("/pr")).text
    [proposal] = library.proposals()
    assert git(tmp_path / "remote.git", "rev-parse", proposal.branch) == proposal.commit


def test_a_wrong_address_gets_a_page_that_says_so(library, client):
    id = library.propose_patch("deploy", "8080", "9090").id
    for address in (
        *("/nowhere", "/?state=odd", "/?start=-1", "/?start=%C2%B2", "/proposals/", "/proposals/none"),
        *("/proposals/%00", "/proposals/..%2F..%2Fmain", "/proposals/%ff", f"/proposals/{id}?revision=main"),
        *("/skills/none", "/skills/%00", "/skills/none/history", "/skills/deploy?at=none", "/edit"),
        *("/skills/deploy?at=%00", "/skills/deploy?path=../../skillgit.yaml", "/skills/deploy/history?old=x"),
    ):
        page = client.get(address)
        assert page.status in (400, 404, 422) and "Back to the queue" in page.text, address
    for address in ("/?start=999", f"/proposals/{id}?file=9&row=99", "/skills/deploy/history?start=99"):
        assert client.get(address).status == 200, address
