"""Asking the gate about staged content, a range of commits or a push. Needs no library."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from skillgit.errors import BadUsage, NotFound, Refused
from skillgit.git import staging
from skillgit.git.repository import Commit, Repository
from skillgit.library import layout, locate, meta, waivers
from skillgit.library.changes import binding, changed_skills, outdated
from skillgit.library.database import Database
from skillgit.library.examine import finding
from skillgit.library.gate import Gate, Report
from skillgit.library.scanning import Scanned
from skillgit.scan.findings import Finding, verdict_of


def scan_staged(folder: Path) -> list[Scanned]:
    """Judge what is staged, by the rules of the commit that it would follow."""
    repo, staged = staging.repository_at(folder), staging.staged(folder)
    library = locate.around(folder)
    before = repo.tree(staged.head)
    gate = _gate(repo, before, waivers.accepted(locate.state_dir(library)) if library else None)
    return _by_skill(repo, before, staged.tree, gate.check(before, staged.tree))


def scan_range(folder: Path, span: str) -> list[Scanned]:
    """Judge the commits of `A..B` as a pull request into A: by A's rules and A's waivers.

    With A left out, or all zeros as git gives it for a new ref, B's whole history is judged.
    """
    start, dots, end = span.replace("...", "..").partition("..")
    if not dots:
        raise BadUsage(f"{span!r} is not a range", "write it as BASE..TIP, as in origin/main..HEAD")
    repo = staging.repository_at(folder)
    target, tip = repo.resolve(start) if start.strip("0") else None, repo.resolve(end or "HEAD")
    policy, after = repo.tree(target), repo.tree(tip)
    before = repo.tree(target and repo.merge_base(target, tip))
    gate = _gate(repo, policy, _granted(repo, policy, changed_skills(repo.objects, before, after)))
    report = gate.check(before, after)
    report.findings.extend(gate.secrets_in_commits(repo.between([target] if target else [], tip), after))
    if before != policy:
        report.findings.extend(_staleness(repo, before, after, policy))
    return _by_skill(repo, before, after, report)


def scan_push(folder: Path, updates: Iterable[str]) -> list[Scanned]:
    """Judge each commit that a push brings, from the lines that git gives a pre-receive hook.

    The rules are those of the remote's trunk. A waiver counts in the push that brings it, since there is no
    other way for one to arrive; each clone must still accept it before it publishes the skill.
    """
    repo = staging.repository_at(folder)
    gate = _gate(repo, repo.tree(repo.refs.get("HEAD")), None)
    known = [commit for sha in set(repo.refs.under("refs/").values()) if (commit := _peeled(repo, sha))]
    results = []
    for update in updates:
        if len(words := update.split()) != 3:
            raise BadUsage(f"{update[:80]!r} is not a ref's update", "give lines of the form OLD NEW REF")
        if not words[1].strip("0"):
            continue
        if not (tip := _peeled(repo, words[1])):
            raise Refused(
                f"{words[2]} names no commit, so it cannot be judged", "push branches and their tags"
            )
        if commits := repo.between(known, tip):
            before, after = _parent_tree(repo, commits[0]), repo.tree(tip)
            report = gate.check(before, after)
            report.findings.extend(gate.secrets_in_commits(commits, after))
            report.findings.extend(_on_the_way(repo, gate, commits[:-1], after, report))
            results += _by_skill(repo, before, after, report)
            known.append(tip)
    return results


def _peeled(repo: Repository, sha: str) -> str | None:
    try:
        return repo.resolve(sha)
    except NotFound:
        return None


def _parent_tree(repo: Repository, commit: Commit) -> str:
    return repo.tree(commit.parents[0] if commit.parents else None)


def _on_the_way(
    repo: Repository, gate: Gate, commits: list[Commit], tip: str, known: Report
) -> list[Finding]:
    """Threats that a commit holds and the tip does not. A fault of format that was mended harms nobody."""
    found = []
    seen = {(item.path, item.fingerprint) for item in known.findings}
    for commit in commits:
        for item in gate.check(_parent_tree(repo, commit), commit.tree).findings:
            name = layout.skill_of(item.path)
            if (
                name
                and item.level == "block"
                and not item.is_format
                and (item.path, item.fingerprint) not in seen
            ):
                seen.add((item.path, item.fingerprint))
                if waivers.key(name, item.fingerprint) not in _granted(repo, tip, [name]):
                    found.append(replace(item, message=f"{item.message} (in commit {commit.sha[:7]})"))
    return found


def _granted(repo: Repository, tree: str, names: Iterable[str]) -> frozenset[str]:
    return frozenset(
        waivers.key(name, waiver.fingerprint)
        for name in names
        for waiver in meta.read(repo.objects.content(tree, layout.meta_path(name))).waivers
    )


def _staleness(repo: Repository, before: str, after: str, target: str) -> Iterator[Finding]:
    bound = binding(repo.objects, before, list(repo.objects.changed_files(before, after)))
    for path in filter(layout.skill_of, outdated(repo.objects, bound, target)):
        message = "the proposal is stale: this file changed on the base branch after it was proposed"
        yield finding("proposal-stale", "block", path, message, "skillgit rebase ID, then skillgit pr ID")


def _gate(repo: Repository, policy: str, accepted: frozenset[str] | None) -> Gate:
    return Gate(repo, repo.objects.content(policy, layout.RULES) or b"", accepted, Database(None))


def _by_skill(repo: Repository, before: str, after: str, report: Report) -> list[Scanned]:
    """One entry for each changed skill, and one for each other place that has a finding."""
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
