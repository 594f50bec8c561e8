"""A second net for secrets in what goes to a reviewer.

The scanner's rules block commits, so they match only what is surely a secret. Here a false alarm costs
little, and people paste passwords that have no telling shape.
"""

from __future__ import annotations

import re

from skillgit.scan.secrets import MASK

_LABEL = (
    r"(?:pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|secret|private|license)[ _-]?key)"
)
_VALUE = r"([^\s\"'`$<{\[(/~.-][^\s\"'`,;()<>\[\]{}\\]{7,})"
_LABELLED = re.compile(
    rf"(?:--{_LABEL} +|{_LABEL}\\?[\"']?(?: *[=:]| is:?) *)\\?[\"'`]?{_VALUE}", re.IGNORECASE
)


def hide_labelled(text: str) -> str:
    """Hide each value that the text calls a password, token or key, wherever else it appears too."""
    values = {found.rstrip(".") for found in _LABELLED.findall(text) if "://" not in found}
    # Words and numbers are the names and sizes of things; a credential mixes letters and digits.
    secrets = [value for value in values if re.search(r"\d", value) and re.search("[A-Za-z]", value)]
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, MASK.decode())
    return text
