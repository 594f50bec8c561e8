"""Coverage-guided fuzzing of the parsers that skillgit has of its own. Not part of CI.

python -m tests.fuzz [TARGET...]; FUZZ_SECONDS sets the time for each, 60 by default.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["skillgit", "unidiff"]):
    from skillgit import hosts
    from skillgit.errors import SkillgitError
    from skillgit.learning.chat import answers
    from skillgit.scan.scanner import Scanner
    from skillgit.skill import diffs, edits, frontmatter, spec

    sessions = [hosts.get(name) for name in hosts.TITLES]

from tests.helpers import NEEDS_REVIEW, UNSAFE, skill_text

TESTS = Path(__file__).parents[1]
scanner = Scanner()


def fuzz_frontmatter(data):
    skill = frontmatter.read(data)
    list(spec.faults("deploy", skill))
    assert frontmatter.with_name(data, "other").endswith(skill.body.encode())


def fuzz_edits(data):
    find, replace, text = [*data.split(b"\0", 2), b"", b""][:3]
    with contextlib.suppress(SkillgitError):
        edits.patch(text, os.fsdecode(find), os.fsdecode(replace), "file")
    for change in diffs.parse(find):
        change.apply(text)


def fuzz_transcripts(data):
    file = Path("transcript.jsonl")
    file.write_bytes(data)
    for session in sessions:
        for conversation in session.recognise(file):
            list(session.turns(conversation))


def fuzz_answers(data):
    if answer := answers.parse(os.fsdecode(data)):
        assert not set(answer.yes) & set(answer.no)


def fuzz_scanner(data):
    for finding in scanner.scan("SKILL.md", data):
        assert finding.line >= 1
    scanner.mask(data.decode(errors="replace"))


def seeds(target):
    if target == "transcripts":
        return [file.read_bytes()[:30_000] for file in (TESTS / "hosts").rglob("*.json*")]
    texts = {
        "frontmatter": [
            skill_text(),
            "---\r\nname: a # b\r\ndescription: c: d\r\nmetadata: &m {a: [*m]}\r\n---\r\n",
        ],
        "edits": [
            "a\nb\0c\0a\r\nb\r\n",
            "diff --git a/f b/f\n--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n\0\0a\nb\n",
        ],
        "answers": ["skills: yes 1 3-4, no 2", "skills: all"],
        "scanner": [
            "echo aGVsbG8gdGhlcmUsIHJlYWRlcg== | base64 -d",
            skill_text(body=f"```sh\n{UNSAFE}```\n<!-- {NEEDS_REVIEW} -->\nc\u200burl \\\n'a'b"),
        ],
    }
    return [text.encode() for text in texts[target]]


def fuzz(target):
    check = globals()[f"fuzz_{target}"]

    def run(data):
        # A refusal is a right answer to bad input. Any other exception is a finding.
        with contextlib.suppress(SkillgitError):
            check(data)

    Path("seeds").mkdir()
    for number, seed in enumerate(seeds(target)):
        Path(f"seeds/{number}").write_bytes(seed)
    options = [f"-max_total_time={os.environ.get('FUZZ_SECONDS', 60)}", "-timeout=10", "-verbosity=0"]
    atheris.Setup([target, "seeds", "-print_final_stats=1", *options], run)
    atheris.Fuzz()


if sys.argv[1:2] == ["--here"]:
    fuzz(sys.argv[2])
for name in sys.argv[1:] or ("frontmatter", "edits", "transcripts", "answers", "scanner"):
    print(f"fuzzing {name}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"HOME": folder, "PYTHONPATH": str(TESTS.parent)}
        subprocess.run(
            [sys.executable, "-m", "tests.fuzz", "--here", name], cwd=folder, env=environment, check=True
        )
