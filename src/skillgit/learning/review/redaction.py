"""Keeping secrets from a reviewer, and out of what it writes.

The scanner's rules block commits, so they match only what is surely a secret. Here a false alarm costs
little, and people paste passwords that have no telling shape. So a value that any part of a conversation
calls a secret is remembered, and hidden wherever else it appears. So is anything long and
random, though it may be only a hash or an id.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from skillgit.learning.turns import Scrub
from skillgit.scan.secrets import MASK

_MASK = MASK.decode()
_MOST_VALUES = 5000
_HIDDEN_EARLY = 50  # values looked for in every text before it is cut; the rest, in what is sent

_HINTS = [b"pass", b"_pwd", b"secret", b"token", b"credential", b"key", b"bearer", b"authorization"]
_HINTS += [b" -u ", b"--user", b"mysql", b"mariadb"]
_SURE = r"pass(?:word|wd|phrase)|_pass|_pwd|secret|token|credentials?|(?:api|access|private|license)[ _-]?key"
_QUOTE = r"\\?[\"'`]?"
_ASSIGNED = re.compile(
    rf"(?:--(?:{_SURE}) +|(?:{_SURE}){_QUOTE}(?: *[=:]| is:?) *|(?:\s-u|--user) +{_QUOTE}[\w.@-]{{1,64}}:"
    rf"|(?:mysql|mariadb)[^\n]{{0,200}}? -p){_QUOTE}([^\s\"'`$<{{\[/~.-][^\s\"'`,;\\]{{5,200}})",
    re.IGNORECASE,
)
# After a looser label, such as "the key for staging is", only what looks random counts.
_NEAR = re.compile(
    rf"(?:{_SURE}|key|bearer|authorization)s?(?![a-z\]])"
    r"(?=((?:[:=] *\r?\n)?(?:[ \t]{0,20}\S{1,200}+){1,5}))",
    re.IGNORECASE,
)
_RUN = re.compile(r"[A-Za-z0-9]{10,}")
_LONG_RUN = re.compile(r"[A-Za-z0-9]{16,}")
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{20,}")
_SYLLABLE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")


class Redactor:
    def __init__(self, mask: Scrub) -> None:
        """`mask` is the scanner's."""
        self._mask = mask
        self._values: dict[str, None] = {}

    def scrub(self, text: str) -> str:
        """Learn a text's secrets and hide them. Call it before the text is cut."""
        text = text.encode(errors="replace").decode()
        found = list(islice(_labelled(text), _MOST_VALUES))
        if len(self._values) < _MOST_VALUES:
            self._values |= dict.fromkeys(found)
        return _without(self._masked(text), {*found[:_HIDDEN_EARLY], *islice(self._values, _HIDDEN_EARLY)})

    def hide(self, text: str) -> str:
        """Hide all that was learned, which may have been named only after this text was scrubbed."""
        text = _without(self._masked(text.encode(errors="replace").decode()), self._values)
        text = _BASE64.sub(lambda run: _MASK if _is_base64(run[0]) else run[0], text)
        return _LONG_RUN.sub(lambda run: _MASK if _is_random(run[0]) else run[0], text)

    def adds_secret(self, text: str, public: str) -> bool:
        """Whether a text holds a learned secret, or the mask, that `public` does not hold already."""
        return any(value in text and value not in public for value in (_MASK, *self._values))

    def _masked(self, text: str) -> str:
        """In JSON, the `n` of a `\\n` joins the word after it and hides its shape, so a space parts them."""
        text = self._mask(text)
        parted, escapes = re.subn(r"(\\[nrt])", "\\1\f", text)
        return re.sub(r"(\\[nrt])\f", r"\1", self._mask(parted)) if escapes else text


def _labelled(text: str) -> Iterator[str]:
    text = "\n".join(_lines_with_hints(text))
    assigned = (
        value.rstrip(".)]}>") for value in _ASSIGNED.findall(text) if not re.search(r"://|\w\(", value)
    )
    near = (run for words in _NEAR.findall(text) for run in _RUN.findall(words))
    for values in (assigned, near):
        # Words and numbers are the names and sizes of things; a credential mixes letters and digits.
        yield from (v for v in values if len(v) > 5 and re.search(r"\d", v) and re.search("[A-Za-z]", v))


def _lines_with_hints(text: str) -> Iterator[str]:
    """The patterns are slow, so plain searches choose their lines. A final colon brings the next."""
    data = text.encode() + b"\n\n"
    lower, spans = data.lower(), set()
    for hint in _HINTS:
        end = 0
        while (at := lower.find(hint, end)) >= 0:
            start, end = lower.rfind(b"\n", 0, at) + 1, lower.find(b"\n", at)
            goes_on = lower[start:end].rstrip().endswith((b":", b"="))
            spans.add((start, lower.find(b"\n", end + 1) if goes_on else end))
    return (data[start:end].decode() for start, end in sorted(spans))


def _is_random(run: str) -> bool:
    """Whether digits and letter cases take turns more often than in words and names."""
    return _syllable_length(run) < (5 if run.islower() or run.isupper() else 3.3)


def _is_base64(run: str) -> bool:
    """Stricter, since paths and names have the same characters."""
    rarer_case = min(sum(map(str.isupper, run)), sum(map(str.islower, run)))
    return rarer_case > len(run) / 5 and _syllable_length(run) < 2.8


def _syllable_length(run: str) -> float:
    syllables = _SYLLABLE.findall(run)
    return sum(map(len, syllables)) / len(syllables)


def _without(text: str, values: Iterable[str]) -> str:
    for value in sorted(values, key=len, reverse=True):
        text = text.replace(value, _MASK)
    return text
