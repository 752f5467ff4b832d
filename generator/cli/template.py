import click

from generator.cli.options import example

_USES = {"card": "as a deck's `template:` or `back:`", "theme": "as `theme:`", "booklet": "as `booklet:`"}


@click.command(epilog=example("template", "template basic my-card.yaml"))
@click.argument("name", required=False)
@click.argument("file", required=False, type=click.Path())
def template(name: str | None, file: str | None) -> None:
    """Copy out a card template, theme or booklet text.

    With no NAME, list them. With no FILE, print it. Nothing is ever overwritten.
    """
    from pathlib import Path

    from generator.cli.messages import say
    from generator.components.templates import FOLDERS
    from generator.definitions.bundled import bundled_files
    from generator.definitions.problems import fault, quoted, suggest
    from generator.games.starters import write_new

    bundled = {key: (kind, path) for kind, folder in FOLDERS.items() for key, path in bundled_files(folder).items()}
    if name is None:
        for kind, folder in FOLDERS.items():
            say(f"{kind}: {', '.join(bundled_files(folder))}")
    elif name.lower() not in bundled:
        raise fault(f"there is no template called {quoted(name)}", hint=suggest(name, bundled))
    elif file is None:
        click.echo(bundled[name.lower()][1].read_bytes(), nl=False)
    else:
        kind, path = bundled[name.lower()]
        write_new({Path(file): path.read_bytes()})
        say(f"Wrote {file}. Name it in your definition {_USES[kind]}.")
