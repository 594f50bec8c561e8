"""Plain functions for tests with several clones."""

import subprocess
from pathlib import Path

from skillgit import Library
from tests.helpers import git, write_files


def clone(url, name):
    folder = Path.home() / name
    return Library.clone(str(url), folder, [f"{folder}-skills"])


def live(library, skill="deploy"):
    """The SKILL.md that this machine's agents read; None if there is none."""
    file = Path(f"{library.path}-skills", skill, "SKILL.md")
    return file.read_text() if file.exists() else None


def port(library, number, skill="deploy", was="8080", **options):
    """Propose another port: every such edit is to the same line."""
    return library.propose_patch(skill, f"port {was}", f"port {number}", **options)


def refs(repository, prefix="refs/"):
    lines = git(repository, "for-each-ref", "--format=%(refname) %(objectname)", prefix).splitlines()
    return dict(line.split() for line in lines)


def holds(repository, text):
    """Whether any object of a repository, reachable or not, holds the text."""
    command = ["git", "-C", repository, "cat-file", "--batch-all-objects", "--batch"]
    return text.encode() in subprocess.run(command, capture_output=True, check=True).stdout


def commit(folder, files, message="Edit by hand"):
    """Commit with plain git, past any hook."""
    write_files(folder, files)
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--no-verify", "-m", message)
    return git(folder, "rev-parse", "HEAD")


def add_to_branch(plain, branch, files):
    """Push a commit to a proposal's branch, as a reviewer would."""
    git(plain, "fetch", "--quiet")
    git(plain, "switch", "--quiet", "--force-create", branch, f"origin/{branch}")
    tip = commit(plain, files, "Add to the proposal")
    git(plain, "push", "--quiet")
    git(plain, "switch", "--quiet", "-")
    return tip


def hook(repository, name, script):
    file = write_files(repository, {f"hooks/{name}": f"#!/bin/sh\n{script}\n"}) / "hooks" / name
    file.chmod(0o755)
    return file


def kinds(synced):
    return [item.kind for item in synced.attention]


def states(library):
    return {proposal.id: proposal.state for proposal in library.proposals("all")}
