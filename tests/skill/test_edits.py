import difflib

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from skillgit import BadUsage, Conflict
from skillgit.skill import diffs, edits, paths


def test_a_miss_shows_the_nearest_lines():
    with pytest.raises(Conflict) as caught:
        edits.patch(b"one\nListen on port 8080\nthree\n", "port 9090", "x", "f")
    assert "2: 'Listen on port 8080'" in caught.value.hint


@pytest.mark.parametrize(("data", "lines"), [(b"a x\nb\nc x\n", "1, 3"), (b"xx x\n", "1, 1")])
def test_two_matches_show_both_lines(data, lines):
    with pytest.raises(Conflict, match=f"lines {lines}"):
        edits.patch(data, "x", "y", "f")


def test_line_ends_follow_the_file():
    assert edits.patch(b"a\r\nb\r\nc\n\xff", "a\nb", "x\ny\nz", "f") == b"x\r\ny\r\nz\r\nc\n\xff"
    assert edits.patch(b"a\nb\n", "a\r\nb", "x\r\ny", "f") == b"x\ny\n"


@given(
    st.lists(st.text("ab ", max_size=4), max_size=5),
    st.lists(st.text("ab ", max_size=4), max_size=5),
    st.booleans(),
)
def test_a_patch_changes_no_other_byte(before, after, crlf):
    end = "\r\n" if crlf else "\n"
    head, tail = (end.join(["", *lines, ""]).encode() for lines in (before, after))
    assert edits.patch(head + f"X{end}Y".encode() + tail, "X\nY", "Z", "f") == head + b"Z" + tail


def unified(old, new):
    lines = difflib.unified_diff(old.splitlines(True), new.splitlines(True), "a/f", "b/f")
    return "".join(
        line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines
    )


texts = st.text("ab-+\né", max_size=40)


@given(texts, texts)
def test_a_diff_turns_the_old_text_into_the_new(old, new):
    assume(old != new)
    [change] = diffs.parse(unified(old, new).encode())
    assert change.apply(old.encode()) == new.encode()


@pytest.mark.parametrize("diff_end", ["\n", "\r\n"])
@pytest.mark.parametrize("file_end", ["\n", "\r\n"])
def test_a_diff_keeps_the_files_line_ends(diff_end, file_end):
    [change] = diffs.parse(unified("a\nb\nc\n", "a\nx\nc\n").replace("\n", diff_end).encode())
    assert (
        change.apply("a\nb\nc\n".replace("\n", file_end).encode())
        == "a\nx\nc\n".replace("\n", file_end).encode()
    )


def test_a_hunk_moves_only_to_its_one_exact_place():
    [change] = diffs.parse(unified("a\nb\n", "a\nx\n").encode())
    assert change.apply(b"new\na\nb\n") == b"new\na\nx\n"
    for data in (b"a\nB\n", b"-\na\nb\na\nb\n"):
        with pytest.raises(Conflict):
            change.apply(data)


@pytest.mark.parametrize(
    "diff", [b"", b"words", b"--- a/f\n+++ b/f\n@@ -1,3 +1,3 @@\n a\n", b"@@ -1 +1 @@\n-a\n+b\n"]
)
def test_a_malformed_diff_is_wrong_usage(diff):
    with pytest.raises(BadUsage):
        diffs.parse(diff)


@pytest.mark.parametrize(
    ("path", "target", "inside"),
    [
        ("a", "b", True),
        ("x/a", "../b", True),
        ("a", "../b", False),
        ("a", "/etc/hosts", False),
        ("x/a", "up/../..", False),
    ],
)
def test_links_must_stay_inside(path, target, inside):
    assert paths.link_stays_inside(path, target) is inside


def test_a_line_added_after_an_unended_one_is_a_line_of_its_own():
    [change] = diffs.parse(unified("a\nb\n", "a\nb\nc\n").encode())
    assert change.apply(b"a\nb") == b"a\nb\nc\n"
