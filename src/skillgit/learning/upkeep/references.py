"""What a skill's text points at: its own files, and other skills."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from skillgit.library.store import Store
from skillgit.skill.files import EXECUTABLE, FILE

_LARGEST_PAGE = 1024 * 1024
_FENCED = re.compile(r"^[ \t]*(`{3,}|~{3,}).*?(?:^[ \t]*\1[`~]*[ \t\r]*$|\Z)", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\]\(([^\s()#?]{1,300})(?:[#?][^\s()]{0,300})?(?:[ \t]+\"[^\"\n]{0,300}\")?\)")
_CODE = re.compile(r"`[^`\n]+`")
_OWN_FILE = re.compile(r"`(?:\./)?((?:references|scripts|assets|templates)/[\w./-]+\.\w+)`")
_NOT_A_FILE = re.compile(r"^[/~]|[:<>{}$*\[@]|\.\.\.")


class Mention(NamedTuple):
    skill: str
    path: str
    line: int
    target: str
    """A file, or another skill."""


class Pages:
    """The Markdown files of one skill."""

    def __init__(self, store: Store, name: str, tree: str) -> None:
        objects = store.objects
        self.name = name
        self.files = dict(objects.files(tree))
        self.texts = {
            path: objects.read(entry.sha).decode(errors="replace")
            for path, entry in self.files.items()
            if path.lower().endswith(".md") and entry.mode in (FILE, EXECUTABLE)
            if objects.size(entry.sha) <= _LARGEST_PAGE
        }

    def missing_files(self, skills: Collection[str]) -> Iterator[Mention]:
        """Links to files and skills that are not there. Those in code blocks are examples."""
        for path, text in self.texts.items():
            if "](" not in text and not _OWN_FILE.search(text):
                continue
            prose = _FENCED.sub(lambda block: "\n" * block[0].count("\n"), text)
            found: dict[str, int] = {}
            for number, line in enumerate(prose.split("\n"), 1):
                links = _LINK.findall(_CODE.sub("", line)) if "](" in line else []
                # `scripts/x.sh` may be a file of the user's project, unless the skill has such a folder.
                own = [file for file in _OWN_FILE.findall(line) if self._has(file.partition("/")[0])]
                for target in (*links, *own):
                    if self._is_broken(path, unquote(target), skills):
                        found.setdefault(target, number)
            yield from (Mention(self.name, path, number, target) for target, number in found.items())

    def mentions(self, names: Collection[str]) -> Iterator[Mention]:
        """The first place where each of these other skills is named."""
        for name in names:
            for path, text in self.texts.items():
                if name != self.name and name in text and (match := re.search(_named(name), text)):
                    yield Mention(self.name, path, text.count("\n", 0, match.start()) + 1, name)
                    break

    def _is_broken(self, page: str, target: str, skills: Collection[str]) -> bool:
        if _NOT_A_FILE.search(target) or not re.search(r"\.\w{1,8}$|/", target):
            return False
        place = posixpath.normpath(posixpath.join(posixpath.dirname(page), target))
        if place.startswith(".."):
            _, other, *_ = *place.split("/"), ""
            return other not in ("", "..") and "." not in other and other not in skills
        return not (self._has(place) or self._has(posixpath.normpath(target)))

    def _has(self, path: str) -> bool:
        return path == "." or path in self.files or any(file.startswith(f"{path}/") for file in self.files)


def _named(name: str) -> str:
    """A name such as `deploy` is a common word too, so it counts only where it is marked as a name."""
    word = re.escape(name)
    if "-" in name:
        return rf"(?<![\w-]){word}(?![\w-])"
    quoted = rf"[`*\"'\[]{word}[`*\"'\]]"
    return rf"{quoted}|(?:\.\./|(?<!\S)[/$]|\b[Ss]kill:? ){word}(?![\w-])|(?<![\w-]){word} skill\b"
