"""Where a drawing has words, for a mat that does not say what its seams must miss."""

import math
from collections.abc import Iterator

from generator.drawing.discs import Disc
from generator.drawing.fonts.runs import TextRun
from generator.drawing.shapes import IDENTITY, Group, Matrix, Shape, Symbol, compose, transformed

# Of a line of text, as shares of its size: how far its middle is above the baseline, and half of its height.
_MIDDLE, _HALF_HEIGHT = 0.3, 0.45


def discs_over_words(shape: Shape, matrix: Matrix = IDENTITY) -> Iterator[Disc]:
    if isinstance(shape, Group | Symbol):
        inner = compose(shape.transform, matrix) if isinstance(shape, Group) else matrix
        for child in shape.children:
            yield from discs_over_words(child, inner)
    elif isinstance(shape, TextRun):
        radius, y = shape.size * _HALF_HEIGHT, shape.y - shape.size * _MIDDLE
        count = max(1, math.ceil(shape.width / radius))
        centres = ((shape.x + shape.width * (step + 0.5) / count, y) for step in range(count))
        yield from ((centre, radius * math.hypot(*matrix[:2])) for centre in transformed(centres, matrix))
