"""Standees: a front and a back that fold into a tent on a glued base."""

from dataclasses import replace

from generator.components.context import DrawingContext
from generator.components.creases import creases, glue_mark
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Group, Path, Shape, at, group
from generator.layout import cuts
from generator.layout.pieces import ART_OVERRUN, Design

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
    cut = cuts.standee(width, whole.height, (depth, ridge, ridge + height))
    base: list[Shape] = [Path(rectangle(whole.inset(-ART_OVERRUN)), context.colours["tab"])]
    base += glue_mark(context, ((0, depth), (0, 0), (width, 0), (width, depth)))
    if name and min(width, depth) >= _SMALLEST_LETTERED_BASE:
        sole = Box(0, whole.bottom - depth, width, depth).inset(0.5)
        base += context.text(name, sole, context.style(9, bold=True, align="centre", valign="middle"))
    # Each side bleeds to left and right, and ends at its folds.
    band, scored = rectangle(Box(-ART_OVERRUN, 0, width + 2 * ART_OVERRUN, height)), creases(context, cut.folds)

    def net(copy: int) -> Shape:
        front = Group((upright.front(copy),), clip=band)
        back = Group((upright.back,), clip=band) if upright.back else front
        return group([*base, at(front, 0, ridge), at(back, width, ridge, turn=180), scored])

    known = upright.front_fingerprint and (upright.back_fingerprint or not upright.back)
    glue = context.say.changed("net.glue")
    both_faces = context.fingerprint(upright.front_fingerprint, upright.back_fingerprint, name, depth, glue)
    return replace(
        upright,
        cut=cut,
        front=net,
        back=None,
        upright=upright,
        front_fingerprint=both_faces if known else "",
        back_fingerprint="",
    )
