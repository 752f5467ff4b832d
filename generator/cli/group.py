"""The command group: it finds subcommands, and turns faults into messages."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from generator import __version__

# Each is a module of this package, with a click command of the same name.
COMMANDS = (
    *("build", "check", "count", "odds", "init", "template", "schema", "workshop", "preview", "calibrate", "export"),
    *("simulate", "referee", "compare", "tune"),
)
_SHORT_RUNS = ("build", "count", "odds", "export")
# How many objects are made between two collections.
_NEW_OBJECTS, _NEW_OBJECTS_IN_A_SHORT_RUN = 50_000, 2_000_000


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"generator.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from generator.problems.wording import nearest

            close = nearest(args[0], COMMANDS)
            ctx.fail(f"No such command '{args[0]}'." + (f" Did you mean '{close}'?" if close else ""))
        # Drawings and games are millions of small objects with no cycles, which the collector need not keep visiting.
        gc.set_threshold(_NEW_OBJECTS_IN_A_SHORT_RUN if args[0] in _SHORT_RUNS else _NEW_OBJECTS)
        # Everything is about to go with the process, so the last collections need not visit it.
        atexit.register(gc.freeze)
        # Looking for pydantic's plugins reads the metadata of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            from generator.cli.messages import report_failure

            if os.environ.get("TILEPRESS_DEBUG"):
                raise
            report_failure(error, as_json=ctx.meta.get("json", False))
            ctx.exit(1)


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  tilepress build linwood --paper letter",
)
@click.version_option(__version__, prog_name="tilepress")
def main() -> None:
    """Print, customise, count and test Linwood, Landyland and card games of your own.

    GAME is a bundled name such as linwood or landyland, a definition file, or a folder that holds game.yaml.
    """
