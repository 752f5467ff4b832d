"""What a die's faces show: pips, numbers, words, icons or pictures."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.components.context import SMALLEST_TEXT, DrawingContext
from generator.drawing.geometry import bearing, between, bounds, circle, line, polygon, rectangle, sides
from generator.drawing.shapes import PT, Box, Path, Point, Shape, at, compose, group, placement, transformed
from generator.drawing.text.fitting import label, width_of
from generator.files.tree import Text, place_of

_PICTURE = re.compile(r".+\.(png|jpe?g|webp|svg)", re.IGNORECASE)
_LONE_ICON = re.compile(r"\(icon:([^()]+)\)", re.IGNORECASE)
_UPSIDE_DOWN = str.maketrans("69", "96")
_CENTRE, _DIAGONAL, _OTHER_DIAGONAL, _SIDES = [(0, 0)], [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)]
_PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _DIAGONAL + _OTHER_DIAGONAL,
    5: _DIAGONAL + _OTHER_DIAGONAL + _CENTRE,
    6: _DIAGONAL + _OTHER_DIAGONAL + _SIDES,
}


class FaceArea(NamedTuple):
    """A face, or one corner's share of a d4's face: upright round the origin, which is `radius` from every side."""

    outline: tuple[Point, ...]
    radius: float
    centre: Point
    turn: float

    def put(self, art: Shape) -> Shape:
        """Art that was drawn round the origin, in its place on the net."""
        return at(art, *self.centre, turn=self.turn)


def panel_in(corners: Sequence[Point], is_square: bool = False) -> FaceArea:
    """Its first corner is its top, but a square stands on a side. All of a die's faces have an inscribed circle."""
    apex, second, third = corners[:3]
    heading = bearing(apex, second)
    at_apex = math.radians((bearing(apex, corners[-1]) - heading) % 360 / 2)
    at_second = math.radians((heading + 180 - bearing(second, third)) % 360 / 2)
    radius = math.dist(apex, second) / (1 / math.tan(at_apex) + 1 / math.tan(at_second))
    down = heading + math.degrees(at_apex)
    (centre,) = transformed([(0, -radius / math.sin(at_apex))], placement(*apex, turn=down))
    turn = 0 if is_square else down + 180
    upright = compose(placement(-centre[0], -centre[1]), placement(0, 0, turn=-turn))
    return FaceArea(transformed(corners, upright), radius, centre, turn)


def corner_areas(face: Sequence[Point]) -> list[FaceArea]:
    """A triangle as three kites, each with its top at a corner."""
    centre = panel_in(face).centre
    middles = [between(a, b) for a, b in sides(face)]
    return [panel_in([corner, middles[index], centre, middles[index - 1]]) for index, corner in enumerate(face)]


def cube_face(square: Box, number: int, ink: str) -> Shape:
    """The pips of a number from 1 to 6."""
    (x, y), side = square.centre, square.width
    radius = side * (0.14 if number == 1 else 0.088)
    pips = (circle((x + across * side / 4, y + down * side / 4), radius) for across, down in _PIPS[number])
    return Path(tuple(contour for pip in pips for contour in pip), ink)


def is_number(face: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", face))


class FacePainter:
    """Paints the faces of one die alike."""

    def __init__(self, context: DrawingContext, faces: Sequence[str], colour: str) -> None:
        self.context, self.faces, self.ink = context, faces, context.on(colour)
        self.is_cube = len(faces) == 6
        # Pips only where they can show every face, so that no die mixes them with numerals.
        self.has_pips = self.is_cube and all(face in ("", *map(str, _PIPS)) for face in faces)

    def fingerprint(self, face: str) -> object:
        if _PICTURE.fullmatch(face):
            return self.context.assets.fingerprint(Text(face, place_of(face)))
        return face

    def paint(self, face: str, area: FaceArea) -> Shape:
        radius = area.radius
        if not face:
            return group([])
        if self.has_pips:
            return cube_face(Box(-radius, -radius, 2 * radius, 2 * radius), int(face), self.ink)
        if _PICTURE.fullmatch(face):
            return self._picture(Text(face, place_of(face)), area)
        if icon := _LONE_ICON.fullmatch(face):
            return at(self.context.icon(Text(icon[1], place_of(face)), self.ink), 0, 0, radius * 1.35)
        if is_number(face) and len(face) <= 2:
            return self._number(face, radius)
        return self._words(face, radius)

    def _words(self, words: str, radius: float) -> Shape:
        """In a box of its own on a cube. On any other face they keep near the middle, where it is widest."""
        size, width, height = (1.1, 1.6, 1.6) if self.is_cube else (0.95, 1.8, 1.3)
        style = self.context.heading(max(SMALLEST_TEXT, radius * size / PT), colour=self.ink)
        width, height = radius * width, max(radius * height, SMALLEST_TEXT * PT * style.leading)
        return group(self.context.text(words, Box(-width / 2, -height / 2, width, height), style))

    def _picture(self, name: Text, area: FaceArea) -> Shape:
        """It fills a cube's face. On any other it stands whole within the face, whose corners would crop it."""
        side = area.radius * (2 if self.is_cube else 1.5)
        with self.context.drawing("a die's face", name.place):
            box = Box(-side / 2, -side / 2, side, side)
            return group([self.context.assets.picture(name, box, cover=self.is_cube)], polygon(area.outline))
        return group([])

    def _number(self, digits: str, radius: float) -> Shape:
        longest = max(len(face) for face in self.faces if is_number(face))
        size = max(SMALLEST_TEXT, radius * (1.55 if longest == 1 else 1.3) / PT)
        style = self.context.heading(size, colour=self.ink)
        shapes = label(digits, 0, 0, style)
        if self._reads_upside_down(digits):
            half, below = width_of(digits, style) * 0.4, size * PT * 0.46
            shapes.append(Path(line((-half, below), (half, below)), stroke=self.ink, width=size * PT * 0.07))
        return group(shapes)

    def _reads_upside_down(self, digits: str) -> bool:
        """Whether it could be taken for another number, as 6 for 9. A d4's number is always read upright."""
        turned = digits[::-1].translate(_UPSIDE_DOWN)
        return len(self.faces) > 4 and set(digits) <= set("689") and turned != digits

    def border(self, face: FaceArea) -> Shape:
        trim = self.context.colours["trim"]
        if self.is_cube:
            return Path(rectangle(bounds(face.outline).inset(face.radius * 0.12), face.radius * 0.28), stroke=trim)
        return Path(polygon(between((0, 0), corner, 0.9) for corner in face.outline), stroke=trim)
