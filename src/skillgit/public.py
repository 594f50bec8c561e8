"""What `from skillgit import ...` offers."""

from skillgit.errors import BadUsage, Busy, Conflict, NotFound, Refused, SkillgitError, Stale
from skillgit.library.api import Library
from skillgit.library.catalog import Content, Skill
from skillgit.library.draft import Draft
from skillgit.library.gate import Blocked
from skillgit.library.history import Change
from skillgit.library.proposals import Proposal
from skillgit.scan.findings import Finding

__all__ = [
    "BadUsage",
    "Blocked",
    "Busy",
    "Change",
    "Conflict",
    "Content",
    "Draft",
    "Finding",
    "Library",
    "NotFound",
    "Proposal",
    "Refused",
    "Skill",
    "SkillgitError",
    "Stale",
]
