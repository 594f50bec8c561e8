"""What a skill's text points at: its own files, and other skills."""

import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from skillgit.library.store import Store
from skillgit.skill.files import EXECUTABLE, FILE

_LARGEST_PAGE = 1024 * 1024
_MOST_A_PAGE = 50
_NEARBY = 200
_FENCED = re.compile(r"^[ \t]*(`{3,}|~{3,}).*?(?:^[ \t]*\1[`~]*[ \t\r]*$|\Z)", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\]\(([^\s()#?]{1,300})(?:[#?][^\s()]{0,300})?(?:[ \t]+\"[^\"\n]{0,300}\")?\)")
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
            # Finding the code blocks costs most, so it waits until a page has something suspect.
            if not any(self._suspects(path, text, skills)):
                continue
            prose = _FENCED.sub(lambda block: "\n" * block[0].count("\n"), text)
            found: dict[str, int] = {}
            for match in sorted(self._suspects(path, prose, skills), key=lambda match: match.start()):
                if match[1] not in found and len(found) < _MOST_A_PAGE:
                    found[match[1]] = prose.count("\n", 0, match.start()) + 1
            yield from (Mention(self.name, path, line, target) for target, line in found.items())

    def mentions(self, names: Collection[str]) -> Iterator[Mention]:
        """The first place where each of these other skills is named."""
        for name in names:
            for path, text in self.texts.items():
                if name != self.name and name in text and (match := re.search(_named(name), text)):
                    yield Mention(self.name, path, text.count("\n", 0, match.start()) + 1, name)
                    break

    def _suspects(self, page: str, text: str, skills: Collection[str]) -> Iterator[re.Match[str]]:
        for link in _LINK.finditer(text):
            if self._is_broken(page, unquote(link[1]), skills):
                line = text[max(link.start() - _NEARBY, 0) : link.start()].rpartition("\n")[2]
                if line.count("`") % 2 == 0:
                    yield link
        for file in _OWN_FILE.finditer(text):
            # `scripts/x.sh` may be a file of the user's project, or of another skill that is named nearby.
            if file[1].partition("/")[0] in self._places and self._is_broken(page, file[1], skills):
                nearby = re.findall(
                    r"\w+(?:-\w+)+", text[max(file.start() - _NEARBY, 0) : file.end() + _NEARBY]
                )
                if not any(word in skills and word != self.name for word in nearby):
                    yield file

    def _is_broken(self, page: str, target: str, skills: Collection[str]) -> bool:
        if _NOT_A_FILE.search(target) or not re.search(r"\.\w{1,8}$|/", target):
            return False
        place = posixpath.normpath(posixpath.join(posixpath.dirname(page), target))
        if place.startswith(".."):
            _, other, *_ = *place.split("/"), ""
            return other not in ("", "..") and "." not in other and other not in skills
        # Authors write paths from the page's folder, the skill's, or that of a skill nested between them.
        starts = (folder.as_posix() for folder in PurePosixPath(page).parents)
        return not any(posixpath.normpath(f"{start}/{target}") in self._places for start in starts)

    @cached_property
    def _places(self) -> set[str]:
        """Every file and folder."""
        return {*self.files, *(str(folder) for file in self.files for folder in PurePosixPath(file).parents)}


def _named(name: str) -> str:
    """A name such as `deploy` is a common word too, so it counts only where it is marked as a name."""
    word = re.escape(name)
    if "-" in name:
        return rf"(?<![\w-]){word}(?![\w-])"
    quoted = rf"[`*\"'\[]{word}[`*\"'\]]"
    return rf"{quoted}|(?:\.\./|(?<!\S)[/$]|\b[Ss]kill:? ){word}(?![\w-])|(?<![\w-]){word} skill\b"
