"""What a host's `setup` module asks for, as data, and the parts that several hosts share."""

import json
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from skillgit.hosts.config import KeyPath
from skillgit.hosts.hook import LEARN_COMMAND
from skillgit.hosts.protocol import DECIDING
from skillgit.learning.worker import command

SIGNATURE = "Written by `skillgit connect`"
"""Each file of ours says so. One that does not is the user's."""

SHELL_RULES = "a prompt before the agent's shell runs a deciding command"

LEARN_TEXT = f"""\
---
name: {LEARN_COMMAND}
description: Ask skillgit for a skill proposal from this conversation. Add a few words to give it a focus.
disable-model-invocation: true
---
<!-- {SIGNATURE}, and removed by `skillgit disconnect`. -->
The user asked skillgit to learn from this conversation, and its hook has taken the request. Say in one line
that any proposal will be listed after a later turn. Do nothing else.
"""


@dataclass(frozen=True)
class Edit:
    """One thing that must be so."""

    kind: Literal["key", "default", "item", "file"]
    """A key has this value; it has this one or the user's; a list holds this item; our file has this text."""

    file: Path
    path: KeyPath
    value: Any
    purpose: str
    """A few words for the user. Edits to one file that share them are reported as one."""

    shorthand: str = ""
    """Where the host reads a string in place of a mapping as the value of one key: that key."""

    before: str = ""
    """Where the order of a JSON object's keys matters: the key that a new one goes in front of."""


@dataclass(frozen=True)
class Plan:
    edits: list[Edit]
    target: Path
    """A folder from which the host loads skills."""

    notes: tuple[str, ...] = ()

    def is_served_by(self, targets: Iterable[str]) -> bool:
        """Whether one of a library's targets is this plan's."""
        return any(same(self.target, target) for target in targets)


@dataclass(frozen=True)
class Problem:
    """Something in the user's hands that keeps a connection from working."""

    message: str
    hint: str


def shared_target() -> Path:
    return Path.home() / ".agents" / "skills"


def same(one: str | Path, other: str | Path) -> bool:
    return Path(one).expanduser().resolve() == Path(other).expanduser().resolve()


def shortened(path: Path) -> str:
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)


def own_file(file: Path, text: str, purpose: str) -> Edit:
    return Edit("file", file, (), text, purpose)


def learn_command(folder: Path) -> Edit:
    return own_file(folder / f"{LEARN_COMMAND}.md", LEARN_TEXT, f"the /{LEARN_COMMAND} command")


def server_wait(file: Path, key: str, value: int) -> Edit:
    """The MCP SDK takes about a second to import, after which some hosts start without the tool."""
    return Edit("default", file, (key,), value, "a wait of up to 5 seconds for MCP servers to start")


def server(library: str, host: str) -> dict[str, Any]:
    program, *arguments = command(library)
    return {"command": program, "args": [*arguments, "mcp", "--host", host]}


def command_hook(file: Path, library: str, host: str, event: str, matcher: str = "", **options: Any) -> Edit:
    handler = {"type": "command", "command": shlex.join([*command(library), "hook", host]), "timeout": 30}
    group = {**({"matcher": matcher} if matcher else {}), "hooks": [{**handler, **options}]}
    return Edit("item", file, ("hooks", event), group, "hooks")


def shim(library: str, *sources: str) -> str:
    """A plugin's text, with the command that it forwards to filled in."""
    text = "\n".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in sources)
    arguments = json.dumps(command(library), ensure_ascii=False)
    return text.replace('SKILLGIT = ["skillgit"]', f"SKILLGIT = {arguments}", 1)


def shell_patterns() -> list[str]:
    """Wildcard rules for the deciding commands, however the program is spelt and wherever `-C` stands."""
    bare = ("ui", "connect", "init", "--approve", "--waive")  # these can end a command
    words = [f"{word}*" if word in bare else f"{word} *" for word in DECIDING]
    words.append("review")  # `review*` would catch `reviews`
    return [*(f"*skillgit* {word}" for word in words), "git skill *", "git -C * skill *", "*git-skill *"]
