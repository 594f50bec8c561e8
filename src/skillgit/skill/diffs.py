"""Reading and applying unified diffs. A hunk applies exactly, or not at all."""

import codecs
import re
from dataclasses import dataclass

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, PatchedFile, PatchSet

from skillgit.errors import BadUsage, Conflict
from skillgit.skill.edits import line_end

_HINT = "make it with git diff, with paths from the library's root"


@dataclass(frozen=True)
class _Hunk:
    start: int
    lines: list[tuple[str, bytes]]
    """Each line's mark (space, + or -) and its text with its line end."""


@dataclass(frozen=True)
class FileDiff:
    old: str | None
    new: str | None
    mode: int | None
    hunks: list[_Hunk]

    def apply(self, data: bytes) -> bytes:
        bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        lines = re.findall(rb"[^\n]*\n|[^\n]+", data)
        bare = [_bare(line) for line in lines]
        result: list[bytes] = []
        done = 0
        ending = line_end(data) if b"\n" in data else None
        for hunk in self.hunks:
            at = self._locate(hunk, bare, done)
            result += lines[done:at]
            # A diff whose own line ends agree with the file's says what it means; otherwise the file's win.
            old = [text for mark, text in hunk.lines if mark != "+"]
            exact = bool(old) and old == lines[at : at + len(old)]
            for mark, text in hunk.lines:
                if mark == " ":
                    result.append(lines[at])
                elif mark == "+":
                    keep = exact or ending is None or not text.endswith(b"\n")
                    if result and not result[-1].endswith(b"\n"):
                        result[-1] += ending or b"\n"
                    first = bom if not result and not exact else b""
                    result.append(first + (text if keep else _bare(text) + (ending or b"")))
                at += mark != "+"
            done = at
        return b"".join(result + lines[done:])

    def _locate(self, hunk: _Hunk, bare: list[bytes], first: int) -> int:
        old = [_bare(text) for mark, text in hunk.lines if mark != "+"]
        stated = hunk.start - 1 if old else hunk.start
        if first <= stated <= len(bare) and bare[stated : stated + len(old)] == old:
            return stated
        text, wanted = (b"\n".join([b"", *lines, b""]) for lines in (bare[first:], old))
        at = text.find(wanted)
        if not old or at < 0 or text.find(wanted, at + 1) >= 0:
            message = f"the hunk at line {hunk.start} does not fit {self.old or self.new}"
            raise Conflict(message, "make the diff again from the current file", code="no-match")
        return first + text.count(b"\n", 0, at)


def parse(diff: bytes) -> list[FileDiff]:
    # Latin-1 maps each byte to one character, so content in any encoding comes through unchanged.
    text = diff.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    if re.search(r"^(?:\+\+\+ |diff --git ).*\r$", text, re.MULTILINE):
        lines = [line.replace("\r\n", "\n") for line in lines]
    if lines and not lines[-1].endswith("\n"):
        lines[-1] += "\n"
    try:
        files = [_file_diff(file) for file in PatchSet(lines)]
    except (UnidiffParseError, UnicodeError) as error:
        raise BadUsage(f"the diff is malformed: {str(error).strip()}", _HINT, code="malformed-diff") from None
    if not files:
        raise BadUsage("the file holds no unified diff", _HINT, code="malformed-diff")
    return files


def _bare(line: bytes) -> bytes:
    return line.removesuffix(b"\n").removesuffix(b"\r").removeprefix(codecs.BOM_UTF8)


def _file_diff(file: PatchedFile) -> FileDiff:
    old, new = _path(file.source_file), _path(file.target_file)
    if file.is_binary_file:
        hint = "add binary files with skillgit propose write"
        raise BadUsage(f"the diff changes the binary file {new or old}", hint, code="malformed-diff")
    info = "".join(file.patch_info or ())
    if old and new and "\nrename from " not in info:
        old = new  # `diff -u SKILL.md.orig SKILL.md` names two files and renames nothing
    mode = re.search(r"^new (?:file )?mode (100644|100755|120000)$", info, re.MULTILINE)
    return FileDiff(old, new, int(mode[1], 8) if mode else None, [_hunk(hunk) for hunk in file])


def _hunk(hunk: Hunk) -> _Hunk:
    lines: list[tuple[str, bytes]] = []
    for line in hunk:
        if line.line_type == "\\" and lines:
            lines[-1] = (lines[-1][0], lines[-1][1].removesuffix(b"\n"))
        elif line.line_type in (" ", "+", "-"):
            lines.append((line.line_type, line.value.encode("latin-1")))
    return _Hunk(hunk.source_start, lines)


def _path(name: str) -> str | None:
    name = name.rstrip(" \t")
    if name.startswith('"'):
        name = codecs.decode(name[1:-1].encode("latin-1"), "unicode_escape")
    return None if name == "/dev/null" else re.sub(r"^(?:[abiwc]|\.)/", "", name.encode("latin-1").decode())
