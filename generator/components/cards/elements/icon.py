import math
from typing import Annotated

from pydantic import Field

from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.element import Inked
from generator.definitions.fields import Row
from generator.definitions.values import Words, length
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Shape, Symbol, at, group

# An icon's width in a pattern, as a share of the distance to the next.
_PATTERN_FILL = 0.55


class IconElement(Inked):
    icon: Words = Field(description="The name of a bundled icon, or of one of the definition's `icons`.")
    repeat: Annotated[float, length(4)] | None = Field(
        None, description="Fills the box with the icon, about this far apart (4mm or more)."
    )

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        phrase, ink, box = canvas.phrase(self.icon), self.ink(canvas), slot.box
        size = self.repeat * _PATTERN_FILL if self.repeat else min(box.width, box.height)

        def draw(row: Row) -> list[Shape]:
            if not (name := phrase.fill(row)):
                return []
            icon = canvas.icon(name, ink(row) or canvas.context.colours["text"], size)
            if self.repeat:
                return [_pattern(canvas, icon, slot, self.repeat)]
            return [at(icon, *box.centre, size)]

        return draw


def _pattern(canvas: Canvas, icon: Symbol, slot: Slot, step: float) -> Shape:
    """Whole repeats fill the box, so that neighbours' patterns join and a drifting cut finds no seam."""
    box = slot.box
    columns, rows = round(box.width / step), 2 * round(box.height / step / 2)
    wide = box.width / columns if columns else step
    high = box.height / rows if rows else step
    # From the middle outwards, but no further than could show on the piece.
    furthest = max(canvas.cut.size)
    across = math.ceil(min(box.width / 2, furthest) / wide) + 1
    down = math.ceil(min(box.height / 2, furthest) / high) + 1
    canvas.context.budget.spend((2 * across + 2) * (2 * down + 1))
    strip = Symbol(tuple(at(icon, column * wide, 0, step * _PATTERN_FILL) for column in range(-across - 1, across + 1)))
    x, y = box.centre
    strips = (at(strip, x + (wide / 2 if row % 2 else 0), y + row * high) for row in range(-down, down + 1))
    return group(strips, rectangle(slot.reach))
