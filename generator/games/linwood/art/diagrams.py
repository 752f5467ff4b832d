"""The diagrams of Linwood's booklet. Example tiles stand in, so that each diagram is true of any deck."""

from collections.abc import Sequence
from itertools import pairwise

from generator.components.booklet_text import DIAGRAM_WIDTH, Diagram, Diagrams, in_rows
from generator.components.context import DrawingContext
from generator.components.diagrams import arrow, badge, barred
from generator.components.dice import cube_face
from generator.definitions.tree import Text
from generator.drawing.geometry import polygon, rectangle
from generator.drawing.markup import escape
from generator.drawing.shapes import Box, Group, Path, Point, Shape, at, group
from generator.games.linwood.art.pawns import figure
from generator.games.linwood.art.routes import CORNERS, space_position, tile_position
from generator.games.linwood.art.tiles import TileArt
from generator.games.linwood.definition import LinwoodDefinition, Tile
from generator.layout.pieces import Component

_EXAMPLES = {
    "start": {"start": True, "paths": "n-c-s ne-c-sw se-c-nw n-ne-se-s-sw-nw-n"},
    "west": {"paths": "nw-c-se c-n"},
    "east": {"paths": "nw-c-ne c-s"},
    "ford": {"paths": "nw-c-se nw-n", "water": "c"},
    "tunnel": {"paths": "sw-c-se c-n", "tunnel": "c"},
    "stone": {"paths": "sw-c-se c-n", "stone": "fire"},
    "shore": {"paths": "sw-c-se nw-c-s", "water": "s"},
}


def fields(definition: LinwoodDefinition) -> dict[str, str]:
    stones = {
        f"{name}_stone": f"(icon:{stone.icon})\u00a0**{stone.name}**" for name, stone in definition.stones.items()
    }
    abilities = {f"{name}_ability": stone.ability for name, stone in definition.stones.items()}
    return {**stones, **abilities, "bandit": definition.bandit.name}


def diagrams(definition: LinwoodDefinition, context: DrawingContext, components: list[Component]) -> Diagrams:
    diagrams = _DiagramArt(definition, context)
    names = ("banner", "gallery", "setup", "turn", "laying", "water", "tunnels", "bandit")
    return {name: getattr(diagrams, name) for name in names}


def _spot(q: int, r: int, space: str) -> Point:
    (x, y), (dx, dy) = tile_position(q, r), space_position(space)
    return x + dx, y + dy


def _framed(shapes: Sequence[Shape], left: float, top: float, width: float, height: float) -> list[Diagram]:
    """The part of the table that a diagram shows, scaled to a figure."""
    scale = DIAGRAM_WIDTH / width
    return [Diagram(at(group(shapes), -left * scale, -top * scale, scale), height * scale)]


class _DiagramArt:
    def __init__(self, definition: LinwoodDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.art = definition, context, TileArt(definition, context)
        self.seats = list(definition.seats.values())

    def tile(self, name: str, centre: Point, copy: int = 1) -> Shape:
        return at(self.art.cut(name, copy, Tile.model_validate(_EXAMPLES[name])), *centre)

    def pawn(self, seat: int | None, spot: Point) -> Shape:
        """A seat's pawn, or for None the Bandit."""
        drawn = figure(self.context, self.definition.bandit if seat is None else self.seats[seat], seat is None)
        return at(drawn, spot[0], spot[1] + 4.5, 0.68)

    def walk(self, *spots: Point) -> list[Shape]:
        arrows = [arrow(self.context, a, b, weight=1.2, gap=4.8) for a, b in pairwise(spots)]
        return arrows + [badge(self.context, str(pip), spot, 4) for pip, spot in enumerate(spots[1:], 1)]

    def die(self, pips: int, centre: Point, colour: str = "#ffffff") -> Shape:
        box = Box(centre[0] - 8, centre[1] - 8, 16, 16)
        return group(
            [
                Path(rectangle(box, 2.5), colour, self.context.colours["text"], 0.5),
                cube_face(box, pips, self.context.on(colour)),
            ]
        )

    def banner(self) -> list[Diagram]:
        places = {(0, 0): "west", (1, 0): "east", (2, -1): "stone", (3, -1): "ford", (4, -2): "tunnel", (5, -2): "west"}
        places |= {(-1, 0): "shore", (-1, 1): "ford", (1, -1): "shore", (3, -2): "east", (5, -3): "shore"}
        tiles = [self.tile(name, tile_position(*place), index) for index, (place, name) in enumerate(places.items())]
        pawns = [self.pawn(0, _spot(1, 0, "ne")), self.pawn(1, _spot(4, -2, "se")), self.pawn(None, _spot(0, 0, "c"))]
        window = Box(-42, -29, 292, 58)
        return _framed([group([*tiles, *pawns], rectangle(window, 5))], *window)

    def gallery(self) -> list[Diagram]:
        style = self.context.style(9, align="centre", floor=4, leading=1.05)
        captions = {
            name: Text(f"{escape(name)} ×\u00a0{tile.count}", self.definition.place("tiles", name))
            for name, tile in self.definition.deck.items()
        }
        return in_rows(
            [
                group([at(self.art.cut(name), 14.6, 12, 0.4), *self.context.text(caption, Box(0, 24.6, 29, 6), style)])
                for name, caption in captions.items()
            ],
            height=29.5,
        )

    def setup(self) -> list[Diagram]:
        start = next(name for name, tile in self.definition.deck.items() if tile.start)
        face_down = group(
            [
                Group((self.art.back(),), clip=polygon(CORNERS)),
                Path(polygon(CORNERS), stroke=self.context.colours["text"], width=0.5),
            ]
        )
        pool = [at(face_down, 88 - 1.5 * layer, 4 - 2 * layer, 0.8) for layer in range(4)]
        pawns = [self.pawn(0, space_position("n")), self.pawn(1, space_position("ne")), self.pawn(None, (0, 0))]
        return _framed([self.art.cut(start), *pawns, *pool], -48, -39, 178, 70)

    def turn(self) -> list[Diagram]:
        way = [_spot(0, 0, "c"), _spot(0, 0, "se"), _spot(1, 0, "nw"), _spot(1, 0, "c"), _spot(1, 0, "ne")]
        tiles = [self.tile("west", (0, 0)), self.tile("east", tile_position(1, 0))]
        return _framed([*tiles, *self.walk(*way), self.pawn(0, way[0]), self.die(4, (58, -17))], -58, -31, 168, 92)

    def laying(self) -> list[Diagram]:
        drawn = (74, 32)
        entry = drawn[0] + space_position("nw")[0], drawn[1] + space_position("nw")[1]
        edge = _spot(0, 0, "se")
        shapes = [self.tile("west", (0, 0)), self.tile("east", drawn, 2), *self.walk(edge, entry), self.pawn(0, edge)]
        return _framed(shapes, -50, -31, 174, 94)

    def water(self) -> list[Diagram]:
        def ford(x: float, *extras: Shape) -> Shape:
            return at(group([self.tile("ford", (0, 0)), *extras, self.pawn(0, space_position("nw"))]), x, 0)

        dry = ford(0, barred((0, 0), 5), *self.walk(space_position("nw"), space_position("n")))
        wading = ford(
            82,
            *self.walk(*map(space_position, ("nw", "c", "se"))),
            at(self.art.gem(self.definition.stones["river"], 15), -30, -22),
        )
        return _framed([dry, wading], -42, -31, 166, 62)

    def tunnels(self) -> list[Diagram]:
        shapes = [
            self.tile("tunnel", (0, 0)),
            self.tile("tunnel", (88, 0), 2),
            arrow(self.context, space_position("sw"), (0, 0), 0, 1.2, 5.5),
        ]
        shapes += [
            arrow(self.context, (0, 0), (88, 0), 14, 1.4, 8),
            at(self.art.gem(self.definition.stones["fire"], 15), 44, -23),
        ]
        return _framed([*shapes, self.pawn(0, space_position("sw"))], -39, -32, 166, 63)

    def bandit(self) -> list[Diagram]:
        way = [_spot(1, 0, "ne"), _spot(1, 0, "c"), _spot(1, 0, "s")]
        shapes = [self.tile("start", (0, 0)), self.tile("east", tile_position(1, 0)), *self.walk(*way)]
        victim = way[1][0] - 7, way[1][1] - 1
        shapes += [arrow(self.context, victim, (0, 0), -14, 1.2, 7), self.pawn(1, victim), self.pawn(None, way[0])]
        return _framed([*shapes, self.die(2, (58, -17), self.definition.bandit.colour)], -58, -31, 168, 92)
