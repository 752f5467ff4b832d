"""The mark of a terrain's effect (L24), on the rim of its space, where a pawn's base leaves it in view."""

from generator.components.context import DrawingContext
from generator.drawing.geometry import circle, polar, polygon
from generator.drawing.shapes import Path, Shape, at, group
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.tiles import EffectName

_RADIUS, _ICON = 3.3, 4.5


def effect_mark(context: DrawingContext, name: EffectName, clearing: Clearing) -> Shape:
    """A toll is a dark stop sign and a gift is a pale disc, so that they differ without colour."""
    effect, paper, ink = EFFECTS[name], context.colours["paper"], context.colours["text"]
    if effect.is_toll:
        sign = Path(polygon([polar(_RADIUS + 0.2, 22.5 + 45 * corner) for corner in range(8)]), ink, paper, 0.4)
    else:
        sign = Path(circle((0, 0), _RADIUS), paper, ink, 0.4)
    icon = at(context.icon(effect.icon, paper if effect.is_toll else ink), 0, 0, _ICON)
    return at(group([sign, icon]), *clearing.toward(clearing.turn - 90, -0.9))
