"""Which names and paths a skill may use."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable

from skillgit.errors import Refused
from skillgit.skill import limits

SKILL_FILE = "SKILL.md"
_EVERYDAY = re.compile(r"(?:\w[\w.-]{0,200}+/){0,8}+\w[\w.-]{0,200}+", re.ASCII)
"""Nearly every path has this shape, which can hold no fault."""

# What running a skill leaves in its folder. Never committed, and never drift.
IGNORED_NAMES = frozenset(
    {".git", ".hg", ".svn", ".env", ".env.local", ".venv", ".DS_Store", "Thumbs.db", "node_modules"}
    | {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache"}
)


def is_ignored(path: str) -> bool:
    return not IGNORED_NAMES.isdisjoint(path.split("/"))


def meets_spec(name: str) -> bool:
    """Whether the specification allows this name: lowercase letters and digits, joined by single hyphens."""
    return len(name) <= 64 and name == name.lower() and all(word.isalnum() for word in name.split("-"))


def check_new_name(name: str) -> None:
    if not (meets_spec(name) and is_skill_name(name)):
        raise Refused(
            f"{name!r} is not a valid skill name",
            "use up to 64 lowercase letters, digits and single hyphens, as in deploy-api",
            code="invalid-name",
        )


def is_skill_name(name: str) -> bool:
    """Whether a folder of this name can be a skill. Wider than the specification, as agents are."""
    return not name.startswith(".") and "/" not in name and not path_fault(f"{name}/{name}.yaml")


def path_fault(path: str) -> str | None:
    """Why this relative path is unsafe to write on some file system, if it is."""
    if _EVERYDAY.fullmatch(path):
        return None
    parts = path.split("/")
    if not parts[0] or ".." in parts or path[1:2] == ":":
        return "leaves its skill"
    if "" in parts or "." in parts:
        return "has an empty or '.' part"
    if "\\" in path:
        return "holds a backslash"
    # Joiners are spelling in Persian and in emoji; other invisible characters only disguise a name.
    if not path.isprintable() and any(
        unicodedata.category(c)[0] == "C" and c not in "\u200c\u200d" for c in path
    ):
        return "holds a control character"
    folded = fold(path)
    if "git" in folded and any(part.rstrip(". ") in (".git", "git~1") for part in folded.split("/")):
        return "reaches into .git"
    if len(parts) > limits.PATH_DEPTH or max(map(len, path.encode().split(b"/"))) > 255:
        return "is too long"
    return None


def fold(path: str) -> str:
    """The form under which macOS and Windows take two paths for one."""
    if path.isascii():
        return path.lower()
    return unicodedata.normalize("NFC", path).casefold().replace("\u200c", "").replace("\u200d", "")


def case_clash(paths: Iterable[str]) -> tuple[str, str] | None:
    """Two files or folders among `paths` that differ only by case."""
    seen: dict[str, str] = {}
    for path in paths:
        while path:
            folded = fold(path)
            if twin := seen.get(folded):
                if twin != path:
                    return twin, path
                break  # Its folders were seen with it.
            seen[folded] = path
            path = path.rpartition("/")[0]
    return None


def check_path(path: str, existing: Iterable[str] = ()) -> None:
    """Refuse a path that is unsafe, or that differs only by case from one of the skill's own."""
    if fault := path_fault(path):
        hint = "name a file inside the skill, as in scripts/run.sh"
        raise Refused(f"the path {path!r} {fault}", hint, code="invalid-path")
    if clash := case_clash([*existing, path]):
        message = f"the path {clash[1]!r} differs only by case from {clash[0]!r}"
        raise Refused(message, f"use {clash[0]}", code="invalid-path")


def link_stays_inside(path: str, target: str) -> bool:
    """Whether a symlink at `path` points within its skill, even through the skill's other links."""
    parts = [part for part in target.split("/") if part not in ("", ".")]
    # After a name, `..` climbs from wherever that name leads, so only leading ones can be judged.
    if target.startswith("/") or not target or "\0" in target or ".." in parts[parts.count("..") :]:
        return False
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), target)).split("/")[0] != ".."
