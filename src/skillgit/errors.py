"""Every failure that skillgit expects: what happened, and the command that mends it."""


class SkillgitError(Exception):
    """A failure with a stable `code` for scripts, a `hint` for people and an `exit_code` for shells."""

    code = "failed"
    exit_code = 1

    def __init__(self, message: str, hint: str = "", *, code: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        if code:
            self.code = code

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "message": self.message, "hint": self.hint}


class NotFound(SkillgitError):
    """No such library, skill, file, proposal or revision."""

    code = "not-found"


class Busy(SkillgitError):
    """Another process holds a lock."""

    code = "busy"


class BadUsage(SkillgitError):
    """The arguments make no sense, whatever the library holds."""

    code = "usage"
    exit_code = 2


class Refused(SkillgitError):
    """The gate, a limit or the library's policy said no."""

    code = "refused"
    exit_code = 3


class Conflict(SkillgitError):
    """The change does not fit what the library holds now."""

    code = "conflict"
    exit_code = 4


class Stale(Conflict):
    """What the change was written or reviewed against has moved."""

    code = "stale"
