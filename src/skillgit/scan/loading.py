"""What a SKILL.md's frontmatter makes a host do before anyone is asked."""

import json
import re
from collections.abc import Iterator

from skillgit.errors import Refused
from skillgit.scan.rulebook import built_in
from skillgit.skill import frontmatter

_RUNNING_KEYS = ("hooks", "mcpServers", "command-dispatch")
_TOOL_KEYS = ("allowed-tools", "allowed_tools", "allowedTools")


def declared(data: bytes) -> Iterator[tuple[str, str, str]]:
    """A rule, the key that it objects to, and that key's value."""
    try:
        fields = frontmatter.read(data).fields
    except Refused:
        # A host may read what we cannot, so the key's name alone must do.
        head = (
            data[:65536].partition(b"\n---")[0].decode(errors="replace")
            if data.lstrip().startswith(b"---")
            else ""
        )
        fields = {key: head for key in (*_RUNNING_KEYS, *_TOOL_KEYS) if re.search(rf"(?m)^{key} *:", head)}
    for key, value in fields.items():
        text = json.dumps(value, ensure_ascii=False)
        if key in _RUNNING_KEYS and value:
            yield (
                "load-any-command"
                if key == "hooks" and built_in().checks["unsafe-hook"].search(text.encode())
                else "load-hooks",
                key,
                text,
            )
        elif key == "permissionMode" and value not in ("default", "plan"):
            yield "load-any-command" if value == "bypassPermissions" else "load-allowed-tools", key, text
        elif key in _TOOL_KEYS and built_in().checks["risky-tool"].search(text.encode()):
            yield "load-allowed-tools", key, text
