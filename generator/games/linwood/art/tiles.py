"""Any legal tile, drawn from its definition."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from generator.components.artwork import GEM_WIDTH, illustration
from generator.components.context import DrawingContext
from generator.definitions.problems import quoted
from generator.drawing.colours import darker, lighter
from generator.drawing.discs import Disc
from generator.drawing.geometry import between, bounds, circle, polar, polygon, rectangle, smooth, star
from generator.drawing.shapes import Box, Group, Outline, Path, Shape, Symbol, at, group
from generator.games.linwood.art.routes import CORNERS, SPACE_RADIUS, TRAIL_WIDTH, Route, exits, routes, space_position
from generator.games.linwood.art.woods import Woods
from generator.games.linwood.definition import EDGES, LinwoodDefinition, Tile
from generator.games.sections import Emblem

_BOARDWALK_WIDTH = 2.7


class TileArt:
    """Tiles `TILE_WIDTH` across, around the origin. `face` runs on into the bleed, and `cut` stops at the edge."""

    def __init__(self, definition: LinwoodDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.colours = definition, context, context.colours
        self.woods = Woods(context)
        self._designs: dict[Tile, tuple[Symbol, tuple[Disc, ...]]] = {}

    def face(self, name: str, copy: int = 1, tile: Tile | None = None) -> Shape:
        """The deck's tile `name`, or a `tile` that is only an example."""
        tile = tile or self.definition.tiles[name]
        if tile not in self._designs:
            self._designs[tile] = Symbol(tuple(self._walkways(tile))), tuple(_footprint(tile))
        walkways, footprint = self._designs[tile]
        if tile.image:
            return group([*self._picture(name, tile), walkways])
        return group([*self.woods.grow(footprint, f"{name}/{copy}"), walkways])

    def cut(self, name: str, copy: int = 1, tile: Tile | None = None) -> Shape:
        edge = Path(polygon(CORNERS), stroke=darker(self.colours["crown_4"], 0.4), width=0.4)
        return group([Group((self.face(name, copy, tile),), clip=polygon(CORNERS)), edge])

    def back(self) -> Symbol:
        """Unbroken canopy, the same on every tile."""
        plate = Box(-20, -7.5, 40, 15)
        return Symbol(
            (
                *self.woods.grow((), "back"),
                Path(rectangle(plate, 7.5), self.colours["paper"], self.colours["trim"], 0.9),
                *self.context.text(self.definition.name, Box(-17, -6.5, 34, 13), self.context.heading(21, floor=4)),
            )
        )

    def gem(self, stone: Emblem, width: float) -> Shape:
        emblem = self.context.icon(stone.icon, self.context.on(stone.colour))
        return group([at(illustration("gem", stone.colour), 0, 0, width / GEM_WIDTH), at(emblem, 0, 0, width * 0.53)])

    def _picture(self, name: str, tile: Tile) -> Iterator[Shape]:
        # Measured at the printed size, so that the warning about coarse pictures is true.
        scale = self.definition.tile_size / bounds(CORNERS).height
        box = Box(*(number * scale for number in bounds(CORNERS)))
        with self.context.drawing(f"tile {quoted(name)}"):
            assert tile.image
            yield at(self.context.assets.picture(tile.image, box, bleeds=True), 0, 0, 1 / scale)

    def _walkways(self, tile: Tile) -> Iterator[Shape]:
        colours, ways = self.colours, routes(tile)
        for space in tile.water:
            yield Path(_pond(space), colours["bank"], darker(colours["bank"], 0.3), 0.25)
        trails = tuple(part for route in [*ways, *exits(tile)] if not route.raised for part in smooth(route.points))
        yield Path(trails, stroke=colours["trail_edge"], width=TRAIL_WIDTH)
        yield Path(trails, stroke=colours["trail"], width=TRAIL_WIDTH - 0.9)
        yield Path(trails, stroke=lighter(colours["trail"], 0.22), width=TRAIL_WIDTH - 3)
        pools = {space_position(space) for space in tile.water}
        for route in ways:
            if route.raised:
                yield from self._boardwalk(smooth(route.points))
            elif {route.points[0], route.points[-1]} <= pools:
                yield Path(smooth(route.points), stroke=colours["water_edge"], width=TRAIL_WIDTH)
                yield Path(smooth(route.points), stroke=colours["water"], width=TRAIL_WIDTH - 0.9)
        for space in tile.spaces:
            yield at(group(self._space(tile, space)), *space_position(space))

    def _boardwalk(self, way: Outline) -> Iterator[Shape]:
        rail, deck = self.colours["boardwalk_edge"], self.colours["boardwalk"]
        yield Path(way, stroke=rail, width=_BOARDWALK_WIDTH + 0.5)
        yield Path(way, stroke=deck, width=_BOARDWALK_WIDTH - 0.5)
        yield Path(way, stroke=rail, width=_BOARDWALK_WIDTH, dash=(0.18, 0.95))

    def _space(self, tile: Tile, space: str) -> Iterator[Shape]:
        colours, disc = self.colours, circle((0, 0), SPACE_RADIUS)
        if space in tile.water:
            yield Path(disc, colours["water"], colours["water_edge"], 0.5)
            yield Path(circle((0, 0), SPACE_RADIUS - 0.9), stroke=lighter(colours["water"], 0.45), width=0.5)
            for x, y, scale in ((-0.6, -2.6, 0.5), (0.5, 0.5, 0.68), (-0.3, 3.5, 0.5)):
                yield at(illustration("ripple", colours["ripple"]), x, y, scale)
            return
        yield Path(disc, colours["clearing"], colours["trail_edge"], 0.5)
        yield Path(circle((0, 0), SPACE_RADIUS - 0.75), stroke=darker(colours["clearing"], 0.07), width=0.6)
        seats: dict[str, Emblem] = dict(zip(EDGES, self.definition.seats.values(), strict=False))
        if space == tile.tunnel:
            yield Path(circle((0, 0), SPACE_RADIUS - 1.2), colours["tunnel"])
            yield Path(star(5, 5.3, 2.3), colours["tunnel_star"], darker(colours["tunnel"], 0.4), 0.25)
        elif space == "c" and tile.stone in self.definition.stones:
            assert tile.stone
            yield self.gem(self.definition.stones[tile.stone], 12)
        elif space == "c" and tile.start:
            yield at(self.context.icon(self.definition.bandit.icon, self.definition.bandit.colour), 0, 0, 10)
        elif tile.start and (pawn := seats.get(space)):
            yield Path(circle((0, 0), SPACE_RADIUS - 1.2), pawn.colour)
            yield at(self.context.icon(pawn.icon, self.context.on(pawn.colour)), 0, 0, 7)


def _pond(space: str) -> Outline:
    """An uneven bank round a water space. At an edge it is narrower, to stay on the tile."""
    chance, centre = Random(space).random, space_position(space)
    radius, wobble = (9.4, 1.6) if space == "c" else (8.2, 0.7)
    return smooth([polar(radius + chance() * wobble, 36 * step, centre) for step in range(10)], closed=True)


def _footprint(tile: Tile) -> Iterator[Disc]:
    """Discs that cover the tile's spaces and paths."""
    for space in tile.spaces:
        yield space_position(space), SPACE_RADIUS + (0 if space not in tile.water else 2.6 if space == "c" else 1.2)
    for route in [
        *routes(tile),
        *(Route((way.points[0], between(way.points[0], way.points[1], 0.45))) for way in exits(tile)),
    ]:
        for a, b in pairwise(route.points):
            steps = math.ceil(math.dist(a, b) / 3.5)
            yield from ((between(a, b, step / steps), TRAIL_WIDTH / 2 + 0.2) for step in range(1, steps + 1))
