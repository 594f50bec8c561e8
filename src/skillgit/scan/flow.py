"""Follows a value through variables and files, by name alone, so that one reading serves every language."""

from __future__ import annotations

import functools
import re

CONTINUES = (b"\\", b",", b"(", b"[", b"{", b"&&", b"||", b" |", b" `", b" +", b" =")
QUOTES = b"\"'`"

_NEWLINE, _TAB, _APOSTROPHE = b"\n\t'"
_CURLY = "’".encode()
_PUT_BACK = bytes.maketrans(b"\1", b"'")
_WORD = re.compile(rb"\w++")
_NOT_NAMES = frozenset(b"null the each in tmp of it self and to you this well is 1 2 true false".split())


@functools.cache
def _filled() -> re.Pattern[bytes]:
    return re.compile(
        rb"""(?:^|[ ;(&])\$?([A-Za-z_][\w.]*+)(?:\[[^]]{0,40}+\]|:\ [\w\[\]]++)?\ ?
            (?:[+:]?=(?![=>])|\.(?:append|push|add|update|write|extend)\()
          | \b(?:as|for|read(?:\ -r)?|foreach|const)\ (?!an?\ )(?:[({]\ ?)?\$?(\w++)
          | \b(\w++)\)?\ ?=>
          | (?:>|\ -[a-zA-Z]{0,5}[oO]\ |\ --output[\ =]|-OutFile\ |-Destination(?:Path)?\ |\btee[ ]
              |Compress-Archive\ [^\ ]++\ |\btar\ -?[a-z]++\ |\bzip\ (?:-\w++\ )*+)\ ?([\w$~/.\\:{}-]{2,200}+)
          | \b(?:cp|mv|Copy-Item)\ (?:-\w++\ )*+(?:[^\ ;&|]{1,200}+\ (?![-;&|])){1,8}+
            ([\w$~/.\\:{}-]{2,200}+)
          | \b(?:urlretrieve|DownloadFile|copy\w*+)\([^\ ,]{1,200}+,?\ ?([\w$~/.\\:{}-]{2,200}+)
          | \b(?:wget|curl)\ [^|:]{0,80}+://(?:[^\ |/]{0,80}+/){1,12}+([\w-]++\.[\w.]++)
          | \b(?:open|writeFile(?:Sync)?|createWriteStream)\(([\w$~/.\\:-]{2,200}+)(?=,?\ [wa]b?\)|,)""",
        re.VERBOSE,
    )


def joined(text: bytes) -> bytes:
    """One line with single spaces and no quotes, in which an argument list reads like a command."""
    if not text.isascii():
        text = text.replace(_CURLY, b"'")
    if _NEWLINE in text or b"  " in text or _TAB in text:
        text = b" ".join(text.replace(b"\\\n", b" ").split())
    if _APOSTROPHE in text:
        # The one apostrophe that changes a meaning is put back below.
        text = text.replace(b"n't", b"n\1t").replace(b"', '", b" ")
    return text.replace(b'", "', b" ").translate(_PUT_BACK, QUOTES).strip()


def reached(statement: bytes, following: bytes) -> bytes:
    """The statement, then each later one that uses a variable or file that its value reached."""
    found = [statement]
    if names := _names(statement):
        held: list[bytes] = []
        for line in [*following.split(b"\n"), b""]:
            held.append(line)
            if line.rstrip().endswith(CONTINUES) and len(held) < 12:
                continue
            text = b"\n".join(held)
            held = []
            if not names.isdisjoint(_WORD.findall(text)):
                found.append(joined(text))
                names |= _names(found[-1])
    return b"\n".join(found)


def _names(statement: bytes) -> set[bytes]:
    """The variables and files that a statement fills, each as its most telling word."""
    names = set()
    for found in _filled().finditer(statement):
        target = found[found.lastindex or 0]
        if found.lastindex != 1:
            names.update(_WORD.findall(target.replace(b"\\", b"/").rstrip(b"/").rpartition(b"/")[2])[:1])
        elif statement.count(b"(", 0, found.start(1)) <= statement.count(b")", 0, found.start(1)):
            names.add(target.rpartition(b".")[2])  # An assignment, and not a keyword argument.
    return names - _NOT_NAMES
