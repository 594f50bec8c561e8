"""The experience review: a model reads a finished turn, and saves what is worth keeping."""
