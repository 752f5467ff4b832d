"""The plain SVG files that cutting machines want: paths alone, sized in mm, with one colour for each operation."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Box, Point
from generator.writers.svg import as_file, in_mm

CUT, SCORE = "#ff0000", "#0000ff"


class Cuts(NamedTuple):
    """One sheet's, in mm from its top left corner."""

    outlines: list[Sequence[Point]]
    scores: list[tuple[Point, Point]]

    @property
    def reach(self) -> Box:
        return bounds(point for outline in self.outlines for point in outline)


def page_svg(paper: Point, cuts: Cuts, square: Box) -> bytes:
    return _svg(Box(0, 0, *paper), cuts, square)


def cropped_svg(cuts: Cuts) -> bytes:
    """No larger than its cuts, for software that sizes an import by what is in it."""
    return _svg(cuts.reach, cuts)


def _svg(view: Box, cuts: Cuts, square: Box | None = None) -> bytes:
    layers: list[tuple[str, str, Sequence[Sequence[Point]]]] = [
        ("score", SCORE, cuts.scores),
        ("cut", CUT, cuts.outlines),
    ]
    if square:
        layers.append((f"scale-{square.width:g}mm", CUT, [square.corners]))
    groups = (
        f'<g id="{name}">{"".join(_path(outline, colour) for outline in outlines)}</g>'
        for name, colour, outlines in layers
        if outlines
    )
    return as_file(in_mm(view, "".join(groups)))


def _path(outline: Sequence[Point], colour: str) -> str:
    points = " L".join(f"{x:.3f} {y:.3f}" for x, y in outline)
    return f'<path d="M{points} Z" fill="none" stroke="{colour}" stroke-width="0.1"/>'
