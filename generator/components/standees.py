"""Standees: a front and a back that fold into a tent on a glued base."""

from dataclasses import replace

from generator.components.context import DrawingContext
from generator.drawing.colours import darker
from generator.drawing.geometry import lines, rectangle
from generator.drawing.shapes import Box, Group, Path, Shape, at, group
from generator.drawing.text import label, plain
from generator.layout import cuts
from generator.layout.pieces import Design

# A base's depth. The tent's sides lean in over it, so it must be well under their height.
_DEPTH_TO_WIDTH = 0.75
_MOST_DEPTH_TO_HEIGHT = 0.6
_SMALLEST_LETTERED_BASE = 7.0


def as_standee(context: DrawingContext, upright: Design, name: str = "", depth: float | None = None) -> Design:
    """A rectangular design as a standee. With no back, both sides show the front.

    `name` is printed under the base, which is as wide as the design and `depth` deep.
    """
    width, height = upright.size
    depth = depth or min(width * _DEPTH_TO_WIDTH, height * _MOST_DEPTH_TO_HEIGHT)
    whole = Box(0, 0, width, 2 * (height + depth))
    ridge = depth + height
    folds = [((0.0, y), (width, y)) for y in (depth, ridge, ridge + height)]
    base: list[Shape] = [Path(rectangle(whole), context.colours["tab"])]
    if min(width, depth) >= _SMALLEST_LETTERED_BASE:
        base += label("glue", width / 2, depth / 2, plain(7, context.colours["note"], align="centre"))
        if name:
            sole = Box(0, whole.bottom - depth, width, depth).inset(0.5)
            base += context.text(name, sole, context.style(9, bold=True, align="centre", valign="middle"))
    creases = Path(lines(folds), stroke=darker(context.colours["tab"], 0.6), width=0.2, dash=(1.5, 1))

    def net(copy: int) -> Shape:
        front = upright.cut_out(copy)
        back = Group((upright.back,), clip=upright.cut.path()) if upright.back else front
        return group([*base, at(front, 0, ridge), at(back, width, ridge, turn=180), creases])

    known = upright.front_fingerprint and (upright.back_fingerprint or not upright.back)
    both_faces = context.fingerprint(upright.front_fingerprint, upright.back_fingerprint, name, depth)
    return replace(
        upright,
        cut=cuts.net(whole.corners, folds),
        front=net,
        back=None,
        upright=upright,
        front_fingerprint=both_faces if known else "",
        back_fingerprint="",
    )
