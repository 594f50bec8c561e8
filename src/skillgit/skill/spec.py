"""Where a skill departs from the agentskills.io specification. Agents load such skills all the same."""

from collections.abc import Iterator

from skillgit.skill import paths
from skillgit.skill.frontmatter import SkillFile

_KEYS = {"name", "description", "license", "compatibility", "metadata", "allowed-tools", "author"}
_LONGEST = {"description": 1024, "compatibility": 500}


def faults(name: str, skill: SkillFile) -> Iterator[str]:
    """Each message stays the same while its fault does, so that an edit answers only for new ones."""
    yield from skill.quirks
    fields = skill.fields
    if not paths.meets_spec(name):
        yield "the name is not 1 to 64 lowercase letters, digits and single hyphens"
    if "name" not in fields:
        yield f"the frontmatter has no name; add 'name: {name}'"
    elif fields["name"] != name:
        yield f"the frontmatter's name differs from the folder's; write 'name: {name}'"
    for key in sorted(fields.keys() - _KEYS):
        yield f"the key {key[:60]!r} is not in the specification; put it under 'metadata'"
    for key, longest in _LONGEST.items():
        if isinstance(fields.get(key), str) and len(fields[key].strip()) > longest:
            yield f"the {key} is longer than {longest} characters"
    for key in ("license", "compatibility", "allowed-tools"):
        if not isinstance(fields.get(key, ""), str):
            yield f"the value of {key!r} is not plain text"
    metadata = fields.get("metadata") or {}
    if not isinstance(metadata, dict) or not all(isinstance(value, str) for value in metadata.values()):
        yield "'metadata' is not a map from text to text"
