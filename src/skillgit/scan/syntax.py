"""The pattern language of rules files, translated into expressions for hyperscan.

hyperscan compiles a plain string about a hundred times faster than any other expression. A pattern that
stands for a short list of strings is therefore spelled out, which makes word lists in many languages cheap.
"""

import functools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from skillgit.scan.patterns import BadPattern

# What may separate two words of a command: line ends, continuations, quotes, an argument list's commas.
_GAP = r"""[\s\\"'`,]"""
_TOKEN = re.compile(r"\\x[0-9a-fA-F]{2}|\\.|\[(?:\\.|[^\]\\])+\]|<[a-z][a-z0-9-]*>|\(\?[-a-z]+\)| [+*]|.")
_TERM = re.compile(r"<[a-z][a-z0-9-]*>")
_SPECIAL = re.compile(r"[][\\^$.|?*+(){}]")
_ESCAPED = {ord(each): "\\" + each for each in "[]\\^$.|?*+(){}"}
_ESCAPE = re.compile(r"\\\W")
_CONTROLS = {r"\n": "\n", r"\t": "\t"}
_MOST_STRINGS = 1500
_MOST_TOKENS = 50_000


class _Endless(Exception):
    """The pattern is not a short list of strings."""


def expressions(patterns: Iterable[str], terms: Mapping[str, list[str]], *, raw: bool) -> list[str]:
    """`raw` is for patterns that meet a file as it is, where words may be apart by more than one space."""
    found: dict[str, None] = {}
    for pattern in _lines(patterns):
        for tokens in _alternatives(_tokens(pattern, terms, ())):
            try:
                strings = [form for each in _strings(iter(tokens)) for form in _forms(each)]
                found.update(dict.fromkeys(each.translate(_ESCAPED) for each in strings))
            except _Endless:
                found["".join(_expression(token, raw) for token in tokens)] = None
    return list(found)


def terms_in(patterns: list[str]) -> list[str]:
    """The names of the terms that the patterns may include."""
    return [term[1:-1] for pattern in patterns for term in _TERM.findall(pattern)]


def _lines(patterns: Iterable[str]) -> list[str]:
    """Each line of a block is one more alternative."""
    return [line for pattern in patterns for line in pattern.split("\n") if line]


def _tokens(pattern: str, terms: Mapping[str, list[str]], within: tuple[str, ...]) -> list[str]:
    tokens: list[str] = []
    for token in _TOKEN.findall(pattern):
        if not _TERM.fullmatch(token):
            tokens.append(token)
        elif token in within:
            raise BadPattern(f"the term {token} includes itself")
        elif token[1:-1] not in terms:
            raise BadPattern(f"no term is named {token}; for that text itself, write \\{token}")
        else:
            tokens += ["(", *_tokens("|".join(_lines(terms[token[1:-1]])), terms, (*within, token)), ")"]
        if len(tokens) > _MOST_TOKENS:
            raise BadPattern("a pattern is too long once its terms are included")
    return tokens


def _alternatives(tokens: list[str]) -> Iterator[list[str]]:
    """Splits at each outermost `|`, so that one hard alternative does not make the others slow."""
    depth = start = 0
    closed: list[int] = []
    for at, token in enumerate([*tokens, "|"]):
        depth += (token == "(") - (token == ")")
        if token == ")" and not depth:
            closed.append(at)
        elif token == "|" and not depth:
            whole_group = closed == [at - 1] and tokens[start] == "(" and tokens[start + 1] != "?"
            yield from _alternatives(tokens[start + 1 : at - 1]) if whole_group else [tokens[start:at]]
            start, closed = at + 1, []
        if depth < 0:
            break
    if depth:
        raise BadPattern(f"the brackets of {''.join(tokens)[:60]!r} do not pair up")


def _strings(tokens: Iterator[str]) -> list[str]:
    """Every string that the tokens match, up to the end of the current group."""
    done: list[str] = []
    heads, last = [""], [""]
    for token in tokens:
        if token == ")":
            break
        if token == "?":
            if last == [""]:
                raise _Endless
            last = [*last, ""]
            continue
        heads = [head + tail for head in heads for tail in last]
        if token == "|":
            done, heads, last = done + heads, [""], [""]
        else:
            last = _strings(tokens) if token == "(" else _characters(token)
        if len(done) + len(heads) * len(last) > _MOST_STRINGS:
            raise _Endless
    return done + [head + tail for head in heads for tail in last]


def _characters(token: str) -> list[str]:
    if len(token) == 1 and token not in "^$.*+{}[":
        return [token]
    if len(token) == 2 and token[0] == "\\" and not token[1].isalnum():
        return [token[1]]
    if token in _CONTROLS:
        return [_CONTROLS[token]]
    if token[0] == "[" and 2 < len(token) < 12 and not re.search(r"\\\w|^\[\^|[^[]-[^]]", token):
        return re.findall(r"\\?(.)", token[1:-1])
    raise _Endless


@functools.cache
def _unaccented(letter: str) -> str:
    bare = unicodedata.normalize("NFD", letter)[0]
    return bare if bare.isascii() else letter


def _forms(text: str) -> list[str]:
    """hyperscan folds case in ASCII only, and people leave accents out."""
    if text.isascii():
        return [text]
    forms = [text, text.capitalize(), text.upper()]
    if len(text) > 8:  # A short word without its accents is too often part of an English one.
        forms.append("".join(map(_unaccented, text)))
    return list({form.encode().lower(): form for form in forms}.values())  # One of those that fold alike.


def _expression(token: str, raw: bool) -> str:
    if raw and token in (" +", " *"):
        return _GAP + token[1]
    if token.isascii():
        return token
    # Expressions run on bytes, where a letter outside ASCII is a sequence and cannot be in a class.
    if token.startswith("[^") or re.search(r"[^\0-\x7f]-[^\]]", token):
        raise BadPattern(f"{token}: list letters outside ASCII one by one, with no range or negation")
    choices = {
        form for letter in token if not letter.isascii() for form in (*_forms(letter), _unaccented(letter))
    }
    if (rest := token.encode("ascii", "ignore").decode()) not in ("", "[]", "\\"):
        choices.add(rest)
    return f"(?:{'|'.join(sorted(choices))})"


def is_phrase(expression: str) -> bool:
    """Whether it is a plain string on one line."""
    return "\n" not in expression and not _SPECIAL.search(_ESCAPE.sub("", expression))


def needs_more_than_ascii(expression: str) -> bool:
    """Whether no text in plain ASCII can match, as far as that is easy to tell."""
    if expression.isascii() and "\\x" not in expression:
        return False
    if not _SPECIAL.search(expression):
        return True
    # H is a byte outside ASCII, and `a` is anything else.
    shape = "".join(
        "H" if re.match(r"\\x[89a-f]|[^\0-\x7f]", token) else token if token in "()|?*" else "a"
        for token in _TOKEN.findall(re.sub(r"\{0[\d,]*\}", "?", expression.replace("(?:", "(")))
    )
    shape = f"({shape})"
    while group := re.search(r"\(([^()]*)\)", shape):
        needed = all(re.search(r"H(?![?*])", each) for each in group[1].split("|"))
        shape = shape[: group.start()] + "aH"[needed] + shape[group.end() :]
    return shape == "H"
