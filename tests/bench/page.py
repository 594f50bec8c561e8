"""How long `skillgit ui` takes to serve each page of a large library: python -m tests.bench.page"""

import contextlib
import itertools
import random
import shutil
import time

from skillgit import Library
from tests.bench.harness import FLOOR, SKILLGIT, build_library, medians, print_table, run, scratch_home, timed
from tests.helpers import skill_text
from tests.web.serving import Client, chromium, serving

SKILLS, PROPOSALS, LONG = 10_000, 200, 5_000


def fill(library):
    """Add 200 waiting proposals, and 200 applied and 50 rejected ones between them. Returns the long one."""
    names = (f"skill-{number:05}" for number in itertools.count(1))

    def patch(name, old=0, **options):
        return library.propose_patch(name, f"Counter {old}.", f"Counter {old + 1}.", **options)

    for number in range(PROPOSALS - 1):
        patch(next(names))
        if number < 50:
            patch("skill-00000", number, approve=True)
            library.reject(patch(next(names)).id, "Not needed")
        else:
            patch(next(names), approve=True)
    words = library.show("skill-00000").content.split()[20:]
    rng = random.Random(1)
    lines = [" ".join(rng.choices(words, k=12)) for _ in range(LONG // 2)]
    library.propose_create(
        "long", skill_text("long", "".join(f"Now {line}\n" for line in lines)), approve=True
    )
    return library.propose_edit("long", skill_text("long", "".join(f"Then {line}\n" for line in lines)))


def addresses(library, long):
    return {
        "queue": "/",
        "queue, applied": "/?state=applied",
        "queue, rejected": "/?state=rejected",
        "a proposal": f"/proposals/{library.proposals()[100].id}",
        f"a {LONG:,}-line diff, every line word-marked": f"/proposals/{long.id}",
        f"the import of {SKILLS:,} skills": f"/proposals/{library.log('skill-09999')[0].proposal}",
        "editor": "/edit?skill=skill-00000&at=main",
        "skills": "/skills",
        "skills, last page": f"/skills?start={SKILLS - 50}",
        "search": f"/skills?q={library.skill('skill-05000').description.split()[0]}",
        "a skill": "/skills/skill-00000",
        "a history of 51 versions": "/skills/skill-00000/history",
        "learning": "/learning",
        "memory": "/learning/memory",
        "audit": "/learning/audit",
    }


def measure(library, long):
    pages = addresses(library, long)
    library.search("warm")  # an index is built once in a library's life
    with serving(library.path) as url, contextlib.closing(Client(url)) as client:
        time.sleep(2)  # a browser's start, during which the server warms up

        def get(address):
            assert client.get(address).status == 200, address

        first = [timed(lambda address=address: get(address)) for address in pages.values()]
        audit = time.perf_counter()
        while "refresh" in client.get("/learning/audit?waiting=1").headers:
            time.sleep(0.1)
        audit = time.perf_counter() - audit + first[-1]
        floor, *times = medians(
            lambda: run(FLOOR).seconds,
            *(lambda address=address: timed(lambda: get(address)) for address in pages.values()),
        )
        rows = [
            (name, f"{cold * 1000:.0f}", f"{seconds * 1000:.1f}", f"{seconds / floor:.2f}")
            for name, cold, seconds in zip(pages, first, times, strict=True)
        ]
        page = client.get(f"/proposals/{library.proposals()[0].id}")
        approvals = []
        for _ in range(9):
            start = time.perf_counter()
            page = client.post(page.form("/approve"))
            approvals.append(time.perf_counter() - start)
            assert "Approved and published" in page.text
        median = sorted(approvals)[4]
        row = f"{approvals[0] * 1000:.0f}", f"{median * 1000:.1f}", f"{median / floor:.2f}"
        rows.append(("approve, publish and serve the next proposal", *row))
        title = (
            f"The page, with {SKILLS:,} skills and {PROPOSALS} waiting proposals (F = {floor * 1000:.0f} ms)"
        )
        print_table(title, ["Page", "First visit, ms", "Median, ms", "Median / F"], rows)
        print_table(
            "Starting, and drawing",
            ["Step", "ms"],
            [*drawing(library, url, long), ("the audit, behind its progress bar", f"{audit * 1000:.0f}")],
        )


def drawing(library, url, long):
    def start():
        with serving(library.path) as address, contextlib.closing(Client(address)) as client:
            client.get("/")
            return time.perf_counter()

    def cold_start():
        began = time.perf_counter()
        return start() - began

    yield "`skillgit ui`, until the queue is served", f"{medians(cold_start, repeats=3)[0] * 1000:.0f}"
    [inspect] = medians(lambda: run([SKILLGIT, "-C", library.path, "inspect", long.id]).seconds, repeats=3)
    yield f"`skillgit inspect` of the {LONG:,}-line diff", f"{inspect * 1000:.0f}"
    if not shutil.which("chromium"):
        return
    with chromium() as browser:
        page = browser.new_page()
        page.goto(url)
        address = f"{page.url}proposals/{long.id}"

        def draw():
            page.goto(address)
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

        [drawn] = medians(lambda: timed(draw), repeats=5)
    yield "Chromium loads and draws a page of that diff", f"{drawn * 1000:.0f}"


def main():
    with scratch_home() as home:
        library = Library(build_library(home, SKILLS))
        measure(library, fill(library))


if __name__ == "__main__":
    main()
