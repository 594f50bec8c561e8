"""Config files are edited in place, and an edit that is taken back leaves the same bytes."""

import json
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from skillgit.errors import SkillgitError
from skillgit.hosts.config import ABSENT, Document

SERVER = {"command": 'C:\\a "b"', "args": ["-C", "/tmp/my skills/é"]}
FILES = [
    ("a.json", '{"servers":{"mine":1}}'),
    ("a.json", '{\n\t"servers": {}\n}\n'),
    ("a.json", '\ufeff{\r\n    "servers": {\r\n        "mine": 1\r\n    }\r\n}'),
    (
        "a.jsonc",
        '// top\n{\n  "servers": {\n    "mine": "http://a/*b" // mine, not }\n    /* ] */\n  },\n}\n',
    ),
    ("a.json", "{\n  servers: {\n    'mine': +.5, // last\n  },\n}\n"),
    ("a.json", '{"servers": {\n  // none yet\n}}'),
    ("a.yaml", "servers:\n    mine: 1  # mine\n\n# about the next\nnext:\n  - a\n"),
    ("a.yaml", "---\nservers:\n  mine: |\n    two\n    lines\n\nnext: &a [1]\nalias: *a"),
    ("a.yaml", "\ufeffservers: {mine: 1}  # flow\r\n"),
    ("a.yaml", "servers: {}\n"),
    ("a.yaml", "servers:\n  mine: '🙂'"),
    ("a.toml", '# top\n[servers.mine]\ncommand = "x"  # mine\n\n# about the next\n[next]\na = 1\n'),
    ("a.toml", "[servers.mine]\r\na = 1\r\n"),
    ("a.toml", "[servers.mine]\na = 1"),
]


def document(folder, name, text):
    Path(folder, name).write_bytes(text.encode())
    return Document(Path(folder, name))


@pytest.mark.parametrize(("name", "text"), FILES)
def test_an_edit_and_its_undoing_leave_the_same_bytes(tmp_path, name, text):
    config = document(tmp_path, name, text)
    config.set(("servers", "ours"), SERVER)
    edited = document(tmp_path, name, config.text)
    assert edited.get(("servers", "ours")) == SERVER
    edited.set(("servers", "ours"), ABSENT)
    assert edited.text == text


@pytest.mark.parametrize(
    ("name", "text", "later"),
    [
        ("a.yaml", "servers:\n  mine: 1\n", "  # added later\n  other: 2\n"),
        ("a.toml", "[servers.mine]\na = 1\n", "\n# added later\n[other]\nb = 2\n"),
    ],
)
def test_a_comment_written_after_our_entry_outlives_it(tmp_path, name, text, later):
    config = document(tmp_path, name, text)
    config.set(("servers", "ours"), SERVER)
    config = document(tmp_path, name, config.text + later)
    config.set(("servers", "ours"), ABSENT)
    assert config.text == text + later


def test_an_inline_toml_table_takes_an_entry(tmp_path):
    config = document(tmp_path, "a.toml", "servers = { mine = { a = 1 } }  # inline\n")
    config.set(("servers", "ours"), SERVER)
    assert config.data == {"servers": {"mine": {"a": 1}, "ours": SERVER}}
    assert "# inline" in config.text


@pytest.mark.parametrize("text", ["servers: &s\n  a: 1\nother: *s\n", "other: &s\n  a: 1\nservers: *s\n"])
def test_an_edit_that_would_reach_through_an_alias_is_refused(tmp_path, text):
    with pytest.raises(SkillgitError, match=r"cannot safely edit servers\.ours"):
        document(tmp_path, "a.yaml", text).set(("servers", "ours"), 1)


@pytest.mark.parametrize(
    ("name", "text"), [("a.json", '{"a": '), ("a.json", "[]"), ("a.yaml", "a: [1"), ("a.toml", "[a\n")]
)
def test_an_unreadable_file_is_named(tmp_path, name, text):
    with pytest.raises(SkillgitError, match=f"cannot read .*{name}"):
        document(tmp_path, name, text)


words = st.text(st.sampled_from("ab /*#:,\"'\\{}[]-é\n"), max_size=6)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words.filter(str.isalpha), inner, max_size=3),
    max_leaves=6,
)
WRITERS = {
    "packed.json": lambda data: json.dumps(data, separators=(",", ":")),
    "wide.json": lambda data: json.dumps(data, indent=4),
    "block.yaml": lambda data: yaml.safe_dump(json.loads(json.dumps(data))),
    "mixed.yaml": lambda data: yaml.safe_dump(json.loads(json.dumps(data)), default_flow_style=None),
}


@given(st.sampled_from(list(WRITERS)), st.lists(words, max_size=3), values, values, words)
def test_any_document_survives_a_round_trip(name, items, other, value, item):
    text = WRITERS[name]({"list": items, "map": {"theirs": other}, "other": other})
    with tempfile.TemporaryDirectory() as folder:
        config = document(folder, name, text)
    config.set(("map", "ours"), value)
    config.set(("list", len(items)), item)
    assert config.data == {"list": [*items, item], "map": {"theirs": other, "ours": value}, "other": other}
    config.set(("map", "ours"), ABSENT)
    config.set(("list", len(items)), ABSENT)
    assert config.text == text
