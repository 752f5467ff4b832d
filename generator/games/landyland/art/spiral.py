"""Where a board's roads, spaces and signs lie: up to five arms that wind in to the Finish, which is at the origin.

The board's two centre lines are its seams and hinges, so they pass between spaces and miss every Start and sign.
Lengths are those of a board whose spaces are `SPACE_WIDTH` wide; the art scales them to the definition's.
"""

import math
from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import bearing, between, polar
from generator.drawing.shapes import Point

ARMS = 5
SPACE_WIDTH = 26.0
ROAD_WIDTH = 29.0
# A Start holds seven standard stones side by side, and the Finish the thirteen that six players can bring.
START_RADIUS, FINISH_RADIUS = 28.5, 41.0
PLAQUE = 47.0, 19.0
MARGIN = 5.0
_SHORTEST_SPACE, _LONGEST_SPACE = 24.5, 40.0
# The last space ends this far from the centre, outside the castle's wall.
_GATE = 55.0
# The least and most by which one arm lies outside the next.
_LEAST_PITCH, _MOST_PITCH = 35, 64
# A Start lies no further than this from the circle that touches the board's edges.
OUTSKIRTS = 52.0
_SEAM_CLEARANCE = 1.5
_STEP = 3  # In degrees round the centre. It divides the angles between arms and between seams.
_SMALLEST_BOARD = 12 * SPACE_WIDTH


class Curve:
    """Points along an arm, measured outward from the castle."""

    def __init__(self, points: list[Point]) -> None:
        self.points = points
        self.distances = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]

    def at(self, distance: float, outward: float = 0) -> Point:
        index = min(max(bisect(self.distances, distance) - 1, 0), len(self.points) - 2)
        before, after = self.distances[index : index + 2]
        spot = between(self.points[index], self.points[index + 1], (distance - before) / (after - before))
        return polar(outward, self.heading(distance) + 90, spot) if outward else spot

    def heading(self, distance: float) -> float:
        """The way that stones travel."""
        return bearing(self.at(distance + 5), self.at(distance - 5))


class Arm(NamedTuple):
    """`spaces` are stretches of the curve, from the second space to the last. The road runs out to `length`."""

    curve: Curve
    length: float
    start: Point
    spaces: list[tuple[float, float]]

    def road(self, step: float = 9) -> list[Disc]:
        return [(self.curve.at(step * index), ROAD_WIDTH / 2) for index in range(int(self.length / step) + 1)]


class Sign(NamedTuple):
    centre: Point
    turn: float
    width: float
    height: float

    def discs(self) -> list[Disc]:
        """Discs that cover all but its corners."""
        reach, count = (self.width - self.height) / 2, math.ceil(self.width / self.height) + 1
        offsets = (reach * (2 * index / (count - 1) - 1) for index in range(count))
        return [(polar(offset, self.turn + 90, self.centre), self.height / 2 + 1) for offset in offsets]


@dataclass(frozen=True, eq=False)
class Spiral:
    """`arms` and their `plaques` of duel values are by the path's place among the five."""

    size: float
    pitch: float
    turn: float
    arms: dict[int, Arm]
    plaques: dict[int, Sign]

    def point(self, arm: float, degrees: float) -> Point:
        """The point at a given angle back along an arm, whether or not the arm has a path."""
        return polar(_GATE + self.pitch * degrees * ARMS / 360, degrees - self.turn - 360 / ARMS * arm)

    def degrees_at(self, radius: float) -> float:
        return (radius - _GATE) / self.pitch * 360 / ARMS

    def built_on(self) -> list[Disc]:
        discs: list[Disc] = [((0, 0), _GATE)]
        for arm in self.arms.values():
            discs += [(arm.start, START_RADIUS), *arm.road()]
        return [*discs, *(disc for sign in self.plaques.values() for disc in sign.discs())]

    def is_free(self, disc: Disc) -> bool:
        """Whether it lies on the board and off the seams."""
        (x, y), radius = disc
        return (
            radius + _SEAM_CLEARANCE <= min(abs(x), abs(y)) and max(abs(x), abs(y)) + radius <= self.size / 2 - MARGIN
        )


def spiral(lengths: Mapping[int, int], size: float, growth: float = 10) -> Spiral:
    """For paths of these numbers of spaces, by arm. The board grows from `size`, `growth` at a time, until they fit."""
    return _spiral(tuple(lengths.items()), max(size, _SMALLEST_BOARD), growth)


@lru_cache(maxsize=8)
def _spiral(lengths: tuple[tuple[int, int], ...], size: float, growth: float) -> Spiral:
    needed = (max((length for _, length in lengths), default=1) - 1) * _SHORTEST_SPACE + START_RADIUS
    while True:
        # An arm's share of the ring that the arms fill gives the loosest winding that could be long enough.
        ring = math.pi * ((size / 2 - START_RADIUS) ** 2 - _GATE**2)
        pitch = min(round(1.0 * ring / ARMS / needed), _MOST_PITCH)
        while pitch >= _LEAST_PITCH:
            for turn in range(0, 18, _STEP):
                if found := _laid_out(Spiral(size, pitch, turn, {}, {}), lengths):
                    return found
            pitch -= max(1, pitch // 20)
        size += growth


def _laid_out(plan: Spiral, lengths: tuple[tuple[int, int], ...]) -> Spiral | None:
    for index, length in lengths:
        if (arm := _arm(plan, index, length)) is None:
            return None
        plan.arms[index] = arm
    for index, arm in plan.arms.items():
        others = [other for each, other in plan.arms.items() if each != index]
        if (
            Discs(disc for other in others for disc in [(other.start, START_RADIUS), *other.road()]).gap(arm.start)
            < START_RADIUS
        ):
            return None
    taken = Discs(plan.built_on())
    for index, arm in plan.arms.items():
        sign = next((each for each in _plaque_sites(arm) if has_room(plan, taken, each)), None)
        if sign is None:
            return None
        plan.plaques[index] = sign
        for disc in sign.discs():
            taken.add(*disc)
    return plan


def has_room(plan: Spiral, taken: Discs, sign: Sign) -> bool:
    discs = sign.discs()
    return all(map(plan.is_free, discs)) and all(taken.gap(spot) >= radius - 0.5 for spot, radius in discs)


def _arm(plan: Spiral, index: int, length: int) -> Arm | None:
    """Its Start is at the first place on the outskirts that leaves room for its spaces."""
    first, last = (int(plan.degrees_at(plan.size / 2 - inset) / _STEP) for inset in (OUTSKIRTS, 0))
    curve = Curve([plan.point(index, step * _STEP) for step in range(last + 2)])
    seams = [
        distance
        for step, distance in enumerate(curve.distances)
        if step and (plan.turn + 360 // ARMS * index - step * _STEP) % 90 == 0
    ]
    # A Start is wider than its road, and leans outward to clear the arm inside it.
    lean = min(max(START_RADIUS + ROAD_WIDTH / 2 + 1.5 - plan.pitch, 0), START_RADIUS - ROAD_WIDTH / 2)
    for end, point in list(zip(curve.distances, curve.points, strict=True))[first:last]:
        if max(map(abs, point)) + ROAD_WIDTH / 2 > plan.size / 2 - MARGIN:
            return None
        rim = end - math.sqrt(START_RADIUS**2 - lean**2) - 1
        if rim >= (length - 1) * _SHORTEST_SPACE and plan.is_free((start := curve.at(end, lean), START_RADIUS)):
            spaces = _spaces(list(pairwise([0.0, *(seam for seam in seams if seam < rim), rim])), length - 1)
            if spaces is not None:
                return Arm(curve, end, start, spaces)
    return None


def _spaces(stretches: list[tuple[float, float]], count: int) -> list[tuple[float, float]] | None:
    """Each space goes to the stretch between seams where it can be longest."""
    shares = dict.fromkeys(stretches, 0)
    for _ in range(count):
        near, far = stretch = max(stretches, key=lambda each: (each[1] - each[0]) / (shares[each] + 1))
        shares[stretch] += 1
        if (far - near) / shares[stretch] < _SHORTEST_SPACE:
            return None
    spaces = []
    for (near, far), share in shares.items():
        for place in range(share):
            room = (far - near) / share
            middle, half = near + room * (place + 0.5), min(room, _LONGEST_SPACE) / 2
            spaces.append((middle - half, middle + half))
    return spaces[::-1]


def _plaque_sites(arm: Arm) -> Iterator[Sign]:
    """Round the Start, nearest first; along the spiral, or else square to the board's edge. None is upside down."""
    outward = bearing((0, 0), arm.start)
    for distance in range(40, 70, 4):
        for aside in range(-180, 180, 12):
            centre = polar(distance, outward + aside, arm.start)
            facing = (bearing((0, 0), centre) + 90) % 180 - 90
            yield from (Sign(centre, turn, *PLAQUE) for turn in (facing, round(facing / 90) * 90))
