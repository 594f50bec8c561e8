"""An agent at its tool, and a user at a host's chat."""

import pytest

from skillgit.errors import SkillgitError
from skillgit.learning import conversation
from skillgit.learning.events import Event
from skillgit.learning.tool import Tool
from tests.helpers import skill_text

BODIES = {
    "backup": "Dump the database with pg_dump.\n\nKeep 7 copies in the vault.\n",
    "lint": "Run ruff before mypy, since formatting moves lines.\n",
    "tag": "Sign each release, then push its tag alone.\n",
}


class Agent:
    def __init__(self, library, conversation="one", **options):
        self.tool = Tool(library, conversation, **options)

    def __call__(self, action, **arguments):
        self.result = self.tool.call({"action": action, **arguments})
        return self.result.value

    def refused(self, action, **arguments):
        with pytest.raises(SkillgitError) as caught:
            self(action, **arguments)
        return caught.value

    def create(self, name="backup", extra="", **arguments):
        return self("create", **creation(name, extra), **arguments)

    def repair(self, name="deploy", find="8080", replace="9090", **arguments):
        self("view", name=name)
        return self("patch", name=name, find=find, replace=replace, **arguments)


def creation(name="backup", extra=""):
    return {"name": name, "content": skill_text(name, BODIES[name] + extra, f"How to {name}.")}


class Chat:
    def __init__(self, library, conversation="one", host="claude", **fields):
        self.path = str(library.path)
        self.event = Event("start", host, conversation, can_notify=True)._replace(**fields)

    def send(self, kind, **fields):
        return conversation.handle(self.path, self.event._replace(kind=kind, **fields))

    def stop(self):
        return self.send("stop", outcome="completed").notice

    def type(self, prompt):
        return self.send("prompt", prompt=prompt, typed=True).notice
