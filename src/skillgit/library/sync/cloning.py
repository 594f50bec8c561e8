"""Making a library of a remote one, or joining a library that exists to it."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from skillgit.errors import BadUsage, Conflict
from skillgit.git import program
from skillgit.git import setup as git_setup
from skillgit.git.remote import CHECKS, HEADS, Remote, failure, public
from skillgit.git.repository import Repository
from skillgit.library import direct, layout, locate, settings, setup
from skillgit.library.settings import Approval
from skillgit.library.store import Notify, Progress, Store, expected_failures
from skillgit.library.sync import syncing
from skillgit.library.sync.addresses import identity
from skillgit.library.sync.views import default_branch


def clone(
    url: str,
    path: str | os.PathLike[str] | None = None,
    targets: Sequence[str | Path] = (),
    notify: Notify | None = None,
    progress: Progress | None = None,
    approval: Approval | None = None,
) -> Path:
    """Returns the library's folder. Nothing is pushed. Safe to repeat and to interrupt."""
    named = path or os.environ.get("SKILLGIT_LIBRARY") or locate.default_root()
    root = Path(os.path.abspath(os.path.expanduser(named)))
    if not url or not url.isprintable() or url.startswith("-"):
        raise BadUsage(
            f"{public(url)!r} is not a repository's address", "give a URL or a folder, as to git clone"
        )
    url = os.path.abspath(url) if os.path.exists(url) else url
    for target in targets:
        direct.checked_target(root, str(target))
    with expected_failures():
        if locate.is_library(root):
            _join(Store(root), url, approval)
        elif not _is_clone_of(root, url):
            approval = _copy(url, root, approval)
        store = setup.init(root, targets, approval, notify, progress)
    with syncing.connected(store) as remote:
        report, _ = syncing.exchange(store, remote, "nothing")
    for item in report.attention:
        if item.kind != "blocked":  # `status` tells of those for as long as they last
            store.notify(str(item))
    return root


def _is_clone_of(root: Path, url: str) -> bool:
    return (root / ".git").is_dir() and _is_same(root, Remote(Repository(root / ".git"), "origin").url, url)


def _is_same(root: Path, one: str, other: str) -> bool:
    return identity(root, one) == identity(root, other)


def _join(store: Store, url: str, approval: Approval | None) -> None:
    if not store.remote:
        remote = Remote(store.repo, url)
        listing = remote.listing()
        if not approval and (name := default_branch(listing)):
            remote.fetch([tip := listing.refs[HEADS + name]])
            if not store.objects.entry(store.repo.tree(tip), layout.SETTINGS):
                raise _undecided()
        program.run(store.root, "remote", "add", "--", "origin", url)
    elif not _is_same(store.root, known := Remote(store.repo, store.remote).url, url):
        message = f"the library {store.root} already syncs with {public(known)}"
        raise Conflict(message, f"clone into another folder: skillgit clone {public(url)} DIR", code="exists")


def _copy(url: str, root: Path, approval: Approval | None) -> Approval | None:
    """Clone beside `root` and rename, so that a failure leaves no half of a library. Says who approves."""
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        hint = f"give another folder; or, if it is a clone, skillgit init {root}"
        raise Conflict(f"{root} exists, and is neither empty nor a library", hint, code="exists")
    draft = root.with_name(f".{root.name}.cloning")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        try:
            git_setup.clone(url, draft, "--origin=origin", "--no-local", *(f"--config={c}" for c in CHECKS))
        except program.GitFailed as error:
            raise failure(f"cannot clone {public(url)}", error.stderr) from None
        approval = _choose(draft, approval)
        if root.exists():  # a shell may be standing in it
            for item in sorted(draft.iterdir(), key=lambda item: item.name == ".git"):
                item.rename(root / item.name)
        else:
            draft.rename(root)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return approval


def _choose(folder: Path, approval: Approval | None) -> Approval | None:
    """Check the trunk out if git found none, and settle who approves where the repository does not say."""
    repo = Repository(folder / ".git")
    if not repo.refs.get("HEAD"):
        if name := default_branch(Remote(repo, "origin").listing()):
            program.run(folder, "switch", "--quiet", "--force", "--track", f"origin/{name}")
        elif repo.refs.names("refs/remotes/origin/"):
            raise BadUsage(
                "cannot tell which of the remote's branches is the trunk", "set its default branch"
            )
        else:
            return approval or "local"
    shared = repo.objects.content(repo.tree(repo.refs.get("HEAD")), layout.SETTINGS)
    if shared is None and not approval:
        raise _undecided()
    if shared is None:
        return approval
    chosen = settings.load(folder / ".git/skillgit", shared).approval
    if approval not in (None, chosen):
        raise BadUsage(f"that library has {chosen} approval", "clone it, then skillgit config approval VALUE")
    return None


def _undecided() -> BadUsage:
    hint = "add --approval local (you, on any of your machines) or --approval pull-request (a team's forge)"
    return BadUsage("that repository is not a library yet, so say who approves proposals", hint)
