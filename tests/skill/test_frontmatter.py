import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from skillgit import Refused
from skillgit.skill import frontmatter, spec, yamltext


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("---\nname: a\ndescription: Plain.\n---\n", "Plain."),
        ("---\nname: a\ndescription: Recall: fast tiers first\n---\n", "Recall: fast tiers first"),
        ("---\nname: a\ndescription: Over two\n  indented lines\n---\n", "Over two indented lines"),
        ("---\nname: a\ndescription: Note: over\n  two lines\nlicense: MIT\n---\n", "Note: over two lines"),
        ("---\nname: a\ndescription: >-\n  Folded\n  text\n---\n", "Folded text"),
        ("---\nname: a\ndescription: Before --- after\n---\n", "Before --- after"),
        ("---\nname: a\ndescription: |\n  One\n  ---\n  two\n---\n", "One\n---\ntwo"),
        ("\ufeff---\r\nname: a\r\ndescription: Windows.\r\n---\r\n", "Windows."),
        ("\n\n---\nname: a\ndescription: Late.\n---", "Late."),
        ("---\nname:\ta\ndescription:\tTabs.\nmetadata:\n\tkey: value\n---\n", "Tabs."),
        ("---\nname: a\ndescription: 2024\nargument-hint: [file] [line]\n---\n", "2024"),
        ('---\nname: a\ndescription: "Quoted" at first\n---\n', '"Quoted" at first'),
        ("---\nName: a\nDescription: Capitals.\n---\n", ""),
    ],
)
def test_descriptions_are_read_whole(text, description):
    assert frontmatter.read(text.encode()).description == description


def alias_bomb():
    levels = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, 12))
    return f"---\nname: a\ndescription: d\nk0: &k0 [x]\n{levels}---\n".encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"I will change step two.\n", "no frontmatter"),
        (b"---\nname: a\n", "no closing"),
        (b"---\n- a\n- b\n---\n", "key: value"),
        (b"---\nname: [a\ndescription: d\n---\n", "cannot be read"),
        ("---\nname: a\n---\n".encode("utf-16"), "not UTF-8"),
        ("---\nname: a\ndescription:\xa0d\n---\n".encode(), "no-break space"),
        ("---\nname: a\nlicense:\xa0d\n---\n".encode(), "cannot be read"),
        (b"---\rname: a\r---\r", "bare CR"),
        (alias_bomb(), "aliases expand"),
        (b"---\nname: " + b"[" * 30000 + b"\n---\n", "nest"),
        (b"---\nname: " + b"a" * 70000 + b"\n---\n", "larger than 64 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_its_cause(data, cause):
    with pytest.raises(Refused, match=cause) as caught:
        frontmatter.read(data)
    assert caught.value.hint and "\n" not in caught.value.message


def test_renaming_touches_only_the_name():
    before = b"\xef\xbb\xbf---\r\n# mine\r\nname: 'old'  # why\r\nversion: 1.2.3\r\n---\r\nname: old\r\n"
    assert frontmatter.with_name(before, "new") == before.replace(b"'old'", b"new")


def test_faults_of_the_specification_are_listed():
    skill = frontmatter.read(
        b"---\nname: Other\ndescription: d\nversion: 1\nmetadata: {a: [1]}\nauthor: x\n---\n"
    )
    faults = "\n".join(spec.faults("My Skill", skill))
    for expected in ("lowercase", "differs from the folder", "'version'", "'metadata' is not a map"):
        assert expected in faults
    assert "author" not in faults


@given(st.text("-:[]{}'\"#&*|>\n\r\t ab", max_size=60))
def test_any_frontmatter_is_read_or_refused(text):
    try:
        assert isinstance(frontmatter.read(f"---\n{text}\n---\nbody".encode()).fields, dict)
    except Refused as error:
        assert error.hint


values = st.one_of(st.text(max_size=20), st.integers(), st.lists(st.text(max_size=8), min_size=1, max_size=3))


@given(st.lists(st.tuples(st.sampled_from(["a", "b", "a.b"]), st.one_of(st.none(), values)), max_size=6))
def test_setting_keys_agrees_with_a_dict_and_keeps_comments(steps):
    text, model = "# keep me\nz: 1\n", {"z": 1}
    for key, value in steps:
        text = yamltext.set_key(text, key, value)
        model = {k: v for k, v in {**model, key: value}.items() if v is not None}
    assert yaml.safe_load(text) == model
    assert text.startswith("# keep me\nz: 1\n")
