"""The pictures that a game offers to its booklet and to page one."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.drawing.shapes import Shape

# Diagrams are drawn this wide, and scaled to the column.
DIAGRAM_WIDTH = 88.0
BANNER_HEIGHT = 0.2  # Of its width.
# A cell's picture lies round the origin, and within this width and height.
CELL = (27.0, 21.0)


class Diagram(NamedTuple):
    drawing: Shape
    height: float


class Entry(NamedTuple):
    """A line of a key: a picture round the origin, `size` mm each way, with text beside it."""

    picture: Shape
    text: str
    size: float = 11.0


class Cell(NamedTuple):
    """A picture over its caption. As many stand in a row as the column has room for."""

    picture: Shape
    caption: str


FigurePart = Diagram | Entry | Cell
# Each figure by name, as parts between which a column may break. `banner` heads a first page.
Diagrams = Mapping[str, Callable[[], Sequence[FigurePart]]]
