"""What the benchmarks share: a clean home, libraries of any size, and timing beside a yardstick."""

import compileall
import contextlib
import os
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from tests.helpers import CORPUS, skill_text, write_files

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools"
SKILLGIT = str(Path(sys.executable).parent / "skillgit")
FLOOR = [sys.executable, "-c", "import click, pygit2"]
"""F: the time that any Python program on these two libraries needs to start."""


@contextlib.contextmanager
def scratch_home():
    """A temporary HOME and a scrubbed environment, with the source compiled as an install would leave it."""
    compileall.compile_dir(ROOT / "src", quiet=2)
    outside = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="skillgit-bench-") as folder:
        os.environ.clear()
        os.environ.update(
            HOME=folder, PATH=f"{Path(sys.executable).parent}:{outside['PATH']}", LANG="C.UTF-8"
        )
        Path(folder, ".gitconfig").write_text(
            "[user]\nname = Bench\nemail = bench@example.com\n[gc]\nauto = 0\n"
        )
        try:
            yield Path(folder)
        finally:
            os.environ.clear()
            os.environ.update(outside)


def unpack_corpus(folder):
    """The real skills, or None where they are not beside the checkout."""
    if not CORPUS.exists():
        return None
    with tarfile.open(CORPUS) as archive:
        archive.extractall(folder, filter="data")
    return Path(folder)


def write_skills(folder, count):
    """Seeded skills named skill-00000 and up: about 5 KB each, and every third with two more files."""
    rng = random.Random(count)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(5000)]

    def prose(lines):
        return "".join(" ".join(rng.choices(words, k=12)) + ".\n" for _ in range(lines))

    for number in range(count):
        name = f"skill-{number:05}"
        files = {"SKILL.md": skill_text(name, f"# {name}\n\nCounter 0.\n\n{prose(56)}", prose(1).strip())}
        if number % 3 == 0:
            files |= {"references/notes.md": prose(40), "scripts/check.py": f"print({number})\n"}
        write_files(Path(folder, name), files)
    return Path(folder)


def build_library(folder, count):
    """A library at folder/library with `count` skills from folder/source, published to folder/target."""
    run([SKILLGIT, "init", folder / "library", "--target", folder / "target"])
    run([SKILLGIT, "-C", folder / "library", "import", write_skills(folder / "source", count), "--approve"])
    return folder / "library"


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command, *, cwd=None, stdin=b"", env=None, codes=(0,)):
    """One whole process: its wall time, peak memory and output."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=cwd, env=env, stdin=given, stdout=out, stderr=err
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        assert process.returncode in codes, (command, err.read().decode(errors="replace"))
        return Run(seconds, usage.ru_maxrss / 1024, out.read().decode(errors="replace"))


_WEIGH = """import os, sys
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
print(os.wait4(child, 0)[2].ru_maxrss)"""


def peak_megabytes(command):
    """A child's peak includes its parent's size, so `run` may overstate it. This has a small parent."""
    return int(run([sys.executable, "-S", "-c", _WEIGH, *command]).output) / 1024


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*contenders, repeats=7):
    """Each contender returns its seconds. After a round to warm up they take turns, so load hits all."""
    rounds = [[contender() for contender in contenders] for _ in range(repeats + 1)][1:]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def print_table(title, header, rows):
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
