"""A trial laying as a picture, in the tiles' own art."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.drawing.geometry import bounds, polar
from generator.drawing.shapes import Group, Path, Point, Shape, Symbol, at, group, placement, transformed
from generator.layout.pieces import Design
from generator.makeup.tile_decks import TileDeck
from generator.simulation.laying import lay, steps_to

_MOST_TILES = 400
_SHADOW, _EDGE, _FIRST = "#b3a687", "#4a4540", "#b3261e"
_MARGIN = 0.3  # Of a tile's radius, as are the shadow's reach and the lines' widths.


class LaidTile(NamedTuple):
    """`centre` is in the picture's millimetres, and `turn` in degrees clockwise."""

    id: str
    centre: Point
    turn: float


class LaidTable(NamedTuple):
    """The `drawing` spans (0, 0) to `size`, and shows the tiles that are `laid`. A vast table has some `left_out`."""

    drawing: Shape
    size: Point
    laid: list[LaidTile]
    set_aside: list[str]
    left_out: int


def laid_table(
    deck: TileDeck, designs: Iterable[Design], seed: int = 1, number: int = 1, ring_first: bool = False
) -> LaidTable:
    """The very table that `simulate` lays for this seed and number."""
    table, ids, by_id = lay(deck.pile, seed, number), list(deck.copies), {design.id: design for design in designs}
    cut = by_id[ids[0]].cut
    angle, radius = 360 / deck.pile.directions, cut.radius
    first_edge = 180 / deck.format.sides if cut.shape == "triangle" or cut.is_point_up else 0

    def centre(place: int) -> Point:
        u, v = steps_to(place)
        return polar(2 * radius * v, first_edge + angle, polar(2 * radius * u, first_edge))

    def centred(*shapes: Shape) -> Symbol:
        return Symbol((at(group(shapes), -cut.centre[0], -cut.centre[1]),))

    laid = [LaidTile(ids[design], centre(place), turn * angle) for design, place, turn in table.laid[:_MOST_TILES]]
    corners = [(x - cut.centre[0], y - cut.centre[1]) for x, y in cut.outline]
    box = bounds([point for tile in laid for point in transformed(corners, placement(*tile.centre, turn=tile.turn))])
    box = box.inset(-_MARGIN * radius)
    laid = [tile._replace(centre=(tile.centre[0] - box.x, tile.centre[1] - box.y)) for tile in laid]
    outline = cut.path()
    paper, edge = Path(outline, "#ffffff"), Path(outline, stroke=_EDGE, width=0.01 * radius)
    shadow, ring = centred(Path(outline, _SHADOW)), centred(Path(outline, stroke=_FIRST, width=0.12 * radius))
    faces = {
        name: centred(paper, Group((by_id[name].front(1),), clip=outline), edge) for name in {each.id for each in laid}
    }
    shapes = [at(shadow, x + 0.05 * radius, y + 0.08 * radius, turn=turn) for _, (x, y), turn in laid]
    shapes += [at(faces[name], *middle, turn=turn) for name, middle, turn in laid]
    shapes += [at(ring, *laid[0].centre)] if ring_first else []
    set_aside = [ids[design] for design in table.set_aside]
    return LaidTable(group(shapes), (box.width, box.height), laid, set_aside, len(table.laid) - len(laid))
