"""How far past its cut each piece of a block may be inked."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from generator.drawing.geometry import bounds, common_area, overlap, right_of
from generator.drawing.shapes import Box, Matrix, Point, placement, transformed
from generator.layout.cuts import Cut
from generator.layout.pieces import Kind
from generator.layout.sheets import Side

Polygon = tuple[Point, ...]
# The share of the bleed that was asked for which still does its job.
_ENOUGH_BLEED = 0.75


def with_bleed(cut: Cut, slots: Sequence[Matrix], bleed: float, within: Box) -> list[Polygon]:
    """Each outline grown by the bleed, but only over paper that is nearer to it than to any neighbour."""
    centres = [transformed([cut.centre], slot)[0] for slot in slots]
    grown = transformed(cut.inset(-bleed), placement(-cut.centre[0], -cut.centre[1]))
    reach = 2 * max(math.hypot(*corner) for corner in grown)
    # All but the outermost pieces have their neighbours in the same places, so few areas are worked out.
    known: dict[object, Polygon] = {}
    areas = []
    for slot, centre, neighbours in zip(slots, centres, _neighbours(centres, reach), strict=True):
        turn: Matrix = (*slot[:4], 0, 0)
        if (turn, neighbours) not in known:
            known[turn, neighbours] = _nearest_part(transformed(grown, turn), neighbours)
        areas.append(kept_within(transformed(known[turn, neighbours], placement(*centre)), within))
    return areas


def narrowest_bleeds(sides: Iterable[Side], wanted: float) -> dict[str, float]:
    """The components that get far less bleed than is wanted, with the least that each has. Only mats can."""
    narrowest: dict[str, float] = {}
    for face in (face for side in sides for face in side.faces) if wanted else ():
        if face.side == "front" and (face.panel or face.component.kind is Kind.BOARD):
            cut, inked = bounds(face.outline), bounds(face.inked)
            whole = bounds(transformed(face.design.cut.box.corners, face.matrix))
            # Only the mat's own edges count, and not a panel's seams.
            edges = zip(_beyond(inked, cut), _beyond(whole, cut), strict=True)
            least = round(min((bleed for bleed, more in edges if more < 1e-3), default=wanted), 1)
            if least < wanted * _ENOUGH_BLEED:
                narrowest[face.component.name] = min(least, narrowest.get(face.component.name, least))
    return narrowest


def _beyond(outer: Box, inner: Box) -> tuple[float, ...]:
    return inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom


def kept_within(area: Polygon, box: Box) -> Polygon:
    reach = bounds(area)
    return area if overlap(reach, box) == reach else common_area(area, box.corners)


def _neighbours(centres: Sequence[Point], reach: float) -> Iterator[tuple[Point, ...]]:
    """For each centre, the offset to every other centre that is within reach."""
    squares: dict[Point, list[Point]] = defaultdict(list)
    for x, y in centres:
        squares[x // reach, y // reach].append((x, y))
    for x, y in centres:
        around = (squares.get((x // reach + dx, y // reach + dy), ()) for dx, dy in product((-1, 0, 1), repeat=2))
        ways = ((round(other[0] - x, 6), round(other[1] - y, 6)) for square in around for other in square)
        yield tuple(sorted(way for way in ways if 0 < math.hypot(*way) < reach))


def _nearest_part(area: Sequence[Point], neighbours: Sequence[Point]) -> Polygon:
    """The part of an area that is nearer to the origin than to any neighbour."""
    for x, y in neighbours:
        halfway = x / 2, y / 2
        area = right_of(area, halfway, (halfway[0] - y, halfway[1] + x))
    return tuple(area)
