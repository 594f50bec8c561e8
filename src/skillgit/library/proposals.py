"""What state each proposal is in. It is read from git alone, whoever moved the refs."""

import hashlib
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, get_args
from weakref import WeakKeyDictionary

from skillgit.errors import BadUsage, NotFound
from skillgit.library import decisions, history, layout, messages, same_change
from skillgit.library.ancestry import Ancestry
from skillgit.library.changes import binding, changed_skills, digest_of, outdated, skills_in
from skillgit.library.messages import Origin
from skillgit.library.store import Store
from skillgit.scan.findings import Finding, Verdict, verdict_of
from skillgit.scan.version import rules_version

State = Literal["pending", "stale", "applied", "rejected", "quarantined"]
STATES: tuple[State, ...] = get_args(State)
OPEN: tuple[State, ...] = ("pending", "stale")

_GENERATED_ID = re.compile(r"(.+)-[0-9a-f]{7}")


@dataclass(frozen=True)
class Proposal:
    id: str
    state: State
    skills: list[str]
    origin: Origin
    branch: str
    commit: str
    base: dict[str, str | None] = field(default_factory=dict)
    """The blobs that it is bound to, by path; None for a file that did not exist."""
    verdict: Verdict = "pass"
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    message: str = ""
    reason: str | None = None
    time: int = 0
    merge_base: str = ""
    digest: str = ""
    """A hash of what it would leave in the files that it changes."""
    outdated: list[str] = field(default_factory=list)
    """For a stale proposal, the paths that have changed on the trunk."""
    landed: list[str] = field(default_factory=list)
    """For an applied proposal, the trunk's commits before and after."""


_Known = dict[object, Proposal | None]
_KNOWN: WeakKeyDictionary[Store, tuple[str, str, _Known]] = WeakKeyDictionary()
"""What readers of an open library have worked out, and under which trunk and rules."""


def slug(name: str) -> str:
    """The part of an id that names the skill, made safe for a branch name."""
    return re.sub(r"[^\w-]+", "-", name).strip("-")[:64] or "skill"


def select(store: Store, states: Collection[State] = OPEN, about: str | None = None) -> list[Proposal]:
    """Proposals in these states, oldest first. `about` is a quick filter: it leaves out the
    proposals whose generated id names something other than this skill."""
    ids = store.refs.names(layout.BRANCHES)
    if not set(states) <= set(OPEN):
        ids += _recorded_ids(store)
    if "applied" in states:
        ids += history.applied_ids(store)
    if about:
        wanted = slug(about)
        ids = [id for id in ids if not (named := _GENERATED_ID.fullmatch(id)) or named[1] == wanted]
    read = map(Reader(store).read, dict.fromkeys(ids))
    found = (proposal for proposal in read if proposal and proposal.state in states)
    return sorted(found, key=lambda proposal: (proposal.time, proposal.id))


def find(store: Store, prefix: str, prefer: Collection[State] = OPEN) -> Proposal:
    """The proposal with this id, or the only one whose id starts so. Those in `prefer` states win."""
    prefix = prefix.removeprefix("proposal/").encode(errors="replace").decode()
    reader = Reader(store)
    if prefix and (exact := reader.read(prefix)):
        return exact

    def starting(ids: Iterable[str]) -> list[Proposal]:
        return [p for id in sorted(set(ids)) if prefix and id.startswith(prefix) and (p := reader.read(id))]

    def preferred(found: list[Proposal]) -> list[Proposal]:
        return [proposal for proposal in found if proposal.state in prefer]

    branches = store.refs.names(layout.BRANCHES)
    # Only a branch can be open, so an open proposal is found without reading all that were ever decided.
    if not (set(prefer) <= set(OPEN) and (found := preferred(starting(branches)))):
        found = starting([*branches, *_recorded_ids(store), *history.applied_ids(store, prefix)])
        found = preferred(found) or found
    if not found:
        raise NotFound(f"there is no proposal {prefix!r}", "skillgit proposals --state all")
    if len(found) > 1:
        hint = f"give more of the id: {', '.join(proposal.id for proposal in found[:6])}"
        raise BadUsage(f"{prefix!r} is the start of several proposals' ids", hint, code="ambiguous")
    return found[0]


def _recorded_ids(store: Store) -> list[str]:
    return store.refs.names(layout.KEPT) + store.refs.names(layout.DECISIONS)


class Reader:
    """Reads proposals against the trunk as it stood when the reader was made."""

    def __init__(self, store: Store) -> None:
        from skillgit.library import waivers

        self._store = store
        self._head = store.head
        self._tree = store.repo.tree(self._head)
        self._ancestry = Ancestry(store, self._head)
        # Findings depend on the rules and on the waivers that count, as well as on the commits.
        judged_by = ascii(
            (store.objects.entry(self._tree, layout.RULES), sorted(waivers.accepted(store.state)))
        )
        self._version = f"{rules_version()} {hashlib.sha256(judged_by.encode()).hexdigest()[:12]}"
        head, version, known = _KNOWN.get(store, ("", "", {}))
        if (head, version) != (self._head, self._version):
            stepped = version == self._version and store.repo.commit(self._head).parent == head
            known = self._undisturbed(known, head) if stepped else {}
            _KNOWN[store] = self._head, self._version, known
        self._known = known

    def _undisturbed(self, known: _Known, before: str) -> _Known:
        """The open proposals that the trunk's one step from `before` cannot have changed: those of a
        single commit, which it did not bring in, and bound only to skills that it did not touch."""
        repo = self._store.repo
        touched = {None, *changed_skills(self._store.objects, repo.tree(before), self._tree)}
        apart = {
            key: proposal
            for key, proposal in known.items()
            if proposal
            and proposal.state in OPEN
            and touched.isdisjoint(map(layout.skill_of, proposal.base))
            and repo.commit(proposal.commit).parents == [proposal.merge_base]
        }
        brought = {commit.sha for commit in repo.between([before], self._head)} if apart else set()
        return {key: proposal for key, proposal in apart.items() if proposal.commit not in brought}

    def read(self, id: str) -> Proposal | None:
        refs = self._store.refs
        if (tip := refs.get(layout.BRANCHES + id)) and (proposal := self.of_branch(id, tip)):
            return proposal
        kept = refs.get(layout.KEPT + id)
        if (key := (id, tip, kept, refs.get(layout.DECISIONS + id))) not in self._known:
            self._known[key] = self._decided(id, tip, kept)
        return self._known[key]

    def _decided(self, id: str, tip: str | None, kept: str | None) -> Proposal | None:
        if tip:
            # A branch with no commit of its own yet looks just like one that was fast-forwarded.
            if kept and (landed := self._landed(id, kept)):
                return landed
            return self._from_history(id) or self._from_decision(id, None, only="applied")
        if self._is_later_work(id):
            return self._from_decision(id, kept) or self._deleted(id, kept)
        if kept and (landed := self._landed(id, kept)):
            return landed
        if kept and not any(decisions.closes(self._store, d, kept) for d in decisions.chain(self._store, id)):
            return self._deleted(id, kept)
        return self._from_history(id) or self._from_decision(id, kept) or self._deleted(id, kept)

    def _is_later_work(self, id: str) -> bool:
        """Whether the last decision is on work that came after the trunk applied something of this name.
        One that was made without knowing of the approval, on another machine, yields to it."""
        decided = decisions.latest(self._store, id)
        if not (decided and decided.after and decided.outcome != "applied"):
            return False
        merged = decisions.is_commit(self._store, decided.commit) and self._store.repo.contains(
            self._head, decided.commit
        )
        return not merged and decided.after >= len(history.of_proposal(self._store, id))

    def _deleted(self, id: str, kept: str | None) -> Proposal | None:
        return self.closed(id, kept, "rejected", "its branch was deleted") if kept else None

    def of_branch(self, id: str, tip: str) -> Proposal | None:
        """The proposal that a branch at `tip` makes; None if the trunk holds all its commits."""
        if (id, tip) not in self._known:
            self._known[id, tip] = self._of_branch(id, tip)
        return self._known[id, tip]

    def _of_branch(self, id: str, tip: str) -> Proposal | None:
        base = self._ancestry.base(tip)
        if base == tip:
            return None
        facts = self._facts(base, tip)
        moved = outdated(self._store.objects, facts["base"], self._tree) if base != self._head else []
        # Even if nothing differs now: the trunk may have taken the change, and rolled it back since.
        if base != self._head and (landed := same_change.landed(self._store, base, tip, facts["skills"])):
            return self._build(id, "applied", base, tip, facts, landed=landed)
        return self._build(id, "stale" if moved else "pending", base, tip, facts, outdated=moved)

    def landed(self, id: str, tip: str) -> Proposal | None:
        """The proposal as applied, if the trunk holds what it had at `tip`, whatever was decided here."""
        if proposal := self.of_branch(id, tip):
            return proposal if proposal.state == "applied" else None
        if self._store.refs.get(layout.KEPT + id):
            return self._merged(id, tip)
        return self._from_history(id) or self._from_decision(id, None, only="applied")

    def closed(self, id: str, tip: str, state: State, reason: str) -> Proposal:
        base = self._ancestry.base(tip)
        return self._build(id, state, base, tip, self._facts(base, tip), reason=reason)

    def _landed(self, id: str, tip: str) -> Proposal | None:
        """The proposal as applied, if `tip` reached the trunk by a merge, a fast-forward or a squash."""
        base = self._ancestry.base(tip)
        if base == tip:
            return self._merged(id, tip)
        # The same content, proposed again and approved, does not undo a decision against this proposal.
        if (decided := decisions.latest(self._store, id)) and decisions.closes(self._store, decided, tip):
            return None
        facts = self._facts(base, tip)
        landed = same_change.landed(self._store, base, tip, facts["skills"])
        return self._build(id, "applied", base, tip, facts, landed=landed) if landed else None

    def _merged(self, id: str, tip: str) -> Proposal:
        """The proposal whose tip is an ancestor of the trunk's."""
        repo = self._store.repo
        if known := self._from_history(id) or self._from_decision(id, None, only="applied"):
            return known
        step = history.landing(self._store, tip) or repo.commit(tip)
        if step.sha != tip:
            return self._applied(
                id, repo.merge_base(step.parents[0], tip) or "", tip, [step.parents[0], step.sha]
            )
        # After a fast-forward, only the reflog tells where the branch began.
        earlier = self._store.refs.earlier_values(self._store.trunk_ref)
        before = next(
            (sha for sha in earlier if sha in self._store.objects and not repo.contains(sha, tip)), ""
        )
        base = (before and repo.merge_base(before, tip)) or [*step.parents, ""][0]
        return self._applied(id, base, tip, [base, tip])

    def _from_history(self, id: str) -> Proposal | None:
        steps = [step for step in history.of_proposal(self._store, id) if step.parents]
        if not steps:
            return None
        approval = last = steps[-1]
        if len(last.parents) > 1:
            # A step that sync merged in has the step as it was first made for its second parent.
            while "synced" in messages.split(approval.message)[1] and len(approval.parents) > 1:
                approval = self._store.repo.commit(approval.parents[1])
            if len(approval.parents) > 1:
                base = self._store.repo.merge_base(*approval.parents[:2]) or ""
                return self._applied(id, base, approval.parents[1], [last.parents[0], last.sha])
        return self._applied(id, steps[0].parents[0], last.sha, [steps[0].parents[0], last.sha])

    def _from_decision(self, id: str, kept: str | None, only: str = "") -> Proposal | None:
        decided = decisions.latest(self._store, id)
        if not decided or decided.outcome == "reopened" or only not in ("", decided.outcome):
            return None
        if decided.outcome != "applied" and kept:
            return self.closed(id, kept, decided.outcome, decided.reason)
        present = all(decisions.is_commit(self._store, sha) for sha in decided.landed)
        if decided.outcome == "applied" and present and len(decided.landed) == 2:
            if all(decisions.is_commit(self._store, sha) for sha in (decided.merge_base, decided.commit)):
                return self._applied(id, decided.merge_base, decided.commit, decided.landed)
            return self._applied(id, decided.landed[0], decided.landed[1], decided.landed)
        return Proposal(
            *(id, decided.outcome, decided.skills, decided.origin, f"proposal/{id}", decided.commit),
            reason=decided.reason,
            time=decided.time,
            digest=decided.digest,
        )

    def _applied(self, id: str, base: str, tip: str, landed: list[str]) -> Proposal:
        return self._build(id, "applied", base, tip, self._facts(base, tip), landed=landed)

    def _build(
        self, id: str, state: State, base: str, tip: str, facts: dict[str, Any], **more: Any
    ) -> Proposal:
        findings = [Finding(**found) for found in facts["findings"]]
        judged: dict[str, Any] = {"findings": findings, "verdict": verdict_of(findings)}
        return Proposal(
            id, state, branch=f"proposal/{id}", commit=tip, merge_base=base, **facts | judged | more
        )

    def _facts(self, base: str, tip: str) -> dict[str, Any]:
        """What follows from a proposal's own commits, and so can be cached."""
        store = self._store
        cache, key = store.cache("verdicts"), f"proposal {self._version} {base} {tip}"
        if cached := cache.get(key):
            return dict(cached)
        before, after = store.repo.tree(base), store.repo.tree(tip)
        changes = list(store.objects.changed_files(before, after))
        commits = store.repo.between([base] if base else [], tip) or [store.repo.commit(tip)]
        said = [messages.split(commit.message) for commit in commits]
        origin = messages.origin(said[0][1])
        # Once a person has revised it, it is held to a person's standard. A rebase revises nothing.
        authors = {
            messages.origin(said[at][1]) for at, commit in enumerate(commits) if len(commit.parents) < 2
        }
        gate = store.gate()
        report = gate.check(before, after, by_agent=origin in messages.AGENTS and authors <= messages.AGENTS)
        facts = {
            "skills": skills_in(changes),
            "origin": origin,
            "base": binding(store.objects, before, changes),
            "findings": [vars(found) for found in report.findings + gate.secrets_in_commits(commits, after)],
            "warnings": report.warnings,
            "message": gate.mask(said[0][0]),
            "time": commits[0].time,
            "digest": digest_of(changes),
        }
        cache.put(key, facts)
        return facts
