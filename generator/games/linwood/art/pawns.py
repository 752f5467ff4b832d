"""Pawns as standees, each a figure of its own."""

from generator.components.art.artwork import illustration
from generator.components.cards.standees import as_standee
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter
from generator.drawing.geometry import circle, ellipse, rectangle
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.games.sections import Emblem
from generator.layout import cuts
from generator.layout.pieces import Always, Design

_FIGURES = ("traveller", "wizard", "piper", "knight", "herbalist", "woodcutter")
# A standee's side is drawn this wide and tall, and scaled to the pawn's size.
_WIDTH, _HEIGHT = 22.0, 41.25
# The depth of the base, for each mm of its width. A deeper one would not fit inside a clearing.
BASE_DEPTH = 0.625


def figure(context: DrawingContext, pawn: Emblem, is_bandit: bool = False, seat: int = 0) -> Shape:
    """20 wide and 32 tall, standing on the origin. Seats count from 0."""
    body = illustration("bandit" if is_bandit else _FIGURES[seat % len(_FIGURES)], pawn.colour)
    return group([body, at(context.icon(pawn.icon, context.on(pawn.colour)), 0, -9.6, 7)])


def standee(context: DrawingContext, name: str, pawn: Emblem, width: float, seat: int | None) -> Design:
    """A seat's pawn, or for None the Bandit."""
    scale = width / _WIDTH
    side = Symbol((at(_side(context, pawn, seat), width / 2, _HEIGHT * scale, scale),))
    upright = Design(
        name,
        1,
        cuts.rectangle(width, _HEIGHT * scale),
        Always(side),
        colour=pawn.colour,
        front_fingerprint=context.fingerprint(pawn.colour, pawn.icon, width, seat),
    )
    return as_standee(context, upright, pawn.name, width * BASE_DEPTH)


def _side(context: DrawingContext, pawn: Emblem, seat: int | None) -> Shape:
    """The figure under an arch of its colour, with the middle of its foot on the origin."""
    colour, whole = pawn.colour, Box(-_WIDTH, -_HEIGHT * 1.5, 2 * _WIDTH, 2 * _HEIGHT)
    arch = Box(-10, -_HEIGHT + 2, 20, _HEIGHT + 12)
    return group(
        [
            Path(rectangle(whole), context.wash(colour)),
            Path(rectangle(arch, 10), context.wash(lighter(colour, 0.68)), darker(colour, 0.3), 0.3),
            Path(circle((0, -27), 8), context.wash(lighter(colour, 0.86))),
            Path(rectangle(Box(whole.x, -4.6, whole.width, 20)), darker(colour, 0.12)),
            Path(ellipse(Box(-8, -4.5, 16, 2.6)), darker(colour, 0.42)),
            at(figure(context, pawn, seat is None, seat or 0), -0.2, -3.2, 1.02),
        ]
    )
