"""A piece's cut: its outline, which settles how it is packed, bled and marked, and where it is safe to print."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from generator.drawing import geometry
from generator.drawing.shapes import Box, Outline, Point

Line = tuple[Point, Point]
CutShape = Literal["rectangle", "hex", "circle", "triangle", "standee", "net"]

# How far a knife may wander on a card. A small piece cannot spare as much.
_SAFE_MARGIN = 3.0
_SAFE_SHARE = 0.08
# A circle's outline is a polygon that strays no further from it than this, in mm.
_ROUNDNESS = 0.02
_FEWEST_CORNERS = 72


@dataclass(frozen=True)
class Cut:
    """`outline` runs clockwise, and touches x = 0 and y = 0. Make one with the functions below.

    A net is cut round by itself, and a standee is a rectangular strip; both are creased along their `folds`. Every
    other shape is flat: it may have a back, and is printed in panels if it is larger than the sheet.

    A rectangle's corners may have a `rounding`. Its `outline` is still that of the straight cuts, and `trimmed` is
    what is left once the corners are off.
    """

    shape: CutShape
    outline: tuple[Point, ...]
    folds: tuple[Line, ...] = ()
    rounding: float = 0

    @property
    def is_flat(self) -> bool:
        return self.shape not in ("standee", "net")

    @property
    def bleeds(self) -> bool:
        return self.shape != "net"

    @property
    def is_outlined(self) -> bool:
        """Whether a line is drawn all round it, for scissors to follow."""
        return self.shape in ("circle", "standee", "net")

    @property
    def is_straight(self) -> bool:
        """Whether a sheet of these is separated by straight cuts right across it, which neighbours share."""
        return self.shape in ("rectangle", "hex", "triangle", "standee")

    @property
    def is_point_up(self) -> bool:
        """Whether it is a hex that stands on a corner."""
        return self.shape == "hex" and self.size[1] > self.size[0]

    @cached_property
    def trimmed(self) -> tuple[Point, ...]:
        if not (radius := self.rounding):
            return self.outline
        steps = _corners_of_circle(radius) // 4
        points = (
            geometry.polar(radius, 90 * (quarter - 1 + step / steps), centre)
            for quarter, centre in enumerate(self.box.inset(radius).corners)
            for step in range(steps + 1)
        )
        # Where two arcs meet, their ends are one point.
        return tuple(dict.fromkeys((round(x, 6), round(y, 6)) for x, y in points))

    @cached_property
    def size(self) -> Point:
        return geometry.bounds(self.outline)[2:]

    @cached_property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @cached_property
    def centre(self) -> Point:
        """Where an emblem looks centred: in a triangle, that is below the middle of its box."""
        width, height = self.size
        return width / 2, height * 2 / 3 if self.shape == "triangle" else height / 2

    @cached_property
    def radius(self) -> float:
        """The radius of the largest circle round the `centre` that lies within the cut."""
        return self.size[1] / 3 if self.shape == "triangle" else min(self.size) / 2

    @cached_property
    def safe_margin(self) -> float:
        return min(_SAFE_MARGIN, 2 * self.radius * _SAFE_SHARE)

    @cached_property
    def safe(self) -> Box:
        """An upright box for words and emblems, clear of the cut by the `safe_margin`."""
        radius = self.radius - self.safe_margin
        x, y = self.centre
        if self.shape == "circle":
            side = radius * math.sqrt(2)
            return Box(x - side / 2, y - side / 2, side, side)
        if self.shape == "hex":
            # The largest square whose corners touch the four slanting sides.
            side = 4 * radius / (1 + math.sqrt(3))
            return Box(x - side / 2, y - side / 2, side, side)
        if self.shape == "triangle":
            # The largest box stands on the base, and has half the triangle's width and half its height.
            width, height = radius * math.sqrt(3), radius * 1.5
            return Box(x - width / 2, y + radius - height, width, height)
        in_the_corner = self.rounding - (self.rounding - self.safe_margin) / math.sqrt(2)
        return self.box.inset(max(self.safe_margin, in_the_corner))

    def inset(self, by: float = 0) -> tuple[Point, ...]:
        """The outline of any cut but a net, moved inwards all round; outwards if `by` is negative."""
        if not by:
            return self.outline
        if self.shape in ("rectangle", "standee"):
            return self.box.inset(by).corners
        share = max(0.0, 1 - by / self.radius)
        return tuple(geometry.between(self.centre, corner, share) for corner in self.outline)

    def path(self, inset: float = 0) -> Outline:
        """The outline as a path to draw or clip with, in which circles and rounded corners are true curves."""
        if self.rounding:
            return geometry.rectangle(self.box.inset(inset), self.rounding - inset)
        if self.shape == "circle":
            return geometry.circle(self.centre, max(0.0, self.radius - inset))
        return geometry.polygon(self.inset(inset))


# The designs of a deck share one cut, and so all that is worked out from it. In a fingerprint, 63 is not 63.0.
@lru_cache(maxsize=256, typed=True)
def rectangle(width: float, height: float, rounding: float = 0) -> Cut:
    return Cut("rectangle", Box(0, 0, width, height).corners, rounding=min(rounding, width / 2, height / 2))


@lru_cache(maxsize=256, typed=True)
def hexagon(across_flats: float, point_up: bool = False) -> Cut:
    """Its outline starts with the top side or, with a point up, with the side to the right of that point."""
    side, height = across_flats / math.sqrt(3), across_flats
    across = (side / 2, side * 1.5, side * 2, side * 1.5, side / 2, 0.0)
    down = (0.0, 0.0, height / 2, height, height, height / 2)
    if point_up:
        across, down = (height / 2, height, height, height / 2, 0.0, 0.0), (0.0, *across[:5])
    return Cut("hex", tuple(zip(across, down, strict=True)))


@lru_cache(maxsize=256, typed=True)
def circle(diameter: float) -> Cut:
    radius = diameter / 2
    return Cut("circle", geometry.regular(max(_FEWEST_CORNERS, _corners_of_circle(radius)), radius, (radius, radius)))


def _corners_of_circle(radius: float) -> int:
    """A multiple of four, so that the polygon touches each side of its box."""
    return 4 * math.ceil(math.pi / math.acos(max(0.0, 1 - _ROUNDNESS / radius)) / 4)


@lru_cache(maxsize=256, typed=True)
def triangle(side: float) -> Cut:
    """Equilateral, with its point up."""
    height = side * math.sqrt(3) / 2
    return Cut("triangle", ((side / 2, 0.0), (side, height), (0.0, height)))


def standee(width: float, length: float, fold_at: Iterable[float]) -> Cut:
    """A strip, folded right across at each of these distances from its top."""
    return Cut("standee", Box(0, 0, width, length).corners, tuple(((0.0, y), (width, y)) for y in fold_at))


def net(outline: Iterable[Point], folds: Iterable[Line]) -> Cut:
    """Anything that is cut round and folded: a die, a box."""
    return Cut("net", tuple(outline), tuple(folds))


def flat(shape: str, size: Point, point_up: bool = False, rounding: float = 0) -> Cut:
    """The cut for a deck's `shape`. A shape with one length takes the first; a standee is drawn on a rectangle."""
    if shape == "hex":
        return hexagon(size[0], point_up)
    regular = {"circle": circle, "triangle": triangle}
    return regular[shape](size[0]) if shape in regular else rectangle(*size, rounding)
