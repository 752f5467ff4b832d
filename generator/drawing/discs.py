"""Taken ground, for scattering scenery clear of it."""

import math
from collections.abc import Iterable
from itertools import repeat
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
