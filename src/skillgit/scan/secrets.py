"""How far a secret reaches from the place where its rule matched."""

import re

from skillgit.scan.patterns import Locator

MASK = b"[secret]"

_LOOK_BACK = 1000
_TOKEN_BYTES = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+/.~%"
_TOKEN_REST = re.compile(rb"(?:[\w+/~%-]++|\.(?=[\w-]))*+=*+")
# Only what can be key material, so that a header cannot be used to hide other text from a reviewer.
_KEY_REST = re.compile(
    rb"[\w+/=]*+(?:(?:[\s\"',+>#-]|\\[nr])++(?:[\w+/=]{16,}+|[\w+/]*+=++|[\w+/]++(?=[\s+\\n-]*-END)))*+"
)


def span(shape: str, locator: Locator, data: bytes, end: int) -> tuple[int, int]:
    """The secret in the match that ends at `end`."""
    floor = max(0, end - _LOOK_BACK)
    start = floor + locator.start(data[floor : end + 2], end - floor)
    matched = data[start:end]
    if shape == "url-password":
        return start + matched.find(b":", matched.find(b"//")) + 1, start + matched.rfind(b"@")
    if shape == "value":
        return start + matched.rfind(matched[-1:], 0, -1) + 1, end - 1
    rest = (_KEY_REST if shape == "pem" else _TOKEN_REST).match(data, end)
    assert rest
    label = b"" if shape == "whole" else matched.rstrip(b"=").rstrip(_TOKEN_BYTES)
    return start + len(label), rest.end()


def masked(data: bytes, spans: list[tuple[int, int]], start: int, end: int) -> bytes:
    """`data[start:end]` without any part of the sorted spans."""
    pieces: list[bytes] = []
    for first, last in spans:
        if first < end and last > start:
            if first >= start or not pieces:
                pieces += [data[start:first], MASK]
            start = last
    return b"".join([*pieces, data[start:end]])
