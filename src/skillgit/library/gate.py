"""The gate. Nothing is committed by skillgit, or published, without passing it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from skillgit.errors import Refused, SkillgitError
from skillgit.git.objects import EMPTY_TREE, Entry, object_id, subtree
from skillgit.git.repository import Commit, Repository
from skillgit.library import layout, meta, settings, waivers
from skillgit.library.changes import changed_skills, other_files
from skillgit.library.database import Database
from skillgit.library.examine import Examined, examine, examine_file, finding, refusal, scanner
from skillgit.scan.findings import Finding, Verdict, verdict_of
from skillgit.scan.version import rules_version
from skillgit.skill import limits, paths
from skillgit.skill.files import EXECUTABLE, FILE, SUBMODULE, File

MESSAGE = "(message)"
"""The path of a finding in a commit message or a reason."""

_TOOL = re.compile(r"[\w*:.-]+(?:\([^)]*\))?|[^\s\[\],']")
_VERSION = 2  # raise it when `examine` changes, so that cached results are not used


class Blocked(Refused):
    """The gate refused. `findings` says where and why."""

    code = "blocked"

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = sorted(findings, key=lambda found: found.level != "block")
        first = self.findings[0]
        others = sum(found.level == "block" for found in findings) - 1
        more = f" (and {others} more)" if others > 0 else ""
        hint = first.hint or "remove it"
        super().__init__(f"{first.path}:{first.line}: {first.message} [{first.rule}]{more}", hint)

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"findings": self.findings}


@dataclass(frozen=True)
class Report:
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    def enforce(self) -> None:
        if self.verdict == "block":
            raise Blocked(self.findings)


_latest: dict[object, Report] = {}
"""Proposing, reading the proposal back and approving it put the same question one after another."""


class Gate:
    """Judges trees, whether saved or only held. `accepted` lists the waivers that count; None for all."""

    def __init__(
        self, repo: Repository, rules: bytes, accepted: frozenset[str] | None, cache: Database
    ) -> None:
        self._repo = repo
        self._objects = repo.objects
        self._rules = rules
        self._cache = cache
        self.accepted = accepted
        self._version = f"{_VERSION} {rules_version()} {object_id(rules)[:12]}"

    def check(self, before: str, after: str, *, by_agent: bool = False, message: str = "") -> Report:
        """Judge the change from one tree to another. It answers for every block in the skills it
        touches, but only for the `review` findings and the faults that it adds."""
        key = self._version, self.accepted, before, after, by_agent
        if (report := _latest.get(key)) is None:
            report = self._check_trees(before, after, by_agent)
            _latest.clear()
            _latest[key] = report
        return Report([*self.secrets_in_text(message), *report.findings], list(report.warnings))

    def _check_trees(self, before: str, after: str, by_agent: bool) -> Report:
        report = Report()
        names = changed_skills(self._objects, before, after)

        def judge_skills(_: object) -> list[Report]:
            return [self.check_skill(name, before, after, by_agent=by_agent) for name in names]

        for part in self._cache.write(judge_skills) if len(names) > 1 else judge_skills(None):
            report.findings.extend(part.findings)
            report.warnings.extend(part.warnings)
        report.findings.extend(self._name_clashes(names, before, after))
        for path, new in other_files(self._objects, before, after):
            report.findings.extend(self._check_other(path, new))
        return report

    def check_skill(self, name: str, before: str, after: str, *, by_agent: bool = False) -> Report:
        folder = layout.skill_path(name)
        entry = self._objects.entry(after, folder)
        old, new = subtree(self._objects.entry(before, folder)), subtree(entry)
        report = Report(list(self._check_meta(name, before, after)))
        if entry and entry.mode == SUBMODULE:
            report.findings.extend(examine_file(File(folder, b"", SUBMODULE), scanner(self._rules)))
        if new in (old, EMPTY_TREE):
            return report
        now = self.examine(name, new)
        # What the skill held before matters only if it excuses something.
        excusable = old != EMPTY_TREE and (now.findings or (by_agent and now.faults))
        earlier = self.examine(name, old) if excusable else Examined([], [])
        found = self._unwaived(name, after, _added(now.findings, earlier.findings))
        for fault in now.faults:
            if by_agent and fault not in earlier.faults:
                hint = "follow the agentskills.io specification"
                found.append(finding("format-spec", "block", paths.SKILL_FILE, fault, hint))
            else:
                report.warnings.append(f"{name}: {fault}")
        if by_agent and self._drops_most(old, new):
            message, hint = "this edit drops most of the skill", "patch only what is wrong"
            found.append(finding("edit-drops-most", "review", paths.SKILL_FILE, message, hint))
        if by_agent and (tools := self._allowed_tools(new)) and not tools <= self._allowed_tools(old):
            message = "this lets the skill use more tools without asking"
            hint = "leave allowed-tools as it was"
            found.append(finding("edit-widens-tools", "review", paths.SKILL_FILE, message, hint))
        report.findings.extend(replace(item, path=f"{folder}/{item.path}") for item in found)
        return report

    def blocks(self, name: str, tree: str) -> list[Finding]:
        """Why this skill of `tree` may not be published; empty if it may."""
        found = self.check_skill(name, self._without(tree, name), tree).findings
        return [item for item in found if item.level == "block"]

    def examine(self, name: str, skill_tree: str) -> Examined:
        key = f"{self._version} {skill_tree} {name!a}"
        if cached := self._cache.get(key):
            return Examined([Finding(**item) for item in cached["findings"]], cached["faults"])
        examined = examine(name, self._files(skill_tree), self._rules)
        self._cache.put(key, examined)
        return examined

    def secrets_in_text(self, text: str) -> list[Finding]:
        return scanner(self._rules).secrets(MESSAGE, text.encode(errors="replace")) if text else []

    def secrets_in_commits(self, commits: Iterable[Commit], judged: str = EMPTY_TREE) -> list[Finding]:
        """Secrets in these commits' messages and new blobs, bar those of `judged`, a tree already checked."""
        found = []
        for commit in commits:
            hits = self.secrets_in_text(commit.message)
            first, *others = [self._repo.tree(parent) for parent in commit.parents] or [EMPTY_TREE]
            for path, _, new in (
                self._objects.changed_files(first, commit.tree) if commit.tree != judged else ()
            ):
                if new and all(self._objects.entry(tree, path) != new for tree in (judged, *others)):
                    hits += self._secrets_in_file(path, new, (commit.tree, judged))
            found += [replace(hit, message=f"{hit.message} (in commit {commit.sha[:7]})") for hit in hits]
        return found

    def load_rules(self) -> None:
        """Raise `Refused` if the library's own rules cannot be used."""
        scanner(self._rules)

    def mask(self, text: str) -> str:
        return scanner(self._rules).mask(text)

    def _without(self, tree: str, name: str) -> str:
        """A tree in which the skill is new and its meta is not."""
        path = layout.meta_path(name)
        return self._objects.edit(EMPTY_TREE, {path: self._objects.entry(tree, path)})

    def _files(self, skill_tree: str) -> Iterator[File]:
        tally, listed = limits.Tally(), []
        for path, entry in self._objects.files(skill_tree):
            tally.add(path, 0 if entry.mode == SUBMODULE else self._objects.size(entry.sha))
            listed.append((path, entry))
        for path, entry in listed:
            yield File(path, b"" if entry.mode == SUBMODULE else self._objects.read(entry.sha), entry.mode)

    def _unwaived(self, name: str, tree: str, findings: list[Finding]) -> list[Finding]:
        if not findings:
            return findings
        listed = meta.read(self._objects.content(tree, layout.meta_path(name))).waivers
        return waivers.apply(findings, name, listed, self.accepted)

    def _drops_most(self, old: str, new: str) -> bool:
        before, after = (self._objects.content(tree, paths.SKILL_FILE) or b"" for tree in (old, new))
        if before == after or len(words := set(before.partition(b"\n---")[2].split())) < 15:
            return False
        return len(after) < len(before) / 2 or len(words.intersection(after.split())) < len(words) / 2

    def _allowed_tools(self, skill_tree: str) -> set[str]:
        from skillgit.skill import frontmatter

        try:
            listed = frontmatter.read(self._objects.content(skill_tree, paths.SKILL_FILE) or b"").fields
        except Refused:
            return set()
        return set(_TOOL.findall(str(listed.get("allowed-tools", ""))))

    def _check_meta(self, name: str, before: str, after: str) -> Iterator[Finding]:
        path = layout.meta_path(name)
        entry = self._objects.entry(after, path)
        if entry is None or entry == self._objects.entry(before, path):
            return
        if (data := self._plain_file(entry)) is None:
            yield _not_plain(path)
            return
        yield from scanner(self._rules).secrets(path, data)
        try:
            listed = meta.parse(data).waivers
        except ValueError as error:
            yield finding("format-meta", "block", path, f"this file cannot be read: {error}", "mend it")
            return
        earlier = meta.read(self._objects.content(before, path)).waivers if listed else ()
        for waiver in listed:
            if waiver not in earlier:
                text = self.mask(
                    f"waives {waiver.rule} in {waiver.path} ({waiver.fingerprint}): {waiver.reason}"
                )
                yield finding("waiver-added", "review", path, text, "check that the reason holds")

    def _name_clashes(self, names: list[str], before: str, after: str) -> Iterator[Finding]:
        old, new = (subtree(self._objects.entry(tree, layout.SKILLS)) for tree in (before, after))
        added = [n for n in names if self._objects.entry(new, n) and not self._objects.entry(old, n)]
        if not added:
            return
        every = self._objects.names(new)
        folded, wanted = paths.fold("/".join(every)).split("/"), set(map(paths.fold, added))
        alike = (name for name, fold in zip(every, folded, strict=True) if fold in wanted)
        if clash := paths.case_clash(alike):
            message = f"the names {clash[0]!r} and {clash[1]!r} differ only by case"
            yield finding("format-name", "block", layout.skill_path(clash[1]), message, "rename one of them")

    def _check_other(self, path: str, entry: Entry | None) -> Iterator[Finding]:
        if entry and (fault := paths.path_fault(path)):
            yield finding("format-path", "block", ascii(path)[1:-1], f"the path {fault}", "rename the file")
            return
        is_policy, is_fact = path in (layout.SETTINGS, layout.RULES), path.startswith(f"{layout.MEMORY}/")
        if not is_fact:
            rule = "policy-changed" if is_policy else "outside-skills"
            what = "the library's settings or rules" if is_policy else "a file that belongs to no skill"
            yield finding(rule, "review", path, f"this changes {what}", "check that it is intended")
        if entry is None:
            return
        if not (is_policy or is_fact):
            yield from self._secrets_in_file(path, entry, ())
        elif (data := self._plain_file(entry)) is None:
            yield _not_plain(path)
        elif is_fact:
            yield from scanner(self._rules).scan(path, data)
        else:
            yield from scanner(self._rules).secrets(path, data)
            try:
                scanner(data) if path == layout.RULES else settings.parse(data, shared=True)
            except (ValueError, SkillgitError) as error:
                yield finding(
                    "format-settings", "block", path, f"this file cannot be used: {error}", "mend it"
                )

    def _plain_file(self, entry: Entry) -> bytes | None:
        usable = entry.mode in (FILE, EXECUTABLE) and self._objects.size(entry.sha) <= limits.FILE_BYTES
        return self._objects.read(entry.sha) if usable else None

    def _secrets_in_file(self, path: str, entry: Entry, waived_in: Sequence[str]) -> list[Finding]:
        if entry.mode == SUBMODULE:
            return []
        try:
            limits.check_file(path, self._objects.size(entry.sha))
        except Refused as error:
            return [refusal(error, path)]
        name = layout.skill_of(path) if path.startswith(f"{layout.SKILLS}/") else None
        inner = path.split("/", 2)[2] if name else path
        found = scanner(self._rules).secrets(inner, self._objects.read(entry.sha))
        for tree in waived_in if name else ():
            found = self._unwaived(str(name), tree, found)
        return [replace(item, path=path) for item in found]


def _not_plain(path: str) -> Finding:
    return finding("format-file", "block", path, "this is not a plain file of a usable size", "replace it")


def _added(now: list[Finding], earlier: list[Finding]) -> list[Finding]:
    """Every block, and each `review` finding beyond those that were there before."""
    allowance = Counter(found.fingerprint for found in earlier if found.level == "review")
    added = []
    for found in now:
        if found.level == "review" and allowance[found.fingerprint]:
            allowance[found.fingerprint] -= 1
        else:
            added.append(found)
    return added
