"""Writes docs/rules.md from the rules themselves.

python -m tests.scan.reference
"""

from pathlib import Path

from tests.scan.samples import rules_files

PAGE = Path(__file__).parents[2] / "docs/rules.md"

HEAD = """# Rules

<!-- Generated from src/skillgit/scan/rules by `python -m tests.scan.reference`. -->

The scanner's built-in rules. [security.md](security.md) explains verdicts, waivers and how a library adds
rules of its own. The examples are inert, and each one runs as a test.

| Level | Meaning |
|---|---|
| block | Refused |
| block ↓ | Refused, but `review` where it is only shown: in a warning, a deny-list or a table, say |
| review | Applied only by a person |
| review ↑ | The same, but `block` where the text hides it, or beside a second suspicion |
| review + | The same, but `block` where many signs come together |
"""


def code(text):
    shown = "".join(c if c.isprintable() else "⏎" if c == "\n" else f"<U+{ord(c):04X}>" for c in text.strip())
    return f"`` {shown} ``" if "`" in shown else f"`{shown}`"


def render():
    lines = [HEAD]
    for file in rules_files():
        lines += [f"## {file.title}\n"] * bool(file.rules)
        for rule in file.rules:
            level = rule.level + " ↓" * (rule.warnable and rule.level == "block") + " ↑" * rule.escalates
            level += " +" * any(clause.blocks_at for clause in rule.when)
            lines.append(f"### {rule.id}\n\n**{level}**: {rule.message}. To mend it: {rule.hint}.\n")
            examples = [f"- Matches {code(text)}" for text in rule.matches]
            examples += [f"- Does not match {code(text)}" for text in rule.passes]
            lines += ["\n".join([*examples, ""])] * bool(examples)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(render())
