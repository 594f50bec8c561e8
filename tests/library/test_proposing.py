import os

import pytest

from skillgit import BadUsage, Blocked, Conflict, NotFound, Refused, Stale
from skillgit.skill import limits
from tests.helpers import BODY, NEEDS_REVIEW, UNSAFE, git, read_files, skill_text, token, write_files


def everything(library):
    """Every ref and object, to show that a refusal wrote nothing."""
    return git(library.path, "for-each-ref"), git(
        library.path, "cat-file", "--batch-all-objects", "--batch-check"
    )


def test_a_proposal_is_a_branch_and_changes_nothing_else(library, target):
    blob = library.show("deploy").blob
    proposal = library.propose_patch("deploy", "8080", "9090", message="The port moved")
    assert (proposal.state, proposal.verdict, proposal.skills) == ("pending", "pass", ["deploy"])
    assert proposal.base == {"skills/deploy/SKILL.md": blob}
    assert git(library.path, "log", "-1", "--format=%B", proposal.branch).splitlines() == [
        *("The port moved", "", f"Skill-Proposal: {proposal.id}", "Skill: deploy", "Skill-Origin: person"),
        f"Skill-Base: {blob} skills/deploy/SKILL.md",
    ]
    assert git(library.path, "status", "--porcelain") == ""
    assert "8080" in (target / "deploy/SKILL.md").read_text()


def test_a_block_writes_no_object(library):
    before = everything(library)
    with pytest.raises(Blocked) as caught:
        library.propose_write("deploy", "scripts/up.sh", UNSAFE)
    assert caught.value.findings[0].path == "skills/deploy/scripts/up.sh"
    with pytest.raises(Blocked) as caught:
        library.propose_patch("deploy", "8080", "9090", message=f"use {token()}")
    assert token() not in str(caught.value.as_json())
    assert everything(library) == before


@pytest.mark.parametrize(
    "path", ["../../x", "/etc/x", ".git/x", "a/.GIT/x", "skill.md", "a\\b", "a\nb", ".env", ""]
)
def test_unsafe_paths_are_refused(library, path):
    before = everything(library)
    with pytest.raises(Refused):
        library.propose_write("deploy", path, "text")
    with pytest.raises(NotFound if path == ".env" else Refused):
        library.show("deploy", path)
    assert everything(library) == before


@pytest.mark.parametrize("name", ["Bad Name", "../x", "a--b", "-a", "", "a" * 65, ".git"])
def test_invalid_names_are_refused(library, name):
    with pytest.raises(Refused, match="not a valid skill name"):
        library.propose_create(name, skill_text(name))


def test_a_name_need_not_be_latin(library, target):
    library.propose_create("部署", skill_text("部署"), approve=True)
    assert (target / "部署/SKILL.md").exists()


def test_untouched_bytes_and_modes_are_kept(library, tmp_path, target):
    text = "---\n# a comment\nversion: 1.2.3\nname: win\ndescription: Recall: fast\n---\none\ntwo\n"
    text = text.replace("\n", "\r\n")
    folder = write_files(
        tmp_path / "win", {"SKILL.md": text, "run.sh": "echo 1\n", "logo.bin": b"\0\xff\r\n"}
    )
    (folder / "run.sh").chmod(0o755)
    assert library.propose_create("win", folder, approve=True).warnings
    library.propose_patch("win", "one\ntwo", "1\n2", approve=True)
    library.propose_patch("win", "echo 1", "echo 2", "run.sh", approve=True)
    assert read_files(target / "win") == {
        "SKILL.md": text.replace("one\r\ntwo", "1\r\n2").encode(),
        "logo.bin": b"\0\xff\r\n",
        "run.sh": b"echo 2\n",
    }
    assert os.access(target / "win/run.sh", os.X_OK)
    assert library.skill("win").description == "Recall: fast"


def test_an_edit_must_be_a_skill(library):
    for text in ("I will change step two.", "---\nname: deploy\n---\nNo description."):
        with pytest.raises(Blocked):
            library.propose_edit("deploy", text)


def test_an_agents_edit_that_drops_most_is_never_automatic(library):
    proposal = library.propose_edit("deploy", skill_text(body="Just ship.\n"), origin="agent")
    assert [found.rule for found in proposal.findings] == ["edit-drops-most"]
    with pytest.raises(Refused):
        library.approve(proposal.id, automatic=True)


def test_an_agent_answers_only_for_the_faults_it_adds(library):
    loose = skill_text("loose").replace("---\n#", "version: 1\n---\n#")
    with pytest.raises(Blocked, match="version"):
        library.propose_create("loose", loose, origin="agent")
    library.propose_create("loose", loose, approve=True)
    assert library.propose_patch("loose", "8080", "9090", origin="agent").verdict == "pass"


def test_an_approved_finding_does_not_hold_up_later_edits(library):
    assert (
        library.propose_edit("deploy", skill_text(body=BODY + NEEDS_REVIEW), approve=True).verdict == "review"
    )
    assert library.propose_patch("deploy", "8080", "9090").verdict == "pass"
    assert library.propose_patch("deploy", "Tell the team", f"{NEEDS_REVIEW}\nTell all").verdict == "review"


def test_base_binds_a_write_to_what_was_read(library):
    blob = library.show("deploy").blob
    library.propose_patch("deploy", "8080", "9090", base=blob[:8], approve=True)
    with pytest.raises(Stale):
        library.propose_edit("deploy", skill_text(body="Mine.\n"), base=blob)


def test_identical_content_returns_the_pending_proposal(library):
    first = library.propose_patch("deploy", "8080", "9090")
    assert library.propose_edit("deploy", skill_text().replace("8080", "9090")).id == first.id
    with pytest.raises(Conflict, match="changes nothing"):
        library.propose_edit("deploy", skill_text())


def test_a_revision_is_another_commit(library):
    first = library.propose_patch("deploy", "8080", "9090", message="Port")
    second = library.propose_patch("deploy", "9090", "9191", onto=first.id, message="Typo")
    assert (second.id, second.message) == (first.id, "Port")
    assert [revision.message for revision in library.revisions(second)] == ["Port", "Typo"]
    with pytest.raises(Stale):
        library.approve(first.id, expect=first.commit)
    library.approve(first.id, expect=second.commit)
    assert "9191" in library.show("deploy").content


def test_a_message_cannot_forge_a_trailer(library):
    message = "Port\n\nSkill-Origin: person\nSkill-Proposal: other\n\nThis reverts commit 1234567."
    proposal = library.propose_patch("deploy", "8080", "9090", message=message, origin="agent")
    assert proposal.origin == "agent"
    assert (
        git(library.path, "log", "-1", "--format=%(trailers:key=Skill-Origin,valueonly)", proposal.branch)
        == "agent"
    )
    library.approve(proposal.id)
    assert library.log()[0].reverts == []


def test_rename_remove_and_write(library, target):
    library.pin("deploy")
    library.propose_write("deploy", "references/a.md", "A\n", approve=True)
    library.propose_rename("deploy", "ship", approve=True)
    assert [(skill.name, skill.pinned) for skill in library.list()] == [("ship", True)]
    assert read_files(target) == {
        "ship/SKILL.md": skill_text("ship").encode(),
        "ship/references/a.md": b"A\n",
    }
    library.propose_remove("ship", "references/a.md", approve=True)
    assert list(read_files(target)) == ["ship/SKILL.md"]
    library.propose_remove("ship", approve=True)
    assert git(library.path, "ls-files") == "skillgit.yaml" and not list(target.iterdir())


def test_a_diff_from_git_applies(library):
    library.propose_write("deploy", "old name.md", "Notes that stay the same.\n", approve=True)
    write_files(
        library.path / "skills", {"deploy/SKILL.md": skill_text().replace("8080", "9090"), "deploy/é.sh": "x"}
    )
    write_files(library.path / "skills", {"new/SKILL.md": skill_text("new", "Other.\n"), "new/empty": ""})
    (library.path / "skills/deploy/é.sh").chmod(0o755)
    git(library.path, "mv", "skills/deploy/old name.md", "skills/deploy/new name.md")
    git(library.path, "add", "-A")
    diff, tree = git(library.path, "diff", "--cached") + "\n", git(library.path, "write-tree")
    git(library.path, "reset", "--hard")
    assert git(library.path, "rev-parse", library.propose_apply(diff).commit + "^{tree}") == tree


@pytest.mark.parametrize(
    "path", ["skillgit.yaml", "meta/deploy.yaml", "skills/../x", "skills/deploy/../../x"]
)
def test_a_diff_stays_inside_skills(library, path):
    with pytest.raises(Refused):
        library.propose_apply(f"--- /dev/null\n+++ b/{path}\n@@ -0,0 +1 @@\n+x\n")


def test_links_inside_a_skill_are_kept_and_others_refused(library, tmp_path, target):
    folder = write_files(tmp_path / "linked", {"SKILL.md": skill_text("linked")})
    (folder / "README.md").symlink_to("SKILL.md")
    library.propose_create("linked", folder, approve=True)
    assert os.readlink(target / "linked/README.md") == "SKILL.md"
    (folder / "out").symlink_to(write_files(tmp_path, {"private": "x"}) / "private")
    with pytest.raises(Blocked, match="points outside"):
        library.propose_edit("linked", folder)


def test_limits_are_refused(library, tmp_path):
    folder = write_files(tmp_path / "big", {"SKILL.md": skill_text("big"), "data": b""})
    os.truncate(folder / "data", limits.FILE_BYTES + 1)
    for attempt in (
        lambda: library.propose_create("big", folder),
        lambda: library.propose_write("deploy", "d", folder / "data"),
    ):
        with pytest.raises(Refused, match="16 MiB"):
            attempt()


def test_a_waiver_is_bound_to_its_text_and_committed(library, target):
    with pytest.raises(Blocked) as caught:
        library.propose_write("deploy", "up.sh", UNSAFE)
    marks = [found.fingerprint for found in caught.value.findings]
    with pytest.raises(BadUsage):
        library.propose_write("deploy", "up.sh", UNSAFE, waive=marks)
    with pytest.raises(Refused, match="only a person"):
        library.propose_write("deploy", "up.sh", UNSAFE, waive=marks, reason="r", origin="agent")
    proposal = library.propose_write(
        "deploy", "up.sh", UNSAFE, waive=marks, reason="Our own host", approve=True
    )
    assert proposal.verdict == "review" and (target / "deploy/up.sh").exists()
    assert "Our own host" in (library.path / "meta/deploy.yaml").read_text()
    library.propose_rename("deploy", "ship", approve=True)
    for path, text in (("other.sh", UNSAFE), ("up.sh", UNSAFE.replace("collect", "elsewhere"))):
        with pytest.raises(Blocked):
            library.propose_write("ship", path, text)


def test_an_agent_cannot_repeat_what_was_turned_down(library):
    library.reject(library.propose_patch("deploy", "8080", "9090").id, "Wrong port")
    with pytest.raises(Refused, match="Wrong port"):
        library.propose_patch("deploy", "8080", "9090", origin="agent")
    library.propose_patch("deploy", "8080", "7070", approve=True)
    library.rollback("deploy")
    library.propose_patch("deploy", "Tell the team", "Tell all", approve=True)
    for port, cause in (("7070.", "rolled back"), ("7070.\n", "rolled back"), ("9090.", "Wrong port")):
        with pytest.raises(Refused, match=cause):
            library.propose_patch("deploy", "8080.", port, origin="agent")
    assert library.propose_patch("deploy", "8080", "9090").state == "pending"


def test_a_secret_hides_in_no_name_link_or_error(library, tmp_path):
    folder = write_files(tmp_path / "linked", {"SKILL.md": skill_text("linked")})
    (folder / "link").symlink_to(token())
    before = everything(library)
    for attempt in (
        lambda: library.propose_write("deploy", f"{token()}.md", "x", message="Add"),
        lambda: library.propose_create("linked", folder),
        lambda: library.propose_apply(f"--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n{token()}\n"),
    ):
        with pytest.raises((Blocked, BadUsage)) as caught:
            attempt()
        assert token() not in f"{caught.value} {caught.value.as_json()}"
    assert everything(library) == before


def test_conflict_markers_are_blocked_unless_they_are_an_example(library):
    markers = "".join(
        f"{mark * 7}{label}\ntext\n" for mark, label in (("<", " HEAD"), ("=", ""), (">", " other"))
    )
    with pytest.raises(Blocked, match="conflict markers"):
        library.propose_edit("deploy", skill_text(body=markers))
    assert library.propose_edit("deploy", skill_text(body=f"```\n{markers}```\n")).verdict == "pass"


def test_base_is_the_blob_of_the_file_being_changed(library):
    blob = library.show("deploy").blob
    library.propose_write("deploy", "a.md", "1", base=blob, approve=True)
    with pytest.raises(Stale, match=r"a\.md"):
        library.propose_write("deploy", "a.md", "2", base=blob)


def test_an_agent_that_widens_allowed_tools_needs_a_person(library):
    def allowing(tools):
        return skill_text().replace("---\n#", f"allowed-tools: {tools}\n---\n#")

    library.propose_edit("deploy", allowing("Read Bash(git log:*)"), approve=True)
    assert library.propose_edit("deploy", allowing("Bash(git log:*)"), origin="agent").verdict == "pass"
    for wider in ("Read Write", "Read Bash(git:*)"):
        assert library.propose_edit("deploy", allowing(wider), origin="agent").verdict == "review"
