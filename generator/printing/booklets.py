"""A game's rules booklet: as loose pages, folded for stapling, or in brief."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from generator.components.booklets.column import Column, flow, stacked
from generator.components.booklets.content import Content, facts
from generator.components.booklets.figures import CELL, Cell, Diagram, Diagrams
from generator.components.booklets.pages import Typesetter
from generator.components.booklets.text_format import Booklet
from generator.components.context import DrawingContext
from generator.components.templates import load_template
from generator.components.thumbnails import fan, finished_piece, spread
from generator.drawing.shapes import Box, Page, Point, at, group
from generator.drawing.text.fitting import printable
from generator.drawing.text.markup import escape
from generator.files.tree import fold
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings
from generator.makeup.counts import Counts
from generator.problems import InputError

_SUMMARY_SIZES = (9, 8.5, 8, 7.5, 7)
_LONGEST_NAME = 40  # Of a design, under its picture.


@dataclass(frozen=True)
class RulesBooklet:
    """What goes wrong in setting it is added to its context's `problems`."""

    content: Content

    @property
    def wording(self) -> str:
        """A fingerprint of what it says, whatever its paper."""
        return self.content.fingerprint

    def pages(self, settings: PrintSettings) -> list[Page]:
        return Typesetter(self.content, (min(settings.paper), max(settings.paper)), max(settings.margin)).pages()

    def folded(self, settings: PrintSettings) -> list[Page]:
        """Landscape sides with two pages each. Print them two-sided, flipping on the short edge."""
        half = max(settings.paper) / 2, min(settings.paper)
        pages = Typesetter(self.content, half, max(settings.margin)).stapled_pages()
        order = stapling_order(len(pages))
        if self.content.context.say.is_right_to_left:
            order = [(right, left) for left, right in order]
        return [
            Page(
                (2 * half[0], half[1]),
                group([pages[left].drawing, at(pages[right].drawing, half[0], 0)]),
            )
            for left, right in order
        ]

    def summary(self, size: Point, faces: int = 2) -> list[Diagram]:
        """The game in brief, in boxes of this size, in the largest type that keeps it to so many `faces`.

        It takes more if even 7 pt does not, and none if the booklet has no `summary`.
        """
        if not self.content.summary:
            return []
        for points in _SUMMARY_SIZES:
            columns = flow(Column(self.content.context, *size, points).items(self.content.summary), [size[1]])
            if len(columns) <= faces:
                break
        return [Diagram(stacked(column), sum(item.height for item in column)) for column in columns]


def stapling_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, counted from 0, from the outside of the outermost sheet inwards."""
    pairs = [(early, pages - 1 - early) for early in range(pages // 2)]
    return [(early, late) if early % 2 else (late, early) for early, late in pairs]


def rules_booklet(
    loaded: LoadedGame, context: DrawingContext, components: Sequence[Component], counts: Counts, players: int
) -> RulesBooklet | None:
    """None if the game has none, or if its text cannot be read, which is then among the context's problems."""
    game, definition = loaded.game, loaded.definition
    if not definition.booklet:
        return None
    try:
        text = load_template(Booklet, "booklet", definition.booklet, context.problems)
    except InputError as error:
        context.problems += error.problems
        return None
    fields: dict[str, object] = {f"{fold(name)}_count": tally.found for name, tally in counts.components.items()}
    fields |= dict(getattr(definition, "rules", {}))
    fields |= {fold(name): value for name, value in game.booklet_fields(definition, context).items()}
    fields |= {"name": definition.title, "players": players, "fewest_players": definition.fewest_players}
    names, by_name = game.piece_names(definition), {each.name: each for each in components}
    diagrams: Diagrams = {
        **{each.name: partial(fan, each) for each in components},
        **{f"{name}-designs": partial(_designs, context, names, [each]) for name, each in by_name.items()},
        "designs": partial(_designs, context, names, components),
        "contents": partial(_contents, context, components),
        **game.diagrams(definition, context, list(components)),
    }
    written = {name: str(value) for name, value in fields.items()}
    return RulesBooklet(
        Content(context, definition, text, written, diagrams, facts(definition, players, loaded.playing_time))
    )


def _contents(context: DrawingContext, components: Sequence[Component]) -> list[Cell]:
    """What is in the box."""
    box = Box(-CELL[0] / 2, -CELL[1] / 2, *CELL).inset(1)
    captions = (context.say("booklet.contents", title=escape(each.title), count=each.count) for each in components)
    return [
        Cell(spread(each, box), printable(caption, context.style(9)))
        for each, caption in zip(components, captions, strict=True)
    ]


def _designs(
    context: DrawingContext, names: Mapping[str, Mapping[str, str]], components: Sequence[Component]
) -> list[Cell]:
    """Every design with its number of copies, so that a player can check a box by eye."""
    cells = []
    for component in components:
        for design in component.designs:
            unnamed = component.title if len(component.designs) == 1 else design.id
            name = names.get(component.name, {}).get(design.id) or escape(_short(unnamed))
            caption = context.say("booklet.design", name=name, count=design.count)
            picture, _ = finished_piece(design, (CELL[0] - 2, CELL[1]))
            cells.append(Cell(picture, printable(caption, context.style(9))))
    return cells


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"
