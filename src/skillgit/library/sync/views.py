"""The remote as it is now, and as this machine saw it last."""

from __future__ import annotations

import contextlib
import hashlib
import json
import re
from dataclasses import dataclass, field
from itertools import islice

from skillgit.errors import SkillgitError, Stale
from skillgit.git.remote import HEADS, Listing, Remote
from skillgit.library import layout
from skillgit.library.disk import replace_file
from skillgit.library.store import Store

_FILE = "synced.json"
_PULL_HEAD = re.compile(r"refs/(?:pull|merge-requests)/(\d{1,9})/head")
_RECENT_PULLS = 100
_MANY_DECISIONS = 50


@dataclass
class Seen:
    """What the last sync left. Remote-tracking refs cannot serve: `git fetch --prune` erases their news."""

    remote: str
    trunk: str | None = None
    branches: dict[str, str] = field(default_factory=dict)
    sent: list[str] = field(default_factory=list)
    """The proposals that `pr` sent from this machine."""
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
        self.tracking = f"refs/remotes/{remote.name}/"
        # Read before the remote is, so that a branch pushed meanwhile does not seem to have been deleted.
        self._tracked = store.refs.under(self.tracking)
        self.listing = remote.listing()
        self.trunk_name = default_branch(self.listing, store.trunk) or store.trunk
        self.trunk = self.listing.refs.get(HEADS + self.trunk_name)
        self.branches = self._usable(layout.BRANCHES)
        self.decisions = self._usable(layout.DECISIONS)
        self.usage = self._usable(layout.USAGE)

        address = hashlib.sha256(ascii(remote.url).encode()).hexdigest()[:16]
        stored = _stored(store)
        same = self.trunk is not None and (stored is None or stored.remote == address)
        self.seen = stored if stored and same else Seen(address)
        self.earlier_trunks = [self.seen.trunk, self._tracked.get(self.trunk_name)] if same else []
        """Where the remote's trunk has been, as sync or plain git saw it."""
        if same and self.trunk_name in self._tracked:
            self.earlier_trunks += islice(store.refs.earlier_values(self.tracking + self.trunk_name), 5)
        tracked = {name[9:]: sha for name, sha in self._tracked.items() if name.startswith("proposal/")}
        earlier = (tracked | self.seen.branches) if same else {}
        self.earlier = {id: sha for id, sha in earlier.items() if sha in store.objects}
        """The proposals' branches as they last were on the remote."""
        self.agreed = {
            id for id, sha in self.decisions.items() if store.refs.get(layout.DECISIONS + id) == sha
        }
        """The proposals whose decisions are the same here."""
        # Asked for by what the refs here lack, since a killed fetch may leave a commit without its files.
        self.wanted = {self.trunk or "", *self.branches.values()} - {"", *self._tracked.values()}
        self.wanted.update(self.decisions[id] for id in self.decisions.keys() - self.agreed)
        self.wanted.update(
            sha for name, sha in self.usage.items() if store.refs.get(layout.USAGE + name) != sha
        )
        self._known: set[str] = set()
        if self.wanted and len(store.refs.names(layout.KEPT)) + len(self.agreed) >= _MANY_DECISIONS:
            counts = store.refs.under(layout.USAGE).values()
            self._known = {
                sha for sha in (store.head, *self._tracked.values(), *counts) if sha in store.objects
            }
        self.pull_heads: list[str] = []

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
            self._store.refs.move(self.tracking + branch, self._tracked.get(branch), tip, "sync")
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
