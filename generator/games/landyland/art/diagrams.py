"""The diagrams of Landyland's booklet, played out on the definition's own longest path."""

from itertools import cycle, islice

from generator.components.booklet_text import DIAGRAM_WIDTH, Diagram, Diagrams
from generator.components.context import DrawingContext
from generator.components.diagrams import arrow, badge
from generator.components.thumbnails import piece
from generator.drawing.geometry import polygon, regular
from generator.drawing.shapes import Path, Point, Shape, at, group
from generator.drawing.text import label
from generator.games.landyland.art.board import BoardArt
from generator.games.landyland.art.components import land_cards, stone
from generator.games.landyland.definition import COLOURS, LAND_OF, ColourName, LandylandDefinition
from generator.layout.pieces import Component

_PITCH = 33.0


def _example_path(definition: LandylandDefinition) -> ColourName:
    """The rule sheet's own example is on the red path."""
    return max(COLOURS, key=lambda path: (len(definition.paths[path]), path == "red"))


def fields(definition: LandylandDefinition) -> dict[str, str]:
    path = _example_path(definition)
    spaces = definition.paths[path]
    lands = {str(name): f"(icon:{land.icon})\u00a0{land.name}" for name, land in definition.lands.items()}
    worths = [
        f"{lands[LAND_OF[colour]]}\u00a0{spaces.count(colour)}"
        for colour in sorted(COLOURS, key=lambda each: -spaces.count(each))
    ]
    return {
        **lands,
        "example_path": path,
        "example_worths": ", ".join(worths),
        "start": definition.board.start,
        "finish": definition.board.finish,
    }


def diagrams(definition: LandylandDefinition, context: DrawingContext, components: list[Component]) -> Diagrams:
    diagrams = _DiagramArt(definition, context, components)
    return {name: getattr(diagrams, name) for name in ("banner", "board", "move", "duel", "zap")}


class _DiagramArt:
    def __init__(self, definition: LandylandDefinition, context: DrawingContext, components: list[Component]) -> None:
        self.definition, self.context, self.art = definition, context, BoardArt(definition, context)
        self.whole_board = next(each for each in components if each.name == "board").designs[0]
        self.cards = dict(zip(definition.lands, land_cards(definition, context, 1), strict=True))
        self.path = _example_path(definition)
        self.spaces = list(islice(cycle(definition.paths[self.path]), 6))

    def card(self, colour: ColourName, centre: Point, height: float, turn: float = 0) -> Shape:
        design = self.cards[LAND_OF[colour]]
        return at(piece(design, height / max(design.size)), *centre, turn=turn)

    def stone(self, seat: int, centre: Point) -> Shape:
        return at(stone(self.context, list(self.definition.seats.values())[seat], 9.5), *centre)

    def die(self, number: int, centre: Point) -> Shape:
        face = Path(polygon(regular(3, 11, centre)), self.context.colours["paper"], self.context.colours["text"], 0.6)
        return group([face, *label(str(number), *centre, self.context.heading(26))])

    def stretch(self) -> list[Shape]:
        """The path's first six spaces, laid straight."""
        road = self.art.road(self.path, [(0, 0), (5 * _PITCH, 0)])
        arrows = [
            at(self.art.arrow(self.path), (index + (0.57 if index == 0 else 0.5)) * _PITCH, 0, turn=90)
            for index in range(5)
        ]
        return [
            *road,
            *arrows,
            *(at(self.art.space(colour, index + 1), index * _PITCH, 0) for index, colour in enumerate(self.spaces)),
        ]

    def framed(self, shapes: list[Shape], above: float, below: float) -> list[Diagram]:
        scale = DIAGRAM_WIDTH / (5 * _PITCH + 33)
        return [Diagram(at(group(shapes), 19 * scale, above * scale, scale), (above + below) * scale)]

    def banner(self) -> list[Diagram]:
        fan = [
            self.card(colour, (44 + (index - 2) * 15.2, 11.5 + (index - 2) ** 2 * 0.5), 20, (index - 2) * 4)
            for index, colour in enumerate(COLOURS)
        ]
        return [Diagram(group(fan), 24.5)]

    def board(self) -> list[Diagram]:
        return [Diagram(at(piece(self.whole_board, 80 / self.art.size), DIAGRAM_WIDTH / 2, 40), 80)]

    def move(self) -> list[Diagram]:
        context = self.context
        shapes = [*self.stretch(), self.stone(0, (_PITCH, 0)), self.stone(0, (0, -36))]
        shapes += [arrow(context, (0, -36), (2 * _PITCH, -5), 9, 1.3, 11), self.die(3, (58, -40))]
        shapes += [
            arrow(context, (_PITCH, 6), (5 * _PITCH, 6), -20, 1.3, 9),
            self.die(2, (88, 41)),
            self.die(2, (110, 41)),
        ]
        return self.framed(shapes, 52, 48)

    def duel(self) -> list[Diagram]:
        worth = self.definition.paths[self.path].count
        high, low = sorted(COLOURS, key=lambda colour: -worth(colour))[::2][:2]
        shapes = [*self.stretch(), self.stone(1, (3 * _PITCH + 7, 3)), self.stone(0, (3 * _PITCH - 7, -3))]
        for seat, colour, x in ((0, high, 84), (1, low, 142)):
            shapes += [
                self.card(colour, (x, -50), 56),
                self.stone(seat, (x - 19, -25)),
                badge(self.context, str(worth(colour)), (x + 18, -75), 7),
            ]
        return self.framed([*shapes, at(self.art.duel_values(self.path), 17, -50, 1.35)], 84, 19)

    def zap(self) -> list[Diagram]:
        target = 4 * _PITCH
        shapes = [
            *self.stretch(),
            self.card(self.spaces[4], (target - 48, -48), 56, -6),
            self.stone(1, (target + 5, 5)),
        ]
        shapes += [
            arrow(self.context, (target - 32, -50), (target, -6), 9, 1.3, 8),
            at(self.context.icon("bolt", self.context.colours["text"]), target + 8, -42, 20),
        ]
        return self.framed([*shapes, arrow(self.context, (target, 9), (0, 12), 17, 1.3, 11)], 79, 31)
