"""What `from skillgit import ...` offers. Its `Library` adds the verbs of the layers above the library."""

import builtins
import os
from pathlib import Path
from typing import TYPE_CHECKING

from skillgit import hosts
from skillgit.errors import BadUsage, Busy, Conflict, NotFound, Refused, SkillgitError, Stale
from skillgit.learning.library import ChatAwareLibrary
from skillgit.library import api
from skillgit.library.catalog import Content, Skill
from skillgit.library.draft import Draft
from skillgit.library.gate import Blocked
from skillgit.library.history import Change
from skillgit.library.proposals import Proposal
from skillgit.scan.findings import Finding

if TYPE_CHECKING:
    from skillgit.hosts.connection import Connected, Report
    from skillgit.learning.review.log import Review
    from skillgit.learning.upkeep.audit import Audit
    from skillgit.learning.upkeep.evaluating import Evaluation
    from skillgit.library.scanning import Scanned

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


class Library(ChatAwareLibrary):
    __doc__ = api.Library.__doc__

    @staticmethod
    def scan(*paths: api.Folder) -> builtins.list[Scanned]:
        """Ask the gate about files, skills or folders of skills. Needs no library."""
        from skillgit.library import scanning

        return scanning.scan_paths([Path(path).expanduser() for path in paths])

    def connect(self, *names: str) -> Connected:
        """Connect the named hosts, or all that are installed."""
        from skillgit.hosts import connection

        return connection.connect_all(self, names)

    @staticmethod
    def disconnect(host: str) -> Report:
        from skillgit.hosts import connection

        return connection.disconnect(host)

    def learn(self, *sources: api.Folder, focus: str = "", host: str | None = None) -> Review:
        """Have the reviewer propose from transcripts or notes; with none, from the latest conversation."""
        from skillgit.learning.review import learning

        conversations, notes = learning.sources(self, hosts.get, [os.fspath(source) for source in sources])
        conversations = conversations if sources else [learning.latest(hosts.get, host)]
        return learning.learn(self, hosts.get, conversations, notes, focus, host)

    def reviews(self, limit: int | None = 50, *, skipped: bool = False) -> builtins.list[Review]:
        from skillgit.learning.review import log

        return log.recent(self, limit, skipped)

    def audit(self) -> Audit:
        """The audit's report. No model is called."""
        from skillgit.learning.upkeep import audit

        return audit.report(self)

    def evaluate(self, id: str) -> Evaluation:
        from skillgit.learning.upkeep import evaluating

        return evaluating.evaluate(self, id)
