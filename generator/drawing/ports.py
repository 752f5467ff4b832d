"""The geometry of any tile: a regular polygon, the ports on its edges, and the curves that paths follow."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, repeat

from generator.drawing.geometry import bearing, between, polar, regular
from generator.drawing.shapes import Contour, Outline, Point


@dataclass(frozen=True)
class Curve:
    """A Bezier curve of any degree. Only a line or a cubic has an `outline`."""

    controls: tuple[Point, ...]

    def split(self, share: float) -> tuple["Curve", "Curve"]:
        levels = [list(self.controls)]
        while len(levels[-1]) > 1:
            levels.append([between(a, b, share) for a, b in pairwise(levels[-1])])
        return Curve(tuple(level[0] for level in levels)), Curve(tuple(level[-1] for level in reversed(levels)))

    def at(self, share: float) -> Point:
        return self.split(share)[1].controls[0]

    def part(self, start: float, end: float) -> "Curve":
        return self.split(end)[0].split(start / end)[1]

    def after(self, distance: float) -> "Curve":
        """Without its first short stretch."""
        share = distance / math.dist(*self.samples[:2]) / (len(self.samples) - 1)
        return self.split(min(share, 0.5))[1]

    def points(self, steps: int) -> tuple[Point, ...]:
        return tuple(self.at(step / steps) for step in range(steps + 1))

    @cached_property
    def samples(self) -> tuple[Point, ...]:
        """Close enough together for measuring."""
        return self.points(20)

    @cached_property
    def length(self) -> float:
        return sum(math.dist(a, b) for a, b in pairwise(self.samples))

    @cached_property
    def outline(self) -> Outline:
        start, *rest = self.controls
        return (Contour((start, tuple(number for point in rest for number in point)), closed=False),)

    def beside(self, distance: float) -> "Curve":
        """The line or gentle cubic that runs so far to its right."""
        start, end = self.controls[0], self.controls[-1]
        leaving, arriving = bearing(start, self.controls[1]), bearing(self.controls[-2], end)
        first, last = polar(distance, leaving + 90, start), polar(distance, arriving + 90, end)
        if len(self.controls) == 2:
            return Curve((first, last))
        stretch = math.dist(first, last) / math.dist(start, end)
        one, other = math.dist(start, self.controls[1]) * stretch, math.dist(end, self.controls[2]) * stretch
        return Curve((first, polar(one, leaving, first), polar(-other, arriving, last), last))


@dataclass(frozen=True)
class TileShape:
    """A regular polygon round the origin. `radius` reaches the middle of each edge.

    Edges count from 0, clockwise from the one at the bearing `turn`. Each has so many `ports`, which count from 1.
    """

    sides: int
    radius: float
    turn: float = 0
    ports: int = 1

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        """Each edge starts at the corner of its number."""
        half = 180 / self.sides
        return regular(self.sides, self.radius / math.cos(math.radians(half)), turn=self.turn - half)

    @cached_property
    def side(self) -> float:
        return math.dist(*self.corners[:2])

    @cached_property
    def _normals(self) -> list[Point]:
        return [polar(1, self.bearing(edge)) for edge in range(self.sides)]

    def bearing(self, edge: int) -> float:
        return self.turn + 360 / self.sides * edge

    def corner(self, number: int) -> Point:
        return self.corners[number % self.sides]

    def toward(self, edge: int, out: float, aside: float = 0) -> Point:
        """The point so far from the centre toward an edge, and then so far clockwise along it."""
        return polar(aside, self.bearing(edge) + 90, polar(out, self.bearing(edge)))

    def inside_by(self, point: Point) -> float:
        """How far a point lies inside the nearest edge."""
        across, down = point
        return self.radius - max([across * x + down * y for x, y in self._normals])

    def port(self, number: int, past: float = 0) -> Point:
        """Where a path meets the edge; or where it would be, had it run straight on `past` it."""
        edge, index = divmod(number - 1, self.ports)
        return self.toward(edge, self.radius + past, self.side * ((index + 1) / (self.ports + 1) - 0.5))

    def way_out(self, number: int, past: float) -> Curve:
        """From a port straight on into the bleed."""
        return Curve((self.port(number), self.port(number, past)))

    def way_in(self, number: int, end: Point = (0, 0)) -> Curve:
        """From a port, which it leaves square on, to a point inside."""
        start = self.port(number)
        handle = self.port(number, -0.45 * math.dist(start, end))
        return Curve((start, handle, between(handle, end), end))

    def way_between(self, first: int, last: int) -> Curve:
        """From port to port, square on to both edges, and as near to a circular arc as they allow."""
        start, end = self.port(first), self.port(last)
        apart = abs((first - 1) // self.ports - (last - 1) // self.ports)
        bend, chord = math.pi * (1 - 2 * min(apart, self.sides - apart) / self.sides), math.dist(start, end)
        one = other = chord / (3 * math.cos(bend / 4) ** 2)
        if not apart:
            one = other = min(0.85 * chord, 0.55 * self.radius)
        elif not bend:
            # Those that swap sides do so off the centre, where they would all cross at once.
            one, other = 0.72 * chord, 0.3 * chord
        else:
            # The end that is further from the corner between them runs further in before it turns.
            depths = [self._depth(first, end), self._depth(last, start)]
            one, other = (one * max(0.5, min(1.5, 2 * depth / sum(depths))) for depth in depths)
        way = Curve((start, self.port(first, -one), self.port(last, -other), end))
        if bend and math.hypot(*way.at(0.5)) < 0.12 * self.radius:
            # Wide arcs from opposite corners would touch at the centre, so they are flatter.
            return Curve((start, self.port(first, -0.7 * one), self.port(last, -0.7 * other), end))
        return way

    def _depth(self, port: int, point: Point) -> float:
        x, y = self._normals[(port - 1) // self.ports]
        return self.radius - point[0] * x - point[1] * y


def nearness(point: Point, others: Iterable[Point]) -> float:
    """The distance to the nearest of them."""
    return min(map(math.dist, repeat(point), others), default=math.inf)
