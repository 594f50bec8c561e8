"""Sync beside plain git, against a local remote: python -m tests.bench.sync [SKILLS...]"""

import itertools
import sys

from skillgit import Library
from tests.bench.harness import FLOOR, SKILLGIT, build_library, medians, print_table, run, scratch_home, timed

REJECTIONS = 1000


def measure(folder, count):
    root, remote, plain, other = folder / "library", folder / "remote.git", folder / "plain", folder / "other"
    library = Library(build_library(folder, count))
    with library.writing():
        for number in range(REJECTIONS):
            name = f"skill-{number % count:05}"
            library.reject(library.propose_patch(name, "Counter 0.", f"Counter 0, not {number}.").id, "No")
    run(["git", "init", "--quiet", "--bare", "--initial-branch=main", remote])
    run(["git", "-C", root, "remote", "add", "origin", remote])
    first = run([SKILLGIT, "-C", root, "sync"]).seconds
    for clone in (plain, other):
        run(["git", "clone", "--quiet", "--no-local", remote, clone])
    cloning = run(
        [SKILLGIT, "clone", remote, folder / "second", "--target", folder / "second-target"]
    ).seconds
    numbers = itertools.count(1)

    def sync():
        return run([SKILLGIT, "-C", root, "sync"]).seconds

    def pull_and_push():
        return timed(lambda: [run(["git", "-C", plain, verb, "--quiet"]) for verb in ("pull", "push")])

    def commit(clone):
        run(["git", "-C", clone, "pull", "--quiet"])
        with open(clone / f"skills/skill-{next(numbers):05}/SKILL.md", "a") as file:
            file.write("One more line.\n")
        run(["git", "-C", clone, "commit", "--quiet", "--all", "-m", "Add a line"])

    def arriving(contender):
        contender()
        commit(other)
        run(["git", "-C", other, "push", "--quiet"])
        return contender()

    def ours_leaving():
        sync()
        library.propose_patch(f"skill-{next(numbers):05}", "Counter 0.", "Counter 1.", approve=True)
        return sync()

    def plain_leaving():
        commit(plain)
        return pull_and_push()

    cases = {
        "nothing to do": (sync, pull_and_push),
        "one change arrives": (lambda: arriving(sync), lambda: arriving(pull_and_push)),
        "one change leaves": (ours_leaving, plain_leaving),
    }
    for case, contenders in cases.items():
        ours, git, floor = medians(*contenders, lambda: run(FLOOR).seconds)
        times = (f"{seconds * 1000:.0f}" for seconds in (ours, git, floor))
        yield f"{count:,}", case, *times, f"{(ours - git) / floor:.1f}", f"{ours / (git + 3 * floor):.2f}"
    for case, seconds in (("first push (once)", first), ("clone (once)", cloning)):
        yield f"{count:,}", case, f"{seconds * 1000:.0f}", "", "", "", ""


def main():
    counts = [int(count) for count in sys.argv[1:]] or [1000, 10_000]
    header = [
        "skills",
        "case",
        "sync, ms",
        "git pull && git push, ms",
        "F, ms",
        "extra, in F",
        "sync / (git + 3 F)",
    ]
    with scratch_home() as home:
        rows = (row for count in counts for row in measure(home / str(count), count))
        print_table(f"Sync with {REJECTIONS:,} past rejections (the goal: at most 1.00)", header, rows)


if __name__ == "__main__":
    main()
