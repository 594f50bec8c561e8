"""Making text safe to look at: whatever would hide itself, or steer a terminal, is spelled out."""

from __future__ import annotations

import re

_CONTROL = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff"
_INVISIBLE = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180e\u200b-\u200f\u2028-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0d\ufeff\uffa0\ufff9-\ufffb\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
CONTROL = rf"[{_CONTROL}]|\r(?!\n)"
HIDDEN = rf"[{_CONTROL}{_INVISIBLE}]|\r(?!\n)"


def spell(character: str) -> str:
    return "<ESC>" if character == "\x1b" else f"<U+{ord(character):04X}>"


def visible(text: str, pattern: str = HIDDEN) -> str:
    """The text with each hidden character spelled out. Tabs and line ends stay."""
    if text.isascii() and (text.isprintable() or text.replace("\n", "").isprintable()):
        return text
    return re.sub(pattern, lambda match: spell(match[0]), text)


def one_line(text: str) -> str:
    return " ".join(visible(text).split())
