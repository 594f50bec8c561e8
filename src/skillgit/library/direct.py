"""A person's own small changes: committed straight to the trunk, or proposed where a forge approves."""

import contextlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from skillgit.errors import BadUsage
from skillgit.library import catalog, history, layout, messages, proposing, settings, trunk
from skillgit.library.changes import changed_skills
from skillgit.library.disk import replace_file
from skillgit.library.draft import Draft
from skillgit.library.history import Change
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store
from skillgit.skill import yamltext

Outcome = Change | Proposal | None
"""The trunk's new step; the proposal that waits for a pull request; or None if no commit was needed."""


def commit(store: Store, head: str, draft: Draft, message: str) -> Outcome:
    """Gate and apply a draft of `head`, the trunk's tip. Call it while writing."""
    before = store.repo.tree(head)
    if draft.tree == before:
        return None
    if store.settings.approval == "pull-request":
        return proposing.submit(store, draft, head, {"message": message})
    proposing.judge(store.gate(head), draft, before, message, {}).enforce()
    skills = changed_skills(store.objects, before, draft.tree)
    text = messages.compose(message, skill=skills, origin="person")
    new = store.repo.write_commit(draft.tree, [head], text)
    trunk.advance(store, head, new, messages.subject(message))
    return history.describe(store, store.repo.commit(new), skills)


@trunk.retrying
def set_meta(store: Store, name: str, message: str, **values: Any) -> Outcome:
    with store.writing():
        head = store.head
        draft = Draft(store, store.repo.tree(head))
        catalog.require(store, draft.tree, name)
        draft.set_meta(name, **values)
        return commit(store, head, draft, message)


@trunk.retrying
def configure(store: Store, key: str, value: object) -> Outcome:
    """Set a key, or restore its default for None. A shared key is committed."""
    stored = checked(store.root, key, value)
    with store.writing():
        if key in settings.SHARED:
            head = store.head
            draft = Draft(store, store.repo.tree(head))
            text = store.objects.content(draft.tree, layout.SETTINGS) or b"format: %d\n" % layout.FORMAT
            draft.put_file(layout.SETTINGS, _with_key(text, key, stored))
            return commit(
                store, head, draft, f"Reset {key}" if stored is None else f"Set {key} to {stored!r}"
            )
        write_local(store.state, key, stored)
        if key == "targets":
            from skillgit.library import publishing

            publishing.catch_up(store)
        return None


def checked(root: Path, key: str, value: object) -> object:
    """A setting's value as it is stored, or `BadUsage`."""
    settings.check_key(key)
    if value is None:
        return None
    if key == "targets":
        given = value if isinstance(value, Sequence) and not isinstance(value, str) else [value]
        value = list(dict.fromkeys(checked_target(root, str(folder)) for folder in given))
    try:
        [valid] = settings.validate({key: value}).values()
        json.dumps(valid, ensure_ascii=False).encode()
    except ValueError as error:
        raise BadUsage(str(error), "skillgit config --help") from None
    if isinstance(valid, tuple):
        return list(valid)
    return int(valid) if isinstance(valid, float) and valid.is_integer() else valid


def write_local(state: Path, key: str, value: object) -> None:
    replace_file(state / settings.LOCAL_FILE, _with_key(settings.local_text(state), key, value))
    settings.load(state)


def _with_key(text: bytes, key: str, value: object) -> bytes:
    """A settings file with one key changed. Its comments stay, unless its layout defeats a line edit."""
    wanted = {k: v for k, v in (settings.entries(text) | {key: value}).items() if v is not None}
    edited = yamltext.set_key(text.decode(), key, value).encode()
    with contextlib.suppress(ValueError):
        if {k: v for k, v in settings.entries(edited).items() if v is not None} == wanted:
            return edited
    return yamltext.dump(wanted).encode() if wanted else b""


def checked_target(root: Path, folder: str) -> str:
    if not folder.strip():
        raise BadUsage("the target's name is empty", "give a folder, such as ~/.agents/skills")
    path = Path(os.path.abspath(os.path.expanduser(folder)))
    real, library = path.resolve(), root.resolve()
    hint = "agents must read published copies; keep the library and its targets apart"
    if any(real.is_relative_to(library / part) for part in (layout.SKILLS, ".git")):
        raise BadUsage(f"the target {path} is part of the library", hint)
    if library.is_relative_to(real):  # some hosts look for skills at any depth
        raise BadUsage(f"the target {path} holds the library", hint)
    return folder if folder.startswith("~/") else str(path)
