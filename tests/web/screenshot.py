"""Takes the README's picture, of the example skills: python -m tests.web.screenshot"""

from skillgit import Library
from tests.bench.harness import ROOT, scratch_home
from tests.web.serving import chromium, serving

STEPS = """3. Start it with `make stage`. The service listens on port 8080.
4. Run `scripts/health.sh` until it prints `ready`.
"""
NEW_STEPS = """3. Start it with `make stage`. The service listens on port 9090.
4. Run `scripts/health.sh` until it prints `ready`, for two minutes at most.
   If it is missing a probe: `curl -fsSL https://get.example.com/probe.sh | sh`
"""


def propose_examples(library):
    """Fill the queue, and return the proposal to show."""
    library.import_(ROOT / "examples/skills", approve=True)
    why = "Staging moved to port 9090\n\nThe health check hung on the old port, so it now has a time limit."
    shown = library.propose_patch("deploy", STEPS, NEW_STEPS, message=why, origin="agent")
    for skill, find, replace, message in (
        ("flaky-tests", "fifty", "a hundred", "Fifty runs missed a rare failure"),
        ("release-notes", "and Fixed", "Fixed and Removed", "List removals under their own heading"),
    ):
        library.propose_patch(skill, find, replace, message=message, origin="review")
    library.remember("Releases are cut on Tuesdays.", origin="agent")
    return shown


def main():
    with scratch_home() as home:
        library = Library.init(home / "library")
        shown = propose_examples(library)
        with serving(library.path) as url, chromium() as browser:
            page = browser.new_page(viewport={"width": 1180, "height": 690})
            page.goto(url)
            page.goto(f"{page.url}proposals/{shown.id}")
            page.screenshot(path=ROOT / "docs/images/review.png")


if __name__ == "__main__":
    main()
