from typing import Any

import click

from generator.cli.options import allow_option, example, game_argument, players_option, server_options
from generator.cli.print_options import job_options, printer_options, sheet_options


@click.command(epilog=example("preview my-game --port 8400"))
@game_argument
@server_options(port=8400)
@players_option
@printer_options
@sheet_options
@job_options
@allow_option
def preview(game: str, port: int, open_browser: bool, **options: Any) -> None:
    """Show a game in the browser, live as you edit.

    The page has every piece and sheet, the counts, and the problems at their lines. Stop it with Ctrl-C.
    """
    from generator.cli.messages import say
    from generator.printing.options import JobOptions
    from generator.workshop.app import Workshop
    from generator.workshop.web.server import serve

    app = Workshop(game, JobOptions.of(**options), read_only=True).app
    serve(app, port, lambda address: say(f"Previewing {game} at {address} (Ctrl-C stops it)"), open_browser)
