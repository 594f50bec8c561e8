"""Whether a host's files are as a plan's edits want them."""

from pathlib import Path
from typing import Any

from skillgit.hosts.config import ABSENT, Document
from skillgit.hosts.plan import SIGNATURE, Edit


class Inspector:
    """Reads each config file once."""

    def __init__(self) -> None:
        self.documents: dict[Path, Document] = {}

    def document(self, file: Path) -> Document:
        if file not in self.documents:
            self.documents[file] = Document(file)
        return self.documents[file]

    def satisfies(self, edit: Edit) -> bool:
        if edit.kind == "default":
            return self.document(edit.file).get(edit.path) is not ABSENT
        return self.holds(edit)

    def holds(self, edit: Edit) -> bool:
        if edit.kind == "file":
            return edit.file.is_file() and edit.file.read_bytes() == edit.value.encode()
        wanted = [edit.value] if edit.kind == "item" else edit.value
        return covers(self.document(edit.file).get(edit.path), wanted)


def is_ours(file: Path) -> bool:
    return file.is_file() and SIGNATURE.encode() in file.read_bytes()


def covers(theirs: Any, ours: Any) -> bool:
    """Whether `theirs` is `ours`, perhaps with more in it or with a timeout of the user's choice."""
    if isinstance(ours, dict):
        keys = ours.keys() - {"timeout"}
        return isinstance(theirs, dict) and all(covers(theirs.get(key, ABSENT), ours[key]) for key in keys)
    if isinstance(ours, list):
        return isinstance(theirs, list) and all(any(covers(item, one) for item in theirs) for one in ours)
    return bool(theirs == ours)
