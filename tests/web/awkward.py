"""A library in which every text that a user can supply holds markup and terminal escapes."""

from dataclasses import dataclass

from skillgit.learning.review import log
from tests.helpers import git, skill_text, write_files

MARKUP = "<img src=x onerror=alert(1)>'&amp;{{7}}[bold]"
ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b1m\u202e\x08"
BOTH = f'"{MARKUP}{ESCAPES}'
RAW = ("\x1b[2J", "\x1b]", "\x07", "\x9b", "\u202e", "\x08")
"""None of these may reach a screen."""

# YAML's own escapes, so that the file is plain and the parsed description is not.
DESCRIPTION = f'"\\"{MARKUP}\\e[2J\\e]0;title\\a\\x9b1m\\u202e\\b"'
BODY = f"# {MARKUP}\n\n<script>alert(2)</script>\n\n![](https://images.example/a.png) {BOTH}\n"


@dataclass
class Awkward:
    published: str
    """A skill with markup in its name, approved as any other."""
    blocked: str
    """A skill with escapes in its name too, which plain git put on the trunk."""
    pending: str
    rejected: str


def fill(library):
    def commit(branch, files):
        git(library.path, "switch", "-C", branch)
        write_files(library.path, files)
        git(library.path, "add", ".")
        git(
            library.path,
            "commit",
            "--no-verify",
            "-m",
            f"{BOTH}\n\n{BOTH}",
            f"--author=A{ESCAPES}B <a@x.example>",
        )
        git(library.path, "switch", "main")

    def skill(name):
        return {
            f"skills/{name}/SKILL.md": skill_text("a", BODY, DESCRIPTION),
            f"skills/{name}/{name}.md": BODY,
        }

    library.propose_patch("deploy", "8080", MARKUP, message=MARKUP + "\x1b[2J", approve=True)
    commit("main", skill(MARKUP) | skill(BOTH) | {"memory/fact.md": BOTH})
    pending, rejected = "<b>'\u202e\x9b&amp;", "<i>'\u202e\x9b&amp;"
    commit(f"proposal/{pending}", skill(f"new {BOTH}") | {"skills/deploy/SKILL.md": skill_text(body=BODY)})
    commit(f"proposal/{rejected}", skill(f"other {BOTH}"))
    library.reject(rejected, BOTH)
    log.add(library.store.state, log.Review("failed", [pending], BOTH, host=BOTH, model=BOTH, hint=BOTH))
    return Awkward(MARKUP, BOTH, pending, rejected)
