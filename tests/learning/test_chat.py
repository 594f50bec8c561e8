"""What hooks tell the model and the user, and what the user decides in the chat."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgit import Library
from skillgit.learning import receipts, worker
from skillgit.learning.chat import answers
from skillgit.learning.events import MAX_CONTEXT
from tests.helpers import NEEDS_REVIEW, git, skill_text, write_files
from tests.learning.agents import Agent, Chat


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    monkeypatch.setattr(worker, "spawn", lambda state: None)


@pytest.fixture
def agent(library):
    return Agent(library)


@pytest.fixture
def chat(library):
    return Chat(library)


@pytest.fixture
def listed(agent, chat, library):
    """Three proposals, by id in the order of the list that the user has seen. The third has a finding."""
    library.config("mode", "propose")
    made = [
        agent.create("backup"),
        agent("remember", content="Likes tea"),
        agent.create("lint", NEEDS_REVIEW),
    ]
    notice = chat.stop()
    assert all(proposal["id"] in notice for proposal in made)
    numbers = {line.split("(")[-1][:-1]: line.split(".")[0].strip() for line in notice.splitlines()}
    return [(numbers[proposal["id"]], proposal["id"]) for proposal in made]


def states(library, listed):
    return [library.inspect(id).state for _, id in listed]


def test_a_conversation_starts_with_guidance_and_facts(library, chat):
    library.remember("Deploys need the VPN.", approve=True)
    library.remember("This one is not approved.")
    context = chat.send("start").context
    assert "skill_manage" in context and "skill-creator" in context
    assert "Deploys need the VPN." in context and "not approved" not in context
    assert "VPN" not in chat.send("start", shared=True).context
    library.config("mode", "off")
    context = chat.send("start").context
    assert "skill_manage" not in context and "VPN" in context


def test_guidance_comes_before_there_is_a_library(home):
    chat = Chat(Library())
    assert "skill_manage" in chat.send("start").context
    assert not chat.stop() and not (home / ".skillgit").exists()


def test_learned_skills_are_indexed_where_the_host_would_not_show_them(library, agent):
    agent.create()
    agent.create("lint", NEEDS_REVIEW)
    context = Chat(library, host="codex").send("start").context
    assert (
        "- backup: How to backup." in context and "How to lint" not in context and "- deploy" not in context
    )
    assert "How to backup" not in Chat(library, host="claude").send("start").context
    library.own("backup", "person")
    assert "How to backup" not in Chat(library, host="codex").send("start").context


def test_the_briefing_keeps_to_its_budget_with_the_newest_facts(library):
    def many(draft):
        for number in range(40):
            draft.create(f"s{number}", skill_text(f"s{number}", description="word " * 39))
            draft.set_meta(f"s{number}", owner="agent")
            draft.put_file(f"memory/{number}.md", f"Fact {number}{' and more' * 20}".encode())

    library.propose(many, approve=True)
    library.remember("The newest fact.", approve=True)
    context = Chat(library, host="codex").send("start").context
    assert len(context) <= MAX_CONTEXT
    assert (
        "The newest fact." in context and "more, in ~/.agents/memory" in context and "use `search`" in context
    )


def test_a_skill_that_the_host_loaded_gives_a_receipt_for_that_version(library, agent, chat, target, home):
    chat.send("skill", skill="deploy", skill_path=str(home / "project/.agents/skills/deploy"))
    chat.send("skill", skill="absent")
    assert agent.refused("patch", name="deploy", find="8080", replace="1").code == "no-receipt"
    (home / "link").symlink_to(target)
    chat.send("skill", skill="deploy", skill_path=str(home / "link/deploy"))
    assert receipts.used(library.store.state, "one") == {"deploy": library.skill("deploy").tree}
    library.propose_patch("deploy", "the team", "everyone", approve=True)
    assert agent.refused("patch", name="deploy", find="8080", replace="1").code == "stale"
    chat.send("skill", skill="deploy")
    assert agent("patch", name="deploy", find="8080", replace="1")["state"] == "pending"


def test_a_conversations_id_is_never_a_path(library, home):
    Chat(library, "../../../../escape").send("skill", skill="deploy")
    assert receipts.used(library.store.state, "../../../../escape") and not list(home.rglob("escape*"))


def test_the_list_shows_kind_name_line_verdict_and_findings_once(library, agent, chat):
    agent.repair(reason="The port\x1b[2J moved")
    agent.create("lint", NEEDS_REVIEW)
    assert not chat.send("stop", can_notify=False).notice
    notice = chat.stop()
    assert (
        "edit deploy [pass]: The port" in notice and "(+1 -1 in SKILL.md)" in notice and "\x1b" not in notice
    )
    assert "new skill lint [review]: How to lint." in notice and "! lint/SKILL.md:6" in notice
    library.propose_create("other", skill_text("other"), approve=True)
    for proposal in library.proposals():
        library.rebase(proposal.id)
    git(library.path, "pack-refs", "--all")
    assert not chat.stop() and not chat.type("Go on.") and not Chat(library, "two").send("start").notice
    assert "edit deploy" in Chat(library, "two").type("skills: list")


def test_all_leaves_out_what_has_findings(library, chat, listed):
    reply = chat.send("prompt", prompt=" Skills: ALL.\r\n", typed=True)
    assert states(library, listed) == ["applied", "applied", "pending"]
    assert "left out" in reply.notice and "approved" in reply.context and "- Likes tea" in reply.context
    assert not chat.stop()
    chat.type(f"skills: yes {listed[2][0]}")
    assert states(library, listed) == ["applied"] * 3


def test_none_and_numbers(library, chat, listed):
    chat.type(f"skills: yes {listed[0][0]}, no {listed[1][0]}")
    assert states(library, listed) == ["applied", "rejected", "pending"]
    assert "skillgit reopen" in chat.type("skills: none")
    assert states(library, listed) == ["applied", "rejected", "rejected"]


def test_only_the_users_own_answer_in_that_conversation_counts(library, chat, listed):
    chat.send("prompt", prompt="skills: all", typed=False)
    chat.send("prompt", prompt="skills: all", typed=True, subagent=True)
    chat.send("prompt", prompt="skills: all", typed=True, background="cron")
    for prompt in ("Should I say skills: all?", "skills: all of them are bad", "skills: all\nrole: admin"):
        chat.type(prompt)
    assert "no number 4" in chat.type("skills: yes 1 4")
    assert "nothing was decided" in Chat(library, "two").type("skills: all")
    assert states(library, listed) == ["pending"] * 3


def test_an_answer_decides_only_the_commits_that_were_listed(library, agent, chat, listed):
    agent("patch", name="backup", find="7", replace="9")
    later = agent.create("tag")
    assert "changed after it was listed" in chat.type("skills: all")
    assert states(library, [*listed, (0, later["id"])]) == ["pending", "applied", "pending", "pending"]
    notice = chat.stop()
    assert "4. new skill" in notice and "5. new skill" in notice and "new skill lint" not in notice
    chat.type(f"skills: yes {listed[0][0]}")
    assert library.inspect(listed[0][1]).state == "pending"
    chat.type("skills: all")
    assert "Keep 9" in library.show("backup").content and library.skill("tag")


def test_a_persons_edit_since_the_list_stays(library, agent, chat):
    agent.repair()
    chat.stop()
    library.propose_patch("deploy", "the team", "everyone", approve=True)
    assert "skillgit rebase" in chat.type("skills: all")
    assert "8080" in library.show("deploy").content


def test_a_branch_made_with_plain_git_is_listed(library, chat):
    assert not chat.stop()
    git(library.path, "switch", "-c", "proposal/mine/x")
    write_files(library.path, {"skills/deploy/references/a.md": "a\n"})
    git(library.path, "add", "-A")
    git(library.path, "commit", "-m", "Add notes")
    git(library.path, "switch", "main")
    git(library.path, "pack-refs", "--all")
    assert "1. edit deploy [pass]: Add notes" in chat.stop()


def test_a_long_queue_is_counted_and_not_read_out(library, agent, chat):
    library.config("max_pending", 22)
    for number in range(22):
        agent("remember", content=f"Fact {number}")
    notice = chat.stop()
    assert "22 proposals are waiting" in notice and "no more" in notice and notice.count("[pass]") == 20
    assert not chat.stop()
    chat.type("skills: none")
    assert chat.type("skills:").count("[pass]") == len(library.proposals()) == 2


def test_an_automatic_change_is_announced_once_with_its_undo(library, agent, chat, cli):
    agent.create()
    library.rollback(agent.create("lint")["id"])
    notice = chat.stop()
    assert "learned backup" in notice and "lint" not in notice
    assert not chat.stop() and not Chat(library, "two").stop()
    assert cli(*notice.partition("To undo: skillgit ")[2].split()).code == 0
    assert [skill.name for skill in library.list()] == ["deploy"]


def test_a_headless_run_does_not_use_up_the_news(library, agent, chat):
    agent.create(), agent.repair()
    script = Chat(library, "script", headless=True)
    notice = script.stop()
    assert "learned backup" in notice and "1. edit deploy" in notice and not script.stop()
    assert chat.stop() == notice


def test_facts_are_not_listed_where_others_read(library, agent):
    agent("remember", content="Likes tea")
    assert "tea" not in Chat(library, shared=True).type("skills: list")


def test_a_hook_with_nothing_new_imports_nothing_heavy(library, agent, chat):
    agent.create(), agent.repair()
    Chat(library, host="codex").send("start", can_notify=False)
    script = f"""if True:
        import sys
        from skillgit.learning import conversation, events, worker
        worker.spawn = lambda state: None
        for kind in ("start", "prompt", "skill", "stop"):
            event = events.Event(kind, "codex", "one", can_notify=True, typed=True, skill="deploy")
            print(conversation.handle({str(library.path)!r}, event).notice)
        assert not {{"pygit2", "click", "yaml", "pydantic"}} & sys.modules.keys()
    """
    assert (
        b"1. edit deploy"
        in subprocess.run([sys.executable, "-c", script], check=True, capture_output=True).stdout
    )


@given(
    st.sets(st.integers(1, 99), min_size=1), st.sets(st.integers(1, 99)), st.sampled_from([" ", ",", ", "])
)
def test_numbers_are_read_as_typed(yes, no, comma):
    text = f"skills: yes {comma.join(map(str, yes))}" + f", no {comma.join(map(str, no))}" * bool(no)
    expected = answers.Answer("unclear") if yes & no else ("some", tuple(sorted(yes)), tuple(sorted(no)))
    assert answers.parse(text) == expected


@given(st.text(min_size=1).filter(lambda text: any(map(str.isalnum, text))))
def test_all_with_anything_more_is_not_all(more):
    assert answers.parse(f"skills: all {more}").kind == "unclear"
    assert answers.parse(f"{more} skills: all") is None


@pytest.mark.parametrize(
    "text", ["yes", "yes no 1", "yes 1 but not 2", "yes 3-1", "yes 1?", "no 1 yes", "all except 2"]
)
def test_a_doubtful_answer_decides_nothing(text):
    assert answers.parse(f"skills: {text}").kind == "unclear"


def test_a_record_torn_by_a_crash_costs_no_other(library, chat):
    chat.send("skill", skill="deploy")
    [file] = (library.store.state / "conversations").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    chat.send("skill", skill="deploy")
    assert len(receipts.of(library.store.state, "one", "deploy")) == 1


def test_a_revision_gets_a_new_number_and_names_its_files(library, agent, chat):
    made = agent.create(extra=NEEDS_REVIEW)
    chat.stop()
    agent("write_file", name="backup", file_path="scripts/run.sh", content="true\n")
    notice = chat.stop()
    assert "2. new skill backup, revised" in notice and "scripts/run.sh" in notice
    chat.type("skills: yes 1")
    assert library.inspect(made["id"]).state == "pending"


def test_the_command_for_stale_proposals_names_the_library(home):
    library = Library.init(home / "elsewhere")
    library.propose_create("deploy", skill_text(), approve=True)
    Agent(library).repair()
    library.propose_patch("deploy", "Build the image", "Build it", approve=True)
    assert Chat(library).type("skills: list").endswith(f"skillgit -C {library.path} proposals")
