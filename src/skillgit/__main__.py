"""The entry point of `skillgit` and `git skill`."""

import gc
import os
import sys


def main() -> None:
    # Most of a command's life is importing, which makes many objects and little garbage.
    gc.set_threshold(200_000)
    args = sys.argv[1:]
    library, rest = (args[1], args[2:]) if args[:1] == ["-C"] and len(args) > 1 else (None, args)
    if len(rest) == 2 and rest[0] == "hook" and not rest[1].startswith("-"):
        # A host waits for its hook on every turn, and importing click alone would use up its time.
        from skillgit.hosts.hook import run

        status = run(library, rest[1])
    else:
        from skillgit.cli.main import run_command

        status = run_command(args)
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)  # everything is on disk; tearing down the interpreter would only take time


if __name__ == "__main__":
    main()
