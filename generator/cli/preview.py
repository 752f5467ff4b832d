from typing import Any

import click

from generator.cli.options import allow_option, example, game_argument, players_option
from generator.cli.print_options import printer_options, sheet_options


@click.command(epilog=example("preview my-game --port 8400"))
@game_argument
@click.option("--port", type=click.IntRange(0, 65535), default=8400, show_default=True, help="0 takes any free port.")
@click.option("--open/--no-open", "open_browser", default=None, help="Open the browser.  [default: from a terminal]")
@players_option
@printer_options
@sheet_options
@allow_option
def preview(
    game: str,
    port: int,
    open_browser: bool | None,
    players: int | None,
    theme: str | None,
    only: list[str] | None,
    allow: tuple[str, ...],
    **options: Any,
) -> None:
    """Show a game in the browser, live as you edit.

    The page has every piece and sheet, the counts, and the problems at their lines. Stop it with Ctrl-C.
    """
    import sys
    import threading
    import webbrowser
    from contextlib import suppress

    from generator.cli.messages import say
    from generator.definitions.files import is_file
    from generator.definitions.problems import InputError, fault
    from generator.preview.server import PreviewServer
    from generator.preview.view import Follower
    from generator.printing.options import JobOptions
    from generator.printing.planning import plan_job

    wanted = JobOptions.of(players=players, theme=theme, only=only, allow=allow, **options)
    follower = Follower(lambda: plan_job(game, wanted))
    follower.refresh()
    if not any(map(is_file, follower.sources)):
        raise InputError(*(problem for problem, _ in follower.view.problems))
    try:
        server = PreviewServer(follower, port)
    except OSError as error:
        raise fault(
            f"cannot listen on port {port}: {error.strerror}", hint="choose another with --port, or --port 0 for any"
        ) from None
    address = f"http://127.0.0.1:{server.port}/"
    threading.Thread(target=follower.follow, daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        say(f"Previewing {game} at {address} (Ctrl-C stops it)")
        if open_browser or (open_browser is None and sys.stdout.isatty()):
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    follower.stopped.set()
