"""Every verb of the command line and the git hooks, beside F, and the Python API beside plain git.

python -m tests.bench.commands [100] [1000] [10000] [corpus] [history]
"""

import itertools
import json
import shutil
import statistics
import subprocess
import sys
import time

from skillgit import Library
from tests.bench.harness import (
    FLOOR,
    SKILLGIT,
    medians,
    peak_megabytes,
    print_table,
    run,
    scratch_home,
    timed,
    unpack_corpus,
    write_skills,
)
from tests.helpers import skill_text, write_files

SCENES = ("100", "1000", "10000", "corpus", "history")
READING = ("list", "show", "search", "log", "log SKILL", "status", "proposals", "inspect", "config", "doctor")
REPEATS = 7
HISTORY = 20_000
SKILL = "bench-subject"


def build(folder, scene):
    """The library, and the seconds and megabytes of its import. None if the corpus is missing."""
    count = 1000 if scene == "history" else scene
    source = (
        unpack_corpus(folder / "source") if scene == "corpus" else write_skills(folder / "source", int(count))
    )
    if not source:
        return None, None
    root = folder / "library"
    run([SKILLGIT, "init", root, "--target", folder / "target"])
    run([SKILLGIT, "scan", source], codes=(0, 3))  # compiles the rules, which is done once for a user
    start = time.perf_counter()
    megabytes = peak_megabytes([SKILLGIT, "-C", root, "import", source, "--approve"])
    imported = time.perf_counter() - start, megabytes
    library = Library(root)
    library.propose_create(
        SKILL, skill_text(SKILL, "Counter 0.\n" + "A step.\n" * 80 + "Other 0.\n"), approve=True
    )
    if scene == "history":
        lengthen(root, HISTORY)
    for skill in library.list(offset=20, limit=10):
        library.propose_write(skill.name, "references/waiting.md", "Waits for a decision.\n")
    run(["git", "-C", root, "status"])
    return library, imported


def lengthen(root, commits):
    """Add commits that each change a skill, as years of use would."""
    stream = []
    for number in range(commits):
        text = f"Note {number}.\n"
        stream += [
            f"commit refs/heads/main\ncommitter Bench <bench@example.com> {1_600_000_000 + number} +0000",
            "data 5\nNote\n" + ("from refs/heads/main^0\n" if number == 0 else ""),
            f"M 644 inline skills/skill-{number % 1000:05}/references/log.md\ndata {len(text)}\n{text}",
        ]
    data = "".join(part if part.endswith("\n") else part + "\n" for part in stream).encode()
    subprocess.run(["git", "-C", root, "fast-import", "--quiet"], input=data, check=True)
    run(["git", "-C", root, "reset", "--hard"])


def one_round(library, number):
    """Each verb once, as (name, run), leaving the library ready for another round."""

    def skillgit(*args, **options):
        return run([SKILLGIT, "-C", library.path, *args], **options)

    def patch(word, new):
        old = next(line for line in library.show(SKILL).content.splitlines() if line.startswith(word))
        result = skillgit("propose", "patch", SKILL, "--find", old, "--replace", f"{word} {new}.", "--json")
        return result, json.loads(result.output)["id"]

    (proposed, first), (_, second) = patch("Counter", f"{number}a"), patch("Other", f"{number}b")
    yield "propose patch", proposed
    yield "proposals", skillgit("proposals")
    yield "inspect", skillgit("inspect", first)
    yield "approve", skillgit("approve", first)
    yield "rebase", skillgit("rebase", second)
    yield "reject", skillgit("reject", second)
    yield "reopen", skillgit("reopen", second)
    yield "quarantine", skillgit("quarantine", second)
    yield "rollback", skillgit("rollback", SKILL)
    name = f"new-{number}"
    text = skill_text(name).encode()
    yield (
        "propose create --approve",
        skillgit("propose", "create", name, "--file", "-", "--approve", stdin=text),
    )
    yield "pin", skillgit("pin", name)
    yield "config KEY VALUE", skillgit("config", "max_skills", 200 + number)
    yield "publish", skillgit("publish")
    for command in ("list", "log", "status", "config", "doctor"):
        yield command, skillgit(command, codes=(0, 1))
    yield "show", skillgit("show", SKILL)
    yield "log SKILL", skillgit("log", SKILL)
    yield "search", skillgit("search", "deploy", "service")

    write_files(library.path, {f"skills/{SKILL}/notes.md": f"Round {number}.\n"})
    run(["git", "add", f"skills/{SKILL}"], cwd=library.path)
    hooks = library.store.state / "hooks"
    yield "pre-commit hook", run([hooks / "pre-commit"], cwd=library.path)
    run(["git", "-c", "core.hooksPath=/dev/null", "commit", "-m", "Notes"], cwd=library.path)
    moved = f"{'0' * 40} {library.store.head} refs/heads/main\n".encode()
    yield (
        "publishing hook",
        run([hooks / "reference-transaction", "committed"], cwd=library.path, stdin=moved),
    )


def time_commands(library):
    """By verb, the median time in units of F, measured right after it. Then F itself."""
    ratios, floors = {}, []
    for number in range(REPEATS + 1):
        for name, result in one_round(library, number):
            floors.append(run(FLOOR).seconds)
            if number:
                ratios.setdefault(name, []).append(result.seconds / floors[-1])
    return {name: statistics.median(found) for name, found in ratios.items()}, statistics.median(floors)


def time_cold(library):
    """By verb, the seconds of its first run with no caches, as after a clone. The scanner's rules stay."""
    waiting = library.proposals()[0].id
    commands = {
        "log": "log",
        "log SKILL": f"log {SKILL}",
        "list": "list",
        "search": "search deploy",
        "status": "status",
        "proposals --state applied": "proposals --state applied",
        "propose patch --approve": f"propose patch {SKILL} --find Counter --replace Count --approve",
        "rollback": f"rollback {SKILL}",
        "reject": f"reject {waiting}",
    }
    seconds = {}
    for name, words in commands.items():
        shutil.rmtree(library.store.state / "cache")
        seconds[name] = run([SKILLGIT, "-C", library.path, *words.split()]).seconds
    return seconds


def heaviest(library):
    """The peak memory of the commands that read the most, or that write."""
    commands = (
        "list --json",
        "status",
        "doctor",
        "publish",
        "proposals",
        "search deploy",
        "log",
        "config max_skills 9",
    )
    commands += f"propose remove {SKILL} --approve", f"rollback {SKILL}"
    return max(peak_megabytes([SKILLGIT, "-C", library.path, *words.split()]) for words in commands)


def against_plain_git(library, folder):
    """Seconds to propose and approve from Python, and for git's branch, commit and merge with no hooks."""
    plain = folder / "plain"
    run(["git", "clone", library.path, plain])
    numbers = itertools.count()

    def ours():
        proposal = library.propose_write(SKILL, "counter.md", f"{next(numbers)}\n")
        library.approve(proposal.id, proposal.commit)

    def git():
        run(["git", "switch", "-c", "proposal/x"], cwd=plain)
        write_files(plain, {f"skills/{SKILL}/notes.md": f"{next(numbers)}\n"})
        for args in (
            "commit -am Edit",
            "switch main",
            "merge --no-ff -m Merge proposal/x",
            "branch -d proposal/x",
        ):
            run(["git", *args.split()], cwd=plain)

    return medians(lambda: timed(ours), lambda: timed(git), repeats=21)


def main(scenes=SCENES):
    times, other, cold = {}, {}, {}
    with scratch_home() as home:
        for scene in scenes:
            library, imported = build(home / scene, scene)
            if library:
                times[scene], floor = time_commands(library)
                ours, plain = against_plain_git(library, home / scene)
                other[scene] = {
                    "F": f"{floor * 1000:.0f} ms",
                    "Peak memory of the heaviest other command": f"{heaviest(library):.0f} MB",
                    "`import --approve`": f"{imported[0]:.1f} s, {imported[1]:.0f} MB",
                    "Propose and approve from Python": f"{ours * 1000:.0f} ms",
                    "The same steps in plain git": f"{plain * 1000:.0f} ms ({plain / ours:.1f} times)",
                }
                cold[scene] = time_cold(library)
                shutil.rmtree(home / scene)
    names = sorted(next(iter(times.values())), key=lambda name: name not in READING)
    rows = [[f"`{name}`", *(f"{ratios[name]:.2f}" for ratios in times.values())] for name in names]
    print_table("Commands and hooks, in units of F", ["", *times], rows)
    rows = [[name, *(figures[name] for figures in other.values())] for name in next(iter(other.values()))]
    print_table("Memory, import and Python", ["", *other], rows)
    names = next(iter(cold.values()))
    rows = [[f"`{name}`", *(f"{seconds[name]:.2f}" for seconds in cold.values())] for name in names]
    print_table("The first run with no caches, in seconds", ["", *cold], rows)


if __name__ == "__main__":
    main(sys.argv[1:] or SCENES)
