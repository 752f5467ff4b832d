"""How every net shows where to fold it and where to glue it."""

import math
from collections.abc import Iterable, Sequence

from generator.components.context import SMALLEST_TEXT, DrawingContext
from generator.drawing.colours import darker
from generator.drawing.geometry import area_of, bearing, between, circle, lines
from generator.drawing.shapes import PT, Path, Point, Shape, at, group
from generator.drawing.text.fitting import label, width_of
from generator.layout.cuts import Line


def creases(context: DrawingContext, folds: Iterable[Line]) -> Shape:
    return Path(lines(folds), stroke=darker(context.colours["tab"], 0.5), width=0.2, dash=(1.5, 1))


def glue_mark(context: DrawingContext, tab: Sequence[Point]) -> list[Shape]:
    """The word on a tab of four corners, whose first and last are its fold. A tab that is too small has a dot."""
    start, first_tip, second_tip, end = tab
    width = (math.dist(start, end) + math.dist(first_tip, second_tip)) / 2
    depth = area_of(tab) / width
    middle = between(between(start, end), between(first_tip, second_tip))
    style = context.style(SMALLEST_TEXT, colour=context.colours["note"], align="centre")
    with context.drawing("the word for glue"):
        word = context.say("net.glue")
        if depth > SMALLEST_TEXT * PT * 1.2 and width_of(word, style) < width * 0.8:
            return [at(group(label(word, 0, 0, style)), *middle, turn=bearing(start, end) % 180 - 90)]
    return [Path(circle(middle, min(0.5, depth / 5)), style.colour)]
