"""What a sync does to the trunk."""

import subprocess

import pytest

from skillgit import Conflict, Library, Refused, SkillgitError
from tests.helpers import UNSAFE, git, skill_text, try_git, write_files
from tests.sync.machines import clone, commit, hook, kinds, live, port, refs, states


def test_a_change_travels_and_is_published(laptop, server, cli):
    port(server, 9090, approve=True)
    assert server.sync().sent == ["deploy"]
    assert cli("sync").out == "arrived  changes to deploy\n"
    assert "port 9090" in live(laptop)
    assert cli("sync").out.startswith("up to date with ")
    assert not git(laptop.path, "status", "--porcelain")


def test_a_conflict_keeps_both_versions_and_the_rest_arrives(laptop, server):
    port(laptop, 1111, approve=True)
    laptop.propose_patch("deploy", "Tell the team", "Tell everyone", approve=True)
    port(server, 2222, approve=True)
    port(server, 3333, "backup", approve=True)
    laptop.sync()

    synced = server.sync()
    laptop.sync()

    assert kinds(synced) == ["conflict"]
    for library in (laptop, server):
        assert "port 1111" in live(library) and "<<<<" not in live(library)
        assert "port 3333" in live(library, "backup")
    [kept] = laptop.proposals()
    laptop.approve(kept.id)
    assert "port 2222" in live(laptop) and "Tell everyone" in live(laptop)


def test_each_machines_steps_can_be_rolled_back_on_the_other(laptop, server):
    first = port(laptop, 1111, approve=True)
    second = server.propose_patch("deploy", "Tell the team", "Tell everyone", approve=True)
    server.propose_patch("deploy", "Build the image", "Build nothing", approve=True)
    server.rollback("deploy")
    for library in (laptop, server, laptop):
        library.sync()

    assert states(laptop) == states(server)
    assert laptop.inspect(second.id).commit == second.commit
    laptop.rollback("deploy")
    server.rollback(first.id)
    for library in (laptop, server, laptop):
        assert not library.sync().attention
    assert live(laptop) == live(server) == skill_text()


def test_a_proposal_approved_on_both_machines_does_not_undo_a_rollback(laptop, server):
    port(laptop, 1, "backup", approve=True)
    proposal = port(laptop, 9090)
    laptop.propose_patch("backup", "port 1", "port 2", approve=True)
    laptop.sync(), server.sync()
    laptop.approve(proposal.id), server.approve(proposal.id)
    server.rollback(proposal.id)
    server.rollback("backup")
    for library in (laptop, server, laptop):
        assert not library.sync().attention
    assert "port 8080" in live(laptop) and "port 1" in live(laptop, "backup")


def test_an_edit_to_a_skill_that_was_removed_elsewhere_is_kept_whole(laptop, server):
    laptop.propose_remove("deploy", approve=True)
    server.propose_write("deploy", "references/notes.md", "Notes.\n", approve=True)
    laptop.sync()
    assert kinds(server.sync()) == ["conflict"]
    assert live(server) is None
    server.approve(server.proposals()[0].id)
    assert server.show("deploy").files == ["SKILL.md", "references/notes.md"]


def test_settings_and_meta_merge_key_by_key(laptop, server):
    laptop.config("max_skills", 7), laptop.pin("deploy")
    server.config("max_pending", 8), server.own("deploy", "agent")
    laptop.sync()
    assert not server.sync().attention
    assert (server.settings.max_skills, server.settings.max_pending) == (7, 8)
    assert (server.skill("deploy").pinned, server.skill("deploy").owner) == (True, "agent")


def test_a_blocked_change_on_the_remote_is_not_published(laptop, plain, cli):
    commit(plain, {"skills/deploy/SKILL.md": skill_text() + UNSAFE, "skills/new/SKILL.md": skill_text("new")})
    git(plain, "push")

    result = cli("sync", "--json")
    assert result.code == 3
    assert result.json["error"]["findings"][0]["path"] == "skills/deploy/SKILL.md"
    assert live(laptop) == skill_text() and live(laptop, "new")
    again = cli("sync")
    assert again.code == 3 and "stays at its last good version" in again.out

    laptop.rollback("deploy")
    assert cli("sync").code == 0


def test_a_waiver_that_arrives_counts_only_once_accepted(laptop, server):
    with pytest.raises(Refused) as refusal:
        laptop.propose_edit("deploy", skill_text() + UNSAFE)
    marks = [found.fingerprint for found in refusal.value.findings]
    laptop.propose_edit("deploy", skill_text() + UNSAFE, waive=marks, reason="a sample", approve=True)
    assert not laptop.sync().attention

    synced = server.sync()
    assert set(kinds(synced)) == {"blocked", "waiver"} and UNSAFE not in live(server)
    for item in synced.attention:
        if item.kind == "waiver" and item.hint:
            server.waive(item.hint.split()[-3], "checked")
    assert not server.sync().attention and UNSAFE in live(server)


@pytest.mark.parametrize("text", ["format: 99\n", "approval: [\n"])
def test_settings_that_cannot_be_used_are_not_taken_in(laptop, plain, text):
    commit(plain, {"skillgit.yaml": text})
    git(plain, "push")
    before = refs(laptop.path)
    with pytest.raises(Refused, match="cannot be taken in"):
        laptop.sync()
    assert refs(laptop.path) == before


def test_a_malformed_tree_is_not_taken_in(laptop, plain):
    blob = bytes.fromhex(git(plain, "rev-parse", "HEAD:skillgit.yaml"))
    file = (
        write_files(plain, {".git/unsorted": b"100644 b\0" + blob + b"100644 a\0" + blob}) / ".git/unsorted"
    )
    tree = git(plain, "hash-object", "-w", "-t", "tree", "--literally", file)
    git(plain, "push", "origin", git(plain, "commit-tree", "-p", "HEAD", "-m", "Odd", tree) + ":main")
    before = refs(laptop.path)
    with pytest.raises(SkillgitError, match="treeNotSorted"):
        laptop.sync()
    assert refs(laptop.path) == before


def test_offline_nothing_changes(laptop, remote, cli):
    port(laptop, 9090, approve=True)
    remote.rename(remote.with_name("away"))
    before = refs(laptop.path)
    result = cli("sync")
    assert result.code == 1 and "cannot reach" in result.err and "hint:" in result.err
    assert refs(laptop.path) == before


def test_without_a_remote_the_hint_says_how_to_add_one(library, cli):
    result = cli("sync")
    assert result.code == 1 and "remote add origin" in result.err


def test_a_refused_push_changes_nothing_and_gives_the_remotes_words(laptop, remote, cli):
    hook(remote, "pre-receive", "echo the trunk is frozen; exit 1")
    port(laptop, 9090, approve=True), port(laptop, 1, "backup")
    before = refs(laptop.path), refs(remote)
    result = cli("sync")
    assert result.code == 1 and "the trunk is frozen" in result.err
    assert (refs(laptop.path), refs(remote)) == before


@pytest.mark.parametrize("atomic", ["true", "false"])
def test_a_remote_that_refuses_decisions_still_gets_the_trunk(laptop, remote, atomic):
    git(remote, "config", "receive.advertiseAtomic", atomic)
    hook(remote, "update", "case $1 in refs/skillgit/*) exit 1; esac")
    laptop.reject(port(laptop, 1).id), port(laptop, 9090, approve=True)
    assert kinds(laptop.sync()) == ["refused"]
    assert git(remote, "rev-parse", "main") == laptop.store.head


def test_a_push_that_loses_a_race_is_retried(laptop, plain, remote):
    commit(plain, {"skills/new/SKILL.md": skill_text("new")})
    hook(laptop.path / ".git", "pre-push", f'[ "$1" = origin ] && git -C {plain} push --quiet')
    port(laptop, 9090, approve=True)
    synced = laptop.sync()
    assert (synced.arrived, synced.sent, synced.attention) == (["new"], ["deploy"], [])
    assert git(remote, "rev-parse", "main") == laptop.store.head


@pytest.mark.slow
def test_machines_that_sync_at_the_same_moment_all_get_through(laptop, server, remote):
    machines = [laptop, server, clone(remote, "desk")]
    for turn in range(3):
        for number, library in enumerate(machines):
            library.propose_write("deploy", f"{turn}-{number}.md", "A note.\n", approve=True)
        running = [subprocess.Popen(["skillgit", "-C", library.path, "sync"]) for library in machines * 2]
        assert [process.wait() for process in running] == [0] * 6
    laptop.sync()
    assert len(laptop.show("deploy").files) == 10


def test_uncommitted_edits_stop_a_sync_and_stay(laptop, server):
    port(laptop, 1111, approve=True), port(server, 2222, approve=True)
    laptop.sync()
    file = write_files(server.path, {"skills/deploy/SKILL.md": "half written"}) / "skills/deploy/SKILL.md"
    with pytest.raises(Conflict, match="uncommitted"):
        server.sync()
    assert file.read_text() == "half written" and not server.proposals()
    git(server.path, "stash")
    assert kinds(server.sync()) == ["conflict"]


def test_what_a_force_push_removed_is_proposed_and_not_pushed_back(laptop, remote):
    clean = laptop.store.head
    port(laptop, 9090, approve=True)
    laptop.sync()
    git(remote, "update-ref", "refs/heads/main", clean)
    assert kinds(laptop.sync()) == ["proposed"]
    assert git(remote, "rev-parse", "main") == clean and "port 8080" in live(laptop)
    laptop.approve(laptop.proposals()[0].id)
    assert "port 9090" in live(laptop)


def test_plain_push_and_pull_work_and_a_pull_meets_the_gate(laptop, server):
    port(laptop, 9090, approve=True)
    commit(laptop.path, {"skills/backup/SKILL.md": skill_text("backup") + UNSAFE})
    assert kinds(laptop.sync()) == ["blocked", "held"]
    git(laptop.path, "push")
    assert try_git(server.path, "pull").returncode == 0
    assert "port 9090" in live(server) and UNSAFE not in live(server, "backup")


def test_a_push_into_a_library_publishes_there(laptop, home):
    git(laptop.path, "config", "receive.denyCurrentBranch", "updateInstead")
    hook(laptop.path / ".git", "post-receive", f"cat >>{home}/received")
    server = clone(laptop.path, "server")
    port(server, 9090, approve=True)
    git(server.path, "push")
    assert "port 9090" in live(laptop) and "refs/heads/main" in (home / "received").read_text()

    port(server, 9091, was=9090, approve=True)
    waiting = port(server, 1, "backup")
    assert not server.sync().attention and "port 9091" in live(laptop)
    assert [proposal.id for proposal in laptop.proposals()] == [waiting.id]

    commit(server.path, {"skills/deploy/SKILL.md": skill_text() + UNSAFE})
    assert "last good version" in try_git(server.path, "push").stderr
    assert "port 9091" in live(laptop) and not git(laptop.path, "status", "--porcelain")


@pytest.mark.parametrize("name", ["master", "trunk"])
def test_a_library_joins_a_remote_whose_trunk_has_another_name(laptop, remote, home, name):
    git(remote, "branch", "--move", "main", name)
    desk = Library.init(home / "desk", [home / "desk-skills"], "local")
    desk.propose_create("deploy", skill_text(body="Another way.\n"), approve=True)
    desk.propose_create("notes", skill_text("notes"), approve=True)
    git(desk.path, "remote", "add", "origin", remote)

    assert kinds(desk.sync()) == ["conflict"]
    laptop.sync()

    for library in (desk, laptop, clone(remote, "server")):
        assert git(library.path, "branch", "--show-current") == name
        assert [skill.name for skill in library.list()] == ["backup", "deploy", "notes"]
        assert live(library) == skill_text()
        assert "Another way" in library.show("deploy", revision=library.proposals()[0].commit).content
    git(desk.path, "pull")


def test_usage_counts_travel(laptop, server, cli):
    from skillgit.learning import usage

    usage.count(laptop.store, {"deploy": laptop.skill("deploy").tree}, 12, 1, 1e9)
    assert cli("sync").code == 0
    server.sync()
    assert usage.totals(server)["deploy"].uses == 1


@pytest.mark.slow
def test_a_force_push_stands_against_a_plain_pull_and_a_proposal_built_on_it(laptop, plain, remote):
    commit(plain, {"skills/backup/SKILL.md": skill_text("backup") + "Private.\n"})
    git(plain, "push"), git(laptop.path, "pull")
    proposal = port(laptop, 9090)
    git(laptop.path, "push", "origin", proposal.branch)
    laptop.sync()
    git(plain, "push", "--force", "origin", "HEAD~:main"), git(laptop.path, "fetch")
    assert kinds(laptop.sync()) == ["proposed"]
    assert laptop.inspect(proposal.id).skills == ["deploy"]
    assert "Private" not in git(remote, "log", "--patch", "main", proposal.branch)


@pytest.mark.slow
def test_the_remotes_default_branch_outranks_a_branch_of_the_trunks_name(laptop, plain, remote):
    git(remote, "branch", "--move", "main", "master")
    commit(plain, {"skills/deploy/SKILL.md": skill_text() + "Unreviewed.\n"})
    git(plain, "push", "origin", "main")
    laptop.sync()
    assert laptop.store.trunk == "master" and live(laptop) == skill_text()
