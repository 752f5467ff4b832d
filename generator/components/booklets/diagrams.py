"""The arrows, badges and dice that explain a move in a booklet's diagram."""

import math
from collections.abc import Callable, Sequence

from generator.components.booklets.figures import BANNER_HEIGHT, DIAGRAM_WIDTH, Diagram, Diagrams
from generator.components.context import DrawingContext
from generator.components.dice.faces import cube_face
from generator.drawing.colours import WHITE
from generator.drawing.geometry import bearing, between, circle, lines, polar, polygon, rectangle, regular, smooth
from generator.drawing.shapes import PT, Box, Path, Point, Shape, at, group
from generator.drawing.text.fitting import label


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


def badge(context: DrawingContext, text: str, centre: Point, radius: float, colour: str | None = None) -> Shape:
    colour = colour or context.colours["text"]
    disc = Path(circle(centre, radius), colour, WHITE, radius * 0.12)
    size = radius * (1.45 if len(text) == 1 else 1.15) / PT
    return group(
        [disc, *label(text, *centre, context.style(size, colour=context.on(colour), bold=True, align="centre"))]
    )


def rolled_die(context: DrawingContext, faces: Sequence[int], number: int, colour: str, size: float) -> Shape:
    """A die that shows `number`, round the origin, in the usual outline for its number of faces."""
    ink, square = context.on(colour), Box(-size / 2, -size / 2, size, size)
    if len(faces) == 6:
        outline = rectangle(square, size * 0.16)
    else:
        corners = {4: 3, 8: 4, 10: 5, 12: 5, 20: 6}[len(faces)]
        outline = polygon(regular(corners, size * (0.75 if corners == 3 else 0.62)))
    body = Path(outline, colour, context.colours["text"], size / 30)
    if len(faces) == 6 and max(faces) <= 6:
        return group([body, cube_face(square, number, ink)])
    return group([body, *label(str(number), 0, 0, context.heading(size * 0.6 / PT, colour=ink))])


def cover_figures(art: Callable[[Box], Shape]) -> Diagrams:
    """A game's cover art as the `banner` of a first page, and as the `cover` of a folded booklet."""

    def figure(height: float) -> list[Diagram]:
        # Drawn near the size at which it is printed, so that its lines are as fine as the pieces'.
        box = Box(0, 0, 2 * DIAGRAM_WIDTH, 2 * height)
        return [framed([group([art(box)], rectangle(box, 3))], box)]

    return {"banner": lambda: figure(DIAGRAM_WIDTH * BANNER_HEIGHT), "cover": lambda: figure(DIAGRAM_WIDTH)}


def framed(shapes: Sequence[Shape], window: Box, width: float = DIAGRAM_WIDTH) -> Diagram:
    """The part of the table that is in `window`, drawn `width` wide in the middle of a figure."""
    scale = width / window.width
    left = (DIAGRAM_WIDTH - width) / 2 - window.x * scale
    return Diagram(at(group(shapes), left, -window.y * scale, scale), window.height * scale)


def barred(centre: Point, radius: float) -> Shape:
    cross = lines([polar(radius, turn, centre), polar(radius, turn + 180, centre)] for turn in (45, 135))
    return group([Path(cross, stroke=WHITE, width=radius * 0.62), Path(cross, stroke="#a01616", width=radius * 0.36)])
