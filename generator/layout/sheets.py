"""Sheets, the faces on them, and the settings of the printer that they are for."""

from dataclasses import dataclass, field
from typing import Literal

from generator.drawing.geometry import polygon
from generator.drawing.shapes import Box, Group, Matrix, Point, Shape, transformed
from generator.layout.pieces import Component, Design

Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]
Line = tuple[Point, Point]


@dataclass(frozen=True)
class PrintSettings:
    """How a job is printed. Lengths are in mm, and `margin` is at the sides, then at top and bottom."""

    paper: Point = (210.0, 297.0)
    margin: Point = (5.0, 5.0)
    bleed: float = 0.0
    backs: Backs = "none"
    flip: Flip = "long"
    back_offset: Point = (0.0, 0.0)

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


@dataclass(frozen=True)
class Face:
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
        return Group((Group((art,) if art else (), self.matrix),), clip=polygon(self.inked), tag=tag)

    @property
    def folds(self) -> list[Line]:
        return [(a, b) for a, b in (transformed(fold, self.matrix) for fold in self.design.cut.folds)]


@dataclass
class Side:
    """One page. The ruler and caption run along `strip`; an empty reverse has none."""

    faces: list[Face] = field(default_factory=list)
    strip: Box | None = None
    under: list[Shape] = field(default_factory=list)
    over: list[Shape] = field(default_factory=list)
    fold: Line | None = None

    @property
    def components(self) -> list[Component]:
        return list({face.component.name: face.component for face in self.faces}.values())
