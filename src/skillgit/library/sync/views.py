"""The remote as it is now, and as this machine saw it last."""

import contextlib
import json
import re
from dataclasses import dataclass, field
from itertools import islice

from skillgit.errors import SkillgitError, Stale
from skillgit.git.remote import HEADS, Listing, Remote
from skillgit.library import decisions, layout
from skillgit.library.disk import replace_file
from skillgit.library.store import Store
from skillgit.library.sync.addresses import identity

_FILE = "synced.json"
_PULL_HEAD = re.compile(r"refs/(?:pull|merge-requests)/(\d{1,9})/head")
_RECENT_PULLS = 100
_RECENT_TRUNKS = 5
_MANY_DECISIONS = 50


@dataclass
class Seen:
    """What the last sync left. Remote-tracking refs cannot serve: `git fetch --prune` erases their news."""

    remote: str
    """Its `identity`."""
    trunk: str | None = None
    branches: dict[str, str] = field(default_factory=dict)
    sent: list[str] = field(default_factory=list)
    """The proposals that `pr` sent from this machine."""
    missing: list[str] = field(default_factory=list)
    """The proposals that were at the remote's last address and are not at this one. It may be the same
    repository, from which another machine has withdrawn them."""
    lost: dict[str, str] = field(default_factory=dict)
    """The proposals that lost a conflict after their approval, each with the trunk's step that says so."""
    judged: str | None = None
    """The published commit that was last reported on."""
    blocked: list[str] = field(default_factory=list)

    def save(self, store: Store) -> None:
        if self != _stored(store):
            replace_file(store.state / _FILE, json.dumps(vars(self)).encode())


def _stored(store: Store) -> Seen | None:
    with contextlib.suppress(FileNotFoundError, ValueError, TypeError):
        return Seen(**json.loads((store.state / _FILE).read_bytes()))
    return None


def default_branch(listing: Listing, ours: str | None = None) -> str | None:
    """The remote's trunk. A bare repository's HEAD often names a branch that nobody pushed."""
    names = [name for name in listing.under(HEADS) if not name.startswith("proposal/")]
    likely = listing.default, ours, "main", "master", "trunk", names[0] if len(names) == 1 else None
    return next((name for name in likely if name in names), None)


class View:
    """One look at the remote. Making it uses the network, and needs no lock and moves no ref."""

    def __init__(self, store: Store, remote: Remote) -> None:
        self._store = store
        self.remote = remote
        self._tracking = f"refs/remotes/{remote.name}/"
        # Read before the remote is, so that a branch pushed meanwhile does not seem to have been deleted.
        self._tracked = store.refs.under(self._tracking)
        self.listing = remote.listing()
        self.trunk_name = default_branch(self.listing, store.trunk) or store.trunk
        self.trunk = self.listing.refs.get(HEADS + self.trunk_name)
        self.branches = self._usable(layout.BRANCHES)
        self.decisions = self._usable(layout.DECISIONS)
        self.usage = self._usable(layout.USAGE)

        self.seen, is_same = self._recall()
        if self.seen.judged and not decisions.is_commit(store, self.seen.judged):
            self.seen.judged = None
        self.earlier_trunks = self._earlier_trunks() if is_same else set()
        """Where the remote's trunk has been, as sync or plain git saw it."""
        earlier = self._tracked_proposals() | self.seen.branches if is_same else {}
        self.earlier = {
            id: sha for id, sha in earlier.items() if sha in store.objects and id not in self.seen.missing
        }
        """The proposals' branches as they last were on the remote."""
        self.agreed = {
            id for id, sha in self.decisions.items() if store.refs.get(layout.DECISIONS + id) == sha
        }
        """The proposals whose decisions are the same here."""
        self.wanted = self._wanted()
        """The commits to fetch."""
        self._known = self._known_tips()
        self.pull_heads: list[str] = []

    def _recall(self) -> tuple[Seen, bool]:
        """What the last sync left, and whether that was with this same repository."""
        store, stored = self._store, _stored(self._store)
        seen = Seen(identity(store.root, self.remote.url))
        if not self.trunk:
            return seen, False
        is_same = stored is None or stored.remote == seen.remote
        if stored and is_same:
            seen = stored
        elif stored:
            seen.missing = sorted({*stored.missing, *stored.branches, *self._tracked_proposals()})
            seen.sent = [id for id in stored.sent if id in self.branches]
        seen.missing = [
            id for id in seen.missing if id not in self.branches and store.refs.get(layout.BRANCHES + id)
        ]
        return seen, is_same

    def _tracked_proposals(self) -> dict[str, str]:
        named = ((name.partition("/"), sha) for name, sha in self._tracked.items())
        return {id: sha for (top, _, id), sha in named if top == "proposal"}

    def _earlier_trunks(self) -> set[str]:
        tips = [self.seen.trunk, tracked := self._tracked.get(self.trunk_name)]
        if tracked:
            tips += islice(self._store.refs.earlier_values(self._tracking + self.trunk_name), _RECENT_TRUNKS)
        return set(filter(None, tips))

    def _wanted(self) -> set[str]:
        """Judged by what the refs here lack, since a killed fetch may leave a commit without its files."""
        refs = self._store.refs
        return {
            *set(self.tips).difference(self._tracked.values()),
            *(self.decisions[id] for id in self.decisions.keys() - self.agreed),
            *(sha for name, sha in self.usage.items() if refs.get(layout.USAGE + name) != sha),
        }

    def _known_tips(self) -> set[str]:
        """What a fetch builds on. Worth naming only where old decisions would slow git's own search."""
        store = self._store
        if not self.wanted or len(store.refs.names(layout.KEPT)) + len(self.agreed) < _MANY_DECISIONS:
            return set()
        counts = store.refs.under(layout.USAGE).values()
        return {sha for sha in (store.head, *self._tracked.values(), *counts) if sha in store.objects}

    @property
    def tips(self) -> list[str]:
        """The commits of the remote's trunk and proposals."""
        return list(filter(None, [self.trunk, *self.branches.values()]))

    def fetch(self) -> None:
        """Bring the objects that the remote's refs need. It only runs git, so any thread may call it."""
        self.remote.fetch(self.wanted, self._known)
        if self.earlier.keys() - self.branches.keys():
            self._fetch_pull_heads()

    def _fetch_pull_heads(self) -> None:
        """A forge keeps a deleted branch's last tip, which has any commits that a reviewer added."""
        numbered = [
            (int(m[1]), sha) for ref, sha in self.listing.refs.items() if (m := _PULL_HEAD.fullmatch(ref))
        ]
        recent = [sha for _, sha in sorted(numbered, reverse=True)[:_RECENT_PULLS]]
        try:
            self.remote.fetch(recent)
        except SkillgitError as error:
            if "fsck" not in error.message:  # anyone can open a pull request, and must not stop our syncs
                raise
        else:
            self.pull_heads = recent

    def track(self, branch: str, tip: str | None) -> None:
        """Move a remote-tracking ref as git would, unless git itself has moved it since we looked."""
        with contextlib.suppress(Stale):
            self._store.refs.move(self._tracking + branch, self._tracked.get(branch), tip, "sync")
        if tip:
            self._tracked[branch] = tip
        else:
            self._tracked.pop(branch, None)

    def remember(self, id: str, tip: str | None) -> None:
        """Note where a proposal's branch is on the remote, once that has been acted on here."""
        self.track(f"proposal/{id}", tip)
        if tip:
            self.seen.branches[id] = tip
        else:
            self.seen.branches.pop(id, None)
            self.seen.sent = [other for other in self.seen.sent if other != id]

    def _usable(self, prefix: str) -> dict[str, str]:
        """The refs under a prefix, bar those whose names cannot be shown or cannot be a file's."""
        return {
            name: sha
            for name, sha in self.listing.under(prefix).items()
            if name.isprintable() and "\ufffd" not in name and len(name.encode()) <= 200
        }
