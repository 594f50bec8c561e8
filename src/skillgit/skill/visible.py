"""Making text safe to look at: whatever would hide itself, or steer a terminal, is spelled out."""

import re

_CONTROL = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff"
_INVISIBLE = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180e\u200b-\u200f\u2028-\u202e\u2060-\u206f\u3164"
    r"\u2800\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e0fff"
)
_EMOJI = r"[\u2190-\u2bff\ufe0f\U0001f300-\U0001faff]"
# These are ordinary in their place: CR before LF, a joiner inside an emoji, and one selector of a symbol's
# text or picture form.
_IN_PLACE = (
    rf"(?<=\r)\n|(?<={_EMOJI}\u200d){_EMOJI}|(?<=\ufe0f)\u20e3"
    r"|(?<=[^\w\x00-\x7f\ufe0e\ufe0f][\ufe0e\ufe0f])|(?<=\u2139\ufe0f)"
)
CONTROL = rf"[{_CONTROL}]|\r(?!\n)"
HIDDEN = rf"[{_CONTROL}{_INVISIBLE}\r](?!{_IN_PLACE})"


def spell(character: str) -> str:
    return {"\x1b": "<ESC>", "\r": "<CR>"}.get(character) or f"<U+{ord(character):04X}>"


def visible(text: str, pattern: str = HIDDEN) -> str:
    """The text with each hidden character spelled out. Tabs and line ends stay."""
    if text.isascii() and (text.isprintable() or text.replace("\n", "").isprintable()):
        return text
    return re.sub(pattern, lambda match: spell(match[0]), text)


def one_line(text: str) -> str:
    return " ".join(visible(text).split())
