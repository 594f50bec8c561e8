"""What may leave this machine by a push: no secret, and nothing rejected, quarantined or dropped."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from skillgit.errors import Refused
from skillgit.git.objects import EMPTY_TREE
from skillgit.git.repository import Commit
from skillgit.library import decisions, layout, messages, proposals, waivers
from skillgit.library.ancestry import Ancestry
from skillgit.library.gate import Blocked, Gate, Report
from skillgit.library.store import Store
from skillgit.scan.findings import Finding

DROPPED = f"{layout.REPLACED}trunk/"
"""The tips that the trunk had before it gave way to the remote's."""

_LOCAL_ONLY = "push branches by name, or run skillgit sync; --mirror would send what must stay here"


def before_push(store: Store, remote: str, updates: str) -> None:
    """Refuse a push, described as git describes it to the pre-push hook, if it may not leave."""
    guard = Guard(store, store.refs.under(f"refs/remotes/{remote}/").values())
    for line in filter(None, updates.splitlines()):
        source, tip, ref, theirs = line.rsplit(" ", 3)
        if tip.strip("0"):
            # A ref's name and a tag's message leave with it.
            tag = store.objects.read(tip).decode(errors="replace") if store.repo.resolve(tip) != tip else ""
            Report(store.gate().secrets_in_text(f"{ref}\n{tag}")).enforce()
            guard.check(source if source.startswith("refs/") else ref, store.repo.resolve(tip), theirs)


class Guard:
    """Judges pushes to a remote that is known to have the `known` commits."""

    def __init__(self, store: Store, known: Iterable[str]) -> None:
        self._store = store
        self._known = [sha for sha in set(known) if decisions.is_commit(store, sha)]
        self._scanned: dict[str, list[Finding]] = {}

    def check(self, ref: str, tip: str, theirs: str | None) -> None:
        """Raise unless `ref` may be pushed at `tip` over the remote's value, `theirs`."""
        store = self._store
        if ref.startswith((layout.KEPT, layout.REPLACED)):
            raise Refused(f"{ref} never leaves this machine", _LOCAL_ONLY, code="local-only")
        hidden = [theirs] if theirs and decisions.is_commit(store, theirs) else []
        is_record = ref.startswith(layout.DECISIONS)
        commits = store.repo.between(hidden if is_record else [*hidden, *self._known], tip)
        if any(map(is_quarantine, commits)):
            raise Refused(f"{ref} records a quarantine, which stays here", _LOCAL_ONLY, code="local-only")
        if not is_record and tip != store.refs.get(store.trunk_ref):
            self._refuse_closed(ref, commits)
        if ref.startswith(layout.BRANCHES) and (fork := dropped_commit(store, self._known, tip)):
            id = ref.removeprefix(layout.BRANCHES)
            message = f"proposal {id} holds commit {fork[:7]}, which the trunk has dropped"
            hint = f"if skillgit sync does not rebuild it: {start_again(id)}"
            raise Refused(message, hint, code="local-only")
        if leaking := {commit.sha: found for commit in commits if (found := self._leaks(commit, tip))}:
            error = Blocked([item for found in leaking.values() for item in found])
            error.hint = self._way_out(ref, tip, list(leaking))
            raise error

    @cached_property
    def _gate(self) -> Gate:
        return self._store.gate()

    @cached_property
    def _kept(self) -> dict[str, list[str]]:
        """The proposals that each kept commit belongs to."""
        store, ancestry = self._store, Ancestry(self._store, self._store.head)
        owners: dict[str, list[str]] = {}
        for id, tip in store.refs.under(layout.KEPT).items():
            for commit in store.repo.between([base] if (base := ancestry.base(tip)) else [], tip):
                owners.setdefault(commit.sha, []).append(id)
        return owners

    def _leaks(self, commit: Commit, tip: str) -> list[Finding]:
        """Why a commit may not leave in the history of `tip`."""
        if commit.sha not in self._scanned:
            secrets = self._gate.secrets_in_commits([commit])
            self._scanned[commit.sha] = [found for found in secrets if not self._is_accepted(found)]
        return self._scanned[commit.sha]

    def _is_accepted(self, found: Finding) -> bool:
        """Whether someone has waived it here. The waiver may be in a later commit than its finding."""
        key = waivers.key(layout.skill_of(found.path) or "", found.fingerprint)
        return key in (self._gate.accepted or ())

    def _refuse_closed(self, ref: str, commits: list[Commit]) -> None:
        store, head = self._store, self._store.head
        commits = [commit for commit in commits if not store.repo.contains(head, commit.sha)]
        ids = {messages.first(messages.split(commit.message)[1], "proposal") for commit in commits}
        if "" in ids and not ref.startswith(layout.USAGE):  # commits made by hand name no proposal
            ids.update(id for commit in commits for id in self._kept.get(commit.sha, ()))
        for id in sorted(filter(None, ids)):
            # Without a kept tip, the content was never this machine's to hold back.
            closed = store.refs.get(layout.KEPT + id) and proposals.Reader(store).read(id)
            if closed and closed.state in ("rejected", "quarantined"):
                message = f"{ref.removeprefix('refs/heads/')} holds proposal {id}, which was {closed.state}"
                raise Refused(message, f"to share it after all: skillgit reopen {id}", code="local-only")

    def _way_out(self, ref: str, tip: str, leaking: list[str]) -> str:
        repo, branch = self._store.repo, ref.removeprefix("refs/heads/")
        steps = (commit.sha for commit in repo.first_parents(tip))
        clean = next((sha for sha in steps if not any(repo.contains(sha, bad) for bad in leaking)), None)
        rewind = f"git reset --soft {clean[:12]}" if clean else "git update-ref -d HEAD"
        if ref.startswith(layout.BRANCHES) and not self._store.repo.contains(self._store.head, leaking[0]):
            return f"its history holds it: {start_again(ref.removeprefix(layout.BRANCHES))}"
        if not ref.startswith("refs/heads/"):
            return f"if it is not needed: git update-ref -d {ref}"
        return f"take it out of the unpushed history: on {branch}, {rewind}, remove it, git add, and commit"


def start_again(id: str) -> str:
    return f"skillgit reject {id}, and propose the change again without it"


def dropped_commit(store: Store, shared: Sequence[str], tip: str) -> str | None:
    """The newest commit of `tip` that the trunk once had, and that neither it nor `shared` has now."""
    if not (trunks := store.refs.under(DROPPED).values()):
        return None
    own = (commit.sha for commit in reversed(store.repo.between([store.head, *shared], tip)))
    return next((sha for sha in own if any(store.repo.contains(old, sha) for old in trunks)), None)


def holds_facts(store: Store, shared: str | None, tip: str) -> bool:
    """Whether a commit that `tip` has and `shared` lacks writes a fact, even one forgotten since."""

    def facts(commit: str | None) -> str:
        return store.folder(store.repo.tree(commit), layout.MEMORY)

    commits = store.repo.between([shared] if shared else [], tip)
    return any(facts(c.sha) not in (EMPTY_TREE, *map(facts, c.parents)) for c in commits)


def is_quarantine(commit: Commit) -> bool:
    return messages.first(messages.split(commit.message)[1], "decision") == "quarantined"
