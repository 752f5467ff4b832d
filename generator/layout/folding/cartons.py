"""The nets of a tray or a lid, and of a tuck box. Each comes in several parts if the sheet is too small for it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.geometry import bearing, bounds, polar, sides
from generator.drawing.shapes import IDENTITY, Box, Matrix, Point, compose, placement, transformed
from generator.layout import cuts
from generator.layout.cuts import Cut, Line

Polygon = tuple[Point, ...]

# As they follow each other to the right, seen from outside.
WALLS = ("front", "right", "back", "left")
_TAB = 10.0
_TAB_TAPER = 2.0
# A wall's free edge is folded over, which stiffens it.
_HEM = 7.0
# Walls that are printed separately have a ledge. The base is glued to it, and leaves a frame of it showing.
_LEAST_FRAME = 4.0
_UNDER_BASE = 10.0
_TUCK = 14.0
_DUST_FLAP = 12.0


class Size(NamedTuple):
    """Between the folds. `width` runs along the front, and `depth` from the front to the back."""

    width: float
    depth: float
    height: float

    def wall(self, name: str) -> Point:
        return self.width if name in ("front", "back") else self.depth, self.height


class Facet(NamedTuple):
    """A stretch of card between folds, whose `corners` run clockwise.

    It may show a `face` of the box, whose art `matrix` takes to the net. `glued` is the part of it that takes glue,
    with four corners of which the first and last are nearest its fold.
    """

    corners: Polygon
    face: str = ""
    matrix: Matrix = IDENTITY
    glued: Polygon = ()
    is_creased: bool = True

    def moved(self, by: Matrix) -> "Facet":
        corners, glued = transformed(self.corners, by), transformed(self.glued, by)
        return self._replace(corners=corners, matrix=compose(self.matrix, by), glued=glued)


class CartonPart(NamedTuple):
    """One piece of card. `name` is empty if it is the whole box."""

    name: str
    panels: tuple[Facet, ...]
    cut: Cut


class OpenBox(NamedTuple):
    """It is drawn as a lid lies: the walls hang from the base. `base` is the area that its art fills."""

    size: Size
    base: Box
    parts: tuple[CartonPart, ...]


def fits(size: Point, room: Point) -> bool:
    return min(size) <= min(room) + 1e-6 and max(size) <= max(room) + 1e-6


def open_box(size: Size, room: Point) -> OpenBox | None:
    """One net if that fits the room; or else a base, so that no seam crosses its art, and a ring of walls."""
    whole = Box(0, 0, size.width, size.depth)
    base = whole.inset(_LEAST_FRAME)
    corners = (0, size.depth, 0), (size.width, size.depth, -90), (size.width, 0, 180), (0, 0, 90)
    walls = (
        panel.moved(placement(x, y, turn=turn))
        for name, (x, y, turn) in zip(WALLS, corners, strict=True)
        for panel in _wall(name, size, 0, size.wall(name)[0])
    )
    net = _part("", [Facet(whole.corners, "base"), *walls])
    if fits(net.cut.size, room):
        return OpenBox(size, base, (net,))
    frame = max(_LEAST_FRAME, (max(whole[2:]) - max(room)) / 2, (min(whole[2:]) - min(room)) / 2)
    base = whole.inset(frame)
    strips = [strip for name in WALLS for strip in _strips(name, size, frame, max(room))]
    parts = [_part("base", [Facet(base.corners, "base")])]
    parts += [_part(f"wall-{number}", strip) for number, strip in enumerate(strips, 1)]
    is_sound = frame + _UNDER_BASE < min(whole[2:]) / 2 and all(fits(part.cut.size, room) for part in parts)
    return OpenBox(size, base, tuple(parts)) if is_sound else None


def tallest_wall(room: Point) -> float:
    return min(room) - _HEM - 2 * _LEAST_FRAME - _UNDER_BASE


def _wall(name: str, size: Size, start: float, end: float) -> list[Facet]:
    """A stretch of a wall, with its hem, and a tab for whatever comes next."""
    _, top_right, bottom_right, bottom_left = corners = Box(start, 0, end - start, size.height).corners
    tab = _tab(top_right, bottom_right)._replace(is_creased=end == size.wall(name)[0])
    return [Facet(corners, name), tab, Facet(_flap(bottom_right, bottom_left, _HEM, _TAB_TAPER, _TAB_TAPER))]


def _strips(name: str, size: Size, frame: float, longest: float) -> Iterator[list[Facet]]:
    """A wall in as few pieces as possible. Its ledge is mitred at the corners of the box."""
    length, ledge = size.wall(name)[0], frame + _UNDER_BASE
    count = math.ceil(length / (longest - _TAB) - 1e-9)
    for start, end in pairwise([*(length * index / count for index in range(count)), length]):
        left, right = (1 if start == 0 else 0), (1 if end == length else 0)
        corners = _flap((start, 0), (end, 0), ledge, left * ledge, right * ledge)
        # The glue starts a little under the base, so that a base which is not quite central still hides it.
        clear = frame + 1
        glued = (start + left * clear, -clear), corners[1], corners[2], (end - right * clear, -clear)
        yield [*_wall(name, size, start, end), Facet(corners, glued=glued)]


def tuck_box(size: Size, in_halves: bool = False) -> tuple[CartonPart, ...]:
    """It stands upright, with a glued bottom. Its top hinges at the back, and tucks in behind a notch in the front."""
    runs = [WALLS[:2], WALLS[2:]] if in_halves else [WALLS]
    parts = []
    for names in runs:
        panels, x = [], 0.0
        for name in names:
            panels += [panel.moved(placement(x, 0)) for panel in _tuck_wall(name, size)]
            x += size.wall(name)[0]
        tab = _tab((x, 0), (x, size.height), min(_TAB, size.width / 3))
        parts.append(_part(names[0] if in_halves else "", [*panels, tab]))
    return tuple(parts)


def _tuck_wall(name: str, size: Size) -> list[Facet]:
    width, depth, height = size
    top_left, top_right, bottom_right, bottom_left = corners = Box(0, 0, *size.wall(name)).corners
    if name == "front":
        radius = min(12, width / 5)
        notch = [polar(radius, angle, (width / 2, -radius / 2)) for angle in range(240, 119, -10)]
        bottom = Facet(Box(0, height, width, depth).corners, "bottom", placement(0, height))
        return [Facet((top_left, *notch, *corners[1:]), name), bottom]
    if name == "back":
        top = Facet(Box(0, -depth, width, depth).corners, "top", placement(width, 0, turn=180))
        tuck = Facet(_tuck(width, min(_TUCK, height / 3))).moved(placement(0, -depth))
        return [Facet(corners, name), top, tuck, _tab(bottom_right, bottom_left, depth - 1)]
    reach, taper = min(_DUST_FLAP, width / 3), min(_TAB_TAPER, depth / 5)
    above = _flap(top_left, top_right, reach, taper, taper)
    below = _flap(bottom_right, bottom_left, min(reach, depth), taper, taper)
    return [Facet(corners, name), Facet(above), Facet(below)]


def _tuck(width: float, reach: float) -> Polygon:
    """On the origin. It is a little narrower than the box, with round corners, so that it slides in."""
    radius, ease = min(reach * 0.7, width / 4), 0.6
    left = [polar(radius, angle, (ease + radius, radius - reach)) for angle in range(270, 361, 15)]
    return (0, 0), *left, *((width - x, y) for x, y in reversed(left)), (width, 0)


def _tab(start: Point, end: Point, reach: float = _TAB) -> Facet:
    corners = _flap(start, end, reach, _TAB_TAPER, _TAB_TAPER)
    return Facet(corners, glued=corners)


def _flap(start: Point, end: Point, reach: float, start_taper: float, end_taper: float) -> Polygon:
    """Outside an edge of a panel."""
    along = bearing(start, end)
    first, second = polar(start_taper, along, start), polar(-end_taper, along, end)
    return start, polar(reach, along - 90, first), polar(reach, along - 90, second), end


def _part(name: str, panels: Sequence[Facet]) -> CartonPart:
    """An edge that two panels share is a fold, and the rest are the outline."""
    reach = bounds(corner for panel in panels for corner in panel.corners)
    moved = tuple(panel.moved(placement(-reach.x, -reach.y)) for panel in panels)
    owners = {edge: panel for panel in moved for edge in sides(_rounded(panel.corners))}
    folds: list[Line] = [
        (start, end)
        for (start, end), panel in owners.items()
        if start < end and (end, start) in owners and panel.is_creased and owners[end, start].is_creased
    ]
    following = {start: end for start, end in owners if (end, start) not in owners}
    outline = [min(following)]
    while (corner := following.pop(outline[-1])) != outline[0]:
        outline.append(corner)
    return CartonPart(name, moved, cuts.net(outline, folds))


def _rounded(points: Iterable[Point]) -> list[Point]:
    return [(round(x, 5), round(y, 5)) for x, y in points]
