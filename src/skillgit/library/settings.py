"""Settings: those of this machine, and those that all clones share.

pydantic validates a file once, and the result is kept beside the text it came from, so that
reading commands and hooks import neither pydantic nor yaml.
"""

import contextlib
import json
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from skillgit.errors import BadUsage, SkillgitError
from skillgit.library import layout

Approval = Literal["local", "pull-request"]
Mode = Literal["off", "propose", "auto"]

LOCAL_FILE = "settings.yaml"
SHARED = ("approval", "max_skills", "max_pending", "max_proposal_bytes", "max_description", "learned_prefix")
LISTS = ("targets", "review.command", "evaluators")
_COUNT = {"ge": 0, "le": 10**9}


@dataclass(frozen=True)
class Settings:
    targets: tuple[str, ...] = ("~/.agents/skills",)
    mode: Mode = "auto"
    review_min_iterations: int = field(default=10, metadata=_COUNT)
    review_quiet_seconds: float = field(default=30, metadata=_COUNT)
    review_timeout_seconds: float = field(default=300, metadata={"gt": 0, "le": 10**6})
    review_model: str | None = None
    review_base_url: str | None = field(default=None, metadata={"pattern": r"^https?://(\w|\[[\da-f:]+\])"})
    review_command: tuple[str, ...] = ()
    heartbeat_hours: float = field(default=6, metadata=_COUNT)
    audit_days: float = field(default=7, metadata=_COUNT)
    evaluators: tuple[str, ...] = ()
    approval: Approval = "local"
    max_skills: int = field(default=100, metadata=_COUNT)
    max_pending: int = field(default=50, metadata=_COUNT)
    max_proposal_bytes: int = field(default=40000, metadata=_COUNT)
    max_description: int = field(default=200, metadata=_COUNT)
    learned_prefix: str = field(default="", metadata={"pattern": "^([a-z0-9]+-?)*$", "max_length": 32})

    def value(self, key: str) -> object:
        check_key(key)
        return getattr(self, key.replace(".", "_"))


KEYS = tuple(setting.name.replace("review_", "review.") for setting in fields(Settings))


def check_key(key: str) -> None:
    if key not in KEYS:
        raise BadUsage(f"there is no setting {key!r}", f"the settings are {', '.join(KEYS)}")


def local_text(state: Path) -> bytes:
    try:
        return (state / LOCAL_FILE).read_bytes()
    except FileNotFoundError:
        return b""


def load(state: Path, shared: bytes = b"", cache_name: str = "shared") -> Settings:
    """This machine's settings, with those in `shared`, the content of the trunk's skillgit.yaml."""
    values = _validated(state, local_text(state), "local") | _validated(state, shared, cache_name)
    return Settings(**{key: tuple(v) if isinstance(v, list) else v for key, v in values.items()})  # type: ignore[arg-type]


def _validated(state: Path, text: bytes, name: str) -> dict[str, Any]:
    if not text:
        return {}
    shared = name != "local"
    cache = state / "cache" / f"settings-{name}.json"
    source = f"{layout.FORMAT} {text.hex()}"
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        return dict(json.loads(cache.read_bytes())[source])
    try:
        values = parse(text, shared=shared)
    except ValueError as error:
        where = layout.SETTINGS if shared else state / LOCAL_FILE
        hint = "mend that file and commit it with git" if shared else "mend that file, or delete it"
        raise SkillgitError(f"{where} cannot be read: {error}", hint, code="config") from None
    from skillgit.library.disk import replace_file

    with contextlib.suppress(OSError):
        replace_file(cache, json.dumps({source: values}).encode(), durable=False)
    return values


def entries(text: bytes) -> dict[str, Any]:
    """A settings file's keys and values, unchecked. `review:` may also be written as a section."""
    from skillgit.skill import yamltext

    loaded = yamltext.load(text.decode("utf-8-sig")) or {}
    if not isinstance(loaded, dict):
        raise ValueError("it is not a list of 'key: value' lines")
    found = {str(key).lower(): value for key, value in loaded.items()}
    if isinstance(found.get("review"), dict):
        found = {f"review.{key}".lower(): value for key, value in found.pop("review").items()} | found
    return found


def parse(text: bytes, *, shared: bool) -> dict[str, Any]:
    """The valid settings in a file, by field name. Raises `ValueError` with a one-line cause.

    The shared file cannot set this machine's keys, and may hold keys of a later release.
    """
    given = entries(text)
    if shared:
        _check_format(given.get("format", layout.FORMAT))
        given = {key: value for key, value in given.items() if key in SHARED}
    elif stray := [key for key in given if key not in KEYS or key in SHARED]:
        raise ValueError(f"{stray[0]!r} is not one of this machine's settings")
    return validate({key: value for key, value in given.items() if value is not None})


def validate(given: dict[str, Any]) -> dict[str, Any]:
    if not given:
        return {}
    from pydantic import TypeAdapter, ValidationError

    values = {
        key.replace(".", "_"): [value] if key in LISTS and isinstance(value, str) else value
        for key, value in given.items()
    }
    if values.get("mode") is False:
        values["mode"] = "off"  # YAML reads a bare `off` as false
    try:
        valid = TypeAdapter(Settings).validate_python(values)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{str(first['loc'][0]).replace('review_', 'review.')}: {first['msg']}") from None
    if not all(target.startswith("~") or Path(target).is_absolute() for target in valid.targets):
        raise ValueError("targets: each should be an absolute path")
    return {key: getattr(valid, key) for key in values}


def _check_format(number: object) -> None:
    if not str(number).isdigit():
        raise ValueError("format: should be a whole number")
    if int(str(number)) > layout.FORMAT:
        message = f"this library has format {number}, and this skillgit knows only up to {layout.FORMAT}"
        raise SkillgitError(message, "upgrade skillgit", code="newer-format")
