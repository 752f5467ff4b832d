"""Occupied circles, for scattering scenery without overlaps."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import product, repeat
from operator import sub

from generator.drawing.shapes import Point

Disc = tuple[Point, float]


class Discs:
    def __init__(self, discs: Iterable[Disc] = ()) -> None:
        self.centres: list[Point] = []
        self.radii: list[float] = []
        for disc in discs:
            self.add(*disc)

    def add(self, centre: Point, radius: float) -> None:
        self.centres.append(centre)
        self.radii.append(radius)

    def gap(self, point: Point) -> float:
        """The distance to the nearest disc; negative inside one. Most of a build's drawing time is spent here."""
        return min(map(sub, map(math.dist, repeat(point), self.centres), self.radii), default=math.inf)


def spread(candidates: list[Disc], crowding: float, taken: Iterable[Disc] = ()) -> list[Disc]:
    """In order, the candidates that avoid `taken` and are `crowding` times their radii from those chosen so far."""

    def clear_of(centre: Point, reach: float) -> list[Disc]:
        return [disc for disc in candidates if math.dist(disc[0], centre) > reach + crowding * disc[1]]

    for disc in taken:
        candidates = clear_of(*disc)
    chosen = []
    while candidates:
        chosen.append(candidates[0])
        candidates = clear_of(candidates[0][0], crowding * candidates[0][1])
    return chosen


class DiscGrid:
    """Like `Discs`, for a large area with many discs, of which only the near ones are measured."""

    def __init__(self, reach: float, discs: Iterable[Disc] = ()) -> None:
        self.reach = reach
        self.cells: defaultdict[tuple[int, int], Discs] = defaultdict(Discs)
        for disc in discs:
            self.add(*disc)

    def add(self, centre: Point, radius: float) -> None:
        columns, rows = (
            range(int((middle - radius) // self.reach) - 1, int((middle + radius) // self.reach) + 2)
            for middle in centre
        )
        for cell in product(columns, rows):
            self.cells[cell].add(centre, radius)

    def gap(self, point: Point) -> float:
        """As in `Discs`, but never more than the grid's `reach`."""
        return min(self.cells[int(point[0] // self.reach), int(point[1] // self.reach)].gap(point), self.reach)
