"""The arrows and badges that explain a move in a booklet's diagram."""

import math

from generator.components.context import DrawingContext
from generator.drawing.colours import WHITE
from generator.drawing.geometry import bearing, between, circle, lines, polar, polygon, smooth
from generator.drawing.shapes import PT, Path, Point, Shape, group
from generator.drawing.text import label


def arrow(
    context: DrawingContext, start: Point, end: Point, bow: float = 0, weight: float = 1, gap: float = 0
) -> Shape:
    """An arrow that bows to the left of its way, and keeps `gap` clear at each end. Its halo shows on any art."""
    middle = polar(bow, bearing(start, end) - 90, between(start, end))
    start, end = (between(point, middle, gap / math.dist(point, middle)) for point in (start, end))
    heading = bearing(middle, end)
    shaft = smooth([start, middle, polar(2.5 * weight, heading + 180, end)])
    head = polygon([end, polar(3.8 * weight, heading + 152, end), polar(3.8 * weight, heading - 152, end)])
    ink = context.colours["text"]
    halo = [Path(shaft, stroke=WHITE, width=2 * weight), Path(head, WHITE, WHITE, weight)]
    return group([*halo, Path(shaft, stroke=ink, width=weight), Path(head, ink)])


def badge(context: DrawingContext, text: str, centre: Point, radius: float) -> Shape:
    disc = Path(circle(centre, radius), context.colours["text"], WHITE, radius * 0.12)
    return group(
        [disc, *label(text, *centre, context.style(radius * 1.45 / PT, colour=WHITE, bold=True, align="centre"))]
    )


def barred(centre: Point, radius: float) -> Shape:
    cross = lines([polar(radius, turn, centre), polar(radius, turn + 180, centre)] for turn in (45, 135))
    return group([Path(cross, stroke=WHITE, width=radius * 0.62), Path(cross, stroke="#a01616", width=radius * 0.36)])
