"""The players' stones."""

from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter
from generator.drawing.geometry import circle, regular, smooth
from generator.drawing.organic import dots
from generator.drawing.shapes import Path, Symbol, at
from generator.games.sections import Emblem


def stone(context: DrawingContext, player: Emblem, radius: float) -> Symbol:
    """A domed counter around the origin, lit from the upper left. Its rim has no line, which would show a poor cut."""
    colour, ink = player.colour, context.on(player.colour)
    gleam = smooth(regular(12, radius * 0.6, turn=-80)[:3])
    return Symbol(
        (
            Path(circle((0, 0), radius), rim_colour(context, player)),
            Path(
                dots(regular(20, radius * 0.86), radius * 0.035),
                darker(colour, 0.3) if context.theme.grey else lighter(colour, 0.6),
            ),
            Path(circle((0, 0), radius * 0.74), colour, darker(colour, 0.45), radius * 0.03),
            Path(gleam, stroke=lighter(colour, 0.45), width=radius * 0.06),
            at(context.icon(player.icon, ink), 0, 0, radius * 0.9),
        )
    )


def rim_colour(context: DrawingContext, player: Emblem) -> str:
    """Without colour, only a pale rim sets a stone off from a dark space."""
    return lighter(player.colour, 0.8) if context.theme.grey else darker(player.colour, 0.16)
