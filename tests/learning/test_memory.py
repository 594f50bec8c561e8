"""Facts: proposing, approving, publishing and forgetting them."""

import pytest

from tests.helpers import token, write_files
from tests.learning.agents import Agent


@pytest.fixture
def file(home):
    return home / ".agents/memory/facts.md"


def test_a_person_remembers_and_forgets_at_once(cli, file):
    assert cli("memory", "--json").json == []
    assert cli("remember", "Uses", "zsh", "--json").json["state"] == "applied"
    assert cli("remember", "Likes tea").code == 0
    assert cli("remember", "Later", "--propose", "--json").json["state"] == "pending"
    assert file.read_text() == "- Uses zsh\n- Likes tea\n"
    assert cli("remember", "uses ZSH.").code == 4 and cli("remember", token()).code == 3
    for fact in cli("memory", "--json").json:
        assert fact["text"] in cli("memory").out
        assert cli("forget", fact["id"][:6]).code == 0
    assert not file.exists() and cli("forget", "abc").code == 1


def test_an_agents_fact_waits_and_is_never_proposed_twice(library, file):
    agent = Agent(library)
    first = agent("remember", content="The user prefers pnpm.")
    assert first["state"] == "pending" and not file.exists()
    assert agent("remember", content="user  prefers PNPM")["id"] == first["id"]
    library.reject(first["id"], "not any more")
    assert "not any more" in agent.refused("remember", content="Prefers pnpm").message
    library.approve(library.reopen(first["id"]).id)
    assert agent.refused("remember", content="Prefers pnpm").code == "no-change"
    library.forget(library.memory()[0].id, approve=True)
    assert agent.refused("remember", content="The user prefers pnpm.").code == "repeat"
    assert agent("remember", content="The user prefers npm.")["state"] == "pending"
    assert library.remember("The user prefers pnpm.", approve=True).state == "applied"


def test_a_team_library_takes_no_facts(library):
    library.config("approval", "pull-request")
    assert Agent(library).refused("remember", content="Likes tea").code == "pull-request"


def test_a_file_that_we_did_not_write_is_left_until_the_library_holds_all_of_it(library, file, notices):
    write_files(file.parent, {file.name: "\ufeff- Uses zsh\r\n\r\n"})
    library.remember("Likes tea", approve=True)
    assert file.read_bytes() == "\ufeff- Uses zsh\r\n\r\n".encode() and "left as it is" in notices[-1]
    library.remember("Uses zsh", approve=True)
    assert file.read_text() == "- Likes tea\n- Uses zsh\n"


def test_an_edit_to_the_published_file_becomes_a_proposal(library, file):
    library.remember("Likes tea", approve=True)
    file.write_text("- Likes coffee\n")
    library.remember("Uses zsh", approve=True)
    assert file.read_text() == "- Likes tea\n- Uses zsh\n"
    [proposal] = library.proposals()
    library.approve(proposal.id)
    assert file.read_text() == "- Uses zsh\n- Likes coffee\n"


def test_a_reworded_fact_is_not_overwritten(library):
    library.remember("Likes tea", approve=True)
    path = f"memory/{library.memory()[0].id}.md"
    library.propose(lambda draft: draft.put_file(path, b"Likes coffee\n"), message="Reword", approve=True)
    library.remember("Likes tea", approve=True)
    assert [fact.text for fact in library.memory()] == ["Likes coffee", "Likes tea"]


def test_an_agent_remembers_where_a_password_is_and_not_the_password(library):
    agent, value = Agent(library), "a1" + token()[-10:]
    error = agent.refused("remember", content=f"The staging database password is {value}")
    assert error.code == "secret" and value not in repr(error.as_json()) and not library.proposals()
    assert agent("remember", content="The staging password is in 1Password.")["state"] == "pending"
