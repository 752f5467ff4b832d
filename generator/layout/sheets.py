"""Sheets, the faces on them, and the settings of the printer that they are for."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.drawing.geometry import bounds, overlap, polygon
from generator.drawing.pictures import without_mirror_images
from generator.drawing.shapes import Box, Group, Matrix, Point, Shape, compose, placement, transformed
from generator.layout.cuts import Line
from generator.layout.pieces import Component, Design

Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]
Marks = Literal["corners", "lines", "outline", "none"]

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
    "b4": (250.0, 353.0),
    "b5": (176.0, 250.0),
}
LONGEST_GRID = 50
_FOLD_GAP = 2.0


class Frame(NamedTuple):
    """The part of a sheet that holds fronts: the `area` that can be printed, and the `paper` that it lies on.

    `mirror` takes a point of a front to where its back is printed, if backs are.
    """

    area: Box
    paper: Box
    mirror: Matrix | None = None
    fold: Line | None = None


@dataclass(frozen=True)
class PrintSettings:
    """How a job is printed. Lengths are in mm, and `margin` is at the sides, then at top and bottom.

    With no `gap`, pieces stand as far apart as their bleed needs. `grid` is columns and rows. Tiles get `tile_bleed`
    wherever it costs no sheet. With `room_for_offset`, fronts keep to where their backs stay out of the margin.
    """

    paper: Point = (210.0, 297.0)
    margin: Point = (5.0, 5.0)
    bleed: float = 0.0
    backs: Backs = "none"
    flip: Flip = "long"
    back_offset: Point = (0.0, 0.0)
    gap: float | None = None
    grid: tuple[int, int] | None = None
    marks: Marks = "corners"
    tile_bleed: float = 3.0
    room_for_offset: bool = False

    @property
    def printable(self) -> Box:
        return Box(*self.margin, self.paper[0] - 2 * self.margin[0], self.paper[1] - 2 * self.margin[1])

    @property
    def turns_sideways(self) -> bool:
        """Whether the sheet turns over like a book's page, and not like a calendar's."""
        return (self.flip == "long") == (self.paper[0] <= self.paper[1])

    def mirror(self, sideways: bool) -> Matrix:
        """Where each point of the page lies once the sheet is turned over, or folded in half."""
        return (-1, 0, 0, 1, self.paper[0], 0) if sideways else (1, 0, 0, -1, 0, self.paper[1])

    def frames(self, has_backs: bool) -> list[Frame]:
        """The whole sheet; or, where backs are folded behind their fronts, its top half and its left half."""
        area, paper = self.printable, Box(0, 0, *self.paper)
        if self.backs == "duplex":
            turned_over, (dx, dy) = self.mirror(self.turns_sideways), self.back_offset
            if self.room_for_offset and has_backs:
                area = overlap(area, bounds(transformed(area.corners, compose(placement(-dx, -dy), turned_over))))
            return [Frame(area, paper, compose(turned_over, placement(dx, dy)))]
        if self.backs == "none" or not has_backs:
            return [Frame(area, paper)]
        x, y = area.centre
        top, left = area._replace(height=y - area.y - _FOLD_GAP), area._replace(width=x - area.x - _FOLD_GAP)
        return [
            Frame(top, paper._replace(height=y), self.mirror(sideways=False), ((area.x, y), (area.right, y))),
            Frame(left, paper._replace(width=x), self.mirror(sideways=True), ((x, area.y), (x, area.bottom))),
        ]


class Face(NamedTuple):
    """One printed side of a piece. `outline` (the cut) and `inked` (that with its bleed) are on the page."""

    component: Component
    design: Design
    copy: int
    matrix: Matrix
    outline: tuple[Point, ...]
    inked: tuple[Point, ...]
    side: Literal["front", "back"] = "front"
    panel: int | None = None

    def drawing(self, tag: int | None = None) -> Shape:
        art = self.design.front(self.copy) if self.side == "front" else self.design.back
        if art and self.design.cut.is_flat and not self._has_bleed:
            art = without_mirror_images(art)
        return Group((Group((art,) if art else (), self.matrix),), clip=polygon(self.inked), tag=tag)

    @property
    def _has_bleed(self) -> bool:
        if self.design.cut.rounding:  # Its corners are inked in any case.
            return sum(bounds(self.inked)[2:]) > sum(bounds(self.outline)[2:]) + 1e-3
        return self.inked != self.outline

    @property
    def straight_cuts(self) -> tuple[Point, ...]:
        """The outline before any corner is rounded."""
        return bounds(self.outline).corners if self.design.cut.rounding else self.outline

    @property
    def folds(self) -> list[Line]:
        return [(a, b) for a, b in (transformed(fold, self.matrix) for fold in self.design.cut.folds)]


@dataclass
class Side:
    """One page. The ruler and caption run along `strip`. An empty reverse has none, nor a page that pieces fill."""

    faces: list[Face] = field(default_factory=list)
    strip: Box | None = None
    under: list[Shape] = field(default_factory=list)
    over: list[Shape] = field(default_factory=list)
    fold: Line | None = None

    @property
    def components(self) -> list[Component]:
        return list({face.component.name: face.component for face in self.faces}.values())
