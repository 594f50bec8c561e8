import os
import time

from tests.helpers import NEEDS_REVIEW, skill_text
from tests.learning.reviewing import ABSTAIN, Scripted, append, claude_turn, create


def settled(client, page):
    """Reload as a browser would, only sooner, until the work behind a page is done."""
    for _ in range(1000):
        if "refresh" not in page.headers:
            return page
        time.sleep(0.02)
        page = client.get(page.headers["refresh"].partition("url=")[2])
    raise AssertionError("the page never stopped reloading")


def conversation(home, id, seconds_ago=60):
    file = append(home / f".claude/projects/app/{id}.jsonl", claude_turn(f"Ship {id}", sessionId=id))
    os.utime(file, (time.time() - seconds_ago,) * 2)


def count(client):
    since, until = client.get("/learning/past").values("input", "value")
    return client.get(f"/learning/past?since={since}&until={until}")


def test_every_empty_page_says_what_to_do_next(client):
    for address, advice in {
        "/": "skillgit import",
        "/skills": "skillgit import",
        "/learning": "skillgit connect",
        "/learning/memory": "Add one above",
        "/learning/audit": "skillgit import",
    }.items():
        assert advice in settled(client, client.get(address)).text, address
    assert "Try an earlier date" in count(client).text


def test_the_mode(library, client):
    assert client.post("/learning/mode", mode="propose").values("button", "aria-pressed")[1] == "true"
    assert client.post("/learning/mode", mode="odd").status == 400
    assert library.settings.mode == "propose"


def test_remembering_and_forgetting(library, client):
    page = client.post("/learning/memory", text="Tests run on port 7000.")
    assert [fact.text for fact in library.memory()] == ["Tests run on port 7000."]
    client.post(page.form("forget="))
    assert client.post("/learning/memory", text=NEEDS_REVIEW).form("/approve")
    assert library.memory() == []


def test_the_audit_follows_the_trunk(library, client):
    assert "Broken references" not in settled(client, client.get("/learning/audit")).text
    library.propose_create("other", skill_text("other", "See [it](references/gone.md).\n"), approve=True)
    assert "references/gone.md" in settled(client, client.get("/learning/audit")).text


def test_only_the_conversations_that_were_counted_are_sent(library, client, home, tmp_path):
    reviewer = Scripted(library, tmp_path / "reviewer")
    reviewer.says(create(), ABSTAIN)
    for id, seconds_ago in (("first", 90), ("second", 60), ("old", 30 * 86400)):
        conversation(home, id, seconds_ago)
    page = count(client)
    assert "Send 2 conversations" in page.text and not reviewer.prompts
    conversation(home, "later", 0)
    page = settled(client, client.post(page.form("counted="), focus="the keychain"))
    assert "Read 2 of 2" in page.text and len(reviewer.prompts) == 2 and "the keychain" in reviewer.prompts[0]
    [proposal] = library.proposals()
    assert client.get("/learning").link(proposal.id)
    assert client.get("/learning/past?since=soon&until=later").status == 400


def test_learning_can_be_stopped(library, client, home, tmp_path):
    reviewer = Scripted(library, tmp_path / "reviewer")
    reviewer.says('until [ -e go ]; do sleep 0.02; done; echo \'{"reason": "routine"}\'')
    for id in "abc":
        conversation(home, id)
    send = count(client).form("counted=")
    page = client.post(send)
    try:
        assert "being read already" in client.post(send).text
        page = client.post(page.form("/stop"))
    finally:
        (reviewer.folder / "go").touch()
    assert "Read 1 of 3" in settled(client, page).text
