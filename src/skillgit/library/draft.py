"""A change being written: a tree in memory, and the edits that can be made to it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from skillgit.errors import BadUsage, Conflict, NotFound, Refused
from skillgit.git.objects import EMPTY_TREE, Entry, Objects, as_entry
from skillgit.library import catalog, folders, layout, messages, meta, waivers
from skillgit.library.messages import Origin
from skillgit.library.store import Store
from skillgit.skill import edits, frontmatter, limits, paths
from skillgit.skill.files import EXECUTABLE, FILE, File
from skillgit.skill.paths import SKILL_FILE

Source = str | bytes | Path
"""Content itself, as text or bytes, or the file or folder that holds it."""


def hold_files(objects: Objects, files: Iterable[File]) -> str:
    """The tree of these files, held in memory."""
    return objects.edit(EMPTY_TREE, {file.path: Entry(objects.hold(file.data), file.mode) for file in files})


class Draft:
    def __init__(self, store: Store, tree: str, origin: Origin = "person") -> None:
        self._store = store
        self._objects = store.objects
        self.origin = origin
        self.tree = tree
        self.summary: list[str] = []
        """A line for each edit, to stand in for a message."""
        self.waived: list[str] = []
        """The waivers that this machine accepts if the draft is committed."""

    def has(self, name: str) -> bool:
        return self._store.skill_tree(self.tree, name) != EMPTY_TREE

    def show(self, name: str, path: str = SKILL_FILE) -> catalog.Content:
        return catalog.show(self._store, name, path, self.tree)

    def meta(self, name: str) -> meta.Meta:
        return catalog.read_meta(self._store, self.tree, name)

    def create(self, name: str, content: Source) -> None:
        """Add a skill from the text of its SKILL.md, or from a file or folder."""
        self._require_free(name)
        self._replace(name, content)
        self.put({layout.meta_path(name): None})
        if self.origin in messages.AGENTS:
            self.set_meta(name, owner="agent")
        self.summary.append(f"Create {name}")

    def edit(self, name: str, content: Source) -> None:
        """Replace a skill's SKILL.md or, given a folder, all its files."""
        catalog.require(self._store, self.tree, name)
        self._replace(name, content)
        self.summary.append(f"Edit {name}")

    def patch(self, name: str, find: str, replace: str, path: str = SKILL_FILE) -> None:
        self._write(name, path, edits.patch(self.show(name, path).data, find, replace, f"{name}/{path}"))
        self.summary.append(f"Patch {name}" if path == SKILL_FILE else f"Patch {path} in {name}")

    def write(self, name: str, path: str, content: Source) -> None:
        catalog.require(self._store, self.tree, name)
        file = _as_file(content)
        self._write(name, path, file.data, EXECUTABLE if file.mode == EXECUTABLE else None)
        self.summary.append(f"Write {path} in {name}")

    def remove(self, name: str, path: str | None = None) -> None:
        """Remove a skill, or one of its files or folders."""
        skill = catalog.require(self._store, self.tree, name)
        if path is None:
            self.put({layout.skill_path(name): None, layout.meta_path(name): None})
        elif path == SKILL_FILE:
            raise Refused("a skill cannot lose its SKILL.md", f"skillgit propose remove {name}")
        else:
            paths.check_path(path := path.removesuffix("/"))
            if not self._objects.entry(skill, path):
                self.show(name, path)
            self.put({f"{layout.skill_path(name)}/{path}": None})
        self.summary.append(f"Remove {path} from {name}" if path else f"Remove {name}")

    def rename(self, old: str, new: str) -> None:
        """Move a skill and its meta, and give its frontmatter the new name."""
        text = self.show(old).data
        self._require_free(new)
        for place in (layout.skill_path, layout.meta_path):
            self.put({place(new): self._objects.entry(self.tree, place(old)), place(old): None})
        self._write(new, SKILL_FILE, frontmatter.with_name(text, new))
        accepted = waivers.accepted(self._store.state)
        marks = (waiver.fingerprint for waiver in self.meta(new).waivers)
        self.waived += [waivers.key(new, mark) for mark in marks if waivers.key(old, mark) in accepted]
        self.summary.append(f"Rename {old} to {new}")

    def apply(self, diff: Source) -> None:
        """Apply a unified diff whose paths start at the library's root."""
        from skillgit.skill import diffs

        names = set()
        for change in diffs.parse(_as_file(diff).data):
            current = self._existing(change.old) if change.old else None
            data = change.apply(self._objects.read(current.sha) if current else b"")
            if change.old and change.old != change.new:
                if data and not change.new:
                    raise Conflict(f"the diff removes only part of {change.old}", "make the diff again")
                self.put({change.old: None})
            if change.new:
                name, path = _inside_skill(change.new)
                if change.old != change.new and self._objects.entry(self.tree, change.new):
                    raise Conflict(f"the diff creates {change.new}, which exists", "make the diff again")
                if not self.has(name):
                    self._require_free(name)
                self._write(name, path, data, change.mode or (current and current.mode))
            names |= {_inside_skill(path)[0] for path in (change.old, change.new) if path}
        self.put({layout.meta_path(name): None for name in names if not self.has(name)})
        self.summary.append(f"Patch {', '.join(sorted(names))}")

    def set_meta(self, name: str, **values: Any) -> None:
        path = layout.meta_path(name)
        self.put_file(path, meta.updated(self._objects.content(self.tree, path), **values) or None)

    def put_file(self, path: str, data: bytes | None) -> None:
        """Set or remove any file, by its path from the library's root."""
        self.put({path: None if data is None else Entry(self._objects.hold(data))})

    def put(self, changes: Mapping[str, Entry | None]) -> None:
        self.tree = self._objects.edit(self.tree, changes)

    def _require_free(self, name: str) -> None:
        paths.check_new_name(name)
        if self._objects.entry(self.tree, layout.skill_path(name)):
            raise Conflict(f"the skill {name} already exists", f"skillgit propose edit {name}", code="exists")

    def _replace(self, name: str, content: Source) -> None:
        if isinstance(content, Path) and (content := content.expanduser()).is_dir():
            self.put(
                {layout.skill_path(name): as_entry(hold_files(self._objects, folders.read_skill(content)))}
            )
        else:
            self._write(name, SKILL_FILE, _as_file(content).data)

    def _existing(self, full_path: str) -> Entry:
        self.show(*_inside_skill(full_path))
        if entry := self._objects.entry(self.tree, full_path):
            return entry
        raise NotFound(f"there is no file {full_path}", "make the diff again")

    def _write(self, name: str, path: str, data: bytes, mode: int | None = None) -> None:
        """Set a file of a skill. Without `mode`, an existing file keeps its own."""
        skill = self._store.skill_tree(self.tree, name)
        paths.check_path(path)
        limits.check_file(path, len(data))
        if paths.is_ignored(path):
            hint = "use another name, such as .env.example"
            raise Refused(f"{path} is a local file, which is never committed", hint, code="invalid-path")
        current = self._place_of(skill, path)
        kept = EXECUTABLE if current and current.mode == EXECUTABLE else FILE
        self.put({f"{layout.skill_path(name)}/{path}": Entry(self._objects.hold(data), mode or kept)})

    def _place_of(self, tree: str, path: str) -> Entry | None:
        """The file at `path`. Refuses if a folder, a file above it or a twin in case is in the way."""
        entry, parts = None, path.split("/")
        for depth, part in enumerate(parts, 1):
            if not (entry := self._objects.entry(tree, part)):
                if paths.fold(f"/{part}/") in paths.fold("/".join(["", *self._objects.names(tree), ""])):
                    above = "".join(f"{name}/" for name in parts[: depth - 1])
                    paths.check_path(path, [above + name for name in self._objects.names(tree)])
                return None
            if entry.is_tree == (depth == len(parts)):
                blocker = "/".join(parts[:depth])
                raise Conflict(f"{blocker} cannot be both a file and a folder", f"remove {blocker} first")
            tree = entry.sha
        return entry


def _as_file(content: Source) -> File:
    if isinstance(content, Path):
        return folders.read_file(content.expanduser())
    try:
        return File("", content.encode() if isinstance(content, str) else content)
    except UnicodeEncodeError:
        raise BadUsage("the content is not valid Unicode", "remove the unpaired surrogates") from None


def _inside_skill(full_path: str) -> tuple[str, str]:
    paths.check_path(full_path)
    name = layout.skill_of(full_path)
    if not (name and full_path.startswith(f"{layout.SKILLS}/")):
        hint = "give paths from the library's root, as in skills/deploy/SKILL.md"
        raise Refused(f"the path {full_path!r} is not inside a skill", hint, code="invalid-path")
    return name, full_path.split("/", 2)[2]
