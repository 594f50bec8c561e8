"""The one JSON object that every reviewer answers with."""

import contextlib
import json
import re
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from skillgit.errors import SkillgitError

_HINT = "it must print one JSON object; skillgit score-reviewer tests a reviewer"


class Reply(BaseModel):
    reason: str = ""
    read: list[str] = []
    changes: list[dict[str, Any]] = Field([], max_length=100)
    facts: list[str] = []


def parse(text: str) -> Reply:
    found = _json_object(text)
    if found is None or _is_other_shape(found):
        problem = "something other than the JSON object asked for" if text.strip() else "nothing"
        raise SkillgitError(f"the reviewer answered with {problem}", _HINT, code="reviewer-nonsense")
    try:
        return Reply.model_validate({key: value for key, value in found.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        message = f"the reviewer's reply is not valid: {first['loc'][0]}: {first['msg']}"
        raise SkillgitError(message, _HINT, code="reviewer-nonsense") from None


def _is_other_shape(found: dict[str, Any]) -> bool:
    """A lesson under the wrong keys must not pass for an abstention. A stray remark is harmless."""
    if any(found.get(key) for key in ("read", "changes", "facts")):
        return False
    stray = {key: value for key, value in found.items() if key not in Reply.model_fields}
    holds_more = any(v and (isinstance(v, list | dict) or k in ("name", "content")) for k, v in stray.items())
    return holds_more or (bool(found) and len(stray) == len(found))


def _json_object(text: str) -> dict[str, Any] | None:
    """Models like to fence the object, and to think aloud before it."""
    end = text.rfind("}") + 1
    starts = [text.find("{")]
    if not text[end:].strip().strip("`"):
        starts += [line.start() for line in re.finditer(r"^\{", text, re.MULTILINE)][-5:]
    for start in starts:
        # A reply that was cut short can still end in an inner object; but none of those has our keys.
        with contextlib.suppress(ValueError, RecursionError):
            if start >= 0 and text[:start].rstrip()[-1:] != "[":
                found: dict[str, Any] = json.loads(text[start:end], strict=False)
                return found if found or len(text.strip()) < 20 else None
    return None
