from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.element import Element, Inked
from generator.components.cards.elements.frames import FRAMES, Framed, FrameName
from generator.components.cards.elements.values import Extent
from generator.definitions.fields import Row
from generator.definitions.values import parse_choice
from generator.drawing.shapes import Box, Shape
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
            if not (shapes := frame.painted(ink(row), edge(row))):
                raise fault("the shape has no colour", hint="give it a `colour` or an `outline`")
            return shapes

        return draw
