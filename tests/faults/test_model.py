"""The whole lifecycle, in random order, against a model that knows nothing of git."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from skillgit import Blocked, Conflict, Library, Stale
from tests.helpers import UNSAFE, git, read_files, skill_text

NAMES = ("one", "two")
names, slots, picks = st.sampled_from(NAMES), st.integers(0, 1), st.integers(0, 99)


def text(name, values):
    """A skill is a pair of values, on lines too far apart to overlap in a merge."""
    return skill_text(
        name,
        "".join(f"Slot {slot} is {value}.\n\nRest.\nMore {slot}.\n\n" for slot, value in enumerate(values)),
    )


def merged(base, ours, theirs):
    """The model's three-way merge; None for a conflict."""
    if any(len({b, o, t}) == 3 for b, o, t in zip(base, ours, theirs, strict=True)):
        return None
    return tuple(t if o == b else o for b, o, t in zip(base, ours, theirs, strict=True))


class Lifecycle(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.scratch = tempfile.TemporaryDirectory()
        self.target = Path(self.scratch.name, "target")
        self.library = Library.init(Path(self.scratch.name, "library"), [self.target])
        self.library.propose(
            lambda draft: [draft.create(name, text(name, (0, 0))) for name in NAMES], approve=True
        )
        self.trunk = dict.fromkeys(NAMES, (0, 0))
        self.undo = {name: [] for name in NAMES}
        self.proposals = {}
        self.counter = 0

    def teardown(self):
        if hasattr(self, "library"):
            assert git(self.library.path, "status", "--porcelain") == ""
            assert git(self.library.path, "fsck", "--no-dangling") == ""
            self.scratch.cleanup()

    def among(self, *states):
        return [id for id, proposal in self.proposals.items() if proposal["state"] in states]

    def pick(self, number, *states):
        ids = self.among(*states)
        return ids[number % len(ids)], self.proposals[ids[number % len(ids)]]

    def changed(self, values, slot):
        self.counter += 1
        return (*values[:slot], self.counter, *values[slot + 1 :])

    def remember(self, id, name, new):
        self.proposals[id] = {"name": name, "base": self.trunk[name], "new": new, "state": "open"}

    @rule(name=names, slot=slots)
    def propose(self, name, slot):
        new = self.changed(self.trunk[name], slot)
        self.remember(self.library.propose_edit(name, text(name, new)).id, name, new)

    @rule(name=names)
    def propose_something_unsafe(self, name):
        with pytest.raises(Blocked):
            self.library.propose_write(name, "up.sh", UNSAFE)

    @rule(name=names, slot=slots)
    def edit_the_published_copy(self, name, slot):
        new = self.changed(self.trunk[name], slot)
        (self.target / name / "SKILL.md").write_text(text(name, new))
        self.library.publish()
        [id] = {proposal.id for proposal in self.library.proposals()} - self.proposals.keys()
        self.remember(id, name, new)

    @precondition(lambda self: self.among("open"))
    @rule(number=picks, slot=slots)
    def revise(self, number, slot):
        id, proposal = self.pick(number, "open")
        proposal["new"] = self.changed(proposal["new"], slot)
        self.library.propose_edit(proposal["name"], text(proposal["name"], proposal["new"]), onto=id)

    @precondition(lambda self: self.among("open"))
    @rule(number=picks)
    def approve(self, number):
        id, proposal = self.pick(number, "open")
        name = proposal["name"]
        if proposal["base"] != self.trunk[name]:
            with pytest.raises(Stale):
                self.library.approve(id)
            return
        self.library.approve(id)
        self.undo[name].append(self.trunk[name])
        self.trunk[name], proposal["state"] = proposal["new"], "applied"

    @precondition(lambda self: self.among("open"))
    @rule(number=picks)
    def rebase(self, number):
        id, proposal = self.pick(number, "open")
        current = self.trunk[proposal["name"]]
        if result := merged(proposal["base"], current, proposal["new"]):
            self.library.rebase(id)
            proposal.update(base=current, new=result)
        else:
            with pytest.raises(Conflict):
                self.library.rebase(id)

    @precondition(lambda self: self.among("open"))
    @rule(number=picks, how=st.sampled_from(["reject", "quarantine", "git"]))
    def close(self, number, how):
        id, proposal = self.pick(number, "open")
        if how == "git":
            git(self.library.path, "branch", "-D", f"proposal/{id}")
        else:
            getattr(self.library, how)(id)
        proposal["state"] = "quarantined" if how == "quarantine" else "rejected"

    @precondition(lambda self: self.among("rejected", "quarantined"))
    @rule(number=picks)
    def reopen(self, number):
        id, proposal = self.pick(number, "rejected", "quarantined")
        self.library.reopen(id)
        proposal["state"] = "open"

    @precondition(lambda self: any(self.undo.values()))
    @rule(name=names)
    def rollback(self, name):
        if self.undo[name]:
            self.library.rollback(name)
            self.trunk[name] = self.undo[name].pop()

    @invariant()
    def agents_get_the_trunk_and_states_agree(self):
        assert read_files(self.target) == {
            f"{n}/SKILL.md": text(n, values).encode() for n, values in self.trunk.items()
        }
        actual = {proposal.id: proposal.state for proposal in self.library.proposals("all")}
        for id, proposal in self.proposals.items():
            fresh = "pending" if proposal["base"] == self.trunk[proposal["name"]] else "stale"
            assert actual[id] == (fresh if proposal["state"] == "open" else proposal["state"])


def test_the_library_agrees_with_the_model():
    run_state_machine_as_test(Lifecycle, settings=settings(max_examples=12, stateful_step_count=30))


@pytest.mark.slow
def test_the_library_agrees_with_the_model_at_length():
    run_state_machine_as_test(Lifecycle, settings=settings(max_examples=80, stateful_step_count=60))
