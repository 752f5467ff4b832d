"""The outline of each space: an oval that holds a pawn's base, swelling wherever the tile has room."""

import math
from itertools import chain, pairwise
from typing import NamedTuple

from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import bearing, polar, smooth
from generator.drawing.organic import Luck
from generator.drawing.shapes import Contour, Outline, Point
from generator.games.linwood.art.routes import TRAIL_WIDTH, TileLayout, edge_bearing, inside_by

# Half the length and half the width of the oval.
_LONG, _SHORT = 10.0, 8.6
_POINTS, _LOBES = 12, 17
_GAP_TO_NEIGHBOUR, _GAP_TO_EDGE = 3.0, 1.4
_POND_SWELL, _BANK_ROOM = 5.0, 2.2
_MOST_BULGE = 1.3
_TRIES = 5
_ANGLES = [2 * math.pi * index / _POINTS for index in range(_POINTS)]
_OVAL = [1 / math.hypot(math.cos(angle) / _LONG, math.sin(angle) / _SHORT) for angle in _ANGLES]


def _swollen(luck: Luck, most: float) -> tuple[float, ...]:
    """The oval's radii, with two or three bulges of up to about `most`."""
    slow, quick = luck.between(0, 2 * math.pi), luck.between(0, 2 * math.pi)
    waves = (math.sin(angle + slow) + math.sin(3 * angle + quick) for angle in _ANGLES)
    return tuple(
        oval + most * max(0.2 + wave / 2.5, 0.02 * luck.share()) for oval, wave in zip(_OVAL, waves, strict=True)
    )


_SWOLLEN = [_swollen(Luck(f"swollen/{index}"), 1.4 + index / 5) for index in range(8)]
_SNUG = [_swollen(Luck(f"snug/{index}"), 0.4) for index in range(3)]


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

    def dappled(self, luck: Luck, beyond: float) -> Outline:
        """The edge of a patch of sunlight."""
        turns = ((step + luck.between(0, 0.5)) * 360 / _LOBES for step in range(_LOBES))
        return smooth([self.toward(turn, beyond + luck.between(-0.8, 0.8)) for turn in turns], closed=True)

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
        """Discs that roughly cover it."""
        core, lobe = min(self.reaches) + 0.8, 5.5
        lobes = [
            (spot, lobe + beyond)
            for spot, reach in zip(self.rim(-lobe), self.reaches, strict=True)
            if reach > core + 1.1
        ]
        return [(self.centre, core + beyond), *lobes]


def clearing(plan: TileLayout, space: str, luck: Luck) -> Clearing:
    """One of a few shapes, so that each is drawn only once. The snug ones are hardly more than the oval."""
    centre, others = plan.spots[space], [spot for name, spot in plan.spots.items() if name != space]
    turn = _lengthwise(space, centre, others) + luck.pick((0, 180))
    for _ in range(_TRIES):
        shape = Clearing(centre, turn, luck.pick(_SWOLLEN))
        swollen = (
            spot for spot, reach, oval in zip(shape.rim(), shape.reaches, _OVAL, strict=True) if reach > oval + 0.4
        )
        if all(_has_room(spot, others, math.dist(spot, centre)) for spot in swollen):
            return shape
    return Clearing(centre, turn, luck.pick(_SNUG))


def pond(plan: TileLayout, space: str, luck: Luck) -> Clearing:
    """A pond grows until it touches its neighbours, or its bank nears a passing trail or the tile's edge."""
    centre, others = plan.spots[space], [spot for name, spot in plan.spots.items() if name != space]
    passing = [route.points for route in plan.routes if space not in route.ends and not route.raised]
    trails = Discs((spot, TRAIL_WIDTH / 2 + _BANK_ROOM) for points in passing for spot in points[1:-1])
    turn, reaches = _lengthwise(space, centre, others), []
    for index, (oval, swollen) in enumerate(zip(_OVAL, _swollen(luck, 2.5), strict=True)):
        reach = oval
        while reach < swollen + _POND_SWELL:
            further = polar(reach + 0.4, turn + 360 * index / _POINTS, centre)
            if trails.gap(further) < 0 or not _has_room(further, others, _SHORT + 0.2, _BANK_ROOM):
                break
            reach += 0.4
        reaches.append(reach)
    # Water has no corners.
    for _ in range(3):
        neighbours = zip(reaches[-1:] + reaches[:-1], reaches, reaches[1:] + reaches[:1], strict=True)
        reaches = [min(reach, (before + after) / 2 + _MOST_BULGE) for before, reach, after in neighbours]
    return Clearing(centre, turn, tuple(reaches))


def _lengthwise(space: str, centre: Point, others: list[Point]) -> float:
    """An edge space lies along its edge, and the centre across the way to its nearest neighbour."""
    if space != "c":
        return edge_bearing(space) + 90
    return bearing(centre, min(others, key=lambda other: math.dist(centre, other), default=(0, 1))) + 90


def _has_room(point: Point, others: list[Point], theirs: float, margin: float = _GAP_TO_EDGE) -> bool:
    """`theirs` is how far the other spaces are taken to reach toward the point."""
    return all(math.dist(point, other) >= theirs + _GAP_TO_NEIGHBOUR for other in others) and inside_by(point) >= margin
