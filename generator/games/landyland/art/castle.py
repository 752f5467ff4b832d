"""The Finish: a castle in a walled courtyard with a moat, around the origin."""

from collections.abc import Iterable

from generator.components.art.artwork import illustration
from generator.components.art.lighting import NOON
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter
from generator.drawing.discs import Disc
from generator.drawing.geometry import circle, from_svg_path, line, polar
from generator.drawing.shapes import Box, Path, Shape, at, group
from generator.games.landyland.art.spiral import FINISH_RADIUS

_WALL = 4.2
_STONE, _MORTAR, _ROOF = "#e4d8c0", "#7d6e5c", "#c8402c"
# The word flies from the keep, in one quarter of the board, where no seam crosses it.
_WORD = Box(3.5, -31.2, 25, 9.4)
WORD_DISCS: list[Disc] = [((x, _WORD.centre[1]), 4.9) for x in (7, 13, 19, 25)]
_FLAG = "M0 -32 C10 -35 20 -30.4 34 -32.6 L30.4 -26.6 L34 -20.8 C20 -18.6 10 -23 0 -20.6 Z"


def moat(context: DrawingContext) -> Shape:
    water = context.colours["country_blue"]
    if context.theme.ink < 100:
        return Path(circle((0, 0), 52), context.wash(water), darker(water, 0.2), 0.3)
    return group([Path(circle((0, 0), 53.5), "#f6e7b8"), Path(circle((0, 0), 52), darker(water, 0.12))])


def castle(context: DrawingContext, word: str, gates: Iterable[float] = ()) -> Shape:
    """`gates` are the bearings at which roads come through the wall."""
    colours, stone, light = context.colours, context.wash(_STONE), NOON._replace(sketch=context.theme.ink < 100)
    middle = FINISH_RADIUS + _WALL / 2
    shapes: list[Shape] = [
        Path(circle((0, 0), FINISH_RADIUS + _WALL), stone, _MORTAR, 0.45),
        Path(circle((0, 0), middle + 1.1), stroke=lighter(_MORTAR, 0.25), width=1.7, dash=(2.1, 2.1)),
        Path(circle((0, 0), FINISH_RADIUS), colours["paper"], _MORTAR, 0.45),
        context.scenery(illustration("courtyard", colours["trim"], light), pen=0.3),
    ]
    for gate in gates:
        shapes.append(at(context.scenery(illustration("gatehouse", _ROOF, light)), *polar(middle, gate), 1, gate))
    shapes += [
        at(context.scenery(illustration("castle", _ROOF, light), pen=0.3), 0, 26, 1.05),
        Path(line((0, -19), (0, -33.5)), stroke="#4e3826", width=0.6),
        Path(from_svg_path(_FLAG), context.wash(_ROOF), darker(_ROOF, 0.45), 0.35),
        *context.text(word, _WORD, context.heading(22, floor=4, colour=context.on(context.wash(_ROOF)))),
    ]
    return group(shapes)
