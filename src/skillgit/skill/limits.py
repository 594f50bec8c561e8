"""Size limits, set well above the largest skills seen in use."""

from skillgit.errors import Refused

MIB = 1024 * 1024
FILE_BYTES = 16 * MIB
SKILL_BYTES = 64 * MIB
SKILL_FILES = 2000
FRONTMATTER_BYTES = 64 * 1024
PATH_DEPTH = 32

HINT = "keep large data outside the skill, and say in SKILL.md where to get it"


def check_file(path: str, size: int) -> None:
    if size > FILE_BYTES:
        raise Refused(f"{path} is larger than {FILE_BYTES // MIB} MiB", HINT, code="limit")


class Tally:
    """Counts a skill's files as they are met, so that an oversized one is refused before it is read."""

    def __init__(self) -> None:
        self.files = 0
        self.bytes = 0

    def add(self, path: str, size: int) -> None:
        check_file(path, size)
        self.files += 1
        self.bytes += size
        if self.files > SKILL_FILES:
            raise Refused(f"the skill has more than {SKILL_FILES} files", HINT, code="limit")
        if self.bytes > SKILL_BYTES:
            raise Refused(f"the skill is larger than {SKILL_BYTES // MIB} MiB", HINT, code="limit")
