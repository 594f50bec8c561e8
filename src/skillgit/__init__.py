"""A git-backed manager for AI agents' skills. Start from `Library`."""

# Names load on first use: a host's hook imports this package and cannot afford pygit2.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from skillgit.public import *  # noqa: F403
else:

    def __getattr__(name):
        if name[0].isupper() or name == "__all__":
            from skillgit import public

            return getattr(public, name)
        raise AttributeError(f"module 'skillgit' has no attribute {name!r}")
