"""What an element is drawn on and with."""

import math
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from generator.components.cards.elements.values import Extent
from generator.components.context import DrawingContext
from generator.definitions.fields import Phrase, Row
from generator.drawing.shapes import Box, Shape, Symbol
from generator.layout.cuts import Cut
from generator.layout.pieces import ART_OVERRUN

Draw = Callable[[Row], list[Shape]]
# Lengths that differ by less than this, in mm, are the same but for rounding.
HAIR = 1e-6


class Canvas:
    """The face of a piece, for rows that have these `headings`.

    `picture_bleed` is how much of each edge of a picture that fills the piece is bleed already. `ports` are
    those on each edge of a tile.
    """

    # Given a `cells` element, this canvas and a slot. The painter sets it, as only a painter can draw a cell.
    draw_cells: Callable[[Any, "Canvas", "Slot"], Draw]
    turn_to_fit = 0  # As the look's.

    def __init__(
        self, context: DrawingContext, cut: Cut, headings: Collection[str], picture_bleed: float, ports: int
    ) -> None:
        self.ports = ports
        self.context, self.cut, self.headings, self.picture_bleed = context, cut, headings, picture_bleed
        # The fingerprints of the files that the element in hand has drawn with.
        self.files: list[str | None] = []
        # How many elements it has, and whether the one in hand lies under all the others.
        self.elements, self.is_bottom = 0, False

    def phrase(self, written: str | None) -> Phrase:
        return Phrase(written or "", self.headings)

    def area(self, name: str) -> Box:
        if name == "centre":
            return Box(*self.cut.centre, 0, 0).inset(-self.cut.radius)
        return self.cut.safe if name == "safe" else self.cut.box

    def measure(self, extent: Extent) -> float:
        """A length that runs neither across nor down. Its percentage is of the piece's shorter side."""
        return extent.of(2 * self.cut.radius)

    def icon(self, name: str, colour: str, size: float) -> Symbol:
        self.files += self.context.icons.fingerprints([name])
        return self.context.known_icon(name, colour, size)

    def bled(self, box: Box, turn: float) -> Box:
        """The box, run on into the bleed on each side that meets the piece's edge once it is turned."""
        quarters, askew = divmod(turn, 90)
        if askew:
            return box
        seen, (width, height) = turned_bounds(box, turn), self.cut.size
        clockwise = [seen.x <= HAIR, seen.y <= HAIR, seen.right >= width - HAIR, seen.bottom >= height - HAIR]
        if not any(clockwise):
            return box
        left, top, right, bottom = (ART_OVERRUN if clockwise[(side + int(quarters)) % 4] else 0 for side in range(4))
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


class Slot(NamedTuple):
    """Where one copy of an element goes, before it is turned. `reach` is the box with its bleed."""

    box: Box
    reach: Box


def turned_bounds(box: Box, turn: float) -> Box:
    cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    width, height = box.width * cos + box.height * sin, box.width * sin + box.height * cos
    return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)


def covers(outer: Box, inner: Box, but_for: float = HAIR) -> bool:
    inner = inner.inset(but_for)
    return outer.x <= inner.x and outer.y <= inner.y and outer.right >= inner.right and outer.bottom >= inner.bottom
