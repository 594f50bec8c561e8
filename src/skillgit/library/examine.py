"""Everything the gate can tell from one skill's files alone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from skillgit.errors import Refused
from skillgit.scan.findings import Finding, Level, fingerprint
from skillgit.scan.scanner import Scanner
from skillgit.skill import paths
from skillgit.skill.files import EXECUTABLE, LINK, SUBMODULE, File

_FIRST_MARKER = re.compile(b"<<<<<<< ")


@dataclass(frozen=True)
class Examined:
    findings: list[Finding]
    """With paths inside the skill."""
    faults: list[str]
    """Departures from the specification."""


@lru_cache(maxsize=4)
def scanner(own_rules: bytes = b"") -> Scanner:
    return Scanner(own_rules)


def finding(rule: str, level: Level, path: str, message: str, hint: str) -> Finding:
    """A finding about a file as a whole."""
    mark = fingerprint(rule, ascii(path), ascii(message))
    return Finding(rule, level, path, 1, message, mark, hint=hint)


def refusal(error: Refused, path: str) -> Finding:
    return finding(f"format-{error.code}", "block", path, error.message, error.hint)


def examine(name: str, files: Iterable[File], own_rules: bytes = b"") -> Examined:
    """Validate and scan a skill. `files` may raise `Refused` for a limit, which becomes a finding."""
    rules = scanner(own_rules)
    return examine_whole(name, ((file, examine_file(file, rules)) for file in files), rules)


def examine_whole(name: str, files: Iterable[tuple[File, list[Finding]]], rules: Scanner) -> Examined:
    """Adds what concerns the skill as a whole to what `examine_file` found in each file."""
    findings: list[Finding] = []
    faults: list[str] = []
    seen = []
    try:
        for file, found in files:
            seen.append(file.path)
            findings += found
            if file.path == paths.SKILL_FILE and file.mode not in (LINK, SUBMODULE):
                _read_skill_file(name, file.data, findings, faults)
            elif file.path.endswith("/" + paths.SKILL_FILE):
                faults.append(f"{file.path} lies inside this skill, and some agents load it as another")
            elif paths.is_ignored(file.path):
                faults.append(f"{file.path} is a local file, and is not published")
    except Refused as error:
        return Examined([*findings, refusal(error, paths.SKILL_FILE)], faults)
    if rules.secrets("", "\n".join([name, *seen]).encode(errors="replace")):
        message = "the name of the skill or of one of its files holds a secret"
        return Examined([finding("format-path", "block", paths.SKILL_FILE, message, "rename it")], [])
    return Examined(findings + _layout_findings(name, seen), [rules.mask(fault) for fault in faults])


def examine_file(file: File, rules: Scanner) -> list[Finding]:
    return examine_files([file], rules)[0]


def examine_files(files: Sequence[File], rules: Scanner) -> list[list[Finding]]:
    special = [_unless_plain(file, rules) for file in files]
    plain = [file for file, found in zip(files, special, strict=True) if found is None]
    scanned = iter(rules.scan_all([(file.path, file.data, file.mode == EXECUTABLE) for file in plain]))
    return [
        next(scanned) + _git_findings(file) if found is None else found
        for file, found in zip(files, special, strict=True)
    ]


def _unless_plain(file: File, rules: Scanner) -> list[Finding] | None:
    """None for an ordinary file at a usable path."""
    path = file.path
    if fault := paths.path_fault(path):
        return [finding("format-path", "block", ascii(path)[1:-1], f"the path {fault}", "rename the file")]
    if file.mode == SUBMODULE:
        return [finding("format-submodule", "block", path, "this is a git submodule", "copy its files in")]
    if file.mode == LINK:
        hint = "replace the link with a copy of the file"
        if path == paths.SKILL_FILE:
            return [finding("format-symlink", "block", path, "SKILL.md is a symlink", hint)]
        if not paths.link_stays_inside(path, file.data.decode(errors="replace")):
            return [finding("format-symlink", "block", path, "this symlink points outside its skill", hint)]
        return rules.secrets(path, file.data)
    return None


def _git_findings(file: File) -> list[Finding]:
    path = file.path
    findings = _conflict_markers(file) if _FIRST_MARKER.search(file.data) else []
    if path.rpartition("/")[2].lower() == ".gitattributes":
        message = "a .gitattributes file can alter bytes or hide a diff in other clones and on a forge"
        mark = fingerprint("git-attributes", path, file.data.decode(errors="replace"))
        findings.append(Finding("git-attributes", "review", path, 1, message, mark, hint="remove it"))
    return findings


def _conflict_markers(file: File) -> list[Finding]:
    """An unfinished merge. In Markdown, markers inside a code fence are taken for an example."""
    fenced, expected, start = False, [b">>>>>>> ", b"=======", b"<<<<<<< "], 0
    for line in re.finditer(rb"^(?: *```|<{7} |={7}|>{7} )", file.data, re.MULTILINE):
        if line[0].endswith(b"`"):
            fenced = not fenced and file.path.endswith(".md")
        elif line[0] == expected[-1] and not (fenced and len(expected) == 3):
            start = line.start() if len(expected) == 3 else start
            expected.pop()
            if not expected:
                message = "this file holds git's conflict markers"
                found = finding("conflict-markers", "block", file.path, message, "finish the merge")
                return [replace(found, line=file.data.count(b"\n", 0, start) + 1)]
    return []


def _read_skill_file(name: str, data: bytes, findings: list[Finding], faults: list[str]) -> None:
    from skillgit.skill import frontmatter, spec  # yaml, which masking and cached verdicts do without

    try:
        skill = frontmatter.read(data)
        if not skill.description:
            hint = "add a description: line that says what the skill does and when to use it"
            if other := next((k for k in skill.fields if k.lower() == "description" != k), None):
                hint = f"agents read only lowercase keys: change {other}: to description:"
            raise Refused("the frontmatter has no description", hint, code="description")
    except Refused as error:
        findings.append(refusal(error, paths.SKILL_FILE))
    else:
        faults += spec.faults(name, skill)


def _layout_findings(name: str, files: list[str]) -> list[Finding]:
    found = []
    if not paths.is_skill_name(name):
        message = f"{name!r} cannot be a skill's name"
        found.append(finding("format-name", "block", paths.SKILL_FILE, message, "rename the folder"))
    if paths.SKILL_FILE not in files:
        near = next((path for path in files if path.lower() == "skill.md"), None)
        message = f"agents look for SKILL.md, not {near}" if near else "the skill has no SKILL.md"
        hint = f"rename {near} to SKILL.md" if near else "each folder directly in skills/ needs one"
        found.append(finding("format-skill-file", "block", paths.SKILL_FILE, message, hint))
    if len(files) > 1 and (clash := paths.case_clash(files)):
        message = f"the path differs only by case from {clash[0]!r}"
        found.append(finding("format-path", "block", clash[1], message, "rename one of them"))
    return found
