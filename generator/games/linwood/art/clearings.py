"""The outline of each space: large enough for a pawn's base, and swelling wherever the tile has room."""

import math
from itertools import chain, pairwise
from typing import NamedTuple

from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import bearing, polar, smooth
from generator.drawing.organic import Luck
from generator.drawing.shapes import Contour, Outline, Point
from generator.games.linwood.art.routes import TRAIL_WIDTH, TileLayout, edge_bearing, inside_by

# From a space's centre to its sides, which face its neighbours, and to its corners, where a pawn's base reaches.
_SIDE, _CORNER = 8.55, 9.4
_POINTS, _LOBES = 12, 17
_GAP_TO_NEIGHBOUR, _GAP_TO_EDGE = 3.6, 1.2
_POND_SWELL, _BANK_ROOM = 5.0, 2.2
_MOST_BULGE, _STEP = 1.4, 0.3
_ANGLES = [2 * math.pi * index / _POINTS for index in range(_POINTS)]
_LEAST = [_SIDE, _CORNER] * 6


def _swollen(luck: Luck, most: float) -> tuple[float, ...]:
    """The least radii, with two or three bulges of up to about `most`."""
    slow, quick = luck.between(0, 2 * math.pi), luck.between(0, 2 * math.pi)
    waves = (math.sin(angle + slow) + math.sin(3 * angle + quick) for angle in _ANGLES)
    return tuple(
        least + most * max(0.2 + wave / 2.5, 0.02 * luck.share()) for least, wave in zip(_LEAST, waves, strict=True)
    )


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
        """Discs that roughly cover it."""
        core, lobe = min(self.reaches) + 0.8, 5.5
        lobes = [
            (spot, lobe + beyond)
            for spot, reach in zip(self.rim(-lobe), self.reaches, strict=True)
            if reach > core + 1.1
        ]
        return [(self.centre, core + beyond), *lobes]


def clearing(plan: TileLayout, space: str, luck: Luck) -> Clearing:
    """Roughly round, but for the sides that must leave forest between it and a neighbour."""
    wishes = [max(reach, _CORNER) for reach in _swollen(luck, 1.6)]
    return _grown(plan, space, wishes, _CORNER, _GAP_TO_EDGE, Discs())


def pond(plan: TileLayout, space: str, luck: Luck) -> Clearing:
    """A pond grows until it nears its neighbours, or its bank nears a passing trail or the tile's edge."""
    passing = [route.points for route in plan.routes if space not in route.ends and not route.raised]
    trails = Discs((spot, TRAIL_WIDTH / 2 + _BANK_ROOM) for points in passing for spot in points[1:-1])
    wishes = [reach + _POND_SWELL for reach in _swollen(luck, 2.5)]
    return _grown(plan, space, wishes, _SIDE - 0.8, _BANK_ROOM, trails)


def _grown(plan: TileLayout, space: str, wishes: list[float], theirs: float, margin: float, taken: Discs) -> Clearing:
    """Each radius grows toward its wish while there is room. `theirs` is how far other spaces are taken to reach."""
    centre, others = plan.spots[space], [spot for name, spot in plan.spots.items() if name != space]
    turn, reaches = _facing(space, centre, others), []
    neighbours = Discs((other, theirs + _GAP_TO_NEIGHBOUR) for other in others)
    for index, (reach, wish) in enumerate(zip(_LEAST, wishes, strict=True)):
        while reach < wish:
            further = polar(reach + _STEP, turn + 360 * index / _POINTS, centre)
            if neighbours.gap(further) < 0 or inside_by(further) < margin or taken.gap(further) < 0:
                break
            reach += _STEP
        reaches.append(reach)
    # No sharp corners.
    for _ in range(3):
        triples = zip(reaches[-1:] + reaches[:-1], reaches, reaches[1:] + reaches[:1], strict=True)
        reaches = [min(reach, (before + after) / 2 + _MOST_BULGE) for before, reach, after in triples]
    return Clearing(centre, turn, tuple(reaches))


def _facing(space: str, centre: Point, others: list[Point]) -> float:
    """An edge space turns a side to its edge, and the centre one to its nearest neighbour."""
    if space != "c":
        return edge_bearing(space)
    return bearing(centre, min(others, key=lambda other: math.dist(centre, other), default=(0, 1)))
