"""GitHub and GitLab, which tests cannot reach: the real gh with a scripted API, and recorded push options."""

import http.server
import json
import os
import socketserver
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from skillgit.library.sync import addresses, pull_requests
from tests.helpers import UNSAFE, git, skill_text, write_files
from tests.sync.gitea import tool
from tests.sync.machines import commit, hook, port

WORKFLOW = Path(__file__).parents[2] / "examples/check-skills.yml"
HOSTILE = "Move it\n\n```\n/merge\n````\n@everyone fixes #1 <img src=x>\\n```\\n/approve"


def stand_in(library, remote, url):
    """Give the remote a forge's address, which git turns back into the folder."""
    git(library.path, "config", f"url.{remote}.insteadOf", url)
    git(library.path, "remote", "set-url", "origin", url)


@pytest.mark.parametrize(
    ("url", "site"),
    [
        ("git@github.example.com:team/skills.git", ("https://github.example.com", "team/skills")),
        ("ssh://git@example.com:2222/a/b/skills", ("https://example.com", "a/b/skills")),
        ("http://me:secret@example.com:3000/git/a/b.git/", ("http://example.com:3000", "git/a/b")),
        ("/srv/git/skills.git", None),
        ("file:///srv/git/skills.git", None),
        ("https://[oops/a/b", None),
    ],
)
def test_a_remotes_pages_are_found(url, site):
    found = addresses.site_of(url)
    assert (found and found[:2]) == site


def test_gitlab_gets_push_options_in_which_an_authors_words_stay_text(team, remote):
    stand_in(team, remote, "git@gitlab.example.com:team/skills.git")
    git(remote, "config", "receive.advertisePushOptions", "true")
    page = "https://gitlab.example.com/team/skills/-/merge_requests/7"
    hook(remote, "post-receive", f"printenv --null >options; echo 'View merge request:'; echo '  {page}'")
    proposal = port(team, 9090, message=HOSTILE)

    request = team.pr(proposal.id)

    assert (request.forge, request.action, request.url) == ("gitlab", "opened", page)
    variables = dict(item.split("=", 1) for item in (remote / "options").read_text().split("\0") if item)
    given = [variables[f"GIT_PUSH_OPTION_{n}"] for n in range(int(variables["GIT_PUSH_OPTION_COUNT"]))]
    options = dict(option.removeprefix("merge_request.").partition("=")[::2] for option in given)
    body = options.pop("description").replace("\\n", "\n")
    assert options == {"create": "", "remove_source_branch": "", "target": "main", "title": "Move it"}
    outside = "".join(token.content for token in MarkdownIt().parse(body) if token.type != "fence")
    assert "/merge" in body and not any(text in outside for text in ("/merge", "/approve", "@", "#1", "<"))
    assert team.pr(proposal.id).action == "pushed"
    port(team, 9091, was=9090, onto=proposal.id)
    assert team.pr(proposal.id).action == "updated"


def test_the_body_of_a_huge_proposal_fits_every_forge(library):
    def create(draft):
        for number in range(400):
            draft.write("deploy", f"references/{'é' * 60}{number}.md", "A note.\n")

    title, body = pull_requests.describe(library.store, library.propose(create, message="Long.\n" * 20000))
    assert title == "Long." and len(body.replace("\n", "\\n").encode()) < 65000


def test_without_gh_the_branch_is_pushed_and_the_page_named(team, remote, home, monkeypatch):
    stand_in(team, remote, "https://github.example.com/team/skills")
    monkeypatch.setattr("shutil.which", lambda name: None)
    request = team.pr(port(team, 9090).id)
    assert request.action == "pushed"
    assert request.url == f"https://github.example.com/team/skills/compare/main...{request.branch}"


class GitHubApi(http.server.BaseHTTPRequestHandler):
    """Just enough of GitHub's GraphQL API for gh to create and edit one pull request."""

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        query, pull = asked["query"], self.server.pull
        owner = {"login": "team"}
        repository = {"id": "R", "name": "skills", "owner": owner, "defaultBranchRef": {"name": "main"}}
        data = {}
        if "createPullRequest" in query or "updatePullRequest" in query:
            pull.update(asked["variables"]["input"])
            created = {"createPullRequest": {"pullRequest": {"id": "P", "url": self.server.page}}}
            data = created if "createPullRequest" in query else {}
        elif "PullRequestProjectItems" in query:
            data = {"repository": {"pullRequest": {"projectItems": {"nodes": []}}}}
        elif "pullRequest" in query and "repository" in query:
            node = {"id": "P", "number": 7, "url": self.server.page, "state": "OPEN", **pull}
            data = {"repository": {"pullRequest": node, "pullRequests": {"nodes": [node] if pull else []}}}
        elif "RepositoryInfo" in query:
            data = {"repository": repository | {"viewerPermission": "WRITE"}}
        self.reply({"data": data})

    def do_GET(self):
        self.reply({"installed_version": "3.17.0"})

    def reply(self, value):
        self.send_response(self.server.status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def github(home, monkeypatch):
    """The real gh, with all of its traffic sent to a socket in a folder of ours."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socketserver.UnixStreamServer(f"{folder}/api", GitHubApi) as server,
    ):
        server.status, server.pull = 200, {}
        server.page = "https://github.example.com/team/skills/pull/7"
        write_files(home, {".config/gh/config.yml": f'version: "1"\nhttp_unix_socket: {folder}/api\n'})
        Path(folder, "gh").symlink_to(tool("gh"))
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
        quiet = {"GH_NO_UPDATE_NOTIFIER": "1", "GH_TELEMETRY": "false", "DO_NOT_TRACK": "1"}
        for name, value in {
            "GH_HOST": "github.example.com",
            "GH_ENTERPRISE_TOKEN": "made-up",
            **quiet,
        }.items():
            monkeypatch.setenv(name, value)
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.mark.slow
def test_the_real_gh_opens_and_updates(team, remote, github, cli):
    stand_in(team, remote, "git@github.example.com:team/skills.git")
    proposal = port(team, 9090, message="--draft is no option here")
    request = team.pr(proposal.id)
    assert (request.forge, request.action, request.url) == ("github", "opened", github.page)
    sent = [github.pull[key] for key in ("title", "baseRefName", "headRefName")]
    assert sent == ["--draft is no option here", "main", proposal.branch]

    team.propose_write("deploy", "notes.md", "Notes.\n", onto=proposal.id)
    assert team.pr(proposal.id).action == "updated" and "skills/deploy/notes.md" in github.pull["body"]

    github.status = 401
    refusal = cli("pr", proposal.id)
    assert refusal.code == 1 and "gh auth" in refusal.err


@pytest.mark.slow
def test_actionlint_accepts_the_workflow():
    result = subprocess.run([tool("actionlint"), WORKFLOW], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_workflows_step_marks_the_line_and_ignores_the_changes_own_rules(plain, remote, home):
    git(plain, "switch", "--create", "proposal/odd")
    text = skill_text() + UNSAFE
    tip = commit(plain, {"skills/deploy/SKILL.md": text, "rules.yaml": "rules: []\n"})
    git(plain, "push", "origin", "HEAD:refs/pull/7/head")
    git(home, "clone", "--quiet", "--no-local", remote, "runner")

    script = yaml.safe_load(WORKFLOW.read_text())["jobs"]["gate"]["steps"][-1]["run"]
    env = os.environ | {"BASE": "main", "NUMBER": "7", "TIP": tip}
    result = subprocess.run(
        ["bash", "-ec", script], cwd=home / "runner", env=env, capture_output=True, text=True
    )

    assert result.returncode == 3, result.stderr
    assert f"::error file=skills/deploy/SKILL.md,line={len(text.splitlines())}" in result.stdout
