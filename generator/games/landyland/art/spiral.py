"""Where the board's spaces lie: five like arms that wind in to the Finish, which is at the origin."""

import math
from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate, combinations, pairwise, product

from generator.drawing.geometry import polar
from generator.drawing.shapes import Point

ARMS = 5
_LEAST_SWEEP = 90
_SAMPLES = 120


class Spiral:
    """`lengths` gives each path's number of spaces. `size` grows from the one asked for until they fit."""

    def __init__(self, lengths: Mapping[str, int], size: float, space: float) -> None:
        self.lengths, self.space = lengths, space
        self.start_radius, self.finish_radius = space * 0.68, space * 1.2
        self.size = max(size, 12 * space)
        while not self._wind():
            self.size += 10

    def _wind(self) -> bool:
        """Wind the arms just far enough for the longest path. False if they then crowd each other."""
        self.outer = self.size / 2 - self.start_radius - 8
        longest = max(self.lengths.values())
        self.sweep = float(_LEAST_SWEEP)
        while True:
            points = [self.along(0, step / _SAMPLES) for step in range(_SAMPLES + 1)]
            self.distances = [0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]
            lacking = self.space * 1.19 * (longest + 0.3) - self.distances[-1]
            if lacking <= 0:
                break
            self.sweep += max(1, lacking / self.outer * 50)
        shares = self._shares(longest)
        first, second = ([self.along(arm, share) for share in shares] for arm in (0, 1))
        between_arms = (self.outer - self.finish_radius) * 360 / ARMS / self.sweep
        gaps = [math.dist(a, b) for a, b in (*product(first, second), *combinations(first, 2))]
        return between_arms >= self.space * 1.35 and min(gaps) >= self.space * 1.12

    def along(self, arm: float, share: float) -> Point:
        """A point of an arm: share 0 is its Start, and 1 the rim of the Finish."""
        return polar(self.outer + (self.finish_radius - self.outer) * share, 360 / ARMS * arm + self.sweep * share)

    def _shares(self, length: int) -> list[float]:
        """Spaces at even distances. A Start is larger than the rest, and the Finish needs elbow room."""
        first, last = self.start_radius - self.space / 2, self.distances[-1] - self.space * 1.2
        wanted = [first + (last - first) * index / max(length - 1, 2) for index in range(1, length)]
        shares = [0.0]
        for distance in wanted:
            index = bisect(self.distances, distance) - 1
            before, after = self.distances[index : index + 2]
            shares.append((index + (distance - before) / (after - before)) / _SAMPLES)
        return shares

    def shares(self, path: str) -> list[float]:
        return self._shares(self.lengths[path])

    def positions(self, path: str) -> list[Point]:
        """The centres of a path's spaces, its Start first."""
        return [self.along(list(self.lengths).index(path), share) for share in self.shares(path)]
