"""Reviews and audits on large inputs: python -m tests.bench.learning"""

import json
import random
import subprocess
import sys
import time

from skillgit import Library
from skillgit.learning import duplicates, servers, usage, worker
from skillgit.learning.events import Event
from skillgit.learning.review.queue import MOST_RUNS
from skillgit.learning.upkeep import audit
from tests.bench.harness import (
    FLOOR,
    SKILLGIT,
    build_library,
    medians,
    print_table,
    run,
    scratch_home,
    timed,
)
from tests.helpers import skill_text
from tests.learning.reviewing import append, claude_turn

COPIES = 50
PARSE = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"
SHAPES = {"one turn, 4 KB results": (None, 4), "20 calls a turn, 4 KB results": (20, 4)}
SHAPES |= {"800 calls a turn, 4 KB results": (800, 4), "one turn, 2 MB results": (None, 2000)}


def write_transcript(path, megabytes, calls_a_turn, kilobytes):
    rng = random.Random(megabytes)
    lines = [f"módulo_{rng.getrandbits(40):x}.py:{n}: return compute(value, {n}) ✓\n" for n in range(2000)]
    total = megabytes * 1000 // kilobytes
    calls_a_turn = calls_a_turn or total

    class Calls:
        """Made as they are written, since a child's peak memory starts at its parent's."""

        def __len__(self):
            return calls_a_turn

        def __iter__(self):
            for n in range(calls_a_turn):
                yield f"make part-{n}", "".join(rng.choices(lines, k=kilobytes * 14)), n % 40 == 0

    for _ in range(total // calls_a_turn + bool(total % calls_a_turn)):
        append(path, claude_turn(calls=Calls()))
    return path


def transcripts(home):
    run([SKILLGIT, "config", "review.command", "--", "sh", "-c", f"wc -m > {home}/sent; echo '{{}}'"])
    run([SKILLGIT, "config", "review.quiet_seconds", "0"])
    run([SKILLGIT, "learn", "--note", "warm the caches"])
    rows = []
    for shape, sizes in SHAPES.items():
        file = write_transcript(home / "transcript.jsonl", 100, *sizes)
        floor, learned = run([sys.executable, "-c", PARSE, file]), run([SKILLGIT, "learn", file])
        size, sent = file.stat().st_size / 1e6, int((home / "sent").read_text())
        (home / "sent").unlink()
        reviewed = review_in_the_background(home, shape, file)
        assert (home / "sent").exists()
        costs = (
            f"{one.seconds:.1f} s ({one.seconds / floor.seconds:.1f}), {one.megabytes:.0f} MB"
            for one in (learned, reviewed)
        )
        rows.append((shape, f"{size:.0f}", *costs, f"{sent:,}"))
        file.unlink()
    header = ["Transcript", "MB", "`learn`", "Background review", "Characters sent"]
    print_table("A large transcript: time (as a multiple of parsing its JSON) and peak memory", header, rows)


def review_in_the_background(home, conversation, file):
    """As many turns as can wait at once, so that the worker holds the most that it ever does."""
    state = home / ".skillgit/.git/skillgit"
    worker.spawn = lambda arguments: None
    servers.pulse(state, "claude", time.time())
    for kind in ["prompt", "stop"] * MOST_RUNS:
        worker.note(state, Event(kind, "claude", conversation, str(file), outcome="completed"))
    return run([SKILLGIT, "upkeep"])


def audits(home):
    rows = []
    for count in (1000, 10000):
        path = build_library(home / str(count), count)
        Library(path).propose(plant_copies, approve=True)
        command = [SKILLGIT, "-C", path, "audit", "--json"]
        first, again = run(command), run(command)
        found = f"{len(json.loads(again.output)['duplicates'])} of {COPIES}"
        library = Library(path)
        for day in range(365):
            usage.count(
                library.store,
                {"skill-00001": library.skill("skill-00001").tree},
                9,
                1,
                time.time() - day * 86400,
            )
        [versions] = medians(lambda: timed(lambda: usage.versions(Library(path), "skill-00001")))  # noqa: B023
        times = (
            f"{first.seconds:.1f}",
            f"{again.seconds:.1f}",
            f"{max(first.megabytes, again.megabytes):.0f}",
        )
        rows.append(
            (
                f"{count:,}",
                *times,
                found,
                comparisons(library),
                f"{count * (count - 1) // 2:,}",
                f"{versions * 1000:.0f}",
            )
        )
    header = [
        "Skills",
        "First run, s",
        "Later runs, s",
        "Peak MB",
        "Copies found",
        "Pairs compared",
        "All pairs",
        "One skill's usage, ms",
    ]
    print_table("`audit`", header, rows)


def plant_copies(draft):
    """Skills that repeat another under an unrelated name, with every tenth line dropped."""
    for number in range(COPIES):
        lines = draft.show(f"skill-{number * 7:05}").content.split("---\n")[2].splitlines(keepends=True)
        del lines[9::10]
        draft.create(f"copy-{number}", skill_text(f"copy-{number}", "".join(lines)))


def comparisons(library):
    real, calls = duplicates.Text.match, []
    duplicates.Text.match = lambda one, other: calls.append(1) or real(one, other)
    try:
        audit.report(library)
    finally:
        duplicates.Text.match = real
    return f"{len(calls):,}"


def commands():
    names = ("reviews", "upkeep")
    floor, *times = medians(
        *(lambda c=c: run(c).seconds for c in (FLOOR, *([SKILLGIT, name] for name in names))), repeats=15
    )
    rows = [
        (f"`{name}`", f"{t * 1000:.0f}", f"{t / floor:.2f}") for name, t in zip(names, times, strict=True)
    ]
    print_table("With nothing due", ["Command", "ms", "Times F"], rows)


def main():
    with scratch_home() as home:
        subprocess.run([SKILLGIT, "init", home / ".skillgit"], check=True, capture_output=True)
        wanted = sys.argv[1:] or ["transcripts", "commands", "audits"]
        if "transcripts" in wanted:
            transcripts(home)
        if "commands" in wanted:
            commands()
        if "audits" in wanted:
            audits(home)


if __name__ == "__main__":
    main()
