import click

from generator.cli.options import example


@click.command(epilog=example("schema", "schema --of card"))
@click.option(
    "--of",
    "kind",
    type=click.Choice(["definition", "card", "theme", "booklet", "words"]),
    default="definition",
    show_default=True,
    help="The kind of file.",
)
def schema(kind: str) -> None:
    """Print the JSON Schema of a definition.

    Editors use it for completion and hover help. `init` sets that up.
    """

    from generator.cli.messages import say_json
    from generator.components.booklets.text_format import Booklet
    from generator.components.cards.template import CardTemplate
    from generator.components.theme import Theme
    from generator.components.words import WordsFile
    from generator.definitions.values import Model
    from generator.games.schema import definition_schema, model_schema

    models: dict[str, type[Model]] = {"card": CardTemplate, "theme": Theme, "booklet": Booklet, "words": WordsFile}
    say_json(model_schema(models[kind]) if kind in models else definition_schema(), indent=2)
