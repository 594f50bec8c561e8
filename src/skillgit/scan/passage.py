"""The text around a match, at each of the widths that a rule can ask about. Every width is bounded."""

from __future__ import annotations

import re
from collections.abc import Iterator

REACH = 1500
"""Bytes either side of a match that can belong to its line or statement."""
NEAR = 400
FLOW = 6000

_CONTINUES = (b"\\", b",", b"(", b"[", b"{", b"&&", b"||", b" |", b" `", b" +", b"=")
_CONTINUED = (b")", b"]", b"}", b".then", b".pipe", b".catch", b"&&", b"||")
_NEW_BLOCK = re.compile(rb"[ \t]*+(?:[-*+|>#] |#|\d++[.)] |```|~~~|---|[\w-]++:\s|\r?\n|\Z)")
_SENTENCE_END = re.compile(
    rb"[.!?](?<!e\.g\.)(?<!i\.e\.)(?<! \.)[*\"')]*+\s++(?![a-z])|\xe3\x80\x82|\xe0\xa5\xa4"
)
_NAMED = re.compile(
    rb"""(?:^|[\s;(&])\$?([A-Za-z_][\w.]*+)(?:\[[^]\n]{0,40}+\]|:\ [\w\[\]]++)?\s?(?:[+:]?=(?!=)|\.(?:append|push|add|update|write|extend|connect)\()
      | \b(?:as|for|read(?:\ -r)?|def|function|foreach|const)\ \(?\$?(\w++)
      | \b(\w++)\)?\ ?=>
      | (?:>|\ -[a-zA-Z]{0,5}[oO]\ |\ --output[\ =]|-OutFile\ |-Destination(?:Path)?\ |\btee\ |\btar\ -?[a-z]++\ |\bzip\ (?:-\w++\ )*+)
        \ ?["']?([\w$~/.\\:{}-]{2,200}+)
      | \b(?:cp|mv|urlretrieve|DownloadFile|copy\w*+)[\ (](?:-\w++\ )*+[^\s,]++,?\ ?["']?([\w$~/.\\:{}-]{2,200}+)
      | \b(?:wget|curl)\ [^\n|]{0,80}?://[^\s|]{1,200}/([\w-]++\.[\w.]++)""",
    re.VERBOSE,
)
_WORD = re.compile(rb"\w++")
_NOT_NAMES = frozenset([b"", b"null", b"the", b"a", b"an", b"each", b"in", b"tmp", b"of", b"it", b"self"])


class Passage:
    """One match in a text. `prose` says whether lines may be wrapped sentences."""

    __slots__ = ("_scopes", "at", "data", "end", "path", "prose", "start")

    def __init__(self, path: str, data: bytes, end: int, prose: bool) -> None:
        self.path, self.data, self.prose = path, data, prose
        self.at = at = end - 1
        self.start, self.end = _line(data, at)
        self._scopes: dict[str, bytes] = {"line": data[self.start : self.end]}

    def text(self, scope: str) -> bytes:
        if (text := self._scopes.get(scope)) is None:
            text = self._scopes[scope] = getattr(self, "_" + scope)()
        return text

    def with_match(self, text: bytes) -> None:
        """Narrows the `match` scope, for a caller that knows where the match starts."""
        self._scopes["match"] = text

    def _path(self) -> bytes:
        return self.path.encode(errors="replace")

    def _file(self) -> bytes:
        return self.data

    def _match(self) -> bytes:
        """The word in which the match ends."""
        before = self.data[self.start : self.at + 1].rsplit(None, 1)
        return b"".join(before[-1:]) + self.data[self.at + 1 : self.end].partition(b" ")[0]

    def _statement(self) -> bytes:
        """The whole command, call or paragraph, as one line."""
        start, end = self.bounds()
        return _joined(self.data[start:end])

    def _sentence(self) -> bytes:
        start, end = self.bounds()
        for stop in _SENTENCE_END.finditer(self.data, start, end):
            if stop.start() >= self.at:
                end = stop.start() + 1
                break
            start = min(stop.end(), self.at)
        return _joined(self.data[start:end].replace(b"**", b"").replace(b"\xe2\x80\x99", b"'"))

    def _element(self) -> bytes:
        """From the match to the end of its HTML comment or element."""
        text = self.data[self.at : self.at + FLOW]
        return _joined(text.partition(b"-->" if self.data.endswith(b"<!--", 0, self.at + 1) else b"</")[0])

    def _near(self) -> bytes:
        return self.data[max(0, self.start - NEAR) : self.end + NEAR]

    def _ahead(self) -> bytes:
        """All that `flow` could hold: much cheaper to rule out."""
        return _joined(self.data[max(0, self.start - NEAR) : self.end + FLOW])

    def _flow(self) -> bytes:
        """The statement, and those after it that use a variable or file that its value reached."""
        reached = [self.text("statement")]
        names = _names(reached[0])
        for statement in self._following() if names else ():
            if not names.isdisjoint(_WORD.findall(statement)):
                reached.append(statement)
                names |= _names(statement)
        return b"\n".join(reached)

    def _following(self) -> Iterator[bytes]:
        held: list[bytes] = []
        end = self.bounds()[1]
        for line in self.data[end : end + FLOW].split(b"\n"):
            held.append(line)
            if not line.rstrip().endswith(_CONTINUES) or len(held) > 12:
                yield _joined(b"\n".join(held))
                held = []
        yield _joined(b"\n".join(held))

    def bounds(self) -> tuple[int, int]:
        """Where the statement starts and ends."""
        data, start, end = self.data, self.start, self.end
        for _ in range(8):
            if start < 2 or self.at - start >= REACH:
                break
            above = _line(data, start - 1)[0]
            if not self._runs_on(above, start - 1):
                break
            start = above
        last = self.start
        for _ in range(12):
            if end >= len(data) or end - self.at >= REACH or not self._runs_on(last, end):
                break
            last, end = _line(data, end + 1)
        return start, end

    def _runs_on(self, start: int, end: int) -> bool:
        """Whether the line after this one continues it."""
        line = self.data[start:end].strip()
        if not line:
            return False
        if line.endswith(_CONTINUES):
            return not line.startswith(b"|")
        if self.data[end + 1 : end + 40].lstrip(b" \t").startswith(_CONTINUED):
            return True
        if not self.prose or _NEW_BLOCK.match(self.data, end + 1):
            return False
        return len(line) > 30 and (line[-1:].isalpha() or line[-1] > 127) and not line.startswith(b"#")

    def above(self) -> bytes:
        """What introduces the statement: the lines just before it, its list's or table's lead, its heading."""
        start = self.bounds()[0]
        lines = [line.strip() for line in self.data[max(0, start - REACH) : start].split(b"\n")]
        lines = [line for line in reversed(lines) if line and not line.startswith((b"```", b"~~~"))]
        heading = next((at for at, line in enumerate(lines) if line.startswith(b"#")), len(lines))
        section = lines[: heading + 1]
        lead = next((line for line in section if line.rstrip(b"*").endswith((b":", b"[", b"(", b"{"))), b"")
        header = next((section[at + 1] for at, line in enumerate(section[:-1]) if b"|--" in line), b"")
        return b"\n".join([*section[:1], lead, header, *section[heading:]])


def _line(data: bytes, at: int) -> tuple[int, int]:
    floor = at - REACH if at > REACH else 0
    end = data.find(b"\n", at, at + REACH)
    return data.rfind(b"\n", floor, at) + 1 or floor, end if end >= 0 else min(len(data), at + REACH)


def _joined(text: bytes) -> bytes:
    return b" ".join(text.replace(b"\\\n", b" ").split())


def _names(statement: bytes) -> set[bytes]:
    """The variables and files that a statement fills, each as its most telling word."""
    names = set()
    for found in _NAMED.finditer(statement):
        target = found[found.lastindex or 0]
        if found.lastindex == 1:
            names.add(target.rpartition(b".")[2])
        else:
            names.update(_WORD.findall(target.replace(b"\\", b"/").rpartition(b"/")[2])[:1])
    return names - _NOT_NAMES
