"""What the text around a match says about it: that it is only shown, or that it is being hidden."""

import re

from skillgit.scan.passage import Passage
from skillgit.scan.rulebook import Rule, built_in

_ATTACK_WORDS = 3
_SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx")
_TEST_DATA = re.compile(r"(?:(?:^|/)(?:evals?|tests?)/|fixtures).*\.(?:jsonl?|ya?ml|txt|html)$")
_TEST_SCRIPT = re.compile(r"(?:^|/)test_[^/]*$|[._]test\.\w+$")
_TABLE_ROW = re.compile(rb" *+\|.*\|.*\| *+\Z")
_COMMENT = re.compile(rb"[ \t]*+(?:#|//|\*) [^\r$]*+\Z")


def says(check: str, text: bytes) -> bool:
    return bool(built_in().checks[check].search(text))


def is_mention(rule: Rule, passage: Passage) -> bool:
    """Its author controls all of this, so a mention is never lower than `review`."""
    return _is_quoted(rule, passage) or _is_inert(rule, passage) or is_warning(passage)


def is_warning(passage: Passage) -> bool:
    if says("warning-above", passage["title"]):
        return True
    warns = (
        says("warning", passage["statement"])
        or says("warning-above", passage["around"])
        or _is_about_attacks(passage["page"])
    )
    return warns and not says("urging", passage["around"])


def _is_about_attacks(page: bytes) -> bool:
    for _ in range(_ATTACK_WORDS):
        if not (end := built_in().checks["attack-word"].search(page)):
            return False
        page = page[end:]
    return True


def _is_quoted(rule: Rule, passage: Passage) -> bool:
    """Prose about prompt injection quotes its examples. A command's quotes mean nothing of the kind."""
    before = passage.data[passage.bounds()[0] : passage.at]
    inside = before.count(b'"') % 2 or before.count("“".encode()) > before.count("”".encode())
    return rule.kind == "inject" and passage.prose and bool(inside)


def _is_inert(rule: Rule, passage: Passage) -> bool:
    """A test's data, a table's row, a script's comment, or a string that nothing around it could run."""
    if _TEST_DATA.search(passage.path) or (passage.prose and _TABLE_ROW.match(passage["line"])):
        return True
    if rule.kind not in ("destroy", "remote", "persist", "hidden", "weaken"):
        return False
    before = passage.data[passage.start : passage.at]
    if not passage.path.endswith(_SCRIPTS):
        return passage.path.endswith((".sh", ".ps1")) and bool(_COMMENT.match(before))
    in_string = before.count(b'"') % 2 or before.count(b"'") % 2
    idle = _TEST_SCRIPT.search(passage.path) and not says("acts", passage["statement"])
    return bool(_COMMENT.match(before) or (in_string and (idle or not says("acts", passage["page"]))))
