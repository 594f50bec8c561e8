"""What a reviewer is told: its instructions, and what the library holds on the subject."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from string import Template

from skillgit.errors import SkillgitError
from skillgit.learning.guidance import FACTS_BUDGET
from skillgit.learning.tool import Tool, reading
from skillgit.learning.turns import cut
from skillgit.library.api import Library
from skillgit.library.catalog import Skill
from skillgit.library.messages import AGENTS
from skillgit.library.proposals import Proposal
from skillgit.skill.paths import SKILL_FILE
from skillgit.skill.visible import one_line

PROMPTS = Path(__file__).parent / "prompts"

_SHOWN_UNASKED = 24_000  # characters of skills, in all
_SHOWN_ON_REQUEST = 60_000
_MOST_READ = 8
_SMALL_LIBRARY = 25  # skills; it is listed whole
_CLOSEST, _PROPOSALS = 12, 8


def instructions(library: Library, *names: str) -> str:
    """The named prompts, followed by the form of the reply."""
    text = "\n".join((PROMPTS / f"{name}.md").read_text(encoding="utf-8") for name in (*names, "reply"))
    return Template(text).substitute(max_description=library.settings.max_description).strip()


def section(name: str, text: str, about: str = "") -> str:
    """Text marked as data. The tag holds a hash of the text, so the text cannot close it."""
    tag = f"{name}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"
    return f"<{tag}{about and f' {about}'}>\n{text.strip(chr(10))}\n</{tag}>" if text.strip() else ""


class Briefing:
    """The library as one reviewer sees it. Showing a skill binds the reviewer's edits to that version."""

    def __init__(
        self, library: Library, used: Collection[str] = (), *, apply: bool = True, private: bool = True
    ) -> None:
        self.library = library
        self.used = list(used)
        self._private = private
        self._shown: dict[tuple[str, str], str] = {}
        # Nothing is applied to a skill that the reviewer has not seen whole.
        self._trusted: set[str] = set()
        self.tool = Tool(library, origin="review", apply=apply, used=self._trusted)

    def show_used(self) -> None:
        for name in self.used:
            self._show(name, SKILL_FILE, _SHOWN_UNASKED - sum(map(len, self._shown.values())))

    def read(self, wanted: Iterable[str]) -> bool:
        """Show skills, or files named as `skill/path`, afresh. False if that showed nothing new."""
        before = dict(self._shown)
        for item in list(dict.fromkeys(wanted))[:_MOST_READ]:
            name, _, path = item.partition("/")
            others = sum(len(text) for key, text in self._shown.items() if key != (name, path or SKILL_FILE))
            if refusal := self._show(name, path or SKILL_FILE, _SHOWN_UNASKED + _SHOWN_ON_REQUEST - others):
                self._shown[name, path or SKILL_FILE] = section("unreadable", f"{item[:200]}: {refusal}")
        return self._shown != before

    def shown(self) -> str:
        return "\n\n".join(self._shown.values())

    def background(self, subject: str) -> str:
        """The skills, proposals, rejections and facts that bear on a text."""
        library, words = self.library, _keywords(subject)
        small = library.count() <= _SMALL_LIBRARY
        closest = library.list() if small else library.search(" ".join(words), _CLOSEST)
        names = {skill.name for skill in closest}
        listed = [*(library.skill(name) for name in self.used if name not in names), *closest]
        facts = "".join(f"- {fact.text}\n" for fact in library.memory()) if self._private else ""
        parts = (
            section("existing-skills", self.listing(listed) or "(none on this subject)"),
            self.proposals(words, names),
            section("known-facts", cut(facts, FACTS_BUDGET)),
        )
        return "\n\n".join(filter(None, parts))

    def proposals(self, words: Collection[str], skills: Collection[str] = ()) -> str:
        """The pending and the rejected proposals that are nearest to these words and skills."""
        known = _nearest(self.library.proposals(["pending", "rejected"]), words, skills)
        lines = {
            s: [_proposal_line(p) for p in known if p.state == s][:_PROPOSALS]
            for s in ("pending", "rejected")
        }
        return "\n\n".join(
            section(f"{state}-proposals", "\n".join(some)) for state, some in lines.items() if some
        )

    def listing(self, skills: Iterable[Skill]) -> str:
        lines = []
        for skill in reading.approved_skills(self.library.store, skills):
            notes = [
                f"{skill.owner}-owned",
                *["pinned"] * skill.pinned,
                *["used here"] * (skill.name in self.used),
            ]
            lines.append(f"- {skill.name} ({', '.join(notes)}): {cut(one_line(skill.description), 300)}")
        return "\n".join(lines)

    def _show(self, name: str, path: str, room: int) -> str:
        """Add a file to what is shown, or say why not. A pending version wins, since a patch revises that."""
        try:
            result = self.tool.call({"action": "view", "name": name, "file_path": path, "pending": True})
        except SkillgitError as error:
            return error.message
        assert isinstance(result.value, dict)
        name, text, files = (result.value[key] for key in ("name", "content", "files"))
        if len(text) > room or len(text) >= reading.VIEW_CHARACTERS:
            return "it is too long to show"
        about = f'name="{name}" file="{path}"'
        if path == SKILL_FILE:
            about += f' other-files="{" ".join(f for f in files[:30] if f != path)}"' * (len(files) > 1)
            self._trusted.update({name} & {*self.used})
        self._shown[name, path] = section("skill", text, one_line(about))
        return ""


def _keywords(text: str) -> list[str]:
    """The words that a text dwells on. The search ranks the rare ones higher."""
    words = Counter(
        re.findall(r"\b[^\W\d_]{4,24}\b", re.sub(r"(?m)^(TOOL|TURN|USER|RESULT|ASSISTANT).*", "", text))
    )
    return list(dict.fromkeys(word.lower() for word, _ in words.most_common(40)))


def _nearest(proposals: list[Proposal], words: Collection[str], skills: Collection[str]) -> list[Proposal]:
    def closeness(proposal: Proposal) -> tuple[int, bool, int]:
        own = re.findall(r"[^\W_]+", f"{' '.join(proposal.skills[:10])} {proposal.message[:500]}".lower())
        shared = len({*own} & {*words}) + 2 * any(name in skills for name in proposal.skills)
        return shared, proposal.origin in AGENTS, proposal.time

    return sorted(proposals, key=closeness, reverse=True)


def _proposal_line(proposal: Proposal) -> str:
    what = ", ".join(proposal.skills[:5]) or "a fact"
    why = f" [rejected because: {cut(one_line(proposal.reason), 300)}]" if proposal.reason else ""
    return f"- {what}: {cut(one_line(proposal.message), 300)}{why}"
