"""A library's own rules, from its `rules.yaml`."""

import functools
import hashlib

from skillgit.errors import Refused
from skillgit.scan import rulebook
from skillgit.scan.matcher import Matcher
from skillgit.scan.rulebook import Rulebook, Tables

_HINT = "mend rules.yaml; docs/security.md describes its format"


@functools.lru_cache(maxsize=4)
def load(content: bytes) -> Rulebook:
    return rulebook.cached(f"own-{hashlib.sha256(content).hexdigest()[:32]}", lambda: _checked(content))


def _checked(content: bytes) -> Tables:
    try:
        return _tables(content)
    except ValueError as error:
        raise Refused(f"rules.yaml cannot be used: {error}", _HINT, code="rules") from None


def _tables(content: bytes) -> Tables:
    """Everything is compiled and every example run now, so that a faulty rule never meets a skill."""
    from skillgit.scan import compiler, schema

    file = schema.parse(content)
    taken = set(rulebook.built_in().rules)
    for rule in file.rules:
        if rule.id in taken:
            raise ValueError(f"there is already a rule named {rule.id}")
        if rule.coded:
            raise ValueError(f"{rule.id} needs `pattern` or `when`")
        taken.add(rule.id)
        try:
            tables = compiler.own_tables(file.model_copy(update={"rules": [rule]}).model_dump())
            alone = Rulebook(tables, functools.partial(rulebook.spelled, tables["sources"]))
            alone.compile()
        except ValueError as error:
            raise ValueError(f"{rule.id}: {error}") from None
        for examples, wanted, fault in ((rule.matches, True, "misses"), (rule.passes, False, "matches")):
            for text in examples:
                if bool(Matcher(alone, rule.example_path, text.encode()).run().matches) != wanted:
                    raise ValueError(f"{rule.id} {fault} its example {text[:60]!r}")
    return compiler.own_tables(file.model_dump())
