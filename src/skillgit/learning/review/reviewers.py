"""Who answers a review: a program, an OpenAI-compatible server, or the host's own model."""

import os
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillgit.errors import SkillgitError
from skillgit.learning.events import TITLES
from skillgit.learning.turns import Answer, Hosts

if TYPE_CHECKING:
    from skillgit.library.settings import Settings

KEY_VARIABLE = "SKILLGIT_REVIEW_API_KEY"
"""Its own variable, so that a key meant for one provider never goes to another's server."""

_CHOOSE = "name one with --host, or set review.command or review.base_url with skillgit config"


class Reviewer(NamedTuple):
    model: str
    ask: Callable[[str, str, float], Answer]
    """Given the instructions, the prompt and the seconds left."""


class Source(NamedTuple):
    """Where the evidence comes from, and so whose model may see it by default."""

    host: str = ""
    model: str = ""
    provider: str = ""

    def through(self, host: str | None) -> Source:
        """With the user's choice of host, if any. One host's model means nothing to another."""
        return Source(host) if host and host != self.host else self


def configured(settings: Settings) -> bool:
    return bool(settings.review_command or settings.review_base_url or settings.review_model)


def choose(settings: Settings, hosts: Hosts, source: Source) -> Reviewer:
    """There is no fallback: a conversation goes to its own host's model, or where the settings say."""
    if command := settings.review_command:
        return Reviewer(settings.review_model or Path(command[0]).name, partial(_ask_program, command))
    if address := settings.review_base_url:
        model = settings.review_model or source.model or "default"
        return Reviewer(model, partial(_ask_server, address, model))
    name = source.host or next(filter(shutil.which, TITLES), "")
    if not name:
        raise SkillgitError("there is no reviewer: no host is installed", _CHOOSE, code="no-reviewer")
    model, provider = (settings.review_model, "") if settings.review_model else source[1:]

    def ask(system: str, prompt: str, timeout: float) -> Answer:
        return hosts(name).ask(system, prompt, model, timeout, provider)

    return Reviewer(model or name, ask)


def as_one_text(system: str, prompt: str) -> str:
    return f"{system}\n\n{prompt}\n"


def timed_out() -> SkillgitError:
    hint = "give it longer: skillgit config review.timeout_seconds SECONDS"
    return SkillgitError("the reviewer ran out of time", hint, code="reviewer-timeout")


def _ask_program(command: Sequence[str], system: str, prompt: str, timeout: float) -> Answer:
    from skillgit.learning import programs

    hint = "review.command is a list of arguments, run in an empty folder: give paths in full"
    words = list(map(os.path.expanduser, command))
    try:
        with programs.empty_folder() as folder:
            done = programs.run(words, as_one_text(system, prompt), timeout, folder)
    except OSError as error:
        message = f"cannot run {command[0]}: {error.strerror}"
        raise SkillgitError(message, hint, code="reviewer-failed") from None
    if done.code is None:
        raise timed_out()
    if done.code:
        last = done.errors.strip().rpartition("\n")[2]
        message = f"{command[0]} ended with status {done.code}: {last}".removesuffix(": ")
        raise SkillgitError(message, hint, code="reviewer-failed")
    return Answer(done.output)


def _ask_server(address: str, model: str, system: str, prompt: str, timeout: float) -> Answer:
    import asyncio

    import openai

    async def request() -> Answer:
        key = os.environ.get(KEY_VARIABLE) or "none"
        async with openai.AsyncOpenAI(base_url=address, api_key=key, max_retries=0, timeout=None) as client:
            client.organization = client.project = None  # from the environment, and meant for OpenAI alone
            reply = await client.chat.completions.create(
                model=model,
                messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt}],
            )
        tokens = (reply.usage.prompt_tokens, reply.usage.completion_tokens) if reply.usage else (0, 0)
        text = reply.choices[0].message.content or ""
        return Answer(str(text), str(reply.model or model), *(int(count or 0) for count in tokens))

    hint = f"check review.base_url (it usually ends in /v1), review.model and {KEY_VARIABLE}"
    try:
        # The client's own limit is on each read, which a server that trickles would never reach.
        return asyncio.run(asyncio.wait_for(request(), timeout))
    except TimeoutError:
        raise timed_out() from None
    except openai.OpenAIError as error:
        raise SkillgitError(f"the review server failed: {error}", hint, code="reviewer-failed") from None
    except AttributeError, LookupError, TypeError, ValueError:
        message = "the review server's answer is not a chat completion"
        raise SkillgitError(message, hint, code="reviewer-failed") from None
