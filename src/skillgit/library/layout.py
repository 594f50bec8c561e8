"""Where a library keeps things: paths in its tree, and refs."""

FORMAT = 1

SETTINGS = "skillgit.yaml"
RULES = "rules.yaml"
SKILLS = "skills"
META = "meta"
MEMORY = "memory"
OF_SKILLS = SKILLS, META
PATTERNS = (f"/{SKILLS}/**", f"/{META}/**", f"/{MEMORY}/**", f"/{SETTINGS}", f"/{RULES}")
"""Every path of a library, as git's patterns."""

BRANCHES = "refs/heads/proposal/"
DECISIONS = "refs/skillgit/decisions/"
KEPT = "refs/skillgit/kept/"
REPLACED = "refs/skillgit/replaced/"
USAGE = "refs/skillgit/usage/"

# In the state folder.
MACHINE = "machine"
RESCUE = "rescue"


def skill_path(name: str) -> str:
    return f"{SKILLS}/{name}"


def meta_path(name: str) -> str:
    return f"{META}/{name}.yaml"


def skill_of(path: str) -> str | None:
    """The skill that a file belongs to or describes."""
    top, _, rest = path.partition("/")
    name, slash, _ = rest.partition("/")
    if name.startswith("."):
        return None
    if top == SKILLS and slash:
        return name
    if top == META and not slash and name.endswith(".yaml"):
        return name.removesuffix(".yaml")
    return None
