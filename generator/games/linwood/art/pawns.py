"""Pawns as standees that fold into a tent on a glued base."""

from generator.components.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter
from generator.drawing.geometry import lines, rectangle
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.drawing.text import label, plain
from generator.games.sections import Emblem
from generator.layout.pieces import Design, always

ASSEMBLY = (
    "Cut out, fold on the dashed lines into a tent, and glue one end under the other. A small coin inside steadies it."
)
_TALLNESS, _BASE = 1.75, 0.75


def figure(context: DrawingContext, pawn: Emblem, is_bandit: bool = False) -> Shape:
    """20 wide and 32 tall, standing on the origin."""
    body = illustration("bandit" if is_bandit else "traveller", pawn.colour)
    return group([body, at(context.icon(pawn.icon, context.on(pawn.colour)), 0, -9.5, 8)])


def standee(context: DrawingContext, name: str, pawn: Emblem, width: float, is_bandit: bool = False) -> Design:
    height, base = width * _TALLNESS, width * _BASE
    whole = Box(0, 0, width, 2 * (height + base))
    side = Symbol(
        (
            Path(rectangle(Box(-width / 2, 0, width, height)), context.wash(lighter(pawn.colour, 0.7))),
            Path(rectangle(Box(-width / 2, height * 0.93, width, height * 0.07)), pawn.colour),
            at(figure(context, pawn, is_bandit), 0, height * 0.95, width / 20),
        )
    )
    folds = tuple(((0.0, y), (width, y)) for y in (base, base + height, base + 2 * height))
    sole = Box(0, whole.bottom - base, width, base)
    drawing = group(
        [
            Path(rectangle(whole), context.colours["tab"]),
            at(side, *whole.centre),
            at(side, *whole.centre, turn=180),
            *label("glue", width / 2, base / 2, plain(7, context.colours["note"], align="centre")),
            *context.text(pawn.name, sole.inset(0.5), context.style(9, bold=True, align="centre", valign="middle")),
            Path(lines(folds), stroke=darker(context.colours["tab"], 0.6), width=0.2, dash=(1.5, 1)),
        ]
    )
    return Design(
        name,
        1,
        whole.corners,
        always(drawing),
        folds=folds,
        colour=pawn.colour,
        front_fingerprint=context.fingerprint(pawn.name, pawn.colour, pawn.icon, width, is_bandit),
    )
