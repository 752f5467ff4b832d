"""Pawns as standees that fold into a tent on a glued base."""

from generator.drawing.colours import darker, lighter
from generator.drawing.geometry import lines, rectangle
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.drawing.text import label, plain
from generator.games.pieces import Emblem
from generator.layout.pieces import Design, always
from generator.studio import Studio
from generator.studio.artwork import illustration

ASSEMBLY = (
    "Cut out, fold on the dashed lines into a tent, and glue one end under the other. A small coin inside steadies it."
)
_TALLNESS, _BASE = 1.75, 0.75


def figure(studio: Studio, pawn: Emblem, is_bandit: bool = False) -> Shape:
    """20 wide and 32 tall, standing on the origin."""
    body = illustration("bandit" if is_bandit else "traveller", pawn.colour)
    return group([body, at(studio.icon(pawn.icon, studio.on(pawn.colour)), 0, -9.5, 8)])


def standee(studio: Studio, name: str, pawn: Emblem, width: float, is_bandit: bool = False) -> Design:
    height, base = width * _TALLNESS, width * _BASE
    whole = Box(0, 0, width, 2 * (height + base))
    side = Symbol(
        (
            Path(rectangle(Box(-width / 2, 0, width, height)), studio.wash(lighter(pawn.colour, 0.7))),
            Path(rectangle(Box(-width / 2, height * 0.93, width, height * 0.07)), pawn.colour),
            at(figure(studio, pawn, is_bandit), 0, height * 0.95, width / 20),
        )
    )
    folds = tuple(((0.0, y), (width, y)) for y in (base, base + height, base + 2 * height))
    sole = Box(0, whole.bottom - base, width, base)
    drawing = group(
        [
            Path(rectangle(whole), studio.colours["tab"]),
            at(side, *whole.centre),
            at(side, *whole.centre, turn=180),
            *label("glue", width / 2, base / 2, plain(7, studio.colours["note"], align="centre")),
            *studio.text(pawn.name, sole.inset(0.5), studio.style(9, bold=True, align="centre", valign="middle")),
            Path(lines(folds), stroke=darker(studio.colours["tab"], 0.6), width=0.2, dash=(1.5, 1)),
        ]
    )
    return Design(name, 1, whole.corners, always(drawing), folds=folds, colour=pawn.colour)
