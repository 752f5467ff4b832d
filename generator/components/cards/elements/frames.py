"""The outlines that a shape fills, and that a picture is cropped to."""

import math
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from generator.components.cards.elements.canvas import HAIR, Canvas, Slot, covers, turned_bounds
from generator.components.cards.elements.element import Misplaced, Outlined
from generator.components.cards.elements.safe_boxes import lies_within
from generator.components.cards.elements.values import Extent, Points, Thickness
from generator.definitions.values import whole
from generator.drawing import geometry
from generator.drawing.shapes import Box, Contour, Outline, Path, Point, Shape, compose, placement, transformed
from generator.layout.pieces import ART_OVERRUN

FrameName = Literal["rectangle", "ellipse", "circle", "hex", "triangle", "polygon", "cut"]
FRAMES = get_args(FrameName)
_SIDES = {"hex": 6, "triangle": 3}
# Shorter dashes look like a solid line, and only slow a printer down.
_SHORTEST_DASH = 0.1
_ON_THE_CUT = 0.05


class Framing(NamedTuple):
    """`reach` is its box with any bleed. A frame round the whole piece has a `border` in place of a line."""

    outline: Outline
    reach: Box
    line: float
    dash: tuple[float, ...]
    border: Outline | None = None

    def painted(self, fill: str | None, edge: str | None) -> list[Shape]:
        if edge and self.border:
            return [*self.painted(fill, None), Path(self.border, edge, holes=True)]
        return [Path(self.outline, fill, edge, self.line, self.dash)] if fill or edge else []


class Framed(Outlined):
    radius: Thickness = Field(Extent(), description="The rounding of a rectangle's corners.")
    points: Points | None = Field(
        None, description="A polygon's or a line's, across and down from its box's top left: `[[50%, 0], [0, 9mm]]`."
    )
    sides: Annotated[int, whole(3, 100)] | None = Field(
        None, description="In place of `points`: a regular polygon that stands on one of so many sides."
    )
    dash: Thickness = Field(Extent(), description="Breaks the line into dashes and gaps of this length.")

    def frame(self, kind: str, canvas: Canvas, slot: Slot) -> Framing:
        box, cut = slot.box, canvas.cut
        line, radius = canvas.measure(self.line), canvas.measure(self.radius)
        dash = (max(canvas.measure(self.dash), _SHORTEST_DASH),) * 2 if any(self.dash) else ()
        is_whole = slot.reach != box and covers(turned_bounds(box, self.turn), cut.box)
        is_shaped = cut.shape != "rectangle" or (cut.rounding > 0 and not radius)
        if kind == "ellipse":
            return Framing(geometry.ellipse(box), box, line, dash)
        if kind == "circle":
            return Framing(geometry.circle(box.centre, min(box.width, box.height) / 2), box, line, dash)
        if kind in _SIDES:
            corners = _regular(_SIDES[kind], box, on_a_corner=kind == "hex" and cut.is_point_up)
            return Framing(geometry.polygon(corners), box, line, dash)
        if kind == "line":
            points = self._placed(box) if self.points else [(box.x, box.y), (box.right, box.bottom)]
            return Framing(geometry.line(*self._run_on(points, canvas, sum(dash))), box, line, dash)
        if kind == "polygon":
            corners = self._corners(box)
            is_bled = slot.reach != box and not self.turn
            outline = geometry.polygon(_bled_corners(corners, cut.box) if is_bled else corners)
            return Framing(outline, slot.reach if is_bled else box, line, dash)
        if kind == "cut" and is_shaped and not is_whole:
            return Framing(self._small_cut(canvas, box), box, line, dash)
        if radius:
            return Framing(geometry.rectangle(box, radius), box, line, dash)
        outline = geometry.rectangle(slot.reach)
        if not is_whole:
            return Framing(outline, slot.reach, line, dash)
        # On the bled box, the line would be cut away. All of its width shows inside the cut, and it bleeds outwards.
        inner = cut.path(min(line, cut.radius)) if is_shaped else geometry.rectangle(box.inset(min(line, cut.radius)))
        return Framing(outline, slot.reach, line, dash, border=outline + inner)

    def _run_on(self, points: list[Point], canvas: Canvas, dash_period: float) -> list[Point]:
        """A line's points, with each end that leaves the piece carried straight on into the bleed."""
        x, y = self.box(canvas).centre
        turn = compose(placement(-x, -y), placement(x, y, turn=self.turn))
        # By whole dashes, so that those on the piece stay where they are.
        further = math.ceil(ART_OVERRUN / dash_period) * dash_period if dash_period else ART_OVERRUN

        def is_within(point: Point, inset: float) -> bool:
            return lies_within(Box(*transformed([point], turn)[0], 0, 0), canvas.cut.inset(inset))

        def moved(end: Point, before: Point) -> Point:
            if not (length := math.dist(before, end)) or is_within(end, _ON_THE_CUT):
                return end
            if is_within(geometry.between(before, end, 1 + 1 / length), -_ON_THE_CUT):
                return end
            return geometry.between(before, end, 1 + further / length)

        return [moved(points[0], points[1]), *points[1:-1], moved(points[-1], points[-2])]

    def _placed(self, box: Box) -> list[Point]:
        return [(box.x + across.of(box.width), box.y + down.of(box.height)) for across, down in self.points or ()]

    def _corners(self, box: Box) -> list[Point]:
        if self.points and len(self.points) >= 3:
            return self._placed(box)
        if not self.sides:
            raise Misplaced("is a polygon with no corners", "give it three or more `points`, or a number of `sides`")
        return _regular(self.sides, box)

    def _small_cut(self, canvas: Canvas, box: Box) -> Outline:
        """The piece's own shape, as large as the box allows. Its `inset` is the same from every side."""
        cut, inset = canvas.cut, canvas.measure(self.inset)
        outer = box.inset(-inset)
        scale = min(outer.width / cut.box.width, outer.height / cut.box.height)
        x, y = (middle - side * scale / 2 for middle, side in zip(outer.centre, cut.size, strict=True))
        return tuple(_moved(contour, x, y, scale) for contour in cut.path(inset / scale))


def _regular(sides: int, box: Box, on_a_corner: bool = False) -> list[Point]:
    """As large as the box allows, and standing on a side or a corner."""
    corners = geometry.regular(sides, 1, turn=180 if on_a_corner else 180 + 180 / sides)
    unit = geometry.bounds(corners)
    scale = min(box.width / unit.width, box.height / unit.height)
    (x, y), (unit_x, unit_y) = box.centre, unit.centre
    return [(x + (across - unit_x) * scale, y + (down - unit_y) * scale) for across, down in corners]


def _moved(contour: Contour, x: float, y: float, scale: float) -> Contour:
    def moved(segment: tuple[float, ...]) -> tuple[float, ...]:
        points = zip(segment[::2], segment[1::2], strict=True)
        return tuple(number for across, down in points for number in (x + across * scale, y + down * scale))

    return Contour(tuple(map(moved, contour.segments)))


def _bled_corners(corners: list[Point], piece: Box) -> list[Point]:
    """A polygon, with each side that lies along the piece's edge pushed out into the bleed."""

    def push(a: Point, b: Point) -> Point:
        def along(axis: int) -> float:
            if max(a[axis], b[axis]) <= HAIR:
                return -ART_OVERRUN
            return ART_OVERRUN if min(a[axis], b[axis]) >= piece[2 + axis] - HAIR else 0

        return along(0), along(1)

    pushes = [push(a, b) for a, b in geometry.sides(corners)]
    bled: list[Point] = []
    for index, (x, y) in enumerate(corners):
        before, after = pushes[index - 1], pushes[index]
        both = (before[0] or after[0], before[1] or after[1])
        bled += dict.fromkeys((x + across, y + down) for across, down in (before, both, after))
    return bled
