"""The options that `simulate`, `compare` and `tune` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.cli.options import F, all_of, comma_list, json_option

FILE = click.Path(dir_okay=False, path_type=Path)


def count(ctx: click.Context, param: click.Parameter, number: int | None) -> int | None:
    """As `IntRange`, but without cluttering the help."""
    most = 1024 if param.name == "jobs" else 10**12
    if number is not None and not 1 <= number <= most:
        raise click.BadParameter(f"give a number from 1 to {most:,}.")
    return number


def option(*names: str, **settings: Any) -> Callable[[F], F]:
    """One that shows its default, and takes N if it takes a count."""
    settings.setdefault("metavar", "N")
    return click.option(*names, show_default=True, **settings)


def _allow(ctx: click.Context, param: click.Parameter, folders: tuple[str, ...]) -> None:
    from generator.files.fence import allowing

    ctx.with_resource(allowing(folders))


allow_option = click.option(
    "--allow",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    callback=_allow,
    expose_value=False,
    help="Let the definition read any file in this folder too.",
)
force_option = click.option("--force", is_flag=True, help="Replace files that are in the way.")

table_options = all_of(
    option("--seed", type=int, default=1, help="The same seed gives the same games."),
    option(
        "--bots",
        default="default",
        callback=comma_list,
        metavar="NAME,...",
        help="One bot, or one for each seat: default, a style, expert, random, or your own as FILE.py:NAME.",
    ),
    click.option("--panel", is_flag=True, help="Play with each of the game's styles in every seat, too."),
    option("--max-rounds", type=int, callback=count, default=500, help="The turn limit, in rounds."),
    option("--jobs", type=int, callback=count, help="Local processes.  [default: one for each core]"),
    option("--cluster", metavar="ADDRESS", help="Play on this dask scheduler's workers instead."),
    allow_option,
    force_option,
    json_option,
)

run_options = all_of(
    option("--players", type=int, help="Seats at the table.  [default: 4]"),
    option("--games", type=int, callback=count, default=1000, help="Games to play."),
    option(
        "--first-game",
        type=int,
        callback=count,
        default=1,
        help="The first game's number; with --games 1, play it alone.",
    ),
    option("--records", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Keep each game here."),
    option("--report", type=FILE, metavar="FILE.html", help="Write the findings and charts as one page."),
    table_options,
)
