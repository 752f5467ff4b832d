"""Arguments and options that several commands share."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

F = TypeVar("F", bound=Callable[..., Any])


def all_of(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def comma_list(ctx: click.Context, param: click.Parameter, value: str | None) -> list[str] | None:
    return None if value is None else [name.strip() for name in value.strip(", ").split(",")]


def example(*commands: str) -> str:
    """A command's epilog."""
    return "\b\nExample:\n" + "\n".join(f"  tilepress {command}" for command in commands)


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from generator.games.registry import bundled_definitions

    names = [CompletionItem(name) for name in bundled_definitions() if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def _remember_json(ctx: click.Context, param: click.Parameter, wanted: bool) -> bool:
    """So that a failure is answered in JSON too."""
    ctx.meta["json"] = wanted
    return wanted


def _from_a_terminal(ctx: click.Context, param: click.Parameter, wanted: bool | None) -> bool:
    return sys.stdout.isatty() if wanted is None else wanted


def server_options(port: int) -> Callable[[F], F]:
    return all_of(
        click.option(
            "--port", type=click.IntRange(0, 65535), default=port, show_default=True, help="0 takes any free port."
        ),
        click.option(
            "--open/--no-open",
            "open_browser",
            default=None,
            callback=_from_a_terminal,
            help="Open the browser.  [default: from a terminal]",
        ),
    )


game_argument = click.argument("game", shell_complete=complete_game)
json_option = click.option("--json", "as_json", is_flag=True, callback=_remember_json, help="Print JSON alone.")
players_option = click.option(
    "--players", type=click.IntRange(1), metavar="N", help="How many play.  [default: the game's most]"
)
allow_option = click.option(
    "--allow",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    help="Let the definition read any file in this folder too.",
)
set_option = click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="Change a value of the definition for this job, as in land_cards.size=mini. Repeat it for more.",
)
output_option = click.option(
    "-o", "--output", default="output", show_default=True, type=click.Path(), metavar="DIR", help="Where to write."
)
