"""A team's whole round on a real forge, with a protected trunk."""

import os
from dataclasses import replace

import pytest

from skillgit import Library
from tests.helpers import NEEDS_REVIEW, git, skill_text, try_git
from tests.sync import gitea
from tests.sync.machines import add_to_branch, clone, commit, kinds, live, port

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    with gitea.running(tmp_path_factory.mktemp("gitea")) as forge:
        yield forge


class Team:
    def __init__(self, forge, home, approval="pull-request"):
        self.forge, self.name = forge, f"skills-{os.urandom(4).hex()}"
        self.path, self.url = f"repos/{forge.user}/{self.name}", forge.url(self.name)
        forge.api("POST", "user/repos", name=self.name, private=True)
        self.author = Library.init(home / ".skillgit", [home / ".skillgit-skills"])
        self.author.propose_create("deploy", skill_text(), approve=True)
        self.author.config("approval", approval)
        git(self.author.path, "remote", "add", "origin", self.url)
        self.author.sync().enforce()
        self.colleague = clone(self.url, "colleague")

    def protect(self):
        self.forge.api("POST", f"{self.path}/branch_protections", rule_name="main", enable_push=False)

    def pull(self, request):
        return f"{self.path}/pulls/{request.url.rpartition('/')[2]}"

    def merge(self, request, how, delete=True):
        options = {"Do": how, "delete_branch_after_merge": delete, "head_commit_id": request.commit}
        self.forge.when_ready("POST", f"{self.pull(request)}/merge", **options)


@pytest.fixture
def team(forge, home):
    team = Team(forge, home)
    team.protect()
    return team


@pytest.mark.parametrize("delete", [True, False])
@pytest.mark.parametrize("how", ["merge", "squash", "rebase"])
def test_a_merged_pull_request_is_applied_and_live_everywhere(team, how, delete):
    author, colleague = team.author, team.colleague
    proposal = port(author, 9090)
    author.propose_write("deploy", "notes.md", "Notes.\n", onto=proposal.id)
    request = author.pr(proposal.id)
    assert (request.forge, request.action) == ("gitea", "opened")
    assert colleague.sync().proposals_arrived == [proposal.id] and "port 8080" in live(colleague)
    team.merge(colleague.pr(colleague.propose_create("other", skill_text("other")).id), how, delete)

    team.merge(request, how, delete)

    for library in (author, colleague):
        synced = library.sync()
        assert not (synced.attention or synced.waiting)
        assert library.inspect(proposal.id).state == "applied" and "port 9090" in live(library)
    team.merge(author.pr(author.rollback(proposal.id).id), how, delete)
    assert not colleague.sync().waiting and live(colleague) == skill_text()
    assert colleague.show("deploy").files == ["SKILL.md"]


def test_closing_with_the_branch_deleted_rejects(team, cli):
    proposal = port(team.author, 9090)
    request = team.author.pr(proposal.id)
    team.colleague.sync()
    team.forge.api("PATCH", team.pull(request), state="closed")
    team.forge.api("DELETE", f"{team.path}/branches/{proposal.branch}")
    assert f"{proposal.id} (rejected)" in cli("sync").out
    assert team.colleague.sync().decisions_arrived == {proposal.id: "rejected"}
    assert "port 8080" in live(team.author)


def test_a_squash_with_a_reviewers_commit_that_we_never_saw_is_applied(team, home):
    proposal = port(team.author, 9090)
    request = team.author.pr(proposal.id)
    git(home, "clone", "--quiet", team.url, "plain")
    edit = {"skills/deploy/SKILL.md": skill_text().replace("8080", "9191")}
    team.merge(replace(request, commit=add_to_branch(home / "plain", proposal.branch, edit)), "squash")
    assert team.author.sync().decisions_arrived == {proposal.id: "applied"}
    assert "port 9191" in live(team.author)


def test_the_body_gives_reason_origin_binding_and_findings_and_is_updated(team, cli):
    proposal = port(team.author, 9090, message="Move the port\n\nIt clashed.")
    request = team.author.pr(proposal.id)
    team.author.propose_write("deploy", "setup.md", NEEDS_REVIEW, onto=proposal.id)
    result = cli("pr", proposal.id, "--json")
    assert (result.json["action"], result.json["url"]) == ("updated", request.url)
    assert team.forge.password not in result.out + cli("sync").out

    pull, revised = team.forge.api("GET", team.pull(request)), team.author.inspect(proposal.id)
    assert pull["title"] == "Move the port"
    for text in (
        "It clashed.",
        "`person`",
        revised.base["skills/deploy/SKILL.md"][:12],
        revised.findings[0].rule,
    ):
        assert text in pull["body"]


def test_a_token_or_a_credential_helper_opens_it(team, home, monkeypatch, cli):
    forge, author = team.forge, team.author
    git(author.path, "remote", "set-url", "origin", forge.url(team.name, login=False))
    refusal = cli("sync")
    assert refusal.code == 1 and "cannot reach" in refusal.err
    (home / ".git-credentials").write_text(team.url.rsplit("/", 2)[0] + "\n")
    git(author.path, "config", "credential.helper", "store")
    assert author.pr(port(author, 1).id).action == "opened"

    second = port(author, 2)
    monkeypatch.setenv("GITEA_TOKEN", "0" * 40)
    refusal = cli("pr", second.id)
    assert refusal.code == 1 and "is pushed" in refusal.err and "GITEA_TOKEN" in refusal.err
    made = forge.api("POST", f"users/{forge.user}/tokens", name=team.name, scopes=["write:repository"])
    monkeypatch.setenv("GITEA_TOKEN", made["sha1"])
    assert author.pr(second.id).action == "opened"


def test_a_commit_to_the_trunk_becomes_a_pull_request(team):
    commit(team.author.path, {"skills/new/SKILL.md": skill_text("new")})
    assert try_git(team.author.path, "push").returncode
    synced = team.author.sync()
    assert kinds(synced) == ["proposed"] and not live(team.author, "new")
    team.merge(team.author.pr(synced.waiting[0]), "squash")
    assert not team.author.sync().waiting and live(team.author, "new")


def test_one_persons_decisions_travel_and_a_protected_trunk_says_what_to_do(forge, home, cli):
    team = Team(forge, home, "local")
    rejected = team.author.reject(port(team.author, 1).id, "no")
    team.author.sync().enforce(), team.colleague.sync()
    assert team.colleague.inspect(rejected.id).reason == "no"

    team.protect()
    port(team.author, 9090, approve=True)
    result = cli("sync")
    assert result.code == 1 and "protected" in result.err and "main:use-skillgit" in result.err
    team.author.config("approval", "pull-request")
    git(team.author.path, "push", "origin", "main:use-skillgit")
    pull = forge.api(
        "POST", f"{team.path}/pulls", head="use-skillgit", base="main", title="Use pull requests"
    )
    forge.when_ready("POST", f"{team.path}/pulls/{pull['number']}/merge", Do="squash")
    synced = team.author.sync()
    assert not (synced.attention or synced.waiting) and "port 9090" in live(team.author)
