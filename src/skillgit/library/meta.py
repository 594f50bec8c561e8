"""What the library records about a skill in `meta/<name>.yaml`."""

from dataclasses import dataclass
from typing import Any, Literal

Owner = Literal["person", "agent"]


@dataclass(frozen=True)
class Waiver:
    rule: str
    path: str
    fingerprint: str
    reason: str


@dataclass(frozen=True)
class Meta:
    owner: Owner = "person"
    pinned: bool = False
    source: str = ""
    """Where it was imported from: a folder, or a git URL with `#` and a path."""
    source_tree: str = ""
    """The tree that was imported: the base for merging the next import."""
    waivers: tuple[Waiver, ...] = ()


def parse(data: bytes | None) -> Meta:
    """Raises `ValueError` with a one-line cause."""
    if not data:
        return Meta()
    from skillgit.skill import yamltext

    loaded = yamltext.load(data.decode("utf-8-sig"), typed=False) or {}
    if not isinstance(loaded, dict):
        raise ValueError("it is not a list of 'key: value' lines")
    given = {key.lower(): value for key, value in loaded.items()}
    owner, pinned = _text(given, "owner", "person").lower(), _text(given, "pinned", "false").lower()
    if owner not in ("person", "agent"):
        raise ValueError("owner should be person or agent")
    if pinned not in ("true", "false", "yes", "no"):
        raise ValueError("pinned should be true or false")
    listed = given.get("waivers") or []
    if not isinstance(listed, list) or not all(isinstance(item, dict) for item in listed):
        raise ValueError("waivers should be a list of rule, path, fingerprint and reason")
    return Meta(
        "agent" if owner == "agent" else "person",
        pinned in ("true", "yes"),
        _text(given, "source", ""),
        _text(given, "source_tree", ""),
        tuple(Waiver(*(_text(w, key) for key in ("rule", "path", "fingerprint", "reason"))) for w in listed),
    )


def read(data: bytes | None) -> Meta:
    """Like `parse`, but an unreadable file gives the safest answer: a person's skill, with no waivers."""
    try:
        return parse(data)
    except ValueError:
        return Meta()


def updated(data: bytes | None, **values: Any) -> bytes:
    """The file with these fields set, and its other bytes as they were. Defaults are left out."""
    from skillgit.skill import yamltext

    text = (data or b"").decode(errors="surrogateescape")
    for key, value in values.items():
        stored = [vars(waiver) for waiver in value] if key == "waivers" else value
        text = yamltext.set_key(text, key, None if value == getattr(Meta, key) else stored)
    return text.encode(errors="surrogateescape")


def _text(given: dict[str, Any], key: str, default: str | None = None) -> str:
    value = given.get(key) or default
    if not isinstance(value, str):
        raise ValueError(f"{key} should be plain text" if value else f"a waiver has no {key}")
    return value
