"""Findings as a SARIF 2.1.0 log, which code-scanning services read."""

from collections.abc import Iterable
from urllib.parse import quote

from skillgit.scan.findings import Finding

_LEVELS = {"block": "error", "review": "warning"}


def to_sarif(findings: Iterable[Finding]) -> dict[str, object]:
    """Each finding's `path` becomes its location, so give it from the repository's root, or whole."""
    findings = list(findings)
    rules = {finding.rule: finding for finding in findings}
    numbers = {name: number for number, name in enumerate(rules)}
    driver = {"name": "skillgit", "rules": [_rule(finding) for finding in rules.values()]}
    results = [_result(finding, numbers[finding.rule]) for finding in findings]
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": results}],
    }


def _rule(finding: Finding) -> dict[str, object]:
    return {
        "id": finding.rule,
        "shortDescription": {"text": finding.message},
        "help": {"text": finding.hint or finding.message},
        "properties": {"tags": ["security"]},
    }


def _result(finding: Finding, rule_index: int) -> dict[str, object]:
    region: dict[str, object] = {"startLine": max(finding.line, 1)}
    if finding.excerpt:
        region["snippet"] = {"text": finding.excerpt}
    uri = "file://" * finding.path.startswith("/") + quote(finding.path, errors="surrogateescape")
    location = {"artifactLocation": {"uri": uri}, "region": region}
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.level],
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": location}],
        "partialFingerprints": {"skillgit/v1": finding.fingerprint},
    }
