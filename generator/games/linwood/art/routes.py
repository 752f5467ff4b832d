"""Where a tile's spaces and paths lie. The origin is its centre, and a tile is drawn 60 across the flats."""

import math
from itertools import combinations
from typing import NamedTuple

from generator.drawing.geometry import between, polar, regular
from generator.drawing.shapes import Point
from generator.games.linwood.definition import EDGES, Tile

TILE_WIDTH = 60.0
SPACE_RADIUS = 7.25
TRAIL_WIDTH = 5.0
CORNERS = regular(6, TILE_WIDTH / math.sqrt(3), turn=-30)
_RING = 21.0
# Two lanes between the centre and the edge spaces, so that a path across the tile never runs along a shorter one.
_INNER_LANE, _OUTER_LANE = 9.3, 11.9


class Route(NamedTuple):
    """The way between two spaces. A `raised` one is a boardwalk, which meets nothing that it crosses."""

    points: tuple[Point, ...]
    raised: bool = False


def space_position(space: str) -> Point:
    return (0, 0) if space == "c" else polar(_RING, 60 * EDGES.index(space))


def tile_position(q: int, r: int) -> Point:
    """The centre of the tile at a place on the table (L2)."""
    return q * TILE_WIDTH * math.sqrt(3) / 2, (r + q / 2) * TILE_WIDTH


def exits(tile: Tile) -> list[Route]:
    """From each edge space straight out through the middle of its edge, and on into the bleed."""
    return [
        Route((space_position(edge), polar(TILE_WIDTH, 60 * EDGES.index(edge))))
        for edge in EDGES
        if edge in tile.spaces
    ]


def routes(tile: Tile) -> list[Route]:
    short: list[Route] = []
    spans: list[tuple[int, int]] = []
    for link in tile.links:
        ends = space_position(link[0]), space_position(link[1])
        first, last = sorted(EDGES.index(space) if space != "c" else -1 for space in link)
        if first < 0:
            short.append(Route(ends))
        elif last - first in (1, 5):
            short.append(Route((ends[0], polar(19.4, _middle(first, last)), ends[1])))
        else:
            spans.append((first, last))
    if "c" in tile.spaces:
        return short + [
            Route(_round_the_centre(*span), raised=True) for span in sorted(spans, key=lambda s: s[1] - s[0] == 3)
        ]
    crossing = {
        later for earlier, later in combinations(sorted(spans), 2) if earlier[0] < later[0] < earlier[1] < later[1]
    }
    return short + [Route(_through_the_centre(*span), span in crossing) for span in sorted(spans)]


def _middle(first: int, last: int) -> float:
    """The bearing halfway between two edges, by the shorter way round."""
    return 30 * (first + last) + (180 if last - first > 3 else 0)


def _through_the_centre(first: int, last: int) -> tuple[Point, ...]:
    a, b = polar(_RING, 60 * first), polar(_RING, 60 * last)
    return a, between(between(a, b), (0, 0), 0.25), b


def _round_the_centre(first: int, last: int) -> tuple[Point, ...]:
    if last - first == 3:
        # n-s goes by the east, ne-sw by the north-west and se-nw by the south-west, so each has a side to itself.
        start = 60 * (last if first == 1 else first)
        lane = [polar(_INNER_LANE, start + turn) for turn in (55, 90, 125)]
        return polar(_RING, start), polar(13, start + 20), *lane, polar(13, start + 160), polar(_RING, start + 180)
    middle = _middle(first, last)
    lane = [polar(14.2, middle - 34), polar(_OUTER_LANE, middle), polar(14.2, middle + 34)]
    return polar(_RING, middle - 60), *lane, polar(_RING, middle + 60)
