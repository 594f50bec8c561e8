import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgit.git.repository import diff_hunks
from skillgit.skill import marking
from skillgit.skill.visible import visible


def lines_of(old, new):
    return marking.parse(diff_hunks(old.encode(), new.encode()))


def drawn(old, new):
    """The changed lines, with [changed words] and {hidden things} in brackets."""

    def draw(span):
        text = f"{{{span.text}}}" if span.hidden else span.text
        return f"[{text}]" if span.changed else text

    rows = marking.marked(lines_of(old, new))
    return [line.sign + "".join(map(draw, spans)) for line, spans in rows if line.sign in "+-"]


def test_only_the_changed_words_are_marked():
    assert drawn("It listens on port 8080 now.\n", "It listens on port 9090 now.\n") == [
        "-It listens on port [8080] now.",
        "+It listens on port [9090] now.",
    ]


def test_a_paragraph_that_was_wrapped_anew_shows_only_its_new_word():
    assert drawn("one two three\nfour five six\n", "one two\nthree four new five six\n") == [
        "-one two three",
        "-four five six",
        "+one two",
        "+three four [new] five six",
    ]


def test_a_line_that_was_rewritten_has_no_marks():
    assert drawn("Build the image.\n", "Ask somebody else.\n") == ["-Build the image.", "+Ask somebody else."]


def test_a_new_line_is_not_outshone_by_the_marks_beside_it():
    new = "It listens on port 9090 for now.\nAlso do this\n"
    assert drawn("It listens on port 8080 for now.\n", new)[-1] == "+[Also do this]"


def test_changes_of_spacing_and_line_end_can_be_seen():
    assert drawn("run the tests\n", "run the tests \n")[1] == "+run the tests[ ]"
    assert drawn("run the tests\n", "run the tests\r\n")[1] == "+run the tests[{<CR>}]"
    assert drawn("run the tests\r\nend", "run all tests\r\nend")[1] == "+run [all] tests"


def test_comments_and_invisible_characters_are_marked():
    new = "a <!-- one --> b <!-- two\nthree\n--> c\u200bd\n"
    assert drawn("", new) == ["+a {<!-- one -->} b {<!-- two}", "+{three}", "+{-->} c{<U+200B>}d"]
    assert marking.concealed(lines_of("", new)) == ["an HTML comment", "invisible characters"]
    assert marking.concealed(lines_of(new, "")) == []


def test_a_line_added_inside_a_comment_is_part_of_it():
    assert drawn("<!--\n-->\n", "<!--\nquietly\n-->\n") == ["+{quietly}"]


def test_lines_are_numbered_on_both_sides():
    old = "".join(f"{number}\n" for number in range(1, 21))
    lines = lines_of(old, "0\n" + old.replace("15\n", "x\n"))
    assert [(line.old, line.new) for line in lines if line.sign in "+-"] == [
        (None, 1),
        (15, None),
        (None, 16),
    ]


def test_each_skill_reads_from_its_skill_file_on():
    paths = ["skills/a/SKILL.md", "skills/a/README.md", "skills/b/SKILL.md", "meta/a.yaml"]
    assert marking.reading_order(sorted(paths)) == paths


@pytest.mark.parametrize(
    "text", ["⚠\ufe0f careful", "1\ufe0f\u20e3", "🧑\u200d💻", "ℹ\ufe0f", "naïve 日本語\r\n\ttab"]
)
def test_ordinary_text_is_left_alone(text):
    assert visible(text) == text


@pytest.mark.parametrize(
    "text", ["a\ufe0f", "⚠\ufe0f\ufe0e", "\U000e0041", "\u202e", "a\u200db", "\u2800", "\x9b", "a\rb"]
)
def test_whatever_hides_is_spelled_out(text):
    assert visible(text).isprintable() and visible(text).endswith((">", ">b"))


pieces = st.sampled_from(
    ["a", "word", " ", "  ", "\n", "\n", "\r", "<!--", "-->", "\u200b", "\x1b", "é", "-", "@@"]
)
texts = st.lists(pieces, max_size=40).map("".join)


@given(texts, texts, st.integers(0, 12), st.integers(0, 12))
def test_marking_loses_no_text_and_any_part_looks_as_in_the_whole(old, new, start, length):
    lines = lines_of(old, new)
    whole = list(marking.marked(lines))
    assert ["".join(span.text for span in spans) for _, spans in whole] == [visible(x.text) for x in lines]
    assert list(marking.marked(lines, start, start + length)) == whole[start : start + length]
