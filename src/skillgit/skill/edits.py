"""Replacing one exact passage, and no other byte."""

import re

from skillgit.errors import BadUsage, Conflict


def patch(data: bytes, find: str, replace: str, path: str) -> bytes:
    """Replace the one occurrence of `find`. Its line ends match either kind; the file's kind is kept."""
    if not find:
        raise BadUsage("the text to find is empty", "give the exact text to replace")
    lines = _lines(find)
    wanted = b"\n".join(lines)
    flat = data.replace(b"\r\n", b"\n")
    start = flat.find(wanted)
    if start < 0:
        raise Conflict(f"the text to find is not in {path}", _nearest(flat, find), code="no-match")
    if flat.find(wanted, start + 1) >= 0:
        raise Conflict(
            f"the text to find is in {path} more than once, on lines {_line_numbers(flat, wanted)}",
            "include more of the text around it",
            code="ambiguous-match",
        )
    begin, end = _offset(data, flat, start), _offset(data, flat, start + len(wanted))
    return data[:begin] + line_end(data, begin).join(_lines(replace)) + data[end:]


def line_end(data: bytes, near: int = 0) -> bytes:
    """The line end in use at this offset."""
    at = data.find(b"\n", near)
    at = data.rfind(b"\n") if at < 0 else at
    return b"\r\n" if at > 0 and data[at - 1 : at] == b"\r" else b"\n"


def _lines(text: str) -> list[bytes]:
    return re.split(rb"\r?\n", text.encode(errors="surrogateescape"))


def _offset(data: bytes, flat: bytes, offset: int) -> int:
    """Where in `data` an offset into its LF-only form lies."""
    *earlier, rest = data.split(b"\n", flat.count(b"\n", 0, offset))
    column = offset - (flat.rfind(b"\n", 0, offset) + 1)
    return len(data) - len(rest) + column if earlier else column


def _line_numbers(flat: bytes, wanted: bytes, most: int = 10) -> str:
    numbers: list[str] = []
    at = flat.find(wanted)
    while at >= 0 and len(numbers) < most:
        numbers.append(str(flat.count(b"\n", 0, at) + 1))
        at = flat.find(wanted, at + 1)
    return ", ".join(numbers) + (" and more" if at >= 0 else "")


def _nearest(flat: bytes, find: str) -> str:
    from rapidfuzz import fuzz, process

    lines = [line[:300].strip() for line in flat.decode(errors="replace").split("\n")]
    present = set(lines)
    wanted = [line[:300].strip() for line in find.splitlines()]
    missing = next((line for line in wanted if line and line not in present), find.strip()[:300])
    best = process.extract(missing, lines, scorer=fuzz.WRatio, limit=3, score_cutoff=45)
    if not best:
        return "read the file again and copy the text exactly"
    return "the nearest lines are " + "; ".join(f"{index + 1}: {line!r}" for line, _, index in best)
