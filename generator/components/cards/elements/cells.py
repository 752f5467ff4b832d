"""The element that lays rows out as small pieces, each drawn by a template."""

from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.element import Element
from generator.definitions.values import Words, choice, whole
from generator.files import limits
from generator.files.tree import Text

ARRANGEMENTS = ("rows", "snake", "loop", "ring", "hexes")


class CellsElement(Element):
    has_square_copies = False

    cells: Annotated[Any, WithJsonSchema({"type": ["string", "array", "object"]})] = Field(
        description="Rows to lay out in the box: a table's file, a range, a list, a list of lines, or a mapping as in "
        "a deck's `generate`."
    )
    cell: Words = Field(
        Text("cell"),
        description="Each cell's template, unless its row has a `cell`. If left out, a `token` with a smaller title.",
    )
    arrange: Annotated[Literal["rows", "snake", "loop", "ring", "hexes"], choice("arrangement", ARRANGEMENTS)] = Field(
        "rows", description="rows, snake (to and fro), loop (round the box's edge), ring or hexes."
    )
    columns: Annotated[int, whole(1, limits.PIECES)] | None = Field(
        None, description="How many cells across; if left out, as many as make them largest."
    )
    point: Annotated[Literal["flat", "up"], choice("point", ("flat", "up"))] = Field(
        "flat", description="`up` stands `hexes` on a corner."
    )
    colour: Words | None = Field(None, description="Of the cells that name none; the piece's own if left out.")

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        return canvas.draw_cells(self, canvas, slot)
