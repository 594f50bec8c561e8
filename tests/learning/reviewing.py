"""What the tests of reviews share: transcripts in the hosts' own shapes, and a scripted reviewer."""

import json
import time
from itertools import chain, count
from pathlib import Path

from skillgit import hosts
from skillgit.learning import servers, worker
from skillgit.learning.events import Event
from skillgit.learning.review import log
from skillgit.learning.upkeep import schedule
from tests.helpers import skill_text

STAMP = "2026-05-04T10:00:00.000Z"
ABSTAIN = {"reason": "routine work"}
_ids = count(1)


def create(name="sign-release", body="# Sign\n\nUnlock the keychain before you sign.\n", **reply):
    change = {"action": "create", "name": name, "content": skill_text(name, body, "Sign a release.")}
    return {"reason": "signing needs an unlocked keychain", "changes": [change], **reply}


def patch(name="deploy", find="port 8080", replace="port 9090", **reply):
    change = {"action": "patch", "name": name, "find": find, "replace": replace}
    return {"reason": "the port has moved", "changes": [change], **reply}


def claude_turn(
    prompt="Ship it", iterations=10, end="completed", calls=(), skill=None, model="opus-test", **extra
):
    """`calls` are (command, output, failed). Routine ones make up the number of iterations."""
    common = {"sessionId": "s1", "timestamp": STAMP, "promptId": f"p{next(_ids)}", **extra}

    def user(content):
        return {"type": "user", "uuid": f"u{next(_ids)}", "message": {"content": content}, **common}

    def assistant(block, **more):
        message = {"id": f"m{next(_ids)}", "model": model, "content": [block]}
        return {"type": "assistant", "message": message, **common, **more}

    def call(name, arguments, output, failed):
        id = f"t{next(_ids)}"
        yield assistant({"type": "tool_use", "id": id, "name": name, "input": arguments})
        yield user([{"type": "tool_result", "tool_use_id": id, "content": output, "is_error": failed}])

    yield user(prompt)
    if skill:
        yield from call("Skill", {"skill": skill}, "loaded", False)
    routine = iterations - len(calls) - bool(skill) - (end == "completed")
    for command, output, failed in chain(calls, [(f"ls part-{n}", "ok", False) for n in range(routine)]):
        yield from call("Bash", {"command": command}, output, failed)
    if end == "completed":
        yield assistant({"type": "text", "text": "All done."})
    elif end == "interrupted":
        yield user("[Request interrupted by user]")
    elif end == "failed":
        yield assistant({"type": "text", "text": "API Error"}, isApiErrorMessage=True)


def codex_turn(prompt="Ship it", iterations=10, provider="mock"):
    def record(kind, **payload):
        return {"timestamp": STAMP, "type": kind, "payload": payload}

    turn = f"turn{next(_ids)}"
    yield record("session_meta", id="s1", model_provider=provider)
    yield record("event_msg", type="task_started", turn_id=turn)
    yield record("turn_context", model="gpt-test")
    said = {"type": "UserMessage", "content": [{"type": "text", "text": prompt}]}
    yield record("event_msg", type="item_completed", item=said)
    for number in range(iterations):
        yield record("token_usage_record", turn_id=turn, response_id=f"r{next(_ids)}")
        ran = {"type": "CommandExecution", "id": f"c{number}", "command": ["ls"], "exit_code": 0}
        yield record("event_msg", type="item_completed", item=ran)
    yield record("event_msg", type="task_complete", turn_id=turn)


def append(path, records):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "a") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
    return Path(path)


class Scripted:
    """A `review.command` that keeps each prompt, and gives its replies in turn; the last one repeats."""

    def __init__(self, library, folder):
        self.folder = folder
        folder.mkdir()
        script = 'cd "$0"; n=$(ls | grep -c prompt); cat > prompt-$n; [ -e reply-$n ] || n=last; . ./reply-$n'
        library.config("review.command", ["sh", "-c", script, str(folder)])
        self.says(ABSTAIN)

    def says(self, *replies):
        """A reply is an object to print, or shell commands to run."""
        first = len(self.prompts)
        for name, reply in [*enumerate(replies, first), ("last", replies[-1])]:
            text = reply if isinstance(reply, str) else f"cat <<'END'\n{json.dumps(reply)}\nEND"
            (self.folder / f"reply-{name}").write_text(text + "\n")

    @property
    def prompts(self):
        return [
            (self.folder / f"prompt-{n}").read_text() for n in range(len(list(self.folder.glob("prompt*"))))
        ]


class Desk:
    """A library with a scripted reviewer and no quiet period, whose worker the test runs itself."""

    def __init__(self, library, folder):
        self.library, self.folder, self.state = library, folder, library.store.state
        self.reviewer = Scripted(library, folder / "reviewer")
        self.serving = True
        library.config("review.quiet_seconds", 0)

    def transcript(self, id="s1"):
        return self.folder / f"{id}.jsonl"

    def event(self, kind, id="s1", host="claude", **fields):
        if self.serving:
            servers.pulse(self.state, host, time.time())
        worker.note(self.state, Event(kind, host, id, str(self.transcript(id)), **fields))

    def turn(self, *args, id="s1", end="completed", stop={}, **options):  # noqa: B006
        self.event("prompt", id)
        append(self.transcript(id), claude_turn(*args, end=end, **options))
        self.event("stop", id, **{"outcome": end, **stop})

    def work(self):
        return schedule.run_due(self.library, hosts.get)

    def review(self, *replies, **turn):
        self.reviewer.says(*replies)
        self.turn(**turn)
        [review] = self.work()
        assert log.recent(self.library, 1, skipped=True) == [review]
        return review

    def learned(self, name="cache", **text):
        """Add a skill that agents own."""
        self.library.propose_create(name, skill_text(name, **text), origin="agent", approve=True)
