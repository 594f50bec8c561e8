"""The network, through the `git` program, so that the user's SSH setup, credentials and proxies apply.

Nothing here writes a ref of this repository: a fetch brings objects only, and a push goes under a
name that has no remote-tracking refs. So a git that is killed leaves no lock behind, and what arrives
is judged before any ref names it.
"""

import contextlib
import os
import re
import subprocess
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from skillgit.errors import SkillgitError
from skillgit.git import program
from skillgit.git.repository import GitError, Repository

HEADS = "refs/heads/"

_ALIAS = "skillgit-push"
_ROUTE = ("url", "pushurl", "proxy", "proxyauthmethod", "receivepack", "vcs")
# A malformed tree could show the gate one thing and a checkout another. Old tools' sloppy headers cannot.
_HARMLESS = (
    *("badDate", "badEmail", "badName", "badTimezone", "missingEmail", "missingNameBeforeEmail"),
    *("missingSpaceBeforeDate", "missingSpaceBeforeEmail", "zeroPaddedDate", "zeroPaddedFilemode"),
)
CHECKS = ("fetch.fsckObjects=true", *(f"fetch.fsck.{fault}=ignore" for fault in _HARMLESS))
_LISTED = re.compile(r"^([0-9a-f]{40})\t(refs/[^\n^]+)$", re.MULTILINE)
_DEFAULT = re.compile(r"^ref: refs/heads/(.+)\tHEAD$", re.MULTILINE)
_REJECTED = re.compile(r"^!\t[^\t]*:([^\t:]+)\t[^(\n]*\(?(.*?)\)?$", re.MULTILINE)


class Listing(NamedTuple):
    refs: dict[str, str]
    default: str | None
    """The branch that the remote's HEAD names, if that branch exists."""

    def under(self, prefix: str) -> dict[str, str]:
        return {ref[len(prefix) :]: sha for ref, sha in self.refs.items() if ref.startswith(prefix)}


class Update(NamedTuple):
    ref: str
    old: str | None
    new: str | None
    """None deletes the ref."""
    rewrites: bool = False
    """Whether `new` may replace `old` without descending from it."""


class Pushed(NamedTuple):
    refused: dict[str, str]
    """Why, by ref."""
    said: list[str]
    """The remote's own words."""

    def why(self, ref: str) -> str:
        return "; ".join([self.refused[ref], *self.said[:3]])


def public(text: str) -> str:
    """The text without the user names and passwords that its URLs hold."""
    return re.sub(r"(?i)\b(https?://)[^/\s]*@", r"\1", text)


class Remote:
    def __init__(self, repo: Repository, name: str) -> None:
        self._repo = repo
        self._root = repo.git_dir.parent
        self.name = name
        self.url = [*repo.config(f"remote.{name}.url"), name][0]

    @property
    def rewritten_url(self) -> str:
        """The URL that git uses, after any `insteadOf`."""
        return program.run(self._root, "ls-remote", "--get-url", "--", self.name)

    def listing(self) -> Listing:
        result = program.call(self._root, "ls-remote", "--symref", "--", self.name)
        if result.returncode:
            raise self._failure("reach", result)
        text = result.stdout.decode(errors="replace")
        refs = {ref: sha for sha, ref in _LISTED.findall(text)}
        named = _DEFAULT.search(text)
        return Listing(refs, named[1] if named and HEADS + named[1] in refs else None)

    def fetch(self, commits: Collection[str], known: Collection[str] = ()) -> None:
        """Bring these commits. `known` names the refs' tips that they probably build on, which saves time
        where there are many other refs."""
        if not commits:
            return
        args = (
            *_configured([*CHECKS, "fetch.writeCommitGraph=false"]),
            *("fetch", "--quiet", "--stdin", "--refmap=", "--no-write-fetch-head", "--no-tags", "--no-prune"),
            *("--no-auto-gc", "--no-recurse-submodules", "--negotiation-tip=refs/heads/*", "--", self.name),
        )
        stdin = "".join(f"{sha}\n" for sha in commits).encode()
        # The stand-in misses configuration that is conditional on the exact git folder, hence the second try.
        for env in [*self._stand_in(known), {}]:
            if not (result := program.call(self._root, *args, stdin=stdin, env=env)).returncode:
                return
        raise self._failure("fetch from", result)

    def _stand_in(self, known: Collection[str]) -> Iterator[dict[str, str]]:
        """A git folder with our objects and configuration, and only these refs. A fetch reads the commit
        of every ref twice, and with two refs for each old decision that takes longer than all the rest."""
        git_dir = self._repo.git_dir
        if known and not (git_dir / "shallow").exists():
            folder = git_dir / "skillgit/fetching"
            (folder / "refs").mkdir(parents=True, exist_ok=True)
            (folder / "HEAD").write_text(f"ref: {HEADS}0\n")
            (folder / "config").write_text("[include]\npath = ../../config\n")
            (folder / "packed-refs").write_text("".join(f"{sha} {HEADS}{n}\n" for n, sha in enumerate(known)))
            yield {"GIT_DIR": str(folder), "GIT_OBJECT_DIRECTORY": str(git_dir / "objects")}

    def push(self, updates: Sequence[Update], options: Sequence[str] = ()) -> Pushed:
        """Make all of the updates or none. A ref is deleted or rewritten only if it still holds `old`."""
        try:
            return self._push(updates, options, atomic=len(updates) > 1)
        except SkillgitError as error:
            if "--atomic" not in error.message:
                raise
        # This server cannot do that, so the first update, on which the others depend, goes ahead alone.
        first = self._push(updates[:1], options, atomic=False)
        return first if first.refused else self._push(updates[1:], options, atomic=False)

    def _push(self, updates: Sequence[Update], options: Sequence[str], atomic: bool) -> Pushed:
        route = [
            f"remote.{_ALIAS}.{key}={value}"
            for key in _ROUTE
            for value in self._repo.config(f"remote.{self.name}.{key}")
        ]
        result = program.call(
            self._root,
            *_configured(route),
            *("push", "--porcelain", "--no-follow-tags", "--no-recurse-submodules"),
            *(["--atomic"] if atomic else []),
            *(f"--push-option={option}" for option in options),
            *(f"--force-with-lease={u.ref}:{u.old or ''}" for u in updates if u.rewrites or not u.new),
            _ALIAS,
            *(f"{update.new or ''}:{update.ref}" for update in updates),
            env={"SKILLGIT_REMOTE": self.name},
            # For a remote that is a folder, receive-pack is our child, and must not die holding its locks.
            detached=os.path.isdir(self._root / self.url.removeprefix("file://")),
        )
        refused = dict(_REJECTED.findall(result.stdout.decode(errors="replace")))
        if result.returncode and not refused:
            raise self._failure("push to", result)
        lines = public(result.stderr.decode(errors="replace")).splitlines()
        said = (line.removeprefix("remote:").strip() for line in lines if line.startswith("remote:"))
        return Pushed(refused, [line for line in said if line])

    def follow(self, branch: str) -> None:
        """Give a branch an upstream here if it has none, so that plain `git pull` and `git push` work."""
        if not self._repo.config(f"branch.{branch}.merge"):
            with contextlib.suppress(OSError, GitError):  # a locked config file need not fail a sync
                self._repo.set_config(f"branch.{branch}.remote", self.name)
                self._repo.set_config(f"branch.{branch}.merge", HEADS + branch)

    def credentials(self, url: str) -> tuple[str, str] | None:
        """The user name and password that git's helpers hold for an HTTP address. Never asks for them."""
        result = program.call(
            self._root,
            *("credential", "fill"),
            stdin=f"url={url}\n\n".encode(),
            env={"GIT_TERMINAL_PROMPT": "0"},
        )
        given = dict(re.findall(r"(?m)^(\w+)=(.*)$", result.stdout.decode(errors="replace")))
        return (given.get("username", ""), given["password"]) if "password" in given else None

    def _failure(self, verb: str, result: subprocess.CompletedProcess[bytes]) -> SkillgitError:
        return failure(f"cannot {verb} {public(self.url)}", result.stderr.decode(errors="replace"))


def failure(what: str, stderr: str) -> SkillgitError:
    """Git's first lines give the cause; its last ones only say that it gave up."""
    noise = "hint:", "Warning:", "Cloning into"
    lines = [line.strip() for line in public(stderr).splitlines() if not line.startswith(noise)]
    cause = "; ".join([re.sub(r"^(fatal|error|remote): ", "", line) for line in lines if line][:2])
    hint = "check the address, your connection and your access, then try again"
    return SkillgitError(f"{what}: {cause or 'git gave no reason'}", hint, code="network")


def merge_bases(repo: Repository, one: str, other: str) -> list[str]:
    """Every best common ancestor. pygit2 gives only one of them."""
    return program.call(repo.git_dir, "merge-base", "--all", one, other).stdout.decode().split()


def repack_if_due(repo: Repository) -> None:
    """Each checked fetch adds a pack. This joins them as `git gc --auto` would, but takes no lock on refs."""
    objects = repo.git_dir / "objects"
    # Like git, estimate the loose objects from one of their 256 folders.
    due = len(list(objects.glob("pack/*.pack"))) > 40 or len(list(objects.glob("17/*"))) > 8
    if due and repo.config("gc.auto")[-1:] != ["0"]:
        program.call(repo.git_dir, "repack", "-d", "-l", "-n", "--quiet", "--geometric=2")


def _configured(settings: Sequence[str]) -> list[str]:
    return [word for setting in settings for word in ("-c", setting)]
