"""The element that draws a shape or a line."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.element import Element, Inked
from generator.components.cards.elements.frames import FRAMES, Framed, FrameName, Framing
from generator.components.cards.elements.values import Extent
from generator.definitions.fields import Row
from generator.definitions.values import Words, choice, parse_choice
from generator.drawing.geometry import bounds
from generator.drawing.shapes import Box, Group, Shape
from generator.pictures.gradients import DIRECTIONS, gradient
from generator.problems import InputError, fault, refusal


def _parse_shape(value: object) -> str:
    try:
        return parse_choice(value, (*FRAMES, "line"), "shape")
    except InputError as error:
        # With no shape at all, the element would next be faulted for having no kind.
        raise refusal(error.message, error.hint, error.repair or "rectangle") from None


class ShapeElement(Inked, Framed):
    shape: Annotated[FrameName | Literal["line"], BeforeValidator(_parse_shape)] = Field(
        description="Fills the box: rectangle, ellipse, circle, hex, triangle, polygon, or `cut` for the piece's own "
        "shape. A `line` runs through its `points`, or else from corner to corner."
    )
    gradient: Words | None = Field(None, description="A second colour, or `clear`, into which `colour` fades.")
    direction: Annotated[Literal["down", "up", "right", "left", "outwards"], choice("direction", DIRECTIONS)] = Field(
        "down", description="Which way it fades: down, up, right, left, or outwards from the middle."
    )

    def box(self, canvas: Canvas) -> Box:
        if self.shape != "line" or self.points:
            return super().box(canvas)
        # A line at `top: 20mm` is a level one there, and a line at `left: 20mm` an upright one.
        if self.height is None and (self.top is None) != (self.bottom is None):
            flat = "height"
        elif self.width is None and (self.left is None) != (self.right is None):
            flat = "width"
        elif self.height is None and self.top is None and self.width != Extent():
            flat = "height"
        else:
            return super().box(canvas)
        return Element.box(self.model_copy(update={flat: Extent()}), canvas)

    def has_room(self, box: Box) -> bool:
        if self.shape == "line":
            return min(box.width, box.height) >= 0 and max(box.width, box.height) > 0
        return super().has_room(box)

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        frame, ink, edge = self.frame(self.shape, canvas, slot), self.ink(canvas), self.edge(canvas)
        if self.shape == "line":
            return lambda row: frame.painted(None, ink(row) or edge(row) or canvas.context.colours["text"])

        def draw(row: Row) -> list[Shape]:
            if self.gradient:
                return [*self._faded(canvas, slot.box, frame, ink(row), self.gradient), *frame.painted(None, edge(row))]
            if not (shapes := frame.painted(ink(row), edge(row))):
                raise fault("the shape has no colour", hint="give it a `colour` or an `outline`")
            return shapes

        return draw

    def _faded(self, canvas: Canvas, box: Box, frame: Framing, start: str | None, name: str) -> list[Shape]:
        end = None if name.strip().lower() in ("clear", "transparent") else canvas.context.colour(name)
        if end and self.wash:
            end = canvas.context.wash(end)
        segments = [segment for contour in frame.outline for segment in contour.segments]
        reach = bounds(point for each in segments for point in zip(each[::2], each[1::2], strict=True)).inset(-1)
        fading = Group((gradient(start, end, self.direction, box, reach),), clip=frame.outline)
        # A flat fill underneath is what casts the shadow.
        return [*frame.painted(start if end and self.shadow else None, None), fading]
