"""The outlines of a tile's areas. Each runs from corner to corner of its edges, so that any two tiles join."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from generator.components.tiles.networks import Network
from generator.components.tiles.styles import Style
from generator.drawing.geometry import bearing, between, polar, polygon, smooth
from generator.drawing.organic import Luck
from generator.drawing.ports import Curve, TileShape
from generator.drawing.shapes import Contour, Outline, Point

Run = tuple[int, ...]


def runs_of(edges: Collection[int], sides: int) -> list[Run]:
    """Those that follow each other clockwise."""
    if len(edges) == sides:
        return [tuple(range(sides))]
    runs = []
    for first in sorted(edge for edge in edges if (edge - 1) % sides not in edges):
        length = next(step for step in range(sides) if (first + step) % sides not in edges)
        runs.append(tuple((first + step) % sides for step in range(length)))
    return runs


def _is_divided(shape: TileShape, edges: Collection[int], networks: Sequence[Network]) -> bool:
    """Whether a path runs right across the tile between some of these edges and the others."""
    gaps = runs_of(set(range(shape.sides)).difference(edges), shape.sides)
    reached = ({(port - 1) // shape.ports for link in network for port in link.ports} for network in networks)
    return any(sum(not ends.isdisjoint(gap) for gap in gaps) > 1 for ends in reached)


def outer_rim(shape: TileShape, run: Run, bleed: float) -> list[Point]:
    """From the run's first corner out round its share of the bleed, to its last corner."""
    first, last = shape.corner(run[0]), shape.corner(run[-1] + 1)
    far = [between((0, 0), corner, 1 + bleed / shape.radius) for corner in (*map(shape.corner, run), last)]
    return [first, *far, last]


def wedge(shape: TileShape, run: Run, bleed: float, depth: float) -> Outline:
    """A run's share of the tile, as far in as `depth`."""
    inner = [between(shape.corner(edge), (0, 0), depth / shape.radius) for edge in (*run, run[-1] + 1)]
    return polygon([*outer_rim(shape, run, bleed), *reversed(inner)])


def tapered(points: Sequence[Point], left: float, right: float) -> Outline:
    """A band along a line, which narrows to nothing at both ends so that it leaves no step at a corner."""
    sides: tuple[list[Point], list[Point]] = ([], [])
    for before, point, after in zip(points, points[1:], points[2:], strict=False):
        room = min(math.dist(point, points[0]), math.dist(point, points[-1]))
        share, across = min(1, 0.42 * room / max(left, right)), bearing(before, after) + 90
        sides[0].append(polar(-left * share, across, point))
        sides[1].append(polar(right * share, across, point))
    there, back = smooth([points[0], *sides[0], points[-1]]), smooth([points[-1], *reversed(sides[1]), points[0]])
    return (Contour((*there[0].segments, *back[0].segments[1:])),)


class Region:
    """An area with curved borders, which holds these runs of edges. It is on the right of each border."""

    def __init__(self, shape: TileShape, runs: tuple[Run, ...], bleed: float) -> None:
        self.shape, self.runs, self.bleed = shape, runs, bleed
        is_whole = len(runs[0]) == shape.sides
        self.borders = [] if is_whole else [self._border(run, after) for run, after in pairwise([*runs, runs[0]])]

    def _border(self, run: Run, after: Run) -> tuple[Point, ...]:
        """It leaves each corner on its own side of the line to the centre, so that no two regions overlap."""
        start, end = self.shape.corner(run[-1] + 1), self.shape.corner(after[0])
        gap = (after[0] - run[-1] - 1) % self.shape.sides
        lean = 2 if gap == 1 else 4
        reach = math.hypot(*start) * (0.7 if gap == 1 else 0.92 if self.shape.sides == 3 else 0.78)
        handles = polar(reach, bearing(start, (0, 0)) + lean, start), polar(reach, bearing(end, (0, 0)) - lean, end)
        way, luck = Curve((start, *handles, end)), Luck(f"{run}{after}")
        inner = [way.at(share) for share in (0.07, 0.16, 0.31, 0.5, 0.69, 0.84, 0.93)]
        shifted = [polar(0.035 * self.shape.inside_by(point), luck.between(0, 360), point) for point in inner]
        return (start, *shifted, end)

    @cached_property
    def outline(self) -> Outline:
        segments: list[tuple[float, ...]] = []
        for index, run in enumerate(self.runs):
            segments += outer_rim(self.shape, run, self.bleed)
            segments += smooth(self.borders[index])[0].segments[1:] if self.borders else ()
        return (Contour(tuple(segments)),)

    @cached_property
    def _walls(self) -> list[tuple[Point, Point]]:
        return [wall for border in self.borders for wall in pairwise(border)]

    def inside_by(self, point: Point) -> float:
        """How far a point of the tile is from the nearest border; negative if it is outside."""
        if not self._walls:
            return math.inf
        return min((_beside(point, *wall) for wall in self._walls), key=abs)

    @cached_property
    def heart(self) -> Point:
        """Where an icon has most room."""
        run = max(self.runs, key=len)
        way = self.shape.bearing(run[0]) + 180 / self.shape.sides * (len(run) - 1)
        spots = [polar(self.shape.radius * step / 20, way) for step in range(20)]
        return max(spots, key=lambda spot: min(self.inside_by(spot) - 0.5, self.shape.inside_by(spot)))


@lru_cache(maxsize=256)
def region(shape: TileShape, runs: tuple[Run, ...], bleed: float) -> Region:
    return Region(shape, runs, bleed)


def regions(
    shape: TileShape, edges: list[Style], networks: list[Network], ground: Style, bleed: float
) -> list[tuple[Style, Region]]:
    """All but the ground's. Edges of one kind flow together across the middle, unless something is in the way."""
    found, is_middle_free = [], True
    for style in sorted(set(edges) - {ground}, key=lambda style: (-edges.count(style), style.scenery, style.name)):
        own = [edge for edge, each in enumerate(edges) if each == style]
        runs = runs_of(own, shape.sides)
        if len(runs) > 1 and is_middle_free and not _is_divided(shape, own, networks):
            found.append((style, region(shape, tuple(runs), bleed)))
            is_middle_free = False
        else:
            found += [(style, region(shape, (run,), bleed)) for run in runs]
    return found


def _beside(point: Point, start: Point, end: Point) -> float:
    """The distance to a line between two points; negative on its left."""
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], point[0] - start[0], point[1] - start[1]
    share = max(0, min(1, (x * dx + y * dy) / (dx * dx + dy * dy)))
    return math.copysign(math.hypot(x - dx * share, y - dy * share), dx * y - dy * x)
