"""A skill's Markdown as HTML that leaves nothing out, runs nothing and loads nothing.

Agents read the source. So whatever a usual renderer drops or interprets is shown here as text: HTML,
comments, entities, link definitions and titles, the words after a code fence, and images' addresses.
"""

import posixpath
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token
from markupsafe import Markup

from skillgit.skill import marking
from skillgit.web.templating import shown, spans_html, url

_LONGEST = 100_000  # characters; a longer file is shown as source, a page at a time

Tokens = Sequence[Token]


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named after each token's type."""

    def text(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(shown(tokens[idx].content))

    def code_inline(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"<code>{shown(tokens[idx].content)}</code>"

    def fence(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        info = tokens[idx].info.strip()
        label = f"<small>{shown(info)}</small>" if info else ""
        return f"<pre>{label}<code>{shown(tokens[idx].content)}</code></pre>\n"

    code_block = fence

    def html_inline(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        lines = marking.marked(marking.numbered(tokens[idx].content))
        return '<span class="tag">' + "\n".join(spans_html(spans) for _, spans in lines) + "</span>"

    def html_block(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"<p>{self.html_inline(tokens, idx, options, env)}</p>\n"

    def image(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        words = f"{token.content} {unquote(str(token.attrs['src']))} {token.attrs.get('title', '')}"
        return f'<span class="image">image, not loaded: {shown(words)}</span>'

    def link_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        token = tokens[idx]
        href = str(token.attrs["href"])
        # Where a link leads is part of what an agent reads, so it follows the link's words.
        target = f"{unquote(href)} {token.attrs.get('title', '')}".strip()
        said = "".join(later.content for later in tokens[idx + 1 : idx + 2])
        env["after_link"] = "" if said == target else f' <span class="target">({shown(target)})</span>'
        if href.lower().startswith(("https://", "http://")):
            return f'<a href="{escape(href)}" rel="noreferrer noopener" target="_blank">'
        path = posixpath.normpath(posixpath.join(env["folder"], unquote(href.partition("#")[0])))
        if path in env["files"]:
            return f'<a href="{escape(url("skills", env["skill"], path=path, at=env["revision"]))}">'
        return "<a>"

    def link_close(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"</a>{env.pop('after_link', '')}"

    def th_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return f"<{tokens[idx].tag}>"  # without the alignment, whose style attribute the policy forbids

    td_open = th_open


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table, unless a row has more cells than its head: those would be dropped."""
    before = len(state.tokens)
    found = table(state, start, end, silent)
    if found and not silent:
        rows = (getLine(state, at).strip() for at in range(start, state.line))
        cells = [len(escapedSplit(row.removeprefix("|").removesuffix("|"))) for row in rows]
        if max(cells) > cells[1]:
            del state.tokens[before:]
            token = state.push("code_block", "code", 0)
            token.content = state.getLines(start, state.line, state.blkIndent, True)
    return found


_markdown = MarkdownIt("js-default", {"html": True, "maxNesting": 30}, renderer_cls=_Renderer)
_markdown.disable(["reference", "entity"])
_markdown.block.ruler.at("table", _whole_table, {"alt": ["paragraph", "reference"]})


@lru_cache(maxsize=32)
def render(text: str, skill: str, path: str, files: frozenset[str], revision: str = "") -> Markup | None:
    """None if the text is too long, or nested so deeply that the parser would leave some out."""
    if len(text) > _LONGEST:
        return None
    env = {"skill": skill, "folder": posixpath.dirname(path), "files": files, "revision": revision}
    tokens = _markdown.parse(text, env)
    if any(token.level >= _markdown.options["maxNesting"] - 1 for token in tokens):
        return None
    return Markup(_markdown.renderer.render(tokens, _markdown.options, env))
