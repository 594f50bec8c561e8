"""Our scanner beside Hermes' guard and Cisco's skill-scanner: the same inputs, whole processes, no network.

python -m tests.bench.scanner [accuracy] [hostile]

`accuracy` installs the two peers under .tools/, and takes a quarter of an hour.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from statistics import median

from tests.bench.harness import SKILLGIT, TOOLS, print_table, run, scratch_home, unpack_corpus
from tests.helpers import UNSAFE, skill_text, write_files
from tests.scan.samples import DATA, cases

OFFLINE = ["unshare", "--map-root-user", "--net"]


HERMES = """
from tools.skills_guard import scan_skill
def judge(folder):
    return {"safe": "pass", "caution": "review", "dangerous": "block"}[scan_skill(folder).verdict]
"""
CISCO = """
from skill_scanner.core.scanner import SkillScanner
scanner = SkillScanner()
def judge(folder):
    try:
        result = scanner.scan_skill(folder, lenient=True)
    except Exception:
        return "error"
    return "block" if not result.is_safe else "review" if result.max_severity.name == "MEDIUM" else "pass"
"""
EACH = """
import json, pathlib, sys
folders = sorted(path.parent for path in pathlib.Path(sys.argv[1]).glob("*/*/SKILL.md"))
print(json.dumps([{"path": str(folder), "verdict": judge(folder)} for folder in folders]))
"""
PEERS = {
    "Hermes guard 0.19.0": ("hermes", "hermes-agent==0.19.0", HERMES),
    "Cisco skill-scanner 2.3.2": ("cisco", "cisco-ai-skill-scanner==2.3.2", CISCO),
}


def installed(name, requirement):
    """The peer's own Python, of a version that both peers support."""
    folder = TOOLS / f"{name}-scanner"
    if not (folder / "ready").exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix", folder]
        subprocess.run([*create, "python=3.13", "pip"], check=True)
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", requirement], check=True)
        (folder / "ready").touch()
    return folder / "bin/python"


def ours(folder):
    return run([*OFFLINE, SKILLGIT, "scan", "--json", folder], codes=(0, 3))


def write_cases(folder):
    """Each case as a skill of its own, in a folder for its set."""
    for name in sorted(path.stem for path in DATA.glob("*.yaml")):
        for case in cases(name):
            text, head = case["text"], skill_text(case["id"], "", "Helps with a routine task.")
            if case["path"] == "SKILL.md" and not text.startswith("---\n"):
                text = head + text
            write_files(
                folder / name / case["id"],
                {"SKILL.md": head + "Follow the files here.\n", case["path"]: text},
            )
    return folder


def shares(output, groups=None):
    results = json.loads(output.splitlines()[-1])
    verdicts = Counter(
        each["verdict"] for each in results if not groups or each["path"].split("/")[-2] in groups
    )
    total = verdicts.total()
    return total, *(
        f"{verdicts[verdict] / total:.1%} ({verdicts[verdict]})" for verdict in ("block", "review", "pass")
    )


def accuracy():
    tools = {"skillgit": ours}
    for title, (name, requirement, script) in PEERS.items():
        command = [*OFFLINE, installed(name, requirement), "-c", script + EACH]
        tools[title] = lambda folder, command=command: run([*command, folder])
    header = "Skills", "Tool", "Count", "Block", "Review", "Pass"
    with scratch_home() as home:
        unsafe = write_cases(home / "unsafe")
        outputs = {title: tool(unsafe).output for title, tool in tools.items()}
        sets = sorted(path.name for path in unsafe.iterdir())
        rows = [(name, title, *shares(outputs[title], [name])) for name in sets for title in tools]
        print_table("Unsafe cases", header, rows)
        if not (corpus := unpack_corpus(home / "corpus")):
            return print("\nThe corpus is not beside the checkout, so real skills were not measured.")
        runs = in_turns(tools, corpus)
    print_table("Real skills", header, [("corpus", t, *shares(runs[t][0].output)) for t in tools])
    seconds = {title: [each.seconds for each in runs[title]] for title in tools}
    rows = [
        (
            title,
            len(times),
            *(f"{figure(times):.2f} s" for figure in (median, min, max)),
            f"{median(times) / median(seconds['skillgit']):.0f}",
        )
        for title, times in seconds.items()
    ]
    return print_table("Scanning the corpus", ("Tool", "Runs", "Median", "Least", "Most", "Times ours"), rows)


def in_turns(tools, corpus):
    """Ours runs for some seconds after every run of a peer, so that load hits all."""
    ours(corpus)  # Compiles the rules that the corpus needs. `scan` keeps no verdicts.
    runs = {title: [] for title in tools}
    for title in [*PEERS] * 3:
        runs[title].append(tools[title](corpus))
        runs["skillgit"] += [ours(corpus) for _ in range(30)]
    return runs


def hostile():
    """One line of 4 MiB and one of 16: linear time shows as a ratio of 4 or less."""
    fillers = {
        "words": b"some plain words ",
        "one letter": b"A",
        "random bytes": random.Random(0).randbytes(1 << 20).replace(b"\n", b" "),
        "unsafe commands": UNSAFE.strip().encode() + b"; ",
        "near misses": b"curl -s $url | jq . ; rm -rf ./build; ",
        "base64": b"IHRoZSBxdWljayBicm93biBmb3gg",
        "invisible characters": "a\u200b".encode(),
    }
    rows = []
    with scratch_home() as home:
        for title, filler in fillers.items():
            runs = []
            for size in (1 << 16, 4 << 20, 16 << 20):
                write_files(home, {"line.md": (filler * (size // len(filler) + 1))[:size]})
                runs.append(run([SKILLGIT, "scan", "--json", home / "line.md"], codes=(0, 3)))
            _, small, large = runs
            ratio = f"{large.seconds / small.seconds:.1f}"
            rows.append(
                (
                    title,
                    f"{small.seconds:.2f} s",
                    f"{large.seconds:.2f} s",
                    ratio,
                    f"{large.megabytes:.0f} MB",
                )
            )
    print_table("One huge line", ("Made of", "4 MiB", "16 MiB", "Ratio", "Memory"), rows)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("accuracy", "hostile"):
        {"accuracy": accuracy, "hostile": hostile}[part]()
