"""A landscape for a box of any shape, of which covers are made."""

import math
from collections.abc import Sequence

from generator.components.art.artwork import fade, illustration
from generator.components.art.lighting import NOON
from generator.components.context import DrawingContext
from generator.drawing.geometry import rectangle, smooth
from generator.drawing.shapes import Box, Contour, Path, Point, Shape, at, group

# However the box is shaped, at least this much of the landscape shows.
_LEAST_WIDTH, _LEAST_HEIGHT = 130.0, 100.0
# A wide box loses some sky.
_WIDE, _WIDE_HEIGHT = 3.0, 78.0


class Panorama:
    """Its origin is the middle of the box's lower edge. It shows `reach` to either side, and `height` upward."""

    def __init__(self, context: DrawingContext, box: Box) -> None:
        self.context, self.box = context, box
        least_height = _WIDE_HEIGHT if box.width >= _WIDE * box.height else _LEAST_HEIGHT
        self.scale = min(box.width / _LEAST_WIDTH, box.height / least_height)
        self.reach, self.height = box.width / self.scale / 2, box.height / self.scale
        self.light = NOON._replace(sketch=context.theme.ink < 100)
        self.shapes: list[Shape] = []

    def sky(self, top: str, horizon: str, down_to: float) -> None:
        area = Box(-self.reach, -self.height, 2 * self.reach, self.height + down_to)
        self.shapes += fade(top, horizon, area, 1 if self.light.sketch else 24)

    def hill(self, colour: str, y: float, swing: float, length: float, phase: float = 0) -> None:
        """Rolling ground right across, whose waves are `length` long."""
        steps = math.ceil(self.reach / length * 4) + 1
        crest = [
            (step * length / 4, y - swing * math.cos(step * math.pi / 2 + phase)) for step in range(-steps, steps + 1)
        ]
        self.ground(colour, crest)

    def ground(self, colour: str, crest: Sequence[Point], edge: str | None = None) -> None:
        """All below a curve."""
        (curve,) = smooth(crest)
        outline = (Contour((*curve.segments, (crest[-1][0], 20), (crest[0][0], 20))),)
        self.shapes.append(Path(outline, colour, edge, 1.6))

    def add(self, motif: str, colour: str, x: float, y: float, scale: float = 1, haze: float = 0) -> None:
        self.shapes.append(at(illustration(motif, colour, self.light._replace(haze=haze)), x, y, scale))

    def drawing(self, *foreground: Shape) -> Shape:
        """Clipped to the box. The `foreground` keeps its ink in every theme."""
        shapes = group([self.context.scenery(*self.shapes, pen=0.35), *foreground])
        return group([at(shapes, self.box.centre[0], self.box.bottom, self.scale)], rectangle(self.box))
