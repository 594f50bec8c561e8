"""Sharing a library through a git remote: cloning, syncing and pull requests."""
