"""What stands on an area, and what borders it. All is seen from above, as a tile may lie any way round."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from generator.components.art.artwork import illustration
from generator.components.tiles.regions import tapered
from generator.drawing.colours import darker, lighter, mix
from generator.drawing.discs import spread
from generator.drawing.geometry import circle, line, lines, polar, polygon, rectangle, smooth, star
from generator.drawing.organic import Luck, blob, scallops
from generator.drawing.ports import TileShape
from generator.drawing.shapes import Box, Path, Point, Shape, Symbol, at

_STONE, _SAND, _STRAW = "#d8d2c4", "#eadfb0", "#e3c765"
_ROOFS = ("#c2512f", "#b0452c", "#d06a3a", "#5f7391")
# For each scenery: the least and the greatest radius of what stands on it, and how far apart, in radii.
_SCATTER = {
    "town": (2.1, 3.1, 0.9),
    "forest": (2.1, 3.4, 0.68),
    "meadow": (1.2, 4.6, 1.35),
    "water": (1.8, 2.6, 1.25),
    "plain": (0.5, 1.2, 4.2),
}
# Nothing comes nearer to an edge, so that a cut which wanders still finds one colour.
_MARGIN = 0.9


class Spot(NamedTuple):
    centre: Point
    radius: float
    turn: float
    choice: float


@lru_cache(maxsize=64)
def spots(shape: TileShape, scenery: str, variety: int) -> list[Spot]:
    """Places all over a tile, of which each area takes those that lie in it."""
    luck, (least, most, crowding) = Luck(f"{scenery}/{variety}"), _SCATTER[scenery]
    reach, tries = math.hypot(*shape.corners[0]), []
    if crowding < 1:
        # What is crowded lines the edges, where even the smallest area has room.
        for edge, step in product(range(shape.sides), range(-40, 41)):
            radius = luck.between(least, (least + most) / 2)
            centre = shape.toward(edge, shape.radius - _MARGIN - radius - luck.between(0, 0.8), step * shape.side / 80)
            tries += [(centre, radius)] if shape.inside_by(centre) >= radius + _MARGIN - 0.01 else []
    for attempt in range(700 if crowding < 1 else 160):
        centre = luck.between(-reach, reach), luck.between(-reach, reach)
        radius = min(luck.between(least, most) if attempt < 250 else least, shape.inside_by(centre) - _MARGIN)
        if radius >= least:
            tries.append((centre, radius))
    return [Spot(*disc, luck.between(0, 360), luck.share()) for disc in spread(tries, crowding)]


def standing(scenery: str, colour: str, spot: Spot) -> Shape:
    things = _things(scenery, colour, spot.radius > 2.6)
    thing, turns = things[int(spot.choice * len(things))]
    turn = spot.turn // 90 * 90 + spot.turn % 24 - 12 if scenery == "town" else spot.turn
    return at(thing, *spot.centre, spot.radius, turn if turns else 0)


@lru_cache(maxsize=128)
def _things(scenery: str, colour: str, is_large: bool) -> list[tuple[Symbol, bool]]:
    """Each fills a circle of radius 1, and says whether it may be turned."""

    def motif(name: str, ink: str, radius: float) -> tuple[Symbol, bool]:
        return Symbol((at(illustration(name, ink), 0, 0, 1 / radius),)), False

    if scenery == "town":
        return [(_house(roof, colour, has_wing=is_large), True) for roof in _ROOFS]
    if scenery == "forest":
        crowns = (lighter(colour, 0.1), mix(colour, "#b5d24f", 0.3), mix(colour, "#b5d24f", 0.5))
        return [(_tree(crown, darker(colour, 0.35)), False) for crown in crowns]
    if scenery == "water":
        return [(waves(lighter(colour, 0.6)), False), (waves(darker(colour, 0.22)), False)]
    if scenery == "plain":
        return [(Symbol((Path(star(4, 1, 0.3), lighter(colour, 0.22)),)), False)]
    if is_large:
        tree = _tree(mix(darker(colour, 0.25), "#3f8040", 0.5), darker(colour, 0.3))
        copse = Symbol((at(tree, -0.35, -0.25, 0.6), at(tree, 0.45, -0.05, 0.5), at(tree, -0.05, 0.45, 0.48)))
        crops = [(_crop(crop), True) for crop in (_STRAW, mix(lighter(colour, 0.2), _STRAW, 0.3))]
        return [*crops, (copse, False), (Symbol((at(tree, 0, 0, 0.7),)), False), motif("sheep", "#ffffff", 5.5)]
    tufts = [motif("grass", darker(colour, 0.3), 1.5), motif("grass-clump", darker(colour, 0.16), 2.4)]
    return [*tufts, tufts[0], motif("daisies", "#ffffff", 1.7)]


def _house(roof: str, ground: str, has_wing: bool) -> Symbol:
    def gabled(box: Box) -> list[Shape]:
        lit = Box(box.x, box.y, box.width, box.height / 2)
        return [Path(rectangle(box), roof, darker(roof, 0.5), 0.07), Path(rectangle(lit), lighter(roof, 0.24))]

    main = Box(-0.8, -0.62, 1.6, 0.86) if has_wing else Box(-0.8, -0.54, 1.6, 1.08)
    wing = [at(Symbol(tuple(gabled(Box(-0.1, -0.74, 0.85, 0.7)))), 0, 0, turn=90)] if has_wing else []
    yard = Path(rectangle(main.inset(-0.12), 0.15), darker(ground, 0.18))
    chimney = Path(rectangle(Box(-0.55, main.y + 0.12, 0.2, 0.2)), darker(roof, 0.6))
    return Symbol((yard, *wing, *gabled(main), chimney))


def _tree(crown: str, shade: str) -> Symbol:
    luck = Luck(crown)
    return Symbol(
        (
            Path(scallops((0.07, 0.1), 0.9, luck, 8), shade),
            Path(scallops((-0.04, -0.04), 0.86, luck, 8), crown),
            Path(scallops((-0.18, -0.2), 0.48, luck, 6), lighter(mix(crown, "#d5e86a", 0.2), 0.08)),
        )
    )


def _crop(colour: str) -> Symbol:
    furrows = lines([(-0.66, y), (0.66, y)] for y in (-0.36, -0.12, 0.12, 0.36))
    plot = Path(rectangle(Box(-0.8, -0.58, 1.6, 1.16), 0.12), colour, darker(colour, 0.28), 0.06)
    return Symbol((plot, Path(furrows, stroke=darker(colour, 0.2), width=0.07)))


def patches(shape: TileShape, colour: str, variety: int) -> Iterator[Shape]:
    """Lighter and darker ground, which stops short of the edges."""
    luck = Luck(f"patches/{variety}")
    for number in range(7):
        centre = polar(shape.radius * luck.between(0.3, 0.62), 360 * number / 7 + luck.between(0, 40))
        radius = min(luck.between(7, 11), (shape.inside_by(centre) - _MARGIN) / 1.35)
        yield Path(
            blob(centre, radius, luck, 8, 0.28), darker(colour, 0.035) if number % 3 == 1 else lighter(colour, 0.08)
        )


def waves(colour: str) -> Symbol:
    crest = [(-0.9, 0), (-0.45, -0.22), (0, 0), (0.45, -0.22), (0.9, 0)]
    lower = [(x * 0.6 + 0.15, y + 0.5) for x, y in crest[:4]]
    return Symbol((Path(smooth(crest) + smooth(lower), stroke=colour, width=0.14),))


def border(scenery: str, colour: str, points: Sequence[Point]) -> Iterator[Shape]:
    """A wall with towers, a shore, or a verge. The area is on its right."""
    if scenery == "town":
        yield Path(tapered(points, 0, 2.0), darker(colour, 0.2))
        yield Path(tapered(points, 1.25, 1.25), darker(_STONE, 0.58))
        yield Path(tapered(points, 0.95, 0.95), _STONE)
        yield Path(smooth(points[1:-1]), stroke=darker(_STONE, 0.3), width=0.7, dash=(0.7, 0.7))
        yield from (at(_TOWER, *point) for point in points[2:-2:2])
    elif scenery == "water":
        yield Path(tapered(points, 0, 2.0), lighter(colour, 0.3))
        yield Path(tapered(points, 1.3, 0.3), _SAND)
    else:
        yield Path(tapered(points, 0.45, 0.45), darker(colour, 0.25))


_TOWER = Symbol(
    (
        Path(circle((0, 0), 1.85), _STONE, darker(_STONE, 0.58), 0.3),
        Path(circle((0, 0), 1.2), _ROOFS[3]),
        Path(polygon([(0, 0), (-1.15, 0.3), (-0.85, -0.85), (0.3, -1.15)]), lighter(_ROOFS[3], 0.3)),
        Path(line((0, 0), (0, 0.01)), stroke=darker(_ROOFS[3], 0.5), width=0.35),
    )
)
