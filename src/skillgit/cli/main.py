"""The `skillgit` command: which module holds each subcommand, and how a failure is reported."""

import importlib
import os
import sys
from collections.abc import Sequence

import click

from skillgit.errors import BadUsage, SkillgitError

# Section, then module, then its commands. A module is imported only when one of its commands runs.
SECTIONS = {
    "Set up": {
        "setup": ["init", "import", "config", "completion"],
        "health": ["status", "doctor", "publish"],
    },
    "Read": {"reading": ["list", "show", "search", "log"]},
    "Change": {"proposing": ["propose"], "keeping": ["rollback", "own", "pin", "unpin"]},
    "Decide": {
        "walkthrough": ["review"],
        "ui": ["ui"],
        "deciding": ["proposals", "inspect", "approve", "reject", "quarantine", "reopen", "rebase"],
    },
    "Check": {"scan": ["scan"], "githooks": ["waive", "git-hook"]},
    "Share": {"syncing": ["clone", "sync", "pr"]},
    "Agents": {
        "hosts": ["connect", "disconnect", "hook"],
        "agents": ["mcp", "remember", "forget", "memory"],
    },
    "Learn": {"learning": ["learn", "reviews", "audit", "evaluate", "upkeep", "score-reviewer"]},
}
_MODULES = {
    name: module for section in SECTIONS.values() for module, names in section.items() for name in names
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        found = vars(importlib.import_module(f"skillgit.cli.{_MODULES[cmd_name]}")).values()
        return next(item for item in found if isinstance(item, click.Command) and item.name == cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES and not args[0].startswith("-") and not ctx.resilient_parsing:
            import difflib

            near = difflib.get_close_matches(args[0], _MODULES, 1)
            raise BadUsage(f"there is no command {args[0]!r}", f"skillgit {near[0] if near else '--help'}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, modules in SECTIONS.items():
            commands = [self.get_command(ctx, name) for names in modules.values() for name in names]
            with formatter.section(title):
                shown = [command for command in commands if command and not command.hidden]
                formatter.write_dl([(f"{c.name:<11}", c.get_short_help_str(64)) for c in shown])


@click.group("skillgit", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("-C", "library", metavar="DIR", type=click.Path(file_okay=False), help="The library to use.")
@click.version_option(package_name="skillgit")
def skillgit(library: str | None) -> None:
    """Manage AI agents' skills with git: every edit is scanned, reviewable and revertible.

    The library is the one named by -C, else by SKILLGIT_LIBRARY, else the one around the current
    folder, else ~/.skillgit.
    """


def run_command(args: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    name = "git skill" if os.path.basename(sys.argv[0]) == "git-skill" else "skillgit"
    try:
        status = skillgit.main(args, name, standalone_mode=False, complete_var="_SKILLGIT_COMPLETE")
        return status if isinstance(status, int) else 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.UsageError as error:
        failure: SkillgitError = BadUsage(
            error.format_message(), f"{error.ctx.command_path if error.ctx else name} --help"
        )
    except click.ClickException as error:
        failure = SkillgitError(error.format_message())
    except click.Abort:
        return 130
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else 1
    except SkillgitError as error:
        failure = error
    except Exception as error:
        from skillgit.library.store import DISK_ERRORS, disk_failure

        if not isinstance(error, DISK_ERRORS):
            raise
        failure = disk_failure(error)
    from skillgit.cli.output import report_failure

    report_failure(failure, as_json="--json" in args)
    return failure.exit_code
