"""Checks of a library's set-up, each with its mend."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass

from skillgit.errors import SkillgitError
from skillgit.git import setup
from skillgit.library import githooks, layout, settings, status
from skillgit.library.store import Store
from skillgit.library.target import targets


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    message: str
    hint: str = ""


def checks(store: Store) -> Iterator[Check]:
    mend = f"skillgit init {store.root}"
    yield _check("git", bool(shutil.which("git")), "git is on PATH", "git is not on PATH", "install git")
    try:
        store.require_readable()
        if store.objects.entry(store.tree, layout.RULES):
            store.gate().load_rules()
    except SkillgitError as error:
        yield Check("settings", False, error.message, error.hint)
        return
    text = (store.objects.content(store.tree, layout.SETTINGS) or b"").decode("utf-8-sig")
    shared = re.findall(r"^([\w.]+) *:", text.lower(), re.MULTILINE)
    stray = ", ".join(key for key in shared if key not in ("format", *settings.SHARED))
    fault = f"{layout.SETTINGS} sets {stray}, which is ignored there"
    yield _check(
        "settings", not stray, "the settings and rules are valid", fault, "use skillgit config instead"
    )
    fault = "the git hooks are missing or out of date"
    yield _check("hooks", githooks.is_installed(store), "the git hooks are installed", fault, mend)
    guarded = setup.is_verbatim(store.root, layout.PATTERNS)
    fault = "a .gitattributes file could alter a skill's bytes"
    yield _check("attributes", guarded, "git alters no bytes", fault, mend)
    joined = not setup.may_split_index(store.repo)
    yield _check("index", joined, "git's index can be read", "git's index is split", mend)
    for target in targets(store):
        nearest = next(path for path in (target.path, *target.path.parents) if path.exists())
        writable = nearest.is_dir() and os.access(nearest, os.W_OK)
        fault, hint = f"{target.path} cannot be written to", "mend it, or skillgit config targets DIR"
        yield _check("target", writable, f"{target.path} can be written to", fault, hint)
    notices = status.differences(store)
    fault = (
        f"{len(notices)} published skills differ from the trunk" if len(notices) != 1 else notices[0].message
    )
    yield _check("published", not notices, "the published skills match the trunk", fault, "skillgit status")


def _check(name: str, ok: bool, fine: str, fault: str, hint: str) -> Check:
    return Check(name, True, fine) if ok else Check(name, False, fault, hint)
