"""As many like pieces as an area holds, set so that straight cuts part them all."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.geometry import between, bounds, sides
from generator.drawing.shapes import Box, Matrix, Point, compose, placement

_SLACK = 1e-6


class Grid(NamedTuple):
    """Where each piece goes within a block of `size`, which includes the bleed."""

    slots: list[Matrix]
    size: Point


def grids(outline: Sequence[Point], room: Point, bleed: float) -> Iterator[Grid]:
    """The pieces upright, then turned a quarter: the same as trying the paper both ways."""
    arrange = _hex_rows if len(outline) == 6 else _rectangles
    size = bounds(outline)[2:]
    if upright := arrange(size, room, bleed):
        yield upright
    if lying := arrange(size, (room[1], room[0]), bleed):
        quarter = placement(lying.size[1], 0, turn=90)
        yield Grid([compose(slot, quarter) for slot in lying.slots], (lying.size[1], lying.size[0]))


def _rectangles(size: Point, room: Point, bleed: float) -> Grid | None:
    width, height = (side + 2 * bleed for side in size)
    columns, rows = int(room[0] / width + _SLACK), int(room[1] / height + _SLACK)
    slots = [
        placement(column * width + bleed, row * height + bleed) for row in range(rows) for column in range(columns)
    ]
    return Grid(slots, (columns * width, rows * height)) if slots else None


def _hex_rows(size: Point, room: Point, bleed: float) -> Grid | None:
    """Point to point, with every other row shifted by half a tile. The triangles between them hold the bleed."""
    width, height = size
    across, down = (side - 2 * bleed for side in room)
    spots = [
        ((column + row % 2 / 2) * width, row * height)
        for row in range(int(down / height + _SLACK))
        for column in range(int(across / width - row % 2 / 2 + _SLACK))
    ]
    if not spots:
        return None
    reach = bounds(spots)
    slots = [placement(x + bleed, y + bleed) for x, y in spots]
    return Grid(slots, (reach.width + width + 2 * bleed, reach.height + height + 2 * bleed))


def with_bleed(outlines: list[tuple[Point, ...]], bleed: float) -> list[tuple[Point, ...]]:
    """Each outline grown by the bleed, but only over paper that is nearer to it than to any neighbour."""
    if not bleed:
        return outlines
    centres = [bounds(outline).centre for outline in outlines]
    grown = []
    for outline, centre in zip(outlines, centres, strict=True):
        box = bounds(outline)
        area: Sequence[Point] = box.inset(-bleed).corners
        if len(outline) == 6:
            for a, b in sides(outline):
                middle = between(a, b)
                area = _cut_back(area, centre, between(centre, middle, 1 + bleed / math.dist(centre, middle)))
            for other in centres:
                if 0 < math.dist(centre, other) < 2 * (max(box[2:]) + bleed):
                    area = _cut_back(area, centre, between(centre, other))
        grown.append(tuple(area))
    return grown


def _cut_back(area: Sequence[Point], centre: Point, limit: Point) -> list[Point]:
    """The part of a convex area that is on the centre's side of the line through `limit`, square to the centre."""

    def beyond(point: Point) -> float:
        return (point[0] - limit[0]) * (limit[0] - centre[0]) + (point[1] - limit[1]) * (limit[1] - centre[1])

    kept = []
    for a, b in sides(area):
        if beyond(a) <= 0:
            kept.append(a)
        if beyond(a) * beyond(b) < 0:
            kept.append(between(a, b, beyond(a) / (beyond(a) - beyond(b))))
    return kept


def overlap(a: Box, b: Box) -> Box:
    x, y = max(a.x, b.x), max(a.y, b.y)
    return Box(x, y, min(a.right, b.right) - x, min(a.bottom, b.bottom) - y)
