"""Where a tile's spaces and paths lie. The origin is its centre, and a tile is drawn 60 across the flats."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from generator.drawing.geometry import bearing, between, polar
from generator.drawing.organic import Luck
from generator.drawing.ports import Curve, TileShape
from generator.drawing.shapes import Point
from generator.games.linwood.tiles import EDGES, Tile

TILE_WIDTH = 60.0
TRAIL_WIDTH = 7.6
HEX = TileShape(6, TILE_WIDTH / 2)
CORNERS, inside_by = HEX.corners, HEX.inside_by
# How far an edge space lies from the centre. No two spaces come closer than that.
RING = 20.4
_MOST_EDGE_SHIFT, _MOST_CENTRE_SHIFT = 5.0, 9.0
# Shifted spaces that no path joins keep this far apart, which leaves forest between them.
_APART = 23.0
_ATTEMPTS = 24
# Two lanes between the centre and the edge spaces, so that a path across the tile never runs along a shorter one.
_INNER_LANE, _OUTER_LANE = 9.3, 11.9


class Route(NamedTuple):
    """The way between two spaces. A `raised` one is a boardwalk, which meets nothing that it crosses."""

    ends: tuple[str, str]
    points: tuple[Point, ...]
    raised: bool = False


class TileLayout(NamedTuple):
    """One way of laying out a tile: each space's centre, the routes between them, and the trails out of the tile."""

    spots: dict[str, Point]
    routes: list[Route]
    exits: dict[str, tuple[Point, ...]]


def space_position(space: str) -> Point:
    """Where a space lies on a tile whose trails do not wind."""
    return (0, 0) if space == "c" else polar(RING, edge_bearing(space))


def tile_position(q: int, r: int) -> Point:
    """The centre of the tile at a place on the table (L2)."""
    return q * TILE_WIDTH * math.sqrt(3) / 2, (r + q / 2) * TILE_WIDTH


def edge_bearing(edge: str) -> float:
    return HEX.bearing(EDGES.index(edge))


def port_of(edge: str) -> int:
    return EDGES.index(edge) + 1


@lru_cache(maxsize=256)
def plan(tile: Tile, winding: int) -> TileLayout:
    """Winding 0 leaves each space at its `space_position`; every other number shifts them in a way of its own."""
    spans = _spans(tile)
    spots = {space: space_position(space) for space in map(str, tile.spaces)}
    if winding and not spans and not tile.start:
        spots = _shifted(tile, Luck(f"{tile.paths}/{winding}")) or spots
    # A trail takes the bend gently, and so passes to one side of a shifted space's middle.
    bends = {
        space: spot if space == "c" else between(space_position(space), spot, 0.5) for space, spot in spots.items()
    }
    exits = {edge: _exit(edge, spot) for edge, spot in bends.items() if edge != "c"}
    short = [(str(a), str(b)) for a, b in tile.links if _span((a, b)) is None]
    routes = [Route(ends, _winding_way(ends, bends, short)) for ends in short]
    return TileLayout(spots, routes + _long_routes(tile, spans), exits)


def _shifted(tile: Tile, luck: Luck) -> dict[str, Point] | None:
    """Edge spaces slide along their edges and the centre wanders. Of the tries that fit, the longest trails win."""
    is_landmark = bool(tile.stone or tile.tunnel == "c" or "c" in tile.terrain_at)
    spaces, links = tile.spaces, tile.links
    joined = [set(map(str, link)) for link in links]
    best, longest = None, 0.0
    for _ in range(_ATTEMPTS):
        swirl = luck.pick((-1, 1))
        spots = {
            str(edge): polar(
                side * luck.between(0.5, 1) * _MOST_EDGE_SHIFT, edge_bearing(edge) + 90, space_position(edge)
            )
            for edge in spaces
            if edge != "c"
            for side in [-swirl if luck.one_in(len(spaces)) else swirl]
        }
        if "c" in spaces:
            wanders = not is_landmark and not luck.one_in(4)
            spots["c"] = polar(luck.between(0, _MOST_CENTRE_SHIFT) if wanders else 0, luck.between(0, 360))
        length = sum(math.dist(spots[a], spots[b]) for a, b in links)
        if length > longest and all(
            math.dist(spots[a], spots[b]) >= (RING if {a, b} in joined else _APART) for a, b in combinations(spots, 2)
        ):
            best, longest = spots, length
    return best


def _exit(edge: str, spot: Point) -> tuple[Point, ...]:
    """From an edge space to the middle of its edge, which it meets squarely."""
    return _curve(spot, polar(RING + 4, edge_bearing(edge)), HEX.port(port_of(edge), -1.5))


def _winding_way(ends: tuple[str, str], spots: dict[str, Point], links: list[tuple[str, str]]) -> tuple[Point, ...]:
    """A curve that leaves each end in line with the trail that comes in on its far side."""
    handles = []
    for here, there in (ends, ends[::-1]):
        spot, goal = spots[here], spots[there]
        behind = [spots[a if b == here else b] for a, b in links if here in (a, b) and there not in (a, b)]
        if here != "c":
            behind = [polar(RING + 4, edge_bearing(here))]
        ahead = bearing(spot, goal)
        bends = [(bearing(other, spot) - ahead + 180) % 360 - 180 for other in behind]
        bend = min(bends, key=abs, default=0)
        # A trail round the rim hardly bows inward where the centre is a space, which it must not seem to touch.
        most = 42 if "c" in ends or "c" not in spots else 6
        lean = max(-25, min(25, bend / 2)) if here == "c" else max(-most, min(most, bend))
        handles.append(polar(math.dist(spot, goal) / 3, ahead + lean, spot))
    return _curve(spots[ends[0]], *handles, spots[ends[1]])


def _curve(*controls: Point) -> tuple[Point, ...]:
    return Curve(controls).points(4)


def _span(link: tuple[str, str]) -> tuple[int, int] | None:
    """The numbers of a link's edges, if it passes over another edge to join them."""
    if "c" in link:
        return None
    first, last = sorted(EDGES.index(space) for space in link)
    return None if last - first in (1, 5) else (first, last)


def _spans(tile: Tile) -> list[tuple[int, int]]:
    return sorted(span for link in tile.links if (span := _span(link)))


def _long_routes(tile: Tile, spans: list[tuple[int, int]]) -> list[Route]:
    def ends(span: tuple[int, int]) -> tuple[str, str]:
        return EDGES[span[0]], EDGES[span[1]]

    if "c" in tile.spaces:
        shortest_first = sorted(spans, key=lambda span: span[1] - span[0] == 3)
        return [Route(ends(span), _round_the_centre(*span), raised=True) for span in shortest_first]
    # Two trails that touched would make a junction that the tile does not have.
    routes: list[Route] = []
    for span in spans:
        points = _through_the_centre(*span)
        trodden = [spot for route in routes if not route.raised for spot in route.points[1:-1]]
        touches = any(math.dist(a, b) < TRAIL_WIDTH + 1.5 for a in points[1:-1] for b in trodden)
        routes.append(Route(ends(span), points, raised=touches))
    return routes


def _middle(first: int, last: int) -> float:
    """The bearing halfway between two edges, by the shorter way round."""
    return 30 * (first + last) + (180 if last - first > 3 else 0)


def _through_the_centre(first: int, last: int) -> tuple[Point, ...]:
    a, b = polar(RING, 60 * first), polar(RING, 60 * last)
    return _curve(a, between(between(a, b), (0, 0), 0.8), b)


def _round_the_centre(first: int, last: int) -> tuple[Point, ...]:
    if last - first == 3:
        # n-s goes by the east, ne-sw by the north-west and se-nw by the south-west, so each has a side to itself.
        start = 60 * (last if first == 1 else first)
        lane = [polar(_INNER_LANE, start + turn) for turn in (55, 90, 125)]
        return polar(RING, start), polar(13, start + 20), *lane, polar(13, start + 160), polar(RING, start + 180)
    middle = _middle(first, last)
    lane = [polar(14.2, middle - 34), polar(_OUTER_LANE, middle), polar(14.2, middle + 34)]
    return polar(RING, middle - 60), *lane, polar(RING, middle + 60)
