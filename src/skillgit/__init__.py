"""A git-backed manager for AI agents' skills."""
