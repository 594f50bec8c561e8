"""The heartbeat, the audit, usage counts and evaluators."""

import json
import shlex
import time

import pytest

from skillgit import Library
from skillgit.git.objects import Entry
from skillgit.learning import receipts, usage
from skillgit.learning.tool import Tool
from skillgit.learning.upkeep import audit, evaluating
from skillgit.library import layout
from tests.helpers import BODY, git, skill_text
from tests.learning.reviewing import ABSTAIN, append, claude_turn, create, patch

HOURS = 3600


def kinds(reviews):
    return [review.kind for review in reviews if review.outcome != "skipped"]


def used(library, turns, name="deploy"):
    for iterations, failures in turns:
        usage.count(library.store, {name: library.skill(name).tree}, iterations, failures, time.time())


def test_the_heartbeat_patches_what_went_stale_and_then_rests(desk, later):
    desk.learned()
    desk.reviewer.says(patch("cache"))
    desk.turn(iterations=3, skill="cache", calls=[("curl :8080", "connection refused", True)])
    assert kinds(desk.work()) == []
    later(6 * HOURS)
    [beat] = desk.work()
    assert (beat.kind, beat.outcome) == ("heartbeat", "applied")
    assert "connection refused" in desk.reviewer.prompts[0]
    later(6 * HOURS)
    assert desk.work() == []


@pytest.mark.parametrize("why", ["person's", "pinned", "hours", "mode"])
def test_a_heartbeat_with_nothing_to_check_calls_no_model(desk, later, why):
    desk.learned()
    desk.turn(iterations=3, skill="deploy" if why == "person's" else "cache")
    desk.work()
    if why == "pinned":
        desk.library.pin("cache")
    desk.library.config("heartbeat_hours", 0 if why == "hours" else 6)
    desk.library.config("mode", "off" if why == "mode" else "auto")
    later(7 * HOURS)
    assert (desk.work(), desk.reviewer.prompts) == ([], [])


def test_each_provider_has_its_own_heartbeat(desk, later):
    desk.learned()
    for provider in ("work", "home"):
        append(desk.transcript(provider), [{"type": "api-request-route", "provider": provider}])
        desk.turn(f"a task at {provider}", id=provider, iterations=3, skill="cache")
    later(6 * HOURS)
    assert kinds(desk.work()) == ["heartbeat"] * 2
    seen = [("a task at home" in text, "a task at work" in text) for text in desk.reviewer.prompts]
    assert seen == [(True, False), (False, True)]


def test_a_heartbeat_only_repairs(desk, later):
    desk.learned()
    desk.reviewer.says(create())
    desk.turn(iterations=3, skill="cache")
    later(6 * HOURS)
    assert desk.work()[-1].outcome == "failed"
    assert desk.library.count() == 2


def test_the_audit_runs_weekly_while_there_is_activity(desk, later):
    desk.learned()
    desk.learned("other", body="Prune the roses.\n")
    later(7 * 24 * HOURS)
    assert desk.work() == []
    desk.turn(iterations=1)
    assert kinds(desk.work()) == ["audit"]
    desk.turn(iterations=1)
    assert kinds(desk.work()) == []


def test_the_audit_reports_without_a_model(library, cli):
    links = (
        "See [a](references/a.md), [b](references/b%20c.md#top), "
        "`references/gone.md` and [d](../lost/SKILL.md).\n"
        "[Site](https://example.com/x.md), [up](../deploy/SKILL.md), `scripts/of-the-project.sh`\n"
        "```\n[example](nowhere.md)\n```\nThen use old-way.\n"
    )

    def fill(draft):
        draft.create("deploys", skill_text("deploys", BODY + "Smile.\n"))
        draft.create("old-way", skill_text("old-way", "By hand.\n"))
        draft.create("links", skill_text("links", links))
        draft.write("links", "references/b c.md", "[back](../SKILL.md)")
        draft.write(
            "links", "part/docs/page.md", "[a](docs/page.md) `[b](no.md)` wordy-1's `references/x.md`"
        )
        draft.create("long", skill_text("long", "line\n" * 600))
        for n in range(9):
            draft.create(f"wordy-{n}", skill_text(f"wordy-{n}", f"Text {n}\n", f"about{n} " * (130 + n)))

    library.propose(fill, approve=True)
    library.propose_remove("old-way", approve=True)
    used(library, [(4, 0), (6, 1)])
    report = cli("audit", "--json").json
    assert [pair["skills"] for pair in report["duplicates"]] == [["deploy", "deploys"]]
    broken = [(found["line"], found["target"]) for found in report["broken"]]
    assert broken == [
        (5, "references/a.md"),
        (5, "references/gone.md"),
        (5, "../lost/SKILL.md"),
        (10, "old-way"),
    ]
    assert [found["skill"] for found in report["oversized"]] == ["long"]
    assert report["descriptions"]["total"] == sum(len(skill.description) for skill in library.list())
    assert next(iter(report["descriptions"]["largest"])) == "wordy-8"
    assert report["review"] is None
    text = cli("audit").out
    assert "2 uses, 5.0 iterations and 0.5 failed calls a turn" in text
    assert "over the 8,000" in text


def test_a_merge_is_one_proposal_and_one_revert_and_shows_mentions(desk, cli):
    library = desk.library
    desk.learned("ship-it")
    desk.learned("stale", body="Once, it rained.\n")
    desk.learned("guide", body="First use ship-it.\n")
    before = library.store.tree
    merge = [
        {**patch()["changes"][0], "reason": "Merge ship-it into deploy"},
        {"action": "delete", "name": "ship-it"},
    ]
    removal = {"action": "delete", "name": "stale", "group": "b", "reason": "Remove a story"}
    desk.reviewer.says({"reason": "kept 2", "changes": [*merge, removal]})
    result = cli("audit")
    merged, removed = sorted(library.proposals(), key=lambda proposal: proposal.skills)
    assert (merged.skills, removed.skills, removed.message) == (
        ["deploy", "ship-it"],
        ["stale"],
        "Remove a story",
    )
    assert "ship-it is mentioned by guide, in SKILL.md line 5" in merged.message
    assert "ship-it is mentioned by guide" in result.out
    library.approve(merged.id)
    library.rollback(merged.id)
    assert library.store.tree == before


def test_the_audit_leaves_pinned_skills_alone_and_applies_nothing(desk, cli):
    desk.learned()
    desk.library.pin("deploy")
    desk.reviewer.says({"changes": [{"action": "delete", "name": "deploy"}]}, patch("cache"))
    assert cli("audit", "--json").json["review"]["outcome"] == "proposed"
    assert "deploy is pinned" in desk.reviewer.prompts[1]
    assert [proposal.skills for proposal in desk.library.proposals()] == [["cache"]]
    assert cli("audit", "--no-model", "--json").json["review"] is None


def test_removals_stand_apart_and_a_prefix_does_not_hide_a_pin(desk, cli):
    desk.library.config("learned_prefix", "sl-")
    for name in ("sl-kept", "sl-old"):
        desk.learned(name)
    desk.library.pin("sl-kept")
    replies = (
        [{"action": "delete", "name": name} for name in names] for names in (["kept"], ["old", "deploy"])
    )
    desk.reviewer.says(*({"changes": changes} for changes in replies))
    cli("audit")
    assert sorted(proposal.skills for proposal in desk.library.proposals()) == [["deploy"], ["sl-old"]]


def test_the_shipped_audit_skill_passes_the_gate(library):
    text = Tool(library).call({"action": "view", "name": "audit-skills"}).value["content"]
    assert library.propose_create("audit-skills", text, origin="agent").verdict == "pass"


def test_a_turn_counts_for_the_version_that_it_loaded(desk):
    desk.learned()
    old = desk.library.skill("cache").tree
    desk.event("prompt")
    receipts.record(desk.state, "s1", receipts.Receipt("cache", old, "loaded", time=time.time()))
    desk.library.propose_patch("cache", "8080", "9090", approve=True)
    append(desk.transcript(), claude_turn(iterations=4, skill="cache", calls=[("x", "no", True)]))
    desk.event("stop", outcome="completed")
    desk.turn(iterations=2, skill="not/ours")
    desk.work()
    counted = [
        (v.tree == old, v.uses, v.iterations, v.failed_calls) for v in usage.versions(desk.library, "cache")
    ]
    assert counted == [(False, 0, 0, 0), (True, 1, 4, 1)]
    assert list(usage.per_day(desk.library, "cache", 3).values()) == [0, 0, 1]


@pytest.mark.parametrize(
    ("after", "worse"),
    [
        ([(14, 0), (15, 1), (12, 0), (16, 0), (13, 0)], "iterations rose from 5.0 to 14.0"),
        ([(5, 3), (5, 4), (5, 3), (5, 2), (5, 3)], "failed calls rose"),
        ([(30, 9)] * 4, ""),
        ([(5, 0), (4, 0), (5, 1), (6, 0), (90, 20)], ""),
    ],
)
def test_only_a_clearly_worse_version_is_pointed_out(library, cli, after, worse):
    used(library, [(4, 0), (5, 1), (6, 0), (5, 0), (5, 0)])
    library.propose_patch("deploy", "8080", "9090", approve=True)
    used(library, after)
    newest = usage.versions(library, "deploy")[0]
    assert (newest.worse.startswith(worse), bool(newest.worse)) == (True, bool(worse))
    if worse:
        assert newest.rollback in cli("audit").out
        assert cli(*shlex.split(newest.rollback)[1:]).code == 0
        assert "8080" in library.show("deploy").content
    assert audit.report(library).regressions == []


def test_counts_travel_under_each_machines_own_ref(library, tmp_path):
    git(tmp_path, "clone", library.path, "other")
    other = Library.init(tmp_path / "other", [tmp_path / "elsewhere"], "local")
    for _ in range(2):
        used(other, [(6, 2)])
        usage.commit_counts(other)
        git(library.path, "fetch", other.path, f"{layout.USAGE}*:{layout.USAGE}*")
    tips = other.store.refs.under(layout.USAGE)
    usage.commit_counts(other)
    assert other.store.refs.under(layout.USAGE) == tips
    used(library, [(3, 2)])
    usage.commit_counts(library)
    [version] = usage.versions(library, "deploy")
    assert (version.uses, version.iterations, usage.totals(library)["deploy"].uses) == (3, 5, 3)


def test_another_machines_nonsense_is_left_out(library):
    store, tree = library.store, library.skill("deploy").tree
    rows = [
        [tree, 20000, 2, 8, 32, 0, 0],
        [tree, 10**11, 1, 1, 1, 1, 1],
        [tree, 1, -5, 1, 1, 1, 1],
        [tree, "x"],
        7,
    ]
    for name, data in {"a": json.dumps(rows), "b": "[" * 100_000, "c": "{}", "d": "\x00"}.items():
        files = store.objects.edit(
            store.repo.tree(None), {"deploy.json": Entry(store.objects.hold(data.encode()))}
        )
        store.refs.put(layout.USAGE + name, store.repo.write_commit(files, [], "counts"))
    git(library.path, "update-ref", f"{layout.USAGE}e", tree)
    assert usage.totals(library) == {"deploy": usage.Total(2, "2024-10-04")}


def test_evaluators_see_both_versions_and_their_result_is_bound(library, cli):
    library.config("evaluators", ['grep -q 8080 "$SKILLGIT_BASE/SKILL.md"', "grep 9090 SKILL.md"])
    proposal = library.propose_patch("deploy", "8080", "9090")
    result = cli("evaluate", proposal.id, "--json")
    assert (result.code, result.json["passed"], result.json["commit"]) == (0, True, proposal.commit)
    assert evaluating.recorded(library.store, proposal).passed
    revised = library.propose_patch("deploy", "9090", "7070", onto=proposal.id)
    assert evaluating.recorded(library.store, revised) is None
    assert cli("evaluate", proposal.id).code == 3
    library.config("evaluators", ["false"])
    assert not evaluating.passes(library, proposal)
    library.config("evaluators", None)
    assert cli("evaluate", proposal.id).code == 2


@pytest.mark.parametrize(
    ("script", "outcome"),
    [
        ('test -z "$(ls "$1")" -a -f "$2/SKILL.md"', "applied"),
        ("exit 1", "proposed"),
        ("sleep 60", "proposed"),
    ],
)
def test_nothing_is_applied_automatically_unless_evaluators_pass(desk, tmp_path, script, outcome):
    program = tmp_path / "my check"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    desk.library.config("evaluators", [str(program)])
    desk.library.config("review.timeout_seconds", 1 if script == "sleep 60" else 60)
    assert desk.review(create(), ABSTAIN).outcome == outcome
