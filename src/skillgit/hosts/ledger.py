"""Making a plan's edits, and remembering enough to take back those and no others."""

import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from skillgit.errors import SkillgitError
from skillgit.hosts import LEDGER
from skillgit.hosts.config import ABSENT, Document, KeyPath, dotted
from skillgit.hosts.inspector import Inspector, covers, is_ours
from skillgit.hosts.plan import Edit
from skillgit.library.disk import replace_file


class Entry(BaseModel):
    edit: Edit
    replaced: list[Any] = []
    """The value that the key had, if it had one."""


class Container(BaseModel):
    """A list or mapping that we made to hold an edit. With an empty path, a whole file."""

    file: Path
    path: KeyPath
    replaced: list[Any] = []
    """The null or the shorthand that stood there, if any."""
    bare: Any = None
    """What it holds with our edits gone, if not nothing."""


class Ledger(BaseModel):
    """Kept in the host's folder, so that it outlives the library and sees a change of library."""

    library: str = ""
    python: str = ""
    added_target: str = ""
    entries: list[Entry] = []
    containers: list[Container] = []
    folders: list[Path] = []

    @classmethod
    def read(cls, folder: Path) -> Ledger | None:
        path = folder / LEDGER
        try:
            return cls.model_validate_json(path.read_bytes()) if path.exists() else None
        except (OSError, ValidationError) as error:
            hint = "delete it, then run `skillgit connect` to write it anew"
            raise SkillgitError(f"cannot read {path}", hint, code="host-config") from error


@dataclass(frozen=True)
class Change:
    file: Path
    what: str


class Editor(Inspector):
    """Edits files in memory, so that nothing is written unless every edit can be made."""

    def __init__(self, folder: Path, ledger: Ledger) -> None:
        super().__init__()
        self.folder, self.ledger = folder, ledger
        self.files: dict[Path, str | None] = {}
        self.changes: dict[Change, None] = {}

    def reach(self, edits: list[Edit]) -> None:
        """Make these edits ours, and undo the others that were."""
        edits = [part for edit in edits for part in self.split(edit)]
        kept = [entry for entry in self.ledger.entries if entry.edit in edits]
        for entry in reversed(self.ledger.entries):
            if entry not in kept:
                self.undo(entry, "updated" if edits else "removed")
        self.ledger.entries = kept
        for edit in edits:
            known = next((entry for entry in kept if entry.edit == edit), None)
            if not self.satisfies(edit):
                self.ledger.entries = [other for other in self.ledger.entries if other is not known]
                self.ledger.entries.append(self.make(edit))
            elif not known and (edit.kind == "file" or self.ledger.python in repr(edit.value)):
                self.ledger.entries.append(Entry(edit=edit))  # ours, though the ledger was lost
            if edit.kind == "file" and self.files.get(edit.file, "") is None:
                del self.files[edit.file]
        self.prune()

    def split(self, edit: Edit) -> list[Edit]:
        """Change an entry that the user wrote key by key, so that its other keys and its comments stay."""
        if edit.kind != "key" or not isinstance(edit.value, dict):
            return [edit]
        depth = len(edit.path)
        ours = [one.edit.path for one in self.ledger.entries if one.edit.path[:depth] == edit.path]
        exists = isinstance(self.document(edit.file).get(edit.path), dict)
        if edit.path in ours or not exists or (not ours and self.holds(edit)):
            return [edit]
        parts = (replace(edit, path=(*edit.path, key), value=value) for key, value in edit.value.items())
        return [leaf for part in parts for leaf in self.split(part)]

    def make(self, edit: Edit) -> Entry:
        if Change(edit.file, f"updated {edit.purpose}") not in self.changes:
            self.changes[Change(edit.file, f"set up {edit.purpose}")] = None
        if edit.kind == "file":
            if edit.file.exists() and not is_ours(edit.file):
                hint = "move it away and run this again; that host was left as it was"
                raise SkillgitError(f"{edit.file} is not skillgit's own file", hint, code="host-config")
            self.files[edit.file] = edit.value
            return Entry(edit=edit)
        document = self.document(edit.file)
        if not edit.file.exists():
            self.made(edit.file, (), [])
        if edit.shorthand:
            self.spell_out(document, edit)
        path, value = edit.path, [edit.value] if edit.kind == "item" else edit.value
        while len(path) > 1 and document.get(path[:-1], None) is None:
            path, value = path[:-1], {path[-1]: value}
        old = document.get(path)
        if not isinstance(document.get(path[:-1]), dict):
            raise document.refusal(f"{dotted(path[:-1])} in {edit.file} should hold keys and values")
        if edit.kind == "item" and old not in (None, ABSENT):
            if not isinstance(old, list):
                raise document.refusal(f"{dotted(path)} in {edit.file} should be a list")
            document.set((*path, len(old)), edit.value)
            return Entry(edit=edit)
        document.set(path, value, edit.before)
        for depth in range(len(path), len(edit.path) + (edit.kind == "item")):
            self.made(edit.file, edit.path[:depth], [None] * (old is None and depth == len(path)))
        replaces = edit.kind == "key" and path == edit.path and old is not ABSENT
        return Entry(edit=edit, replaced=[old] * replaces)

    def spell_out(self, document: Document, edit: Edit) -> None:
        for path in (edit.path[:depth] for depth in range(1, len(edit.path))):
            if isinstance(short := document.get(path), str):
                document.set(path, {edit.shorthand: short})
                self.made(edit.file, path, [short], {edit.shorthand: short})

    def made(self, file: Path, path: KeyPath, replaced: list[Any], bare: Any = None) -> None:
        container = Container(file=file, path=path, replaced=replaced, bare=bare)
        if container not in self.ledger.containers:
            self.ledger.containers.append(container)

    def undo(self, entry: Entry, verb: str) -> None:
        """What the user has changed since is theirs, and stays."""
        edit = entry.edit
        if edit.kind == "file" and is_ours(edit.file):
            self.files[edit.file] = None
        elif not self.holds(edit):
            return
        elif edit.kind != "item":
            self.document(edit.file).set(edit.path, entry.replaced[0] if entry.replaced else ABSENT)
        else:
            self.remove_item(self.document(edit.file), edit.path, edit.value)
        self.changes[Change(edit.file, f"{verb} {edit.purpose}")] = None

    def remove_item(self, document: Document, path: KeyPath, ours: Any) -> None:
        index, item = [(n, item) for n, item in enumerate(document.get(path)) if covers(item, ours)][-1]
        if isinstance(item, dict) and len(item.get("hooks", ())) > 1:  # the user's hooks share our group
            handler = next(n for n, hook in enumerate(item["hooks"]) if covers(hook, ours["hooks"][0]))
            document.set((*path, index, "hooks", handler), ABSENT)
        else:
            document.set((*path, index), ABSENT)

    def prune(self) -> None:
        for container in sorted(self.ledger.containers, key=lambda one: -len(one.path)):
            document = self.document(container.file)
            if document.get(container.path) in ([container.bare] if container.bare else [{}, []]):
                self.ledger.containers.remove(container)
                if container.path:
                    document.set(container.path, container.replaced[0] if container.replaced else ABSENT)
                elif document.body.strip() in ("", "{}"):
                    self.files[container.file] = None

    def save(self) -> None:
        """The ledger is written first and removed last, so that an interrupted run can be repeated."""
        texts = {file: one.text for file, one in self.documents.items() if one.text != one.original}
        files = {**texts, **self.files}
        record = self.folder / LEDGER
        for file in [record, *files]:
            new = [parent for parent in file.parents if not parent.exists()]
            self.ledger.folders += [parent for parent in new if parent not in self.ledger.folders]
        try:
            if self.ledger.entries:
                write(record, self.ledger.model_dump_json(indent=1) + "\n")
            for file, text in files.items():
                write(file, text)
            if not self.ledger.entries:
                write(record, None)
                self.remove_folders()
        except OSError as error:
            hint = "make it writable and run this again"
            raise SkillgitError(
                f"cannot write {error.filename}: {error.strerror}", hint, code="host-config"
            ) from error

    def remove_folders(self) -> None:
        for folder in sorted(self.ledger.folders, reverse=True):
            if folder.name == "skillgit":
                shutil.rmtree(folder / "__pycache__", ignore_errors=True)
            with suppress(OSError):
                folder.rmdir()


def write(file: Path, text: str | None) -> None:
    """Replace a file in one step, through any link from the user's dotfiles. A new one is private."""
    if text is None:
        file.unlink(missing_ok=True)
        return
    real = file.resolve()
    if real.exists() and real.read_bytes() == text.encode():
        return
    mode = real.stat().st_mode if real.exists() else 0o600
    replace_file(real, text.encode(), mode=0o600)
    real.chmod(mode)
