"""A game's booklet, filled in from its definition and set on the job's paper."""

from collections.abc import Sequence

from generator.components.booklet import Typesetter, contents
from generator.components.booklet_text import Booklet
from generator.components.context import DrawingContext
from generator.components.templates import load_template
from generator.definitions.problems import InputError
from generator.definitions.tree import fold
from generator.drawing.shapes import Page
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings
from generator.printing.counts import Counts


def booklet_pages(
    loaded: LoadedGame,
    context: DrawingContext,
    components: Sequence[Component],
    counts: Counts,
    settings: PrintSettings,
) -> tuple[list[Page], str | None]:
    """The pages, and a fingerprint of what they say, whatever their paper."""
    game, definition = loaded.game, loaded.definition
    if not definition.booklet:
        return [], None
    try:
        text = load_template(Booklet, "booklet", definition.booklet, context.problems)
    except InputError as error:
        context.problems += error.problems
        return [], None
    fields: dict[str, object] = {f"{fold(name)}_count": tally.found for name, tally in counts.components.items()}
    fields |= dict(getattr(definition, "rules", {})) | game.booklet_fields(definition)
    fields |= {"name": definition.name, "players": definition.players, "fewest_players": definition.fewest_players}
    diagrams = {
        "contents": lambda: contents(context, components),
        **game.diagrams(definition, context, list(components)),
    }
    words = {name: str(value) for name, value in fields.items()}
    pages = Typesetter(context, text, words, diagrams, settings.paper, settings.margin).pages(definition.name)
    return pages, context.fingerprint(words, text.fingerprint())
