"""Making a folder a library: a new one, or a repository that exists, with its history kept."""

import os
from collections.abc import Sequence
from pathlib import Path

from skillgit.errors import BadUsage, Refused
from skillgit.git import setup as git_setup
from skillgit.git.objects import EMPTY_TREE, Entry
from skillgit.git.repository import Repository
from skillgit.library import direct, layout, locate, messages, publishing, settings, trunk
from skillgit.library.disk import replace_file
from skillgit.library.settings import Approval
from skillgit.library.store import Notify, Progress, Store, expected_failures
from skillgit.skill import paths, yamltext

_START = "Placeholder for a new library\n"


def init(
    root: Path,
    targets: Sequence[str | Path] = (),
    approval: Approval | None = None,
    notify: Notify | None = None,
    progress: Progress | None = None,
) -> Store:
    """Set a library up, or mend one that is set up already. Safe to repeat and to interrupt."""
    from filelock import FileLock

    state = locate.state_dir(root)
    chosen = direct.checked(root, "targets", list(targets)) if targets else None
    for folder in () if targets else settings.load(state).targets:
        direct.checked_target(root, folder)
    if approval:
        direct.checked(root, "approval", approval)
    if (root / ".git").is_file():
        hint = "run it in the main work tree, or in a clone"
        raise Refused(f"{root} is a linked work tree or a submodule, which cannot be a library", hint)
    if git_setup.is_bare(root):
        raise Refused(f"{root} is a bare repository, which cannot be a library", f"skillgit clone {root}")
    with expected_failures():
        (root / ".git").mkdir(parents=True, exist_ok=True)
        # Several agents may each make their first write to the default library at once.
        with FileLock(root / ".git/skillgit-init.lock"):
            if not (root / ".git/objects").exists():
                git_setup.create(root, "main")
            _set_up(root, chosen, approval)
            store = Store(root, notify, progress)
            with store.writing():
                _write_settings(store, approval)
                publishing.catch_up(store)
    return store


def _set_up(root: Path, targets: object, approval: Approval | None) -> None:
    repo, state = Repository(root / ".git"), locate.state_dir(root)
    name = _trunk(repo, state)
    ref, remote = f"refs/heads/{name}", repo.remote_of(name)
    tip = repo.refs.get(ref) or (repo.refs.get(f"refs/remotes/{remote}/{name}") if remote else None)
    shared = repo.objects.content(repo.tree(tip), layout.SETTINGS)
    if remote and shared is None and not approval:
        raise BadUsage(
            "this repository has a remote, so say who approves proposals",
            "add --approval local (you, on any of your machines) or --approval pull-request (a team's forge)",
        )
    settings.load(state, shared or b"")
    state.mkdir(exist_ok=True)
    git_setup.make_verbatim(root, layout.PATTERNS)
    local_files = sorted(paths.IGNORED_NAMES - {".git"})
    git_setup.add_lines(repo.git_dir / "info/exclude", [f"/{layout.SKILLS}/**/{n}" for n in local_files])
    if git_setup.may_split_index(repo):
        git_setup.join_index(repo)
    if targets is not None:
        direct.write_local(state, "targets", targets)
    if not repo.refs.get(ref):
        repo.refs.move(ref, None, tip or repo.write_commit(EMPTY_TREE, [], _START), "init")
    replace_file(state / "trunk", os.fsencode(name) + b"\n")


def _trunk(repo: Repository, state: Path) -> str:
    """The trunk on record, else the remote's default branch, else the branch that is checked out."""
    recorded = os.fsdecode((state / "trunk").read_bytes()).strip() if (state / "trunk").exists() else ""
    current = (repo.refs.points_at("HEAD") or "").removeprefix("refs/heads/")
    tracked = f"refs/remotes/{repo.remote_of(current or 'main')}/"
    if recorded and repo.refs.get(f"refs/heads/{recorded}"):
        return recorded
    if default := repo.refs.points_at(f"{tracked}HEAD"):
        return default.removeprefix(tracked)
    usual = [name for name in ("main", "master", "trunk") if repo.refs.get(f"refs/heads/{name}")]
    if current in usual or (not usual and current and not current.startswith("proposal/")):
        return current
    if usual:
        return usual[0]
    raise BadUsage("cannot tell which branch is the trunk", "check it out, and run skillgit init again")


def _write_settings(store: Store, approval: Approval | None) -> None:
    head = store.head
    before = store.repo.tree(head)
    if store.objects.entry(before, layout.SETTINGS):
        if approval and approval != store.settings.approval:
            direct.configure(store, "approval", approval)
        return
    values = {"format": layout.FORMAT} | ({"approval": approval} if approval else {})
    tree = store.objects.edit(
        before, {layout.SETTINGS: Entry(store.objects.hold(yamltext.dump(values).encode()))}
    )
    store.gate().check(before, tree).enforce()
    # The empty commit that gave a new library its trunk is replaced: history starts with the settings.
    parents = [] if store.repo.commit(head).message == _START else [head]
    title = "Manage these skills with skillgit" if parents else "Start a skill library"
    trunk.advance(
        store, head, store.repo.write_commit(tree, parents, messages.compose(title, origin="person")), "init"
    )
