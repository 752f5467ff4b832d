import click

from generator.cli.options import allow_option, complete_game, example, server_options


@click.command(epilog=example("workshop", "workshop my-game", "workshop cards.csv"))
@click.argument("game", required=False, shell_complete=complete_game)
@server_options(port=0)
@allow_option
def workshop(game: str | None, port: int, open_browser: bool, allow: tuple[str, ...]) -> None:
    """Design, test, play and print in the browser.

    It edits the game's own files, and leaves your comments and layout as they are. With no GAME, or a bundled one, it
    starts by making a copy in this folder. A spreadsheet stays where it is, and gets a definition beside it. Stop it
    with Ctrl-C.
    """
    import secrets

    from generator.cli.messages import say
    from generator.printing.options import JobOptions
    from generator.workshop.app import Workshop
    from generator.workshop.web.server import serve

    def announce(address: str) -> None:
        say(address)
        say("The workshop is open at that address. Ctrl-C stops it.", err=True)

    with Workshop(game, JobOptions.of(allow=allow)) as shop:
        serve(shop.app, port, announce, open_browser, secret=secrets.token_urlsafe(18))
