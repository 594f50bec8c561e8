"""After an agent's turn: what it may have written straight into the targets, around the gate."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgit.errors import Refused, SkillgitError
from skillgit.git.objects import as_entry
from skillgit.learning import duplicates, journal, servers
from skillgit.learning.chat import news, snapshot
from skillgit.learning.state import prune
from skillgit.library import folders, layout, memory, publishing
from skillgit.library.api import Library
from skillgit.library.draft import hold_files
from skillgit.library.store import Store
from skillgit.library.target import Copy, Target, targets
from skillgit.scan.version import rules_version
from skillgit.skill.paths import IGNORED_NAMES


def after_turn(library: Library) -> None:
    """Undo blocked drift, report blocked strangers, and prepare what the next turn will need."""
    store = library.store
    places = [(target, target.copies()) for target in targets(store)]
    edited = {
        c.name: None for target, copies in places for c in copies.values() if _is_blocked(store, target, c)
    }
    if edited:
        for notice in publishing.publish(store, everything=False, also=edited).notices:
            restored = "; the approved version is back" * (
                notice.kind == "rescued" and notice.skill in edited
            )
            news.post(store.state, notice.message + restored)
    _check_facts(store)
    ours = {target.path / name for target, copies in places for name in copies}
    for target, copies in places:
        for folder in _strangers(target, copies, ours):
            _check_stranger(store, folder)
    snapshot.current(store.state)
    duplicates.refresh(store)
    for aging in (journal, servers, news):
        prune(aging.folder(store.state))


def _is_blocked(store: Store, target: Target, copy: Copy) -> bool:
    """Whether a copy has drifted into something that the gate refuses. Other drift is left to `status`."""
    if target.is_intact(copy) or not (folder := target.path / copy.name).is_dir() or folder.is_symlink():
        return False
    try:
        edited = as_entry(hold_files(store.objects, folders.read_skill(folder)))
        tree = store.objects.edit(store.repo.tree(store.live), {layout.skill_path(copy.name): edited})
        return bool(store.gate(store.live).blocks(copy.name, tree))
    except Refused:
        return True
    except OSError:  # it is being written or swapped just now
        return False
    finally:
        store.objects.forget()


def _check_facts(store: Store) -> None:
    from skillgit.library.examine import scanner

    if text := memory.drifted(store):
        rules = store.objects.content(store.repo.tree(store.live), layout.RULES) or b""
        if any(found.level == "block" for found in scanner(rules).scan("facts.md", text.encode())):
            with store.writing():
                for notice in memory.publish(store, store.live, everything=True):
                    news.post(store.state, notice.message)


def _strangers(target: Target, copies: dict[str, Copy], ours: set[Path]) -> Iterator[Path]:
    """The folders that we did not publish, and links that have taken the place of those we did."""
    if target.path.is_dir():
        with os.scandir(target.path) as entries:
            found = [e for e in entries if e.is_dir() and (e.name not in copies or e.is_symlink())]
        for entry in found:
            may_hold_skills = entry.name not in IGNORED_NAMES and not entry.name.startswith(".skillgit-")
            if may_hold_skills and (real := Path(entry.path).resolve()) not in ours:
                yield real


def _check_stranger(store: Store, folder: Path) -> None:
    """Scan a folder if it has changed, and tell the user of each block once."""
    from skillgit.library import scanning

    cache, key = store.cache("strangers"), ascii(str(folder))
    last = cache.get(key) or {"stamp": "", "told": []}
    try:
        marks = [
            (entry.inode(), entry.stat(follow_symlinks=False).st_ctime_ns)
            for _, entry in folders.walk(folder)
        ]
        stamp = f"{rules_version()} {hash(tuple(marks))}"
        if stamp == last["stamp"]:
            return
        found = [finding for scanned in scanning.scan_paths([folder]) for finding in scanned.findings]
    except OSError, SkillgitError:
        return
    blocks = [finding for finding in found if finding.level == "block"]
    if new := [finding for finding in blocks if finding.fingerprint not in last["told"]]:
        first = f"{os.path.relpath(new[0].path, folder)}:{new[0].line}: {new[0].message} [{new[0].rule}]"
        text = (
            f"warning: the gate would block {folder}, which agents load but skillgit did not publish: {first}"
        )
        news.post(store.state, f"{text}. It was left as it is. To see it all: skillgit scan {folder}")
    cache.put(key, {"stamp": stamp, "told": [finding.fingerprint for finding in blocks]})
