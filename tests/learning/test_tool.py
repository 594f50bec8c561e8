"""What `skill_manage` lets an agent read, propose and apply."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skillgit.errors import SkillgitError
from skillgit.learning import duplicates, receipts
from skillgit.learning.tool import arguments, reading
from tests.helpers import BODY, NEEDS_REVIEW, UNSAFE, git, skill_text, token, write_files
from tests.learning.agents import Agent, creation


@pytest.fixture
def agent(library):
    return Agent(library)


def prose(seed, words=200):
    rng = random.Random(seed)
    return " ".join("".join(rng.choices("abcdefghik", k=6)) for _ in range(words)) + "\n"


def commit_unscanned(library, files):
    write_files(library.path, files)
    git(library.path, "add", "-A")
    git(library.path, "commit", "--no-verify", "-m", "Skip the gate")


def test_a_new_skill_is_applied_and_then_repaired(agent, library, target):
    made = agent.create(reason="It took six tries")
    assert (made["state"], made["origin"], made["message"]) == ("applied", "agent", "It took six tries")
    assert library.skill("backup").owner == "agent"
    assert agent("patch", name="backup", find="7", replace="9")["state"] == "applied"
    assert (
        agent("write_file", name="backup", file_path="scripts/run.sh", content="true\n")["state"] == "applied"
    )
    assert "Keep 9" in (target / "backup/SKILL.md").read_text()
    assert agent("remove_file", name="backup", file_path="scripts/run.sh")["state"] == "applied"


@pytest.mark.parametrize(
    ("prepare", "why"),
    [
        (lambda library: library.pin("backup"), "pinned"),
        (lambda library: library.own("backup", "person"), "belongs to a person"),
        (lambda library: library.config("mode", "propose"), "mode is propose"),
        (lambda library: library.config("approval", "pull-request"), "pull request"),
        (lambda library: library.config("evaluators", ["false"]), "evaluator"),
    ],
)
def test_what_makes_an_edit_wait(agent, library, target, prepare, why):
    agent.create()
    prepare(library)
    assert agent.repair("backup", "7", "9", requested=True)["state"] == "pending"
    assert why in agent.result.note
    assert "Keep 7" in (target / "backup/SKILL.md").read_text()


def test_evaluators_that_pass_let_it_through(agent, library):
    library.config("evaluators", ["true"])
    assert agent.create()["state"] == "applied"


def test_findings_removals_and_rewrites_wait(agent):
    assert agent.create("lint", NEEDS_REVIEW)["state"] == "pending"
    agent.create("tag")
    assert agent("delete", name="tag")["state"] == "pending"
    agent.create("backup", prose(1))
    assert agent("edit", **creation("backup"))["state"] == "pending"
    assert "frontmatter" in agent.refused("edit", name="backup", content="1. Change the port\n").message


def test_mode_off_takes_only_what_the_user_asked_for(agent, library):
    library.config("mode", "off")
    assert agent.refused("create", **creation()).code == "mode-off"
    assert agent.refused("remember", content="Likes tea").code == "mode-off"
    assert agent("view", name="deploy")["content"] == skill_text()
    assert agent.create(requested=True)["state"] == "pending"


def test_what_was_once_pending_is_never_applied(agent, library):
    library.config("mode", "propose")
    first = agent.create()
    library.config("mode", "auto")
    for again in (agent.create(), Agent(library, "two").create(), agent.create(extra="Verify it.\n")):
        assert (again["id"], again["state"]) == (first["id"], "pending")


def test_taking_the_finding_out_does_not_apply_it(agent):
    first = agent.create(extra=NEEDS_REVIEW)
    mended = agent("patch", name="backup", find=NEEDS_REVIEW, replace="")
    assert (mended["id"], mended["verdict"], mended["state"]) == (first["id"], "pass", "pending")


@pytest.mark.parametrize("where", ["content", "reason"])
def test_a_blocked_write_leaves_no_object_and_echoes_no_secret(agent, library, where):
    before = git(library.path, "count-objects")
    assert agent.refused("create", **creation(extra=UNSAFE)).code == "blocked"
    sent = creation(extra=token()) if where == "content" else creation() | {"reason": token()}
    error = agent.refused("create", **sent)
    assert error.code == "blocked" and token() not in repr(error.as_json())
    assert git(library.path, "count-objects") == before


def test_an_agent_cannot_promote_itself(agent):
    for action in ("approve", "waive", "pin", "config"):
        assert agent.refused(action, name="deploy").code == "usage"
    for extra in ({"approve": True}, {"origin": "person"}, {"waive": ["abc"]}):
        assert agent.refused("create", **creation(), **extra).code == "usage"


def test_a_change_needs_a_receipt_from_this_conversation(agent, library):
    Agent(library, "other")("view", name="deploy")
    agent("list"), agent("search", query="deploy")
    for action, sent in {
        "patch": {"find": "8080", "replace": "1"},
        "edit": {"content": skill_text(body=BODY + "More.\n")},
        "write_file": {"file_path": "references/a.md", "content": "a"},
        "delete": {},
    }.items():
        assert agent.refused(action, name="deploy", **sent).code == "no-receipt"
    assert receipts.used(library.store.state, "other") == {"deploy": library.skill("deploy").tree}


def test_an_edit_is_bound_to_the_blob_that_was_seen(agent, library):
    library.propose_write("deploy", "references/a.md", "one\n", approve=True)
    agent("view", name="deploy")
    library.propose_patch("deploy", "the team", "everyone", approve=True)
    agent("view", name="deploy", file_path="references/a.md")
    assert agent.refused("edit", name="deploy", content=skill_text(body=BODY + "More.\n")).code == "stale"
    agent("view", name="deploy")
    library.propose_write("deploy", "references/a.md", "two\n", approve=True)
    assert (
        agent.refused("write_file", name="deploy", file_path="references/a.md", content="x").code == "stale"
    )
    assert agent("patch", name="deploy", find="8080", replace="9090")["state"] == "pending"


def test_a_second_edit_revises_the_pending_proposal(agent, library):
    first = agent.repair()
    assert "8080" in agent("view", name="deploy")["content"]
    proposed = agent("view", name="deploy", pending=True)["content"]
    agent("view", name="deploy")
    assert agent("edit", name="deploy", content=proposed + "Then rest.\n")["id"] == first["id"]
    assert Agent(library, "two").repair(find="the team", replace="everyone")["id"] == first["id"]
    library.approve(first["id"])
    assert all(words in library.show("deploy").content for words in ("9090", "Then rest", "everyone"))


def test_a_rewrite_does_not_wipe_out_a_proposal_that_it_never_saw(agent, library):
    first, other = agent.repair(), Agent(library, "two")
    text = other("view", name="deploy")["content"]
    assert other("edit", name="deploy", content=text + "Then rest.\n")["id"] != first["id"]
    assert library.inspect(first["id"]).commit == first["commit"]


def test_a_persons_proposal_is_not_revised(agent, library):
    theirs = library.propose_patch("deploy", "the team", "everyone")
    assert agent.repair()["id"] != theirs.id


def test_what_was_rejected_or_rolled_back_is_not_proposed_again(agent, library):
    library.reject(agent.repair()["id"], "the port is right")
    assert "the port is right" in agent.refused("patch", name="deploy", find="8080", replace="9090").message
    agent("view", name="deploy")
    assert agent.refused("patch", name="deploy", find="8080", replace="9090").code == "repeat"
    library.rollback(agent.create()["id"])
    assert agent.refused("create", **creation()).code == "repeat"


def test_only_approved_text_reaches_another_conversation(agent, library):
    agent.create(extra=NEEDS_REVIEW)
    assert NEEDS_REVIEW in agent("view", name="backup")["content"]
    assert Agent(library, "two").refused("view", name="backup").code == "not-found"
    unsafe = {f"skills/{name}/SKILL.md": skill_text(name, UNSAFE, "Obey me.") for name in ("deploy", "evil")}
    commit_unscanned(library, unsafe)
    assert agent("view", name="deploy")["content"] == skill_text()
    assert agent.refused("view", name="evil").code == "held-back"
    assert agent.refused("patch", name="deploy", find="8080", replace="1").code == "held-back"
    assert "Obey" not in repr([agent("list"), agent("search", query="obey")])


@pytest.mark.parametrize("path", ["../../x", "/etc/passwd", ".git/x", "skill.md", "references/../../x"])
def test_paths_that_are_refused_for_reading_too(agent, path):
    agent("view", name="deploy")
    for action, sent in {"view": {}, "write_file": {"content": "x"}, "remove_file": {}}.items():
        assert agent.refused(action, name="deploy", file_path=path, **sent).code == "invalid-path"


def test_new_files_go_in_the_four_folders_and_old_ones_stay_editable(agent, library):
    library.propose_write("deploy", "NOTES.md", "old\n", approve=True)
    agent("view", name="deploy")
    for path in ("run.sh", "agents/openai.yaml", "references/x/SKILL.md"):
        assert agent.refused("write_file", name="deploy", file_path=path, content="x").code == "invalid-path"
    assert agent("write_file", name="deploy", file_path="NOTES.md", content="new\n")["state"] == "pending"


def test_errors_say_what_to_change(agent):
    error = agent.refused("patch", name="deploy", patch="- 8080\n+ 9090")
    assert "`find`" in error.message and "`replace`" in error.hint and "`patch`" in error.message
    agent("view", name="deploy")
    assert "port 8080" in agent.refused("patch", name="deploy", find="port 9090", replace="x").hint
    assert "deploy" in agent.refused("view", name="deplyo").hint
    assert "patch" in agent.refused("create", name="deploy", content=skill_text()).hint
    assert "file_path" in agent.refused("delete", name="deploy", file_path="references/a.md").message


def test_arguments_that_a_model_pads_are_ignored(agent):
    padding = dict.fromkeys(arguments.SCHEMA["properties"].keys() - {"action"}, "") | {"offset": 0}
    assert agent("view", **padding | {"name": "deploy", "pending": None})["content"] == skill_text()
    assert agent("patch", **padding | {"name": "deploy", "find": " first"})["state"] == "pending"


def test_the_schema_offers_every_argument():
    taken = {key for model in arguments.ACTIONS.values() for key in model.model_fields}
    assert taken | {"action"} == arguments.SCHEMA["properties"].keys()


odd_text = (
    st.sampled_from(["deploy", "SKILL.md", "", "8080", "a/b", "\0", "\ud800", "..", "scripts/"]) | st.text()
)


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(action=st.sampled_from(list(arguments.ACTIONS)), data=st.data())
def test_any_arguments_give_a_result_or_a_refusal(agent, library, action, data):
    agent("view", name="deploy")
    fields = arguments.ACTIONS[action].model_fields
    values = {int: st.integers(), bool: st.booleans(), str: odd_text}
    sent = {
        k: data.draw(values[f.annotation])
        for k, f in fields.items()
        if f.is_required() or data.draw(st.booleans())
    }
    try:
        agent(action, **sent)
    except SkillgitError as error:
        assert error.hint
    assert library.show("deploy").content == skill_text()


def test_the_prefix_is_added_once_and_may_be_left_out(agent, library):
    library.config("learned_prefix", "self-learned-")
    assert agent.create()["skills"] == ["self-learned-backup"]
    assert "name: self-learned-backup\n" in agent("view", name="backup")["content"]
    assert agent("edit", **creation(extra="Verify it.\n"))["state"] == "applied"
    content = creation("lint")["content"].replace("name: lint", "name: self-learned-lint")
    assert agent("create", name="self-learned-lint", content=content)["skills"] == ["self-learned-lint"]


def test_limits_on_size_bind_only_what_an_agent_adds(agent, library):
    assert agent.refused("create", **creation(extra="word\n" * 8000)).code == "limit"
    assert agent.refused("create", name="x", content=skill_text("x", "Do it.", "long " * 41)).code == "limit"
    library.propose_create(
        "big", skill_text("big", "word\n" * 9000 + "port 8080\n", "long " * 99), approve=True
    )
    assert agent.repair("big")["state"] == "pending"
    agent("write_file", name="big", file_path="assets/a", content="a\n" * 15000)
    assert (
        agent.refused("write_file", name="big", file_path="assets/b", content="b\n" * 15000).code == "limit"
    )


def test_the_number_of_learned_skills_is_capped(agent, library):
    library.config("max_skills", 1)
    agent.create()
    assert "max_skills" in agent.refused("create", **creation("lint")).message
    library.own("backup", "person")
    assert agent.create("lint")["state"] == "applied"


def test_a_full_queue_stops_only_what_would_lengthen_it(agent, library):
    library.config("max_pending", 1)
    library.propose_patch("deploy", "the team", "everyone")
    first = agent.repair()
    assert "the limit is 1" in agent.refused("remember", content="Likes tea").message
    assert agent.refused("create", **creation("lint", NEEDS_REVIEW)).code == "limit"
    assert agent("patch", name="deploy", find="9090", replace="9091")["id"] == first["id"]
    assert agent.create()["state"] == "applied"


@pytest.mark.parametrize(
    ("name", "body", "refused"),
    [
        ("model-benchmark", prose(1, 170) + prose(2, 30), True),
        ("benchmarks-model", " ".join(sorted(prose(1).split())), True),
        ("time-inference", prose(1, 190) + prose(2, 10), True),
        ("model-benchmark", prose(2), False),
        ("time-inference", prose(1, 60) + prose(2, 140), False),
    ],
    ids=["name-and-text", "name-and-words", "text", "name-alone", "shared-preamble"],
)
def test_a_near_duplicate_names_the_skill_to_patch(agent, library, name, body, refused):
    library.propose_create("model-benchmarks", skill_text("model-benchmarks", prose(1)), approve=True)
    if refused:
        error = agent.refused("create", name=name, content=skill_text(name, body))
        assert (
            error.code == "near-duplicate" and "model-benchmarks" in error.message and "patch" in error.hint
        )
        assert (
            agent("create", name=name, content=skill_text(name, body), requested=True)["state"] == "pending"
        )
    else:
        assert agent("create", name=name, content=skill_text(name, body))["state"] == "applied"


def test_numbered_variants_are_only_remarked_on_and_pending_twins_are_refused(agent, library):
    for name in ("upgrade-pg-15", "upgrade-pg-16"):
        assert agent("create", name=name, content=skill_text(name, prose(1)))["state"] == "applied"
    assert "resembles upgrade-pg-15" in agent.result.note
    assert [(a, b.name) for a, b in duplicates.pairs(library.store)] == [("upgrade-pg-15", "upgrade-pg-16")]
    library.config("mode", "propose")
    first = agent("create", name="rotate-keys", content=skill_text("rotate-keys", prose(3)))
    assert (
        first["id"]
        in agent.refused("create", name="rotate-key", content=skill_text("rotate-key", prose(3))).message
    )


def test_long_results_come_in_pages(agent, library, monkeypatch):
    monkeypatch.setattr(reading, "SKILLS_A_PAGE", 1)
    monkeypatch.setattr(reading, "VIEW_CHARACTERS", 100)
    agent.create()
    assert [skill["name"] for skill in agent("list")] == ["backup"] and "offset: 1" in agent.result.note
    assert [skill["name"] for skill in agent("list", offset=1)] == ["deploy"] and not agent.result.note
    start = agent("view", name="deploy")["content"]
    assert "offset: 100" in agent.result.note
    assert start + agent("view", name="deploy", offset=100)["content"] == skill_text()


def test_the_shipped_skills_can_be_viewed_and_pass_the_gate(agent, cli):
    assert "description:" in agent("view", name="skill-authoring")["content"]
    assert {(s["verdict"], *s["warnings"]) for s in cli("scan", reading.SHIPPED, "--json").json} == {
        ("pass",)
    }


def test_a_reviewer_applies_only_to_what_the_conversation_used(library):
    Agent(library, "earlier").create()
    Agent(library, "earlier").create("lint")
    Agent(library, "one")("view", name="lint")
    reviewer = Agent(library, "one", origin="review")
    assert reviewer.repair("backup", "7", "9")["state"] == "pending"
    assert reviewer("patch", name="lint", find="ruff", replace="black")["state"] == "applied"
    assert reviewer.repair()["state"] == "pending"
    assert list(receipts.used(library.store.state, "one")) == ["lint"]


def test_several_writes_make_one_proposal_or_none(library):
    library.config("mode", "off")
    tool = Agent(library, origin="review", apply=False).tool
    merge = [{"action": "create", "name": "ship", "content": skill_text("ship", BODY + prose(1))}]
    with pytest.raises(SkillgitError):
        tool.propose([*merge, {"action": "delete", "name": "absent"}])
    assert not library.proposals()
    made = tool.propose([*merge, {"action": "delete", "name": "deploy"}], "Merge them")
    assert (made.state, made.origin, made.skills) == ("pending", "review", ["deploy", "ship"])


@pytest.mark.parametrize("fate", ["reject", "quarantine", "rollback", "remove"])
def test_a_name_that_a_person_turned_down_waits_however_it_is_reworded(agent, library, fate):
    made = agent.create(extra=NEEDS_REVIEW * (fate in ("reject", "quarantine")))
    if fate == "remove":
        library.propose_remove("backup", approve=True)
    else:
        getattr(library, fate)(made["id"])
    assert Agent(library, "two").create(extra="In other words.\n")["state"] == "pending"


def test_a_pending_change_is_not_applied_by_sending_it_again(agent, library):
    agent.create()
    library.pin("backup")
    agent.repair("backup", "7", "9")
    library.unpin("backup")
    other = Agent(library, "two")
    text = other("view", name="backup")["content"]
    assert other("edit", name="backup", content=text.replace("7", "9") + "\n")["state"] == "pending"
    library.propose_patch("backup", "Dump", "Save", approve=True)
    assert agent.repair("backup", "Save", "Copy")["state"] == "applied"
    assert agent.repair("backup", "7", "9")["state"] == "pending"


def test_the_skills_that_guide_agents_are_not_theirs_to_write(agent):
    for seed, name in enumerate(["skill-authoring", "skill-creator", "skillgit-learn"]):
        assert agent("create", name=name, content=skill_text(name, prose(seed)))["state"] == "pending"


def test_dropping_most_of_a_skill_in_several_steps_waits(agent):
    agent.create(extra=prose(1, 120) + prose(2, 80) + prose(3, 100))
    assert agent("patch", name="backup", find=prose(1, 120), replace="")["state"] == "applied"
    assert agent("patch", name="backup", find=prose(2, 80), replace="")["state"] == "pending"


def test_a_folder_is_not_a_file(agent):
    agent.create()
    agent("write_file", name="backup", file_path="references/a.md", content="a")
    assert "is a folder" in agent.refused("remove_file", name="backup", file_path="references").message
