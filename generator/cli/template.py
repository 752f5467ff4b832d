import click

from generator.cli.options import example

_USES = {
    "card": "as a deck's `template:` or `back:`",
    "theme": "as `theme:`",
    "booklet": "as `booklet:`",
    "words": "as `words:`",
}


@click.command(epilog=example("template", "template basic my-card.yaml", "template words german.yaml"))
@click.argument("name", required=False)
@click.argument("file", required=False, type=click.Path())
def template(name: str | None, file: str | None) -> None:
    """Copy out a card template, theme, booklet or the words.

    With no NAME, list them. With no FILE, print it. Nothing is ever overwritten.
    """
    from pathlib import Path

    from generator.cli.messages import say
    from generator.components.bundled_texts import words_file
    from generator.components.templates import FOLDERS
    from generator.files.bundled import bundled_files
    from generator.files.writing import write_new
    from generator.problems import fault
    from generator.problems.wording import quoted, suggest

    bundled = {key: (kind, path) for kind, folder in FOLDERS.items() for key, path in bundled_files(folder).items()}
    if name is None:
        for kind, folder in FOLDERS.items():
            say(f"{kind}: {', '.join(bundled_files(folder))}")
        say("every printed phrase, to translate: words")
        return
    if name.lower() == "words":
        kind, content = "words", words_file().encode()
    elif name.lower() in bundled:
        kind, path = bundled[name.lower()]
        content = path.read_bytes()
    else:
        raise fault(f"there is no template called {quoted(name)}", hint=suggest(name, [*bundled, "words"]))
    if file is None:
        click.echo(content, nl=False)
    else:
        write_new({Path(file): content})
        say(f"Wrote {file}. Name it in your definition {_USES[kind]}.")
