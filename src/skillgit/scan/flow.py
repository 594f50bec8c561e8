"""Follows a value through variables and files, by name alone, so that one reading serves every language."""

import functools
import re
from collections.abc import Iterator

CONTINUES = (b"\\", b",", b"(", b"[", b"{", b"&&", b"||", b" |", b" `", b" +", b" =")
QUOTES = b"\"'`"

_NEWLINE, _TAB, _APOSTROPHE = b"\n\t'"
_CURLY = "’".encode()
_PUT_BACK = bytes.maketrans(b"\1", b"'")
_WORD = re.compile(rb"\w++")
# A word that is no other object's attribute, and no keyword argument's name.
_USE = re.compile(rb"(?:\b(?:self|this)\.|(?<![\w)]\.)\b)(\w++)(?!=[^=])")
_OPENING = re.compile(
    rb"(?P<indent>[ \t]*+)(?:export )?"
    rb"(?:(?:const|let|var) (?P<declared>\w++)|(?P<function>(?:async )?(?:def|function|class) |async \())?"
)
_VARIABLE = re.compile(rb"\$\{?(?:env:)?([A-Za-z_]\w*+)")
_NOT_NAMES = frozenset(b"null the each in tmp of it self and to you this well is 1 2 true false".split())


@functools.cache
def _filled() -> re.Pattern[bytes]:
    return re.compile(
        rb"""(?:^|[ ;(]|&&)\$?([A-Za-z_][\w.]*?)(?:\[[^]]{0,40}+\]|:\ [\w\[\]]++)?\ ?
            (?:[+:]?=(?![=>])|\.(?:append|push|add|set|update|write|extend)\()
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
    if _NEWLINE in text or _TAB in text or text.find(b"  ") >= 0:
        text = b" ".join(text.replace(b"\\\n", b" ").split())
    if _APOSTROPHE in text:
        # The one apostrophe that changes a meaning is put back below.
        text = text.replace(b"n't", b"n\1t").replace(b"', '", b" ")
    return text.replace(b'", "', b" ").translate(_PUT_BACK, QUOTES).strip()


def reached(statement: bytes, following: bytes) -> bytes:
    """The statement, then each later one that uses a variable or file that its value reached."""
    found = [joined(statement)]
    names = _names(found[0])
    first = _opening(statement)
    indent = len(first["indent"]) + bool(first["function"])
    for text in _statements(following) if names else ():
        opening = _opening(text)
        if opening["function"] and len(opening["indent"]) < indent and not _shares(found):
            break
        if not names.isdisjoint(_USE.findall(text, opening.end())):
            found.append(joined(text))
            names |= _names(found[-1])
        elif opening["declared"]:
            names.discard(opening["declared"])
    return b"\n".join(found)


def origins(statement: bytes, preceding: bytes) -> list[bytes]:
    """The lines that gave a value to a shell variable in the statement."""
    if not (names := set(_VARIABLE.findall(statement))):
        return []
    return [found[0] + found[2] for found in _assignment().finditer(preceding) if found[1] in names]


@functools.cache
def _assignment() -> re.Pattern[bytes]:
    return re.compile(rb"\b(\w++) ?+\+?=(?=([^\n]{0,1000}+))")


def _opening(statement: bytes) -> re.Match[bytes]:
    opening = _OPENING.match(statement)
    assert opening  # Every part of it is optional.
    return opening


def _statements(text: bytes) -> Iterator[bytes]:
    held: list[bytes] = []
    for line in [*text.split(b"\n"), b""]:
        held.append(line)
        if not line.rstrip().endswith(CONTINUES) or len(held) == 12:
            yield b"\n".join(held)
            held = []


def _shares(statements: list[bytes]) -> bool:
    """Whether the value may outlive its function under the same name."""
    return any(word in each for each in statements for word in (b"self.", b"this.", b" > ", b">> "))


def _names(statement: bytes) -> set[bytes]:
    """The variables and files that a statement fills, each as its most telling word."""
    names = set()
    for found in _filled().finditer(statement):
        target = found[found.lastindex or 0]
        if found.lastindex != 1:
            names.update(_WORD.findall(target.replace(b"\\", b"/").rstrip(b"/").rpartition(b"/")[2])[:1])
        elif statement.count(b"(", 0, found.start(1)) <= statement.count(b")", 0, found.start(1)):
            # An assignment, and not a keyword argument.
            names.add(target.removeprefix(b"self.").removeprefix(b"this.").partition(b".")[0])
    return names - _NOT_NAMES
