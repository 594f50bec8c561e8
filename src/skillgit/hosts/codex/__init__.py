"""Codex CLI."""

import os


def folder() -> str:
    return os.environ.get("CODEX_HOME") or os.path.expanduser("~/.codex")
