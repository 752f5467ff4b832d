"""What each make of cutting machine needs of a sheet: margins, marks to find the print by, and a kind of file."""

import math
from collections.abc import Sequence
from typing import Protocol

from generator.drawing.colours import BLACK
from generator.drawing.geometry import lines, polygon, rectangle
from generator.drawing.shapes import Box, Path, Point, Shape
from generator.layout.sheets import PrintSettings
from generator.problems import Problem, warning
from generator.writers.cutter import Cuts, cropped_svg
from generator.writers.dxf import dxf_bytes


class Machine(Protocol):
    """A make of cutter. It is given the user's print settings, whose margin is what the printer cannot reach."""

    suffix: str

    def margins(self) -> Sequence[Point]:
        """Each keeps the pieces where the machine can cut them. The one that takes fewest sheets is used."""

    def marks(self, reach: Box) -> Shape:
        """The marks to print on a sheet whose cuts lie within `reach`."""

    def file(self, cuts: Cuts) -> bytes: ...

    def figures(self) -> dict[str, float]:
        """What the user must tell the machine's software, in mm."""

    def warnings(self) -> list[Problem]: ...


class Silhouette:
    """Its sensor finds a square at the top left, and an L at the top right and at the bottom left."""

    suffix = "dxf"
    # The software allows no less than 10 mm, and a line lies half outside its inset.
    _LEAST_INSET = 11
    _SQUARE, _ARM, _PEN = 5.0, 6.0, 1.0
    _CLEARANCE = 2.5

    def __init__(self, settings: PrintSettings) -> None:
        self.paper = settings.paper
        self.inset = max(self._LEAST_INSET, math.ceil(max(settings.margin) + self._PEN / 2))

    def margins(self) -> Sequence[Point]:
        """The pieces stand between the marks at the ends of the sheet, or between those at its sides."""
        past_marks = self.inset + self._ARM + self._CLEARANCE
        return (self.inset, past_marks), (past_marks, self.inset)

    def marks(self, reach: Box) -> Shape:
        frame = Box(0, 0, *self.paper).inset(self.inset)
        # The square is outlined with the same pen as the arms, which makes it larger.
        square = rectangle(Box(frame.x, frame.y, self._SQUARE, self._SQUARE).inset(-self._PEN / 2))
        return Path(
            square + polygon(self._angle(frame.right, frame.y, -1)) + polygon(self._angle(frame.x, frame.bottom, 1)),
            BLACK,
        )

    def _angle(self, x: float, y: float, across: int) -> list[Point]:
        """An L whose arms meet at x, y. They run right and up if `across` is 1, and left and down if it is -1."""
        half, arm = self._PEN / 2, self._ARM
        corners = (-half, -half), (arm, -half), (arm, half), (half, half), (half, arm), (-half, arm)
        return [(x + along * across, y - up * across) for along, up in corners]

    def file(self, cuts: Cuts) -> bytes:
        return dxf_bytes(self.paper, cuts)

    def figures(self) -> dict[str, float]:
        return {"inset": self.inset, "length": self._ARM, "thickness": self._PEN}

    def warnings(self) -> list[Problem]:
        return []


class Cricut:
    """It reads no marks but its own, and puts what it cuts at the top left of its mat, just inside the border.

    So each sheet has two lines to trim along, that far from its cuts: their corner goes on the corner of the mat.
    """

    suffix = "svg"
    _MAT, _BORDER = 304.8, 6.35
    # Most printers reach this near to the paper's edge.
    _NEAREST_LINE = 4.0

    def __init__(self, settings: PrintSettings) -> None:
        self.settings = settings

    def margins(self) -> Sequence[Point]:
        longest_cut = self._MAT - 2 * self._BORDER
        across, down = (
            max(margin, self._BORDER + self._NEAREST_LINE, (side - longest_cut) / 2)
            for margin, side in zip(self.settings.margin, self.settings.paper, strict=True)
        )
        return [(round(across, 3), round(down, 3))]

    def marks(self, reach: Box) -> Shape:
        x, y = reach.x - self._BORDER, reach.y - self._BORDER
        trims = lines([((x, y), (reach.right, y)), ((x, y), (x, reach.bottom))])
        return Path(trims, stroke=BLACK, width=0.2, dash=(0.4, 0.8))

    def file(self, cuts: Cuts) -> bytes:
        return cropped_svg(cuts)

    def figures(self) -> dict[str, float]:
        return {}

    def warnings(self) -> list[Problem]:
        if max(self.settings.paper) <= self._MAT:
            return []
        message = f"the paper is longer than a Cricut's mat of {self._MAT:g} mm, so only its middle holds pieces"
        return [warning(message, hint="--paper a4 or --paper letter wastes less")]


MACHINES: dict[str, type[Silhouette | Cricut]] = {"silhouette": Silhouette, "cricut": Cricut}
