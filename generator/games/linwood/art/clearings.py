"""The outline of each space: an oval that holds a pawn's base, swelling wherever the tile has room."""

import math
from itertools import chain, pairwise
from typing import NamedTuple

from generator.drawing.discs import Disc
from generator.drawing.geometry import bearing, polar, smooth
from generator.drawing.organic import Luck
from generator.drawing.shapes import Contour, Outline, Point
from generator.games.linwood.art.routes import Plan, edge_bearing, inside_by

# Half the length and half the width of the oval.
_LONG, _SHORT = 10.0, 8.6
_POINTS, _LOBES = 12, 17
_GAP_TO_NEIGHBOUR, _GAP_TO_EDGE = 3.6, 1.6


class Clearing(NamedTuple):
    """`reaches` are distances from the centre to the rim, at even steps from the bearing `turn`."""

    centre: Point
    turn: float
    reaches: tuple[float, ...]

    def rim(self, beyond: float = 0) -> list[Point]:
        step = 360 / len(self.reaches)
        return [
            polar(reach + beyond, self.turn + step * index, self.centre) for index, reach in enumerate(self.reaches)
        ]

    def outline(self, beyond: float = 0) -> Outline:
        return smooth(self.rim(beyond), closed=True)

    def uneven(self, luck: Luck, beyond: float) -> Outline:
        start = luck.between(0, 360)
        return smooth([self.toward(start + 40 * step, beyond + luck.between(-0.5, 0.5)) for step in range(9)], True)

    def ragged(self, luck: Luck, beyond: float = 0) -> Outline:
        """The outline as bushes leave it: a point between each two."""
        return self._lobed(luck, beyond + 0.55, beyond)

    def bushy(self, luck: Luck, beyond: float) -> Outline:
        """The far side of those bushes."""
        return self._lobed(luck, beyond - 0.5, beyond + 0.7)

    def _lobed(self, luck: Luck, ends: float, middles: float) -> Outline:
        turns = [(step + luck.between(0, 0.6)) * 360 / _LOBES for step in range(_LOBES)]
        segments: list[tuple[float, ...]] = [self.toward(turns[0], ends)]
        for first, last in pairwise([*turns, turns[0] + 360]):
            handles = (self.toward(first + (last - first) * share, middles) for share in (0.15, 0.85))
            segments.append((*chain(*handles), *self.toward(last, ends)))
        return (Contour(tuple(segments)),)

    def toward(self, heading: float, beyond: float = 0) -> Point:
        """The point of the rim at a bearing."""
        index, share = divmod((heading - self.turn) % 360 / 360 * _POINTS, 1)
        before, after = self.reaches[int(index) % _POINTS], self.reaches[(int(index) + 1) % _POINTS]
        return polar(before + (after - before) * share + beyond, heading, self.centre)

    def discs(self, beyond: float = 0) -> list[Disc]:
        """They cover it, nearly."""
        core, lobe = min(self.reaches) + 0.6, 5.5
        lobes = [
            (spot, lobe + beyond)
            for spot, reach in zip(self.rim(-lobe), self.reaches, strict=True)
            if reach > core + 0.9
        ]
        return [(self.centre, core + beyond), *lobes]


def clearing(plan: Plan, space: str, luck: Luck, least_swell: float = 0, most_swell: float = 1.7) -> Clearing:
    centre = plan.spots[space]
    others = [spot for name, spot in plan.spots.items() if name != space]
    turn = _lengthwise(space, centre, others)
    phases = luck.between(0, 360), luck.between(0, 360)
    reaches = []
    for index in range(_POINTS):
        angle = 360 * index / _POINTS
        oval = 1 / math.hypot(math.cos(math.radians(angle)) / _LONG, math.sin(math.radians(angle)) / _SHORT)
        waves = math.sin(math.radians(2 * angle + phases[0])) + math.sin(math.radians(3 * angle + phases[1]))
        swell = max(0, 0.35 + waves / 3 + luck.between(-0.15, 0.15))
        reach = oval + least_swell + (most_swell - least_swell) * swell
        while reach > oval and not _has_room(polar(reach, turn + angle, centre), centre, others, bool(least_swell)):
            reach -= 0.4
        reaches.append(max(reach, oval))
    return Clearing(centre, turn, tuple(reaches))


def _lengthwise(space: str, centre: Point, others: list[Point]) -> float:
    """An edge space lies along its edge, and the centre across the way to its nearest neighbour."""
    if space != "c":
        return edge_bearing(space) + 90
    return bearing(centre, min(others, key=lambda other: math.dist(centre, other), default=(0, 1))) + 90


def _has_room(point: Point, centre: Point, others: list[Point], is_pond: bool) -> bool:
    """A clearing keeps to its own half of the ground between two spaces. A pond may lap at its neighbours."""
    nearest = min((math.dist(point, other) for other in others), default=math.inf)
    needed = _LONG + _GAP_TO_NEIGHBOUR if is_pond else math.dist(point, centre) + _GAP_TO_NEIGHBOUR
    return nearest >= needed and inside_by(point) >= _GAP_TO_EDGE + (1 if is_pond else 0)
