import click

from generator.cli.options import example, game_argument


@click.command(epilog=example("init linwood my-forest", "init custom my-cards"))
@game_argument
@click.argument("folder", metavar="DIR", type=click.Path())
def init(game: str, folder: str) -> None:
    """Start a customised copy, as DIR/game.yaml.

    GAME is a bundled name, or custom for decks alone. Nothing is ever overwritten.
    """
    from pathlib import Path

    from generator.cli.messages import say
    from generator.files.writing import write_new
    from generator.games.registry import bundled_definitions
    from generator.games.starters import starter_files

    write_new({Path(folder, name): content for name, content in starter_files(game).items()})
    typed = f'"{folder}"' if " " in folder else f"./{folder}" if folder.lower() in bundled_definitions() else folder
    say(f"Wrote {Path(folder, 'game.yaml')}. Edit it, and:\n  tilepress preview {typed}\n  tilepress build {typed}")
