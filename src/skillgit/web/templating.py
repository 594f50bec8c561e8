"""The templates, and what they may call. Whatever text they print is escaped, and made visible."""

import time
from collections.abc import Iterable
from html import escape
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from skillgit.library import messages
from skillgit.skill.marking import Span, spans
from skillgit.skill.visible import visible
from skillgit.web.access import ROOT

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def url(*segments: str, **query: object) -> str:
    """An address on this site; by default, the queue's. Fields of the query that are empty are left out."""
    path = "/".join(quote(segment, safe="", errors="replace") for segment in segments)
    fields = urlencode({name: value for name, value in query.items() if value}, errors="replace")
    return f"{ROOT}{path}?{fields}" if fields else ROOT + path


def spans_html(pieces: Iterable[Span]) -> str:
    parts = []
    for text, changed, hidden in pieces:
        html = escape(text, quote=False)
        if hidden:
            html = f'<span class="{hidden}">{html}</span>'
        parts.append(f"<mark>{html}</mark>" if changed else html)
    return "".join(parts)


def shown(text: str) -> Markup:
    """Text with its invisible characters not only spelled out, but highlighted."""
    return Markup(spans_html(spans(text)))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def date(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def ago(seconds: float) -> str:
    passed = time.time() - seconds
    if not -60 < passed < 30 * 86400:
        return date(seconds)[:10]
    return next((f"{plural(int(passed // n), unit)} ago" for unit, n in _UNITS if passed >= n), "just now")


def subject(message: str) -> str:
    return messages.subject(message)[:300]


def sentence(text: str) -> str:
    """Jinja's `capitalize` would lower the rest, such as a SKILL.md."""
    return text[:1].upper() + text[1:]


def _finalize(value: object) -> object:
    return visible(value) if type(value) is str else value


templates = Environment(
    loader=PackageLoader("skillgit.web"),
    autoescape=True,
    finalize=_finalize,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(url=url)
templates.filters.update(
    {f.__name__: f for f in (shown, plural, date, ago, subject, sentence)}, number="{:,}".format
)
