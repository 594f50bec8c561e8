"""`skillgit hook HOST`: the host's JSON in, the host's answer out, and never a failure.

This runs on every prompt, so it imports little, and only the one host's event code.
"""

import json
import os
import sys
import time
from typing import Any

from skillgit.hosts import part
from skillgit.learning import worker
from skillgit.learning.events import REVIEWER_VARIABLE, Event, Reply
from skillgit.learning.state import state_of

LEARN_COMMAND = "skillgit-learn"
LEARN_PROMPTS = ("skills: learn", f"/{LEARN_COMMAND}", f"${LEARN_COMMAND}")
MAX_LOG_BYTES = 256 * 1024


def run(library_dir: str | None, host: str) -> int:
    """Answer one hook call. The exit code is always 0, since hosts take some others as "block the turn"."""
    library = os.path.expanduser(library_dir or "~/.skillgit")
    try:
        if not library_dir:
            from skillgit.library.locate import locate

            library = str(locate())
        library = os.path.abspath(library)
        text = sys.stdin.buffer.read()
        if not os.environ.get(REVIEWER_VARIABLE) and (answer := respond(library, host, json.loads(text))):
            print(json.dumps(answer), flush=True)
    except Exception:
        log_failure(library, host)
    return 0


def respond(library: str, host: str, payload: dict[str, Any]) -> dict[str, Any]:
    adapter = part(host, "events")
    replies = []
    for event in adapter.events(payload):
        try:
            replies.append((event, handle(library, event)))
        except Exception:
            log_failure(library, host)
    answer: dict[str, Any] = adapter.answer(payload, replies)
    return answer


def handle(library: str, event: Event) -> Reply:
    from skillgit.learning import conversation

    focus = learn_focus(event.prompt) if event.typed else None
    return conversation.handle(library, event) if focus is None else start_learning(library, event, focus)


def learn_focus(prompt: str) -> str | None:
    """What follows the `learn` command in a prompt, or None if the prompt is something else."""
    prompt = prompt.strip()
    for opening in LEARN_PROMPTS:
        rest = prompt[len(opening) :]
        if prompt[: len(opening)].lower() == opening and not rest[:1].strip():
            return rest.strip()
    return None


def start_learning(library: str, event: Event, focus: str) -> Reply:
    """Run `learn` from the hook, which no sandbox confines, and detached, so the user does not wait."""
    arguments = ["learn", "--host", event.host, f"--conversation={event.conversation}", f"--focus={focus}"]
    worker.spawn([*worker.command(library), *arguments, "--for-chat"])
    notice = "skillgit is reading this conversation. What it proposes will be listed after a later turn."
    return Reply(f"{notice} Tell the user so in one line, and do nothing else.", notice)


def log_path(library: str) -> str:
    return os.path.join(state_of(library), "hooks.log")


def log_failure(library: str, host: str) -> None:
    """Record the exception being handled. The payload stays out, since a prompt can hold a secret."""
    import traceback

    entry = f"{time.strftime('%Y-%m-%dT%H:%M:%S')} {host}: hook failed\n{traceback.format_exc()}"
    path = log_path(library)
    try:
        if os.path.exists(path) and os.path.getsize(path) > MAX_LOG_BYTES:
            os.replace(path, f"{path}.1")
        with open(path, "a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
    except OSError:
        print(f"skillgit: the {host} hook failed, and {path} cannot be written", file=sys.stderr)
