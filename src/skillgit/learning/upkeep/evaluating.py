"""Running this machine's evaluators on a proposal. A result holds for that commit and those commands only."""

import json
import os
import shlex
import time
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import BadUsage, NotFound, Refused
from skillgit.library.database import Database
from skillgit.skill import paths
from skillgit.skill.files import EXECUTABLE, FILE

if TYPE_CHECKING:
    from skillgit.library.api import Library
    from skillgit.library.proposals import Proposal
    from skillgit.library.store import Store

_OUTPUT_KEPT = 2000


@dataclass(frozen=True)
class Result:
    evaluator: str
    skill: str
    passed: bool
    output: str
    """The end of what it printed, without secrets."""


@dataclass(frozen=True)
class Evaluation:
    id: str
    commit: str
    passed: bool
    results: list[Result]
    time: int

    def enforce(self) -> None:
        if failed := next((result for result in self.results if not result.passed), None):
            message = f"{failed.skill} in proposal {self.id} did not pass `{failed.evaluator}`"
            raise Refused(message, f"skillgit inspect {self.id}", code="evaluation-failed")


def passes(library: Library, proposal: Proposal) -> bool:
    """Whether the evaluators let this commit be applied automatically. Call it without the library's lock."""
    if not library.settings.evaluators:
        return True
    return (
        proposal.verdict != "block" and (recorded(library.store, proposal) or _run(library, proposal)).passed
    )


def evaluate(library: Library, id: str) -> Evaluation:
    """Run the evaluators on a proposal, even if they have seen its commit before."""
    proposal = library.inspect(id)
    if not library.settings.evaluators:
        hint = "skillgit config evaluators COMMAND..."
        raise BadUsage("this machine has no evaluators", hint, code="no-evaluators")
    if proposal.verdict == "block":
        message = f"the gate blocks proposal {proposal.id}, so no program is run on it"
        raise Refused(message, f"skillgit inspect {proposal.id}", code="blocked")
    if proposal.commit not in library.store.objects:
        hint = "evaluate it on the machine that proposed it"
        raise NotFound(f"the content of {proposal.id} never reached this machine", hint)
    return _run(library, proposal)


def recorded(store: Store, proposal: Proposal) -> Evaluation | None:
    """What the present evaluators said of the proposal's present commit."""
    found = _results(store).get(_key(store, proposal)) if store.settings.evaluators else None
    return Evaluation(**found | {"results": [Result(**one) for one in found["results"]]}) if found else None


def _run(library: Library, proposal: Proposal) -> Evaluation:
    store = library.store
    key = _key(store, proposal)
    results = [
        _ask(store, proposal, line, name) for name in proposal.skills for line in store.settings.evaluators
    ]
    passed = all(result.passed for result in results)
    evaluation = Evaluation(proposal.id, proposal.commit, passed, results, int(time.time()))
    _results(store).put(key, evaluation)
    return evaluation


def _ask(store: Store, proposal: Proposal, evaluator: str, name: str) -> Result:
    """Each evaluator gets fresh folders, so that one cannot change what the next one judges."""
    from skillgit.learning import programs

    timeout = store.settings.review_timeout_seconds
    with programs.empty_folder() as folder:
        base = _write_out(store, proposal.merge_base, name, folder / "base")
        candidate = _write_out(store, proposal.commit, name, folder / "candidate")
        program = os.path.expanduser(evaluator)
        line = (
            f'{shlex.quote(program)} "$@"'
            if os.path.isabs(program) and os.path.isfile(program)
            else evaluator
        )
        env = {"SKILLGIT_BASE": str(base), "SKILLGIT_CANDIDATE": str(candidate), "SKILLGIT_SKILL": name}
        command = ["/bin/sh", "-c", line, "evaluator", str(base), str(candidate)]
        done = programs.run(command, "", timeout, candidate, env)
    late = f"\nit did not finish in {timeout:g} seconds" * (done.code is None)
    output = store.gate().mask(done.output + done.errors + late).strip()[-_OUTPUT_KEPT:]
    return Result(evaluator, name, done.code == 0, output)


def _write_out(store: Store, commit: str, name: str, parent: Path) -> Path:
    """The skill's plain files at a commit. The folder is empty where the skill does not exist."""
    folder = parent / name
    folder.mkdir(parents=True)
    for path, entry in store.objects.files(store.skill_tree(store.repo.tree(commit), name)):
        if entry.mode in (FILE, EXECUTABLE) and not paths.path_fault(path):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(store.objects.read(entry.sha))
            (folder / path).chmod(entry.mode & 0o777)
    return folder


def _key(store: Store, proposal: Proposal) -> str:
    return json.dumps([proposal.commit, proposal.merge_base, store.settings.evaluators])


def _results(store: Store) -> Database:
    return store.cache("evaluations")
