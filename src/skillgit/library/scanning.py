"""Asking the gate about folders, staged content or a range of commits. Needs no library."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit.errors import BadUsage, NotFound, Refused
from skillgit.library import folders, layout, locate, meta, sources, waivers
from skillgit.library.examine import Examined, examine, examine_file, finding, refusal, scanner
from skillgit.scan.findings import Finding, Verdict, verdict_of
from skillgit.skill.files import File
from skillgit.skill.paths import SKILL_FILE

if TYPE_CHECKING:
    from skillgit.git.repository import Repository
    from skillgit.library.gate import Gate, Report


@dataclass(frozen=True)
class Scanned:
    name: str
    path: str
    verdict: Verdict
    findings: list[Finding]
    warnings: list[str]


def scan_paths(given: Sequence[Path]) -> list[Scanned]:
    """Scan files, skills and folders of skills. Inside a library, its rules and waivers apply."""
    results = []
    for path in given:
        if not path.exists():
            raise NotFound(f"{path} does not exist", "give a file, a skill's folder or a folder of skills")
        library = locate.around(path.resolve() if path.is_dir() else path.resolve().parent)
        rules = (
            (library / layout.RULES).read_bytes() if library and (library / layout.RULES).is_file() else b""
        )
        skills = sources.discover(path, everywhere=True).skills if path.is_dir() else []
        results += [_scan_skill(folder, rules, library) for folder in skills] or [_scan_loose(path, rules)]
    return results


def _scan_skill(folder: Path, rules: bytes, library: Path | None) -> Scanned:
    def files() -> Iterator[File]:
        yield from folders.read_skill(folder)

    name = folder.name if folder.name not in ("", "..") else folder.resolve().name
    examined = examine(name, files(), rules)
    if library and examined.findings and (record := library / layout.meta_path(name)).is_file():
        listed, accepted = meta.read(record.read_bytes()).waivers, waivers.accepted(locate.state_dir(library))
        examined = replace(examined, findings=waivers.apply(examined.findings, name, listed, accepted))
    return _placed(name, folder, folder, examined)


def _scan_loose(path: Path, rules: bytes) -> Scanned:
    """A file, or a folder that holds no skill."""
    folder = path if path.is_dir() else path.parent
    try:
        files = folders.read(path) if path.is_dir() else [folders.read_file(path)]
    except Refused as error:
        return _placed(path.name, path, folder, Examined([refusal(error, path.name)], []))
    if path.is_file() and folders.is_skill_file(path.name):
        name = folder.resolve().name
        return _placed(name, path, folder, examine(name, [files[0]._replace(path=SKILL_FILE)], rules))
    findings = [found for file in files for found in examine_file(file, scanner(rules))]
    return _placed(path.resolve().name, path, folder, Examined(findings, []))


def _placed(name: str, path: Path, folder: Path, examined: Examined) -> Scanned:
    findings = [replace(found, path=os.path.normpath(folder / found.path)) for found in examined.findings]
    return Scanned(name, str(path), verdict_of(findings), findings, examined.faults)


def scan_staged(folder: Path) -> list[Scanned]:
    """Judge what is staged, by the rules of the commit that it would follow."""
    from skillgit.git import staging

    repo, staged = staging.repository_at(folder), staging.staged(folder)
    library = locate.around(folder)
    before = repo.tree(staged.head)
    gate = _gate(repo, before, waivers.accepted(locate.state_dir(library)) if library else None)
    return _by_skill(repo, before, staged.tree, gate.check(before, staged.tree))


def scan_range(folder: Path, span: str) -> list[Scanned]:
    """Judge the commits of `A..B` as a pull request into A: by A's rules and A's waivers.

    With A left out, or all zeros as git gives it for a new ref, B's whole history is judged.
    """
    from skillgit.git import staging
    from skillgit.library.changes import changed_skills

    start, dots, end = span.replace("...", "..").partition("..")
    if not dots:
        raise BadUsage(f"{span!r} is not a range", "write it as BASE..TIP, as in origin/main..HEAD")
    repo = staging.repository_at(folder)
    target, tip = repo.resolve(start) if start.strip("0") else None, repo.resolve(end or "HEAD")
    policy, after = repo.tree(target), repo.tree(tip)
    before = repo.tree(target and repo.merge_base(target, tip))
    granted = frozenset(
        waivers.key(name, waiver.fingerprint)
        for name in changed_skills(repo.objects, before, after)
        for waiver in meta.read(repo.objects.content(policy, layout.meta_path(name))).waivers
    )
    gate = _gate(repo, policy, granted)
    report = gate.check(before, after)
    report.findings.extend(gate.secrets_in_commits(repo.between([target] if target else [], tip), after))
    if before != policy:
        report.findings.extend(_staleness(repo, before, after, policy))
    return _by_skill(repo, before, after, report)


def _staleness(repo: Repository, before: str, after: str, target: str) -> Iterator[Finding]:
    from skillgit.library.changes import binding, outdated

    bound = binding(repo.objects, before, list(repo.objects.changed_files(before, after)))
    for path in filter(layout.skill_of, outdated(repo.objects, bound, target)):
        message = "the proposal is stale: this file changed on the base branch after it was proposed"
        yield finding("proposal-stale", "block", path, message, "skillgit rebase ID, then skillgit pr ID")


def _gate(repo: Repository, policy: str, accepted: frozenset[str] | None) -> Gate:
    from skillgit.library.database import Database
    from skillgit.library.gate import Gate

    return Gate(repo, repo.objects.content(policy, layout.RULES) or b"", accepted, Database(None))


def _by_skill(repo: Repository, before: str, after: str, report: Report) -> list[Scanned]:
    """One entry for each changed skill, and one for each other place that has a finding."""
    from skillgit.library.changes import changed_skills

    places: dict[tuple[str, str], list[Finding]] = {
        (name, layout.skill_path(name)): [] for name in changed_skills(repo.objects, before, after)
    }
    for found in report.findings:
        name = layout.skill_of(found.path)
        places.setdefault((name, layout.skill_path(name)) if name else (found.path, found.path), []).append(
            found
        )
    warnings: dict[str, list[str]] = {}
    for name, _, warning in (line.partition(": ") for line in report.warnings):
        warnings.setdefault(name, []).append(warning)
    return [
        Scanned(name, path, verdict_of(findings), findings, warnings.get(name, []))
        for (name, path), findings in places.items()
    ]
