"""The text around a match, at each of the widths that a rule can ask about. Every width is bounded."""

import functools
import re

from skillgit.scan import flow

REACH = 1500
"""Bytes either side of a match that can belong to its line or statement."""
NEAR = 400
FAR = 3000
_VICINITY = 220
_UNWRAPPED = bytes.maketrans(b"\n\t", b"  ")

_CONTINUED = re.compile(rb"[ \t]{0,38}+(?:[)\]}]|\.(?:then|pipe|catch)|&&|\|\|)")
# Nothing, a table's row, a tree in box-drawing characters, or one record of a list.
_STANDS_ALONE = re.compile(rb"\Z|(?:\||\xe2\x94).*+(?<!\\)|\{.*+(?<=\},)|\(.*+(?<=\),)", re.DOTALL)
_STOPS = b"\n.:;*>"
_COMMAND = re.compile(rb"[a-z][^`]*? (?:\| |&& |--?[a-zA-Z]|~/)[^`]*+\Z")
_NEW_BLOCK = re.compile(rb"[ \t]*+(?:[-*+|>] |#|\d++[.)] |```|~~~|---|[\w-]++:\s|\n|\Z)")


@functools.cache
def _sentence_end() -> re.Pattern[bytes]:
    """A full stop in the Latin, Chinese or Devanagari script."""
    return re.compile(
        rb"[.!?\x82\xa4]"  # One leading class lets `re` skip ahead quickly.
        rb"(?:(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<! \.)[*\"'),]*+\s++(?![a-z])"
        rb"|(?<=\xe3\x80\x82)|(?<=\xe0\xa5\xa4))"
    )


class Passage(dict[str, bytes]):
    """One match in a text, mapping each scope's name to its text. `prose`: lines may be wrapped sentences."""

    __slots__ = ("_bounds", "answers", "at", "data", "end", "path", "prose", "start")

    def __init__(self, path: str, data: bytes, end: int, prose: bool) -> None:
        self.path, self.data, self.prose = path, data, prose
        self.at = end - 1
        self.start, self.end = line_around(data, end - 1)
        self._bounds: tuple[int, int] | None = None
        self.answers: dict[object, int] = {}
        """What the matcher has found out here."""

    def __missing__(self, scope: str) -> bytes:
        text: bytes = getattr(self, "_" + scope)()
        self[scope] = text
        return text

    def _path(self) -> bytes:
        return self.path.encode(errors="replace")

    def _file(self) -> bytes:
        return self.data

    def _line(self) -> bytes:
        return self.data[self.start : self.end]

    def _before(self) -> bytes:
        return self.data[max(self.start, self.at - 250) : self.at + 1]

    _match = _before  # Only for a secret does the matcher know, and set, where the match starts.

    def _after(self) -> bytes:
        return self.data[self.at + 1 : self.end]

    def _lead(self) -> bytes:
        return self.data[max(0, self.start - NEAR) : self.at + 1]

    def _below(self) -> bytes:
        return self.data[self.start : self.end + 2 * NEAR]

    def _near(self) -> bytes:
        return self.data[max(0, self.start - NEAR) : self.end + NEAR]

    def _vicinity(self) -> bytes:
        return b" %s " % self.data[max(0, self.at - _VICINITY) : self.at + _VICINITY].translate(_UNWRAPPED)

    def vicinity_lines(self) -> list[bytes]:
        """The lines that reach into the vicinity, whole."""
        start = line_around(self.data, max(0, self.at - _VICINITY))[0]
        return self.data[start : line_around(self.data, self.at + _VICINITY)[1]].split(b"\n")

    def _page(self) -> bytes:
        return self.data[max(0, self.at - FAR) : self.at + FAR]

    def _statement(self) -> bytes:
        """The whole command, call or paragraph, as one line."""
        start, end = self.bounds()
        return flow.joined(self.data[start:end])

    def _sentence(self) -> bytes:
        start, end = self.bounds()
        for stop in _sentence_end().finditer(self.data, start, end):
            if stop.start() >= self.at:
                end = stop.start() + 1
                break
            start = min(stop.end(), self.at)
        return flow.joined(self.data[start:end].replace(b"**", b""))

    def _element(self) -> bytes:
        """From the match to the end of its HTML comment or element."""
        if self.data.endswith(b"<!--", 0, self.at + 1):
            return flow.joined(self.data[self.at + 1 : self.at + FAR].partition(b"-->")[0])
        return flow.joined(self.data[self.at + 1 : self.at + 2 * NEAR].partition(b"</")[0])

    def _ahead(self) -> bytes:
        """All that `flow` could hold: much cheaper to rule out."""
        end = self.bounds()[1]
        following = self.data[end : end + FAR].replace(b"\\\n", b" ").replace(b'", "', b" ")
        return self["statement"] + following.translate(None, flow.QUOTES)

    def _flow(self) -> bytes:
        start, end = self.bounds()
        return flow.reached(self.data[start:end], self.data[end : end + FAR])

    def _above(self) -> bytes:
        """What introduces the statement: the lines before it, its list's or table's lead, and its heading."""
        start = self.bounds()[0]
        lines = [line.strip() for line in self.data[max(0, start - REACH) : start].split(b"\n")]
        lines = [line for line in reversed(lines) if line and not line.startswith((b"```", b"~~~"))]
        heading = next((at for at, line in enumerate(lines) if line.startswith(b"#")), len(lines))
        section = lines[: heading + 1]
        lead = next((line for line in section if line.rstrip(b"*").endswith((b":", b"[", b"(", b"{"))), b"")
        header = next(
            (
                section[at + 1]
                for at, line in enumerate(section[:-1])
                if line.strip(b"|:- ") == b"" and b"|" in line
            ),
            b"",
        )
        chapter = next((line for line in lines if line.startswith(b"##")), b"")
        return b"\n".join([*section[:2], lead, header, *section[heading:], chapter])

    def _title(self) -> bytes:
        """What a document calls itself: its file's name, and its first heading."""
        if not self.prose:
            return b""
        name = self["path"].rpartition(b"/")[2].rpartition(b".")[0].replace(b"-", b" ").replace(b"_", b" ")
        return b"# %s\n# %s" % (name, (b"\n" + self.data[:REACH]).partition(b"\n# ")[2].partition(b"\n")[0])

    def _next(self) -> bytes:
        """The two lines after the statement."""
        end = self.bounds()[1]
        return b"\n".join(
            [line for line in self.data[end : end + NEAR].split(b"\n") if line.strip(b"` ")][:2]
        )

    def _around(self) -> bytes:
        return b"\n".join([self["above"], self["statement"], self["next"]])

    def bounds(self) -> tuple[int, int]:
        """Where the statement starts and ends."""
        if self._bounds:
            return self._bounds
        data, start, end = self.data, self.start, self.end
        for _ in range(8):
            if start < 2 or data[start - 2] in _STOPS or self.at - start >= REACH:
                break
            above = line_around(data, start - 1)[0]
            if not self._runs_on(above, start - 1):
                break
            start = above
        last = self.start
        for _ in range(12):
            if end >= len(data) or end - self.at >= REACH or not self._runs_on(last, end):
                break
            last, end = line_around(data, end + 1)
        self._bounds = start, end
        return start, end

    def _runs_on(self, start: int, end: int) -> bool:
        """Whether the line after this one continues it."""
        if self.data[end - 1] in _STOPS or _STANDS_ALONE.match(line := self.data[start:end].strip()):
            return False
        if line.endswith(flow.CONTINUES) or _CONTINUED.match(self.data, end + 1):
            return True
        wrapped = (
            self.prose
            and (len(line) > 30 or line[:1].isupper())
            and (line[-1:].isalpha() or line[-1] > 127)
            and line[0] != ord("#")
        )
        return wrapped and not (_NEW_BLOCK.match(self.data, end + 1) or _COMMAND.match(line))


def line_around(data: bytes, at: int) -> tuple[int, int]:
    floor = at - REACH if at > REACH else 0
    end = data.find(b"\n", at, at + REACH)
    return data.rfind(b"\n", floor, at) + 1 or floor, end if end >= 0 else min(len(data), at + REACH)
