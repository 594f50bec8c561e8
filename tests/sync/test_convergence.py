"""Three clones, driven at random. Every edit writes a mark of its own, so that each can be followed."""

import contextlib
import itertools
import random
import re
from pathlib import Path

import pytest

from skillgit import Conflict, Library, NotFound
from tests.helpers import git, read_files, skill_text
from tests.sync.machines import clone, refs, states

SKILLS = ("alpha", "beta")
LINES = 3
MARK = re.compile(r"mark\d+")


def text_of(name):
    return skill_text(name, "".join(f"\nStep {line} is empty.\n\nThen wait.\n" for line in range(LINES)))


class World:
    def __init__(self, home, remote, seed):
        self.rng, self.remote, self.numbers = random.Random(seed), remote, itertools.count()
        first = Library.init(home / "one", [home / "one-skills"])
        for name in SKILLS:
            first.propose_create(name, text_of(name), approve=True)
        git(first.path, "remote", "add", "origin", remote)
        first.sync()
        self.machines = [first, clone(remote, "two"), clone(remote, "three")]
        self.ids = []
        self.written = set()
        self.given_up = set()
        """The marks that some person's own command removed."""
        self.actions = {}
        """What people did to each proposal."""

    def marks(self, library, commit):
        store = library.store
        files = (store.objects.content(store.repo.tree(commit), f"skills/{n}/SKILL.md") for n in SKILLS)
        return set(MARK.findall(b"".join(filter(None, files)).decode()))

    def within_reach(self, library):
        """The marks that are approved, or that an open proposal would add."""
        found = self.marks(library, library.store.head)
        for proposal in library.proposals():
            found |= self.marks(library, proposal.commit) - self.marks(library, proposal.merge_base)
        return found

    def pick(self, library, *wanted):
        """Ids are random, so proposals are ordered by when they were first seen."""
        found = {proposal.id: proposal for proposal in library.proposals(wanted)}
        self.ids += sorted(found.keys() - set(self.ids), key=lambda id: found[id].digest)
        known = [found[id] for id in self.ids if id in found]
        return self.rng.choice(known) if known else None

    def edit(self, library, onto=None, **options):
        name = onto.skills[0] if onto else self.rng.choice(SKILLS)
        line, mark = self.rng.randrange(LINES), f"mark{next(self.numbers)}"
        text = library.show(name, revision=onto and onto.commit).content
        old = re.search(f"Step {line} is .*", text)[0]
        library.propose_patch(name, old, f"Step {line} is {mark}.", onto=onto and onto.id, **options)
        self.written.add(mark)

    def act(self, library, verb):
        if verb in ("propose", "change"):
            return self.edit(library, approve=verb == "change")
        if verb == "rollback":
            name = self.rng.choice(SKILLS)
            return library.rollback(name) if MARK.search(library.show(name).content) else None
        closed = verb == "reopen"
        proposal = self.pick(library, *(("rejected", "quarantined") if closed else ("pending", "stale")))
        if not proposal or (verb == "revise" and not proposal.skills):
            return None
        self.actions.setdefault(proposal.id, set()).add(verb)
        if verb == "revise":
            return self.edit(library, proposal)
        if verb == "approve" and proposal.state == "stale":
            library.rebase(proposal.id)
        if verb == "delete":
            return git(library.path, "branch", "-D", proposal.branch)
        return getattr(library, verb)(proposal.id)

    def step(self):
        library = self.rng.choice(self.machines)
        weights = {"sync": 30, "propose": 14, "change": 12, "approve": 12, "revise": 8, "reject": 7}
        weights |= {"rollback": 6, "rebase": 3, "reopen": 3, "delete": 2, "quarantine": 1}
        [verb] = self.rng.choices(list(weights), list(weights.values()))
        if verb == "sync":
            self.sync(library)
            return
        before = self.within_reach(library)
        with contextlib.suppress(Conflict, NotFound):
            self.act(library, verb)
        self.given_up |= before - self.within_reach(library)

    def sync(self, library):
        trunk = git(self.remote, "rev-parse", "main")
        synced = library.sync()
        assert {item.kind for item in synced.attention} <= {"conflict"}
        assert library.store.repo.contains(synced.commit, trunk)
        for text in read_files(Path(f"{library.path}-skills")).values():
            assert not re.search(rb"<{7}|={7}|>{7}", text)

    def settle(self):
        for library in self.machines * 2:
            self.sync(library)
        settled = refs(self.remote)
        for library in self.machines:
            self.sync(library)
        assert refs(self.remote) == settled


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 25))])
def test_three_clones_converge_and_lose_nothing(home, remote, seed):
    world = World(home, remote, seed)
    for _ in range(70):
        world.step()
    world.settle()

    one = world.machines[0]
    quarantined = {id for id, verbs in world.actions.items() if "quarantine" in verbs}
    shared = [{id: s for id, s in states(m).items() if id not in quarantined} for m in world.machines]
    for library, known in zip(world.machines, shared, strict=True):
        assert library.store.head == git(remote, "rev-parse", "main")
        assert read_files(f"{library.path}-skills") == read_files(one.path / "skills")
        assert not git(library.path, "status", "--porcelain")
        assert known == shared[0]
        for proposal in library.proposals():
            assert proposal.commit == git(remote, "rev-parse", proposal.branch)

    assert world.written - world.given_up <= set().union(*map(world.within_reach, world.machines))
    logs = (git(library.path, "log", "--all", "--patch", "--cc") for library in world.machines)
    assert world.written <= set(MARK.findall("".join(logs)))
    for id, verbs in world.actions.items():
        if verbs <= {"reject", "delete"}:
            assert shared[0][id] == "rejected"
