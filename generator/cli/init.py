import click

from generator.cli.options import example, game_argument


@click.command(epilog=example("init linwood my-forest", "init cards.csv my-deck", "init custom my-cards"))
@game_argument
@click.argument("folder", metavar="DIR", type=click.Path())
def init(game: str, folder: str) -> None:
    """Start a customised copy, as DIR/game.yaml.

    GAME is a bundled name, custom for decks alone, or carters for a whole tile-laying game. It may also be a
    spreadsheet or a folder of pictures, which is copied, with a deck and a template for each sheet. Nothing is ever
    overwritten.
    """
    from pathlib import Path

    from generator.cli.messages import say, show_problems
    from generator.files.writing import write_new
    from generator.games.registry import PACKAGES, bundled_definitions, definition_file
    from generator.games.sheet_games import is_sheet_game
    from generator.games.starters import SCHEMA_FILE, sheet_files, starter_files
    from generator.problems import Problem

    problems: list[Problem] = []
    if game.lower() not in (*PACKAGES, *bundled_definitions()) and is_sheet_game(Path(game)):
        source = definition_file(game)
        files, layouts = sheet_files(source, problems)
        if Path(folder).resolve() == source.parent.resolve():  # The table and its pictures are there already.
            is_table = source.is_file()
            files = {
                name: each for name, each in files.items() if not is_table or name.endswith((".yaml", SCHEMA_FILE))
            }
    else:
        files, layouts = starter_files(game), []
    write_new({Path(folder, name): content for name, content in files.items()})
    show_problems(problems)
    templates = [name for name in files if name.endswith(".yaml") and name != "game.yaml"] if layouts else []
    for name, layout in zip(templates, layouts, strict=True):
        say(f"Wrote {Path(folder, name)}, a template with {layout.summary}.")
    typed = f'"{folder}"' if " " in folder else f"./{folder}" if folder.lower() in bundled_definitions() else folder
    say(f"Wrote {Path(folder, 'game.yaml')}. Edit it, and:\n  tilepress preview {typed}\n  tilepress build {typed}")
