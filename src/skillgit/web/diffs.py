"""Diffs and source files as rows of HTML, a page at a time, so that size never makes a page slow."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from skillgit.library.comparing import FileChange
from skillgit.scan.findings import Finding
from skillgit.skill import marking
from skillgit.web.site import Visit
from skillgit.web.templating import spans_html, templates

_MOST_ROWS = 1000
_MOST_FILES = 40
_MOST_CHARACTERS = 200_000
_FILES_AT_ONCE = 8
_LEAD_IN = 10  # rows above a finding that a page was opened at
_CLASSES = {"+": "add", "-": "del", "\\": "remark", " ": "same"}


@dataclass(frozen=True)
class FileView:
    change: FileChange
    rows: Markup
    added: int
    removed: int
    concealed: list[str]
    continued: bool
    """Whether it starts on an earlier page."""


@dataclass
class DiffPage:
    total_files: int
    is_start: bool
    files: list[FileView] = field(default_factory=list)
    anchored: set[int] = field(default_factory=set)
    """The findings, by number, that are shown on their lines here."""
    following: dict[str, int] | None = None
    """The query of the next page, if there is one."""


def diff_page(
    visit: Visit,
    paths: Sequence[str],
    describe: Callable[[Sequence[str]], list[FileChange]],
    findings: Sequence[Finding] = (),
) -> DiffPage:
    """The page that starts at the request's `file` and `row`, or just above its `line`."""
    first, start, wanted = visit.number("file"), visit.number("row"), visit.number("line")
    page = DiffPage(len(paths), not (first or start))
    room, characters = _MOST_ROWS, _MOST_CHARACTERS
    for batch in range(first, len(paths), _FILES_AT_ONCE):
        some = paths[batch : batch + _FILES_AT_ONCE]
        for change in describe(some):
            number = batch + some.index(change.path)
            if room <= 0 or characters <= 0 or len(page.files) == _MOST_FILES:
                page.following = {"file": number}
                return page
            lines = marking.parse(change.hunks or "")
            if wanted:
                start = max(
                    next((at for at, line in enumerate(lines) if line.new == wanted), 0) - _LEAD_IN, 0
                )
                page.is_start = not (first or start)
            stop = page_end(lines, start, room, characters)
            page.files.append(_file_view(page, change, lines, start, stop, findings))
            if stop < len(lines):
                page.following = {"file": number, "row": stop}
                return page
            room, characters = room - (stop - start), characters - len(change.hunks or "")
            start = wanted = 0
    return page


def page_of(visit: Visit, changes: list[FileChange]) -> DiffPage:
    """`diff_page` for changes that are at hand."""
    by_path = {change.path: change for change in changes}
    return diff_page(visit, list(by_path), lambda paths: [by_path[path] for path in paths])


def page_end(
    lines: Sequence[marking.Line], start: int, room: int = _MOST_ROWS, characters: int = _MOST_CHARACTERS
) -> int:
    stop = start
    while stop < min(start + room, len(lines)) and characters > 0:
        characters -= len(lines[stop].text)
        stop += 1
    return stop


def rows(
    marked: Iterable[tuple[marking.Line, list[marking.Span]]],
    below: Callable[[marking.Line], str] | None = None,
) -> Markup:
    """Built by hand: a template would take several times as long over thousands of lines."""
    parts = []
    for line, spans in marked:
        if line.sign == "@":
            parts.append('<hr class="gap">')
            continue
        sign = line.sign if line.sign in "+-" else ""
        parts.append(
            f'<div class="{_CLASSES[line.sign]}"><i>{line.old or ""}</i><i>{line.new or ""}</i>'
            f"<b>{sign}</b><code>{spans_html(spans)}</code></div>{below(line) if below else ''}"
        )
    return Markup("\n".join(parts))


def _file_view(
    page: DiffPage,
    change: FileChange,
    lines: list[marking.Line],
    start: int,
    stop: int,
    findings: Sequence[Finding],
) -> FileView:
    by_line = defaultdict(list)
    for number, found in enumerate(findings):
        if found.path == change.path:
            by_line[found.line].append((number, found))

    def below(line: marking.Line) -> str:
        if not (here := by_line.get(line.new or -1)):
            return ""
        page.anchored.update(number for number, _ in here)
        return templates.get_template("line_findings.html").render(findings=here)

    signs = [line.sign for line in lines]
    return FileView(
        change,
        rows(marking.marked(lines, start, stop), below if by_line else None),
        signs.count("+"),
        signs.count("-"),
        marking.concealed(lines),
        continued=start > 0,
    )
