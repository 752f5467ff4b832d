"""The plain SVG that cutting machines want: closed paths alone, sized in mm, one colour for each operation."""

from collections.abc import Iterable, Sequence

import svgwrite

from generator.drawing.shapes import Box, Point

CUT, SCORE = "#ff0000", "#0000ff"


def cutter_svg(paper: Point, cuts: Iterable[Sequence[Point]], scores: Iterable[Sequence[Point]], square: Box) -> bytes:
    width, height = (f"{side:g}" for side in paper)
    document = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    layers = (("score", SCORE, scores), ("cut", CUT, cuts), (f"scale-{square.width:g}mm", CUT, [square.corners]))
    for name, colour, outlines in layers:
        paths = ["M" + " L".join(f"{x:.3f} {y:.3f}" for x, y in outline) + " Z" for outline in outlines]
        if paths:
            layer = document.add(document.g(id=name))
            for data in paths:
                layer.add(document.path(data, fill="none", stroke=colour, stroke_width=0.1))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{document.tostring()}\n'.encode()
