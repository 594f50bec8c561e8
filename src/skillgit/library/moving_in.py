"""What other tools for agents' skills leave on disk: ownership, pins, facts and staged candidates."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillgit.errors import Refused
from skillgit.library import folders
from skillgit.skill import yamltext
from skillgit.skill.frontmatter import SkillFile


@dataclass(frozen=True)
class Candidate:
    """Something that opencode-auto-improve staged and nobody decided: a skill, or with no name a fact."""

    name: str | None
    text: str


class Belongings:
    """The other tools' records in and around one folder that is being imported."""

    def __init__(self, top: Path) -> None:
        self._top = top
        marks = ("skills/.usage.json", "skills/.bundled_manifest", "memories/MEMORY.md", "memories/USER.md")
        # Hermes' home also holds its own source, with skills that the user never installed.
        is_hermes_home = (top / "skills").is_dir() and any((top / mark).exists() for mark in marks)
        self.skills_folder = top / "skills" if is_hermes_home else top
        above = [self.skills_folder, *self.skills_folder.parents][:3]
        usage = next((file for folder in above if (file := folder / ".usage.json").is_file()), None)
        self._usage = _json(usage) if usage else {}
        manifest = _text(self.skills_folder / ".bundled_manifest")
        self._bundled = {line.partition(":")[0].strip() for line in manifest.splitlines()}

    def is_bundled(self, folder: Path, skill: SkillFile) -> bool:
        """Whether it is one of Hermes' own skills, which Hermes keeps up to date."""
        return not self._bundled.isdisjoint(_names(folder, skill))

    def meta(self, folder: Path, skill: SkillFile) -> dict[str, Any]:
        records = (self._usage.get(name) for name in _names(folder, skill))
        record = next((found for found in records if isinstance(found, dict)), {})
        learned = (
            record.get("created_by") == "agent"
            or skill.fields.get("author") == "self-learn-plugin"
            or "workshop-skills" in folder.parts
        )
        return {"owner": "agent" if learned else "person", "pinned": record.get("pinned") is True}

    def facts(self) -> Iterator[tuple[Path, str]]:
        for name in ("MEMORY.md", "USER.md"):
            file = self._top / "memories" / name
            entries = re.split(r"^[ \t]*§[ \t]*\r?$", _text(file), flags=re.MULTILINE)
            yield from ((file, entry.strip()) for entry in entries if entry.strip())
        file = self._top / "memory/facts.md"
        yield from (
            (file, fact.strip()) for fact in re.findall(r"^ *[-*] +(\S.*)", _text(file), re.MULTILINE)
        )

    def staged_files(self) -> list[Path]:
        """Decided candidates end in `.promoted` or `.rejected`, and so are not among these."""
        return sorted(
            file
            for kind in ("skills", "memory")
            for file in self._top.glob(f"learning-staging/{kind}/*.json")
        )


def candidate(file: Path) -> Candidate:
    staged = _json(file)
    keys = ("fact",) if file.parent.name == "memory" else ("name", "description", "body")
    if missing := [key for key in keys if not isinstance(staged.get(key), str)]:
        raise _unreadable(file, f"it has no {missing[0]}")
    if keys == ("fact",):
        return Candidate(None, staged["fact"])
    header = yamltext.dump({"name": staged["name"], "description": staged["description"]})
    return Candidate(staged["name"], f"---\n{header}---\n\n{staged['body'].strip()}\n")


def _names(folder: Path, skill: SkillFile) -> list[str]:
    return [name for name in (skill.fields.get("name"), folder.name) if name and isinstance(name, str)]


def _text(file: Path) -> str:
    try:
        return folders.read_file(file).data.decode("utf-8-sig") if file.is_file() else ""
    except UnicodeDecodeError:
        raise _unreadable(file, "it is not UTF-8 text") from None


def _json(file: Path) -> dict[str, Any]:
    try:
        loaded = json.loads(_text(file) or "{}")
    except (ValueError, RecursionError) as error:
        raise _unreadable(file, str(error)) from None
    if not isinstance(loaded, dict):
        raise _unreadable(file, "it is not a JSON object")
    return loaded


def _unreadable(file: Path, cause: str) -> Refused:
    return Refused(f"{file} cannot be read: {cause}", "mend that file, or move it away", code="unreadable")
