"""The plain SVG files that cutting machines want: paths alone, sized in mm, with one colour for each operation."""

from collections.abc import Sequence
from typing import NamedTuple

import svgwrite

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Box, Point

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
    x, y, width, height = (f"{mm:.3f}".rstrip("0").rstrip(".") for mm in view)
    document = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"{x} {y} {width} {height}", debug=False)
    layers: list[tuple[str, str, Sequence[Sequence[Point]]]] = [
        ("score", SCORE, cuts.scores),
        ("cut", CUT, cuts.outlines),
    ]
    if square:
        layers.append((f"scale-{square.width:g}mm", CUT, [square.corners]))
    for name, colour, outlines in layers:
        paths = ["M" + " L".join(f"{x:.3f} {y:.3f}" for x, y in outline) + " Z" for outline in outlines]
        if paths:
            layer = document.add(document.g(id=name))
            for data in paths:
                layer.add(document.path(data, fill="none", stroke=colour, stroke_width=0.1))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{document.tostring()}\n'.encode()
