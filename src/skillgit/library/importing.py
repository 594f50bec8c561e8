"""Importing skills as one proposal, and later their upstream changes."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from skillgit.errors import BadUsage, Conflict, NotFound, Refused, SkillgitError
from skillgit.git.merge import merge
from skillgit.git.objects import EMPTY_TREE, Entry, as_entry
from skillgit.library import catalog, deciding, folders, layout, memory, proposing, sources
from skillgit.library.draft import Draft, hold_files
from skillgit.library.gate import Blocked
from skillgit.library.moving_in import Belongings, Candidate, candidate
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.scan.findings import Finding
from skillgit.skill import frontmatter, limits, paths
from skillgit.skill.files import File

_HELD_BYTES = 8 * limits.MIB


@dataclass(frozen=True)
class LeftOut:
    name: str
    path: str
    code: str
    """`skipped` for a backup or cache folder; otherwise the code of the error."""
    message: str
    hint: str = ""
    findings: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class Imported:
    proposal: Proposal | None = None
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    """The facts that another tool had remembered. They are part of `proposal`."""
    staged: list[Proposal] = field(default_factory=list)
    """What another tool had staged and nobody had decided. These always wait."""
    left_out: list[LeftOut] = field(default_factory=list)

    def enforce(self) -> None:
        """Raise if a skill was left out for a fault of its own."""
        failed = [item for item in self.left_out if item.code != "skipped"]
        if failed:
            raise Incomplete(failed)


class Incomplete(Refused):
    """An import left something out, and did the rest."""

    code = "left-out"

    def __init__(self, failed: list[LeftOut]) -> None:
        names = ", ".join(item.name for item in failed[:5]) + ", ..." * (len(failed) > 5)
        super().__init__(f"{len(failed)} left out: {names}", "mend each as its hint says, and import again")
        self.findings = [found for item in failed for found in item.findings]
        if all(item.code == Conflict.code for item in failed):
            self.exit_code = Conflict.exit_code

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"findings": self.findings}


def import_skills(
    store: Store, location: str, name: str | None, approve: bool, waive: Sequence[str], reason: str | None
) -> Imported:
    if name is not None:
        paths.check_new_name(name)
    if approve:
        proposing.require_local_approval(store)
    with sources.opened(location) as source, store.writing():
        # A stranger's repository cannot hand its skills to agents, or bring facts about the user.
        brought = None if source.url else Belongings(source.folder)
        found = sources.discover(brought.skills_folder if brought else source.folder, confined=not brought)
        facts, staged = (list(brought.facts()), brought.staged_files()) if brought else ([], [])
        if not (found.skills or facts or staged):
            hint = "give a skill's folder, or one above it"
            raise NotFound(f"there is no SKILL.md in {source.title}", hint)
        if name and len(found.skills) > 1:
            hint = "import that one skill's folder"
            raise BadUsage(f"--as names one skill, and {source.title} holds {len(found.skills)}", hint)
        batch = _Batch(store, source, brought, waive, reason)
        for folder in found.skipped:
            message = "a backup, cache or archive folder, or a link out of the source"
            batch.result.left_out.append(LeftOut(folder.name, source.address(folder), "skipped", message))
        store.cache("verdicts").write(lambda _: batch.take_all(list(map(Path, found.skills)), name))
        batch.take_facts(facts)
        proposal = batch.propose()
        if proposal and approve:
            proposal = deciding.approve(store, proposal.id, proposal.commit)
        batch.propose_staged(staged)
        return replace(batch.result, proposal=proposal)


class _Batch:
    def __init__(
        self,
        store: Store,
        source: sources.Source,
        brought: Belongings | None,
        waive: Sequence[str],
        reason: str | None,
    ) -> None:
        self._store = store
        self._source = source
        self._brought = brought
        self._waive, self._reason = waive, reason
        self._head = store.head
        self._tree = store.repo.tree(self._head)
        self._gate = store.gate(self._head)
        skills = catalog.skills(store)
        self._by_source = {skill.source: skill.name for skill in skills if skill.source}
        self._taken = {paths.fold(skill.name): (skill.tree, "the library") for skill in skills}
        self._changes: dict[str, Entry | None] = {}
        self._pristine: dict[str, Entry | None] = {}
        self._unsaved: list[str] = []
        self._waived: list[str] = []
        self.result = Imported()

    def take_all(self, skills: list[Path], name: str | None) -> None:
        objects = self._store.objects
        for count, folder in enumerate(skills):
            self._store.progress("Importing", count + 1, len(skills))
            address = self._source.address(folder)
            chosen = name or self._by_source.get(address, folder.name)
            with self._or_left_out(chosen, address):
                self._take(folder, chosen, address)
            if objects.held_bytes > _HELD_BYTES:
                objects.save(self._unsaved)
                self._unsaved.clear()
                objects.forget()

    def take_facts(self, facts: list[tuple[Path, str]]) -> None:
        known = {memory.fact_id(fact.text) for fact in memory.facts(self._store, self._tree)}
        for file, text in facts:
            if (id := memory.fact_id(text)) not in known:
                known.add(id)
                with self._or_left_out("a fact", self._source.address(file)):
                    draft = Draft(self._store, EMPTY_TREE, "import")
                    memory.remember(self._store, draft, text)
                    self._gate.check(EMPTY_TREE, draft.tree).enforce()
                    self._changes.update(self._store.objects.files(draft.tree))
                    self.result.facts.append(id)

    def propose_staged(self, files: list[Path]) -> None:
        def edit(draft: Draft, staged: Candidate) -> None:
            if staged.name is None:
                memory.remember(self._store, draft, staged.text)
            elif draft.has(staged.name):
                draft.edit(staged.name, staged.text)
            else:
                draft.create(staged.name, staged.text)
                draft.set_meta(staged.name, owner="agent")

        for file in files:
            with self._or_left_out(file.stem, self._source.address(file)):
                change = partial(edit, staged=candidate(file))
                self.result.staged.append(proposing.propose(self._store, change, {"origin": "import"}))

    @contextlib.contextmanager
    def _or_left_out(self, name: str, address: str) -> Iterator[None]:
        try:
            yield
        except BadUsage:
            raise
        except OSError as error:
            self.result.left_out.append(LeftOut(name, address, "io", str(error), "check its permissions"))
        except SkillgitError as error:
            findings = error.findings if isinstance(error, Blocked) else []
            code = "skipped" if error.code in ("no-change", "pull-request") else error.code
            self.result.left_out.append(LeftOut(name, address, code, error.message, error.hint, findings))

    def _take(self, folder: Path, name: str, address: str) -> None:
        """Judge one skill in a tree of its own, and keep it if it passes."""
        objects = self._store.objects
        if not paths.is_skill_name(name):
            raise Refused(
                f"{name!r} cannot be a skill's name", "import it with --as NAME", code="invalid-name"
            )
        files = folders.read_skill(folder)
        upstream = hold_files(objects, files if name == folder.name else _renamed(files, name))
        places = layout.skill_path(name), layout.meta_path(name)
        before = objects.edit(EMPTY_TREE, {path: objects.entry(self._tree, path) for path in places})
        draft = Draft(self._store, before, "import")
        known, current = draft.meta(name), self._store.skill_tree(before, name)
        again = known.source == address and current != EMPTY_TREE
        holder = self._taken.get(paths.fold(name))
        if upstream == (known.source_tree if again else holder and holder[0]):
            self.result.unchanged.append(name)
            return
        if self._brought and not again:
            text = catalog.read_skill_file(self._store, upstream)
            if self._brought.is_bundled(folder, text):
                raise Refused(
                    "one of Hermes' own skills", f"to take it: skillgit import {folder}", code="skipped"
                )
            draft.set_meta(name, **self._brought.meta(folder, text))
        if holder and not again:
            message = f"{holder[1]} has a different skill with this name"
            raise Refused(message, f"skillgit import {self._local(folder)} --as NAME", code="name-taken")
        draft.set_meta(name, source=address, source_tree=upstream)
        merged = self._merge(known.source_tree, current, upstream, folder) if again else upstream
        # The upstream version is committed too, as the base of the next merge, so it meets the gate too.
        for tree in dict.fromkeys((upstream, merged)):
            draft.put({places[0]: as_entry(tree)})
            self._judge(draft, before)
            self._unsaved.append(draft.tree)
        if merged != upstream:
            self._pristine[places[0]] = as_entry(upstream)
        self._changes |= {path: objects.entry(draft.tree, path) for path in places}
        self._waived += draft.waived
        self._taken[paths.fold(name)] = upstream, address
        (self.result.updated if again else self.result.added).append(name)

    def _judge(self, draft: Draft, before: str) -> None:
        if self._waive:
            findings = proposing.judge(self._gate, draft, before, "", {}).findings
            proposing.add_waivers(draft, findings, self._waive, self._reason)
        proposing.judge(self._gate, draft, before, "", {}).enforce()

    def _merge(self, base: str, ours: str, theirs: str, folder: Path) -> str:
        merged = merge(self._store.objects, base if base in self._store.objects else EMPTY_TREE, ours, theirs)
        if merged.conflicts:
            raise Conflict(
                f"upstream and the library both changed the same lines of {', '.join(merged.conflicts)}",
                f"undo the local edit, or compare: skillgit import {self._local(folder)} --as NAME",
            )
        return merged.tree

    def _local(self, folder: Path) -> str:
        return "FOLDER" if self._source.url else str(folder)

    def propose(self) -> Proposal | None:
        if not self._changes:
            return None
        names = self.result.added + self.result.updated
        parts = [names[0] if len(names) == 1 else f"{len(names)} skills"] * bool(names)
        facts = len(self.result.facts)
        what = " and ".join(parts + [f"{facts} fact{'s' * (facts > 1)}"] * bool(facts))
        message = f"{'Import' if self.result.added or facts else 'Update'} {what} from {self._source.title}"
        draft = Draft(self._store, self._tree, "import")
        draft.waived = self._waived
        draft.put(self._changes)
        upstream = self._store.objects.edit(draft.tree, self._pristine) if self._pristine else None
        return proposing.submit(self._store, draft, self._head, {"message": message}, upstream=upstream)


def _renamed(files: list[File], name: str) -> Iterator[File]:
    """Some hosts know a skill by its frontmatter's name, so a skill under another name must say so too."""
    for file in files:
        with contextlib.suppress(Refused):  # the gate says what is wrong with it
            if file.path == paths.SKILL_FILE:
                file = file._replace(data=frontmatter.with_name(file.data, name))
        yield file
