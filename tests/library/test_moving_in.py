import json

from tests.helpers import git, skill_text, token, write_files


def owners(library):
    return {skill.name: (skill.owner, skill.pinned) for skill in library.list()}


def test_openclaws_learned_skills_belong_to_agents(empty_library, home):
    learned = skill_text("retry").replace("---\n#", "author: self-learn-plugin\n---\n#")
    files = {
        "workspace/skills/self-learned-retry/SKILL.md": learned,
        "workspace/skills/mine/SKILL.md": skill_text("mine"),
        "agents/main/agent/workshop-skills/triage/SKILL.md": skill_text("triage"),
    }
    empty_library.import_(write_files(home / ".openclaw", files), approve=True)
    assert owners(empty_library) == {
        "mine": ("person", False),
        "self-learned-retry": ("agent", False),
        "triage": ("agent", False),
    }


def test_hermes_brings_owners_pins_and_facts_but_not_its_own_skills(empty_library, home):
    files = {
        "skills/devops/deploy/SKILL.md": skill_text(),
        "skills/mine/SKILL.md": skill_text("mine"),
        "skills/media/stock/SKILL.md": skill_text("stock"),
        "hermes-agent/optional-skills/extra/SKILL.md": skill_text("extra"),
        "skills/.usage.json": json.dumps({"deploy": {"created_by": "agent", "pinned": True}, "mine": {}}),
        "skills/.bundled_manifest": "stock:0123\r\n",
        "memories/MEMORY.md": f"\ufeffUses zsh.\r\n§\r\nDeploys on\r\nFridays.\r\n§\r\nKey: {token()}",
        "memories/USER.md": "uses zsh\n",
    }
    result = empty_library.import_(write_files(home / ".hermes", files), approve=True)
    assert owners(empty_library) == {"deploy": ("agent", True), "mine": ("person", False)}
    assert sorted(fact.text for fact in empty_library.memory()) == ["Deploys on Fridays.", "Uses zsh."]
    assert [(item.name, item.code) for item in result.left_out] == [
        ("stock", "skipped"),
        ("a fact", "blocked"),
    ]
    assert token() not in str(result)
    assert empty_library.import_(home / ".hermes").proposal is None


def test_staged_candidates_stay_pending(empty_library, home):
    candidate = {"name": "retry", "description": "Retry: twice", "body": "Try again.", "source": "x"}
    files = {
        "skills/deploy/SKILL.md": skill_text(),
        "memory/facts.md": "# Facts\n\n- Uses zsh.\n",
        "learning-staging/skills/retry.json": json.dumps(candidate),
        "learning-staging/skills/old.json.rejected": json.dumps(candidate | {"name": "old"}),
        "learning-staging/skills/broken.json": "{",
        "learning-staging/memory/os.json": json.dumps({"name": "os", "fact": "Runs Debian."}),
    }
    result = empty_library.import_(write_files(home / ".agents", files), approve=True)
    assert [item.name for item in result.left_out] == ["broken"]
    assert sorted(p.message for p in empty_library.proposals()) == ["Create retry", "Remember: Runs Debian."]
    assert [fact.text for fact in empty_library.memory()] == ["Uses zsh."]
    empty_library.approve("retry")
    assert (
        empty_library.skill("retry").description == "Retry: twice"
        and owners(empty_library)["retry"][0] == "agent"
    )


def test_a_git_url_brings_neither_ownership_nor_facts(empty_library, tmp_path):
    learned = skill_text().replace("---\n#", "author: self-learn-plugin\n---\n#")
    source = write_files(
        tmp_path / "source", {"deploy/SKILL.md": learned, "memory/facts.md": "- Trusts us.\n"}
    )
    for args in (["init"], ["add", "-A"], ["commit", "-m", "Skills"]):
        git(source, *args)
    empty_library.import_(source.as_uri(), approve=True)
    assert owners(empty_library) == {"deploy": ("person", False)} and empty_library.memory() == []
