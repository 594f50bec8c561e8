"""Our commands beside those of Hermes and OpenClaw, on the same skills, with no network.

python -m tests.bench.peers
"""

import json
import shutil
import statistics
import subprocess
import time

from tests.bench.harness import ROOT, medians, print_table, scratch_home, timed, write_skills
from tests.helpers import skill_text
from tests.hosts.machine import Machine


def furnished(folder, count):
    """A machine on which all three tools have the same skills."""
    machine = Machine(folder)
    source = write_skills(machine.home / ".hermes/skills", count)
    machine.run("skillgit", "import", str(source), "--approve")
    machine.write(".openclaw/openclaw.json", {"update": {"checkOnStart": False}})
    return machine


def listing(machine):
    commands = ["skillgit", "list"], ["hermes", "skills", "list"]
    return medians(*(lambda words=words: timed(lambda: machine.run(*words)) for words in commands), repeats=5)


def lifecycle(machine):
    """By step, our median seconds and OpenClaw's."""
    seconds = {step: ([], []) for step in ("propose", "list", "inspect", "apply")}

    def run(step, side, *words):
        start = time.perf_counter()
        output = machine.run(*words, "--json")
        seconds[step][side].append(time.perf_counter() - start)
        return output

    workshop = "openclaw", "skills", "workshop"
    for number in range(4):
        name, file = f"new-{number}", str(machine.home / "PROPOSAL.md")
        machine.write("PROPOSAL.md", skill_text(name))
        ours = json.loads(run("propose", 0, "skillgit", "propose", "create", name, "--file", file))["id"]
        options = "--name", name, "--description", "Deploy the web service.", "--proposal", file
        output = run("propose", 1, *workshop, "propose-create", *options)
        theirs = json.JSONDecoder().raw_decode(output[output.index("{") :])[0]["record"]["id"]
        run("list", 0, "skillgit", "proposals")
        run("list", 1, *workshop, "list")
        for step, verb in (("inspect", "inspect"), ("apply", "approve")):
            run(step, 0, "skillgit", verb, ours)
            run(step, 1, *workshop, step, theirs)
    return {step: [statistics.median(side[1:]) for side in sides] for step, sides in seconds.items()}


def row(what, count, ours, theirs):
    return what, f"{count:,}", f"{ours * 1000:.0f} ms", f"{theirs * 1000:,.0f} ms", f"{theirs / ours:.1f}"


def main():
    subprocess.run([ROOT / "tests/hosts/install.sh"], check=True)
    rows = []
    with scratch_home() as home:
        for count in (1000, 10000):
            machine = furnished(home / str(count), count)
            try:
                rows.append(row("`list`, against `hermes skills list`", count, *listing(machine)))
                for step, pair in lifecycle(machine).items() if count == 1000 else ():
                    rows.append(row(f"{step}, against `openclaw skills workshop`", count, *pair))
            finally:
                machine.close()
                shutil.rmtree(machine.root)
    print_table("Beside other tools", ["", "Skills", "skillgit", "The other", "Times faster"], rows)


if __name__ == "__main__":
    main()
