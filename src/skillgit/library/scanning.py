"""Asking the gate about files and folders on disk. Needs no library."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from skillgit.errors import NotFound, Refused
from skillgit.library import folders, layout, locate, parallel, sources
from skillgit.library.examine import (
    Examined,
    examine,
    examine_file,
    examine_files,
    examine_whole,
    finding,
    refusal,
    scanner,
)
from skillgit.scan.findings import Finding, Verdict, verdict_of
from skillgit.skill import frontmatter  # noqa: F401 (loaded once here, not again in each fork)
from skillgit.skill.files import EXECUTABLE, File
from skillgit.skill.paths import IGNORED_NAMES, SKILL_FILE

_HISTORY = (".git", ".hg", ".svn")
_READ_AHEAD = 4 << 20


@dataclass(frozen=True)
class Scanned:
    name: str
    path: str
    verdict: Verdict
    findings: list[Finding]
    warnings: list[str]


@dataclass(frozen=True)
class _Policy:
    """The library that a path lies in, if any, and its own rules."""

    library: Path | None
    rules: bytes


class _Skill(NamedTuple):
    folder: Path
    files: list[File]
    ignored: list[str]
    refused: Refused | None = None


def scan_paths(given: Sequence[Path]) -> list[Scanned]:
    """Scan files, skills and folders of skills. Inside a library, its rules and waivers apply."""
    results = []
    for path in given:
        policy = _policy(path)
        results += _scan_folder(path, policy) if path.is_dir() else [_scan_file(path, policy)]
    return results


def scan_skills_of(given: Sequence[Path]) -> list[Scanned]:
    """Scan, once and whole, each skill that holds one of these paths. Other paths are passed over."""
    skills = dict.fromkeys(skill for path in given if (skill := _skill_around(path)))
    return [result for skill in skills for result in _scan_skills([skill], _policy(skill))]


def _policy(path: Path) -> _Policy:
    if not path.exists():
        raise NotFound(f"{path} does not exist", "give a file, a skill's folder or a folder of skills")
    library = locate.around(path.resolve() if path.is_dir() else path.resolve().parent)
    has_rules = library and (library / layout.RULES).is_file()
    return _Policy(library, (library / layout.RULES).read_bytes() if library and has_rules else b"")


def _skill_around(path: Path) -> Path | None:
    """The outermost one within the repository, since a SKILL.md inside a skill is part of that skill."""
    found = None
    for folder in (path, *path.parents):
        if any(os.path.lexists(folder / name) for name in (SKILL_FILE, SKILL_FILE.lower())):
            found = folder
        if os.path.lexists(folder / ".git"):
            break
    return found


def _scan_folder(top: Path, policy: _Policy) -> list[Scanned]:
    if policy.library == top.resolve():
        top /= layout.SKILLS  # Nothing else of a library is published.
        if not top.is_dir():
            return []
    skills = sources.discover(top, everywhere=True).skills
    results = parallel.mapped(
        lambda some: _scan_skills(list(map(Path, some)), policy),
        skills,
        scanner(policy.rules).prepare,
    )
    outside = [
        found for path in _outside(str(top), set(skills)) for found in _loose_findings(top, path, policy)
    ]
    if outside or not skills:
        results.append(_placed(top.resolve().name, top, top, Examined(outside, [])))
    return results


def _read(folder: Path) -> _Skill:
    ignored: list[str] = []
    try:
        return _Skill(folder, folders.read_skill(folder, ignored), ignored)
    except Refused as error:
        return _Skill(folder, [], folders.ignored(folder), error)


def _scan_skills(skills: Sequence[Path], policy: _Policy) -> list[Scanned]:
    """Reading, scanning and validating each take several skills in turn, to stay in the processor's cache."""
    rules, results = scanner(policy.rules), []
    for batch in _read_ahead(skills):
        found = iter(examine_files([file for skill in batch for file in skill.files], rules))
        for skill in batch:
            results.append(_concluded(skill, [(file, next(found)) for file in skill.files], policy))
    return results


def _read_ahead(skills: Sequence[Path]) -> Iterator[list[_Skill]]:
    held, size = [], 0
    for folder in skills:
        held.append(skill := _read(folder))
        size += sum(len(file.data) for file in skill.files)
        if size > _READ_AHEAD:
            yield held
            held, size = [], 0
    yield held


def _concluded(skill: _Skill, files: list[tuple[File, list[Finding]]], policy: _Policy) -> Scanned:
    folder, name = skill.folder, _name(skill.folder)
    if skill.refused:
        examined = Examined([refusal(skill.refused, SKILL_FILE)], [])
    else:
        examined = examine_whole(name, files, scanner(policy.rules))
    if skill.ignored and not policy.library:
        examined.findings.extend(_in_ignored(folder, skill.ignored, policy))
    return _placed(name, folder, folder, _unwaived(examined, name, policy))


def _in_ignored(folder: Path, ignored: list[str], policy: _Policy) -> Iterator[Finding]:
    """A library never publishes these, but any other installer would copy them with the skill."""
    for path in ignored:
        if (folder / path).is_file():
            # A local .env is there to hold secrets, and a desktop's own files are binary.
            found = _loose_findings(folder, path, policy)
            yield from (item for item in found if not item.rule.startswith(("secret-", "file-")))
        elif os.path.basename(path) not in _HISTORY:
            hint = "delete it, or name it to have it scanned"
            yield finding("file-skipped", "review", path, "this folder of generated files was not read", hint)


def _outside(top: str, skills: set[str]) -> Iterator[str]:
    """The files that belong to no skill. One may still tell the agent to use them."""
    pending = [] if top in skills else [("", top)]
    while pending:
        prefix, here = pending.pop()
        for entry in sorted(os.scandir(here), key=lambda entry: entry.name):
            if entry.name in IGNORED_NAMES:
                continue
            if entry.is_file():
                yield prefix + entry.name
            elif entry.is_dir(follow_symlinks=False) and entry.path not in skills:
                pending.append((f"{prefix}{entry.name}/", entry.path))


def _loose_findings(top: Path, path: str, policy: _Policy) -> list[Finding]:
    try:
        file = folders.read_file(top / path)
    except (Refused, NotFound) as error:
        return [
            finding("file-skipped", "review", path, f"this file was not read: {error.message}", error.hint)
        ]
    rules = scanner(policy.rules)
    found = rules.scan(path, file.data, executable=file.mode == EXECUTABLE)
    return [replace(item, path=rules.mask(path)) for item in found]


def _scan_file(path: Path, policy: _Policy) -> Scanned:
    """A file of a skill gets the fingerprints, and so the waivers, that it has in that skill."""
    folder = _skill_around(path.parent) or path.parent
    inner = path.relative_to(folder).as_posix()
    try:
        file = folders.read_file(path)._replace(path=inner)
    except Refused as error:
        return _placed(path.name, path, folder, Examined([refusal(error, inner)], []))
    if folders.is_skill_file(inner):
        name, examined = _name(folder), examine(_name(folder), [file._replace(path=SKILL_FILE)], policy.rules)
    else:
        name, examined = path.name, Examined(examine_file(file, scanner(policy.rules)), [])
    return _placed(name, path, folder, _unwaived(examined, _name(folder), policy))


def _name(folder: Path) -> str:
    return folder.name if folder.name not in ("", "..") else folder.resolve().name


def _unwaived(examined: Examined, name: str, policy: _Policy) -> Examined:
    if not (
        policy.library and examined.findings and (record := policy.library / layout.meta_path(name)).is_file()
    ):
        return examined
    from skillgit.library import meta, waivers

    accepted = waivers.accepted(locate.state_dir(policy.library))
    listed = meta.read(record.read_bytes()).waivers
    return replace(examined, findings=waivers.apply(examined.findings, name, listed, accepted))


def _placed(name: str, path: Path, folder: Path, examined: Examined) -> Scanned:
    findings = [
        replace(found, path=os.path.normpath(os.path.join(folder, found.path))) for found in examined.findings
    ]
    return Scanned(name, str(path), verdict_of(findings), findings, examined.faults)
