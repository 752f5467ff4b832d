"""What Landyland's boxes and player aids are dressed in."""

from functools import partial

from generator.components.context import DrawingContext
from generator.components.covers import Cover
from generator.games.landyland.art.cover import cover
from generator.games.landyland.definition import LandylandDefinition

_COLOUR = "#1f3d6b"
_STONES_ON_THE_COVER = 3


def box_cover(definition: LandylandDefinition, context: DrawingContext) -> Cover:
    colours = {str(name): land.colour for name, land in definition.lands.items()}
    stones = [(each.colour, each.icon) for each in definition.seats.values()]
    return Cover(
        partial(cover, definition, context),
        _COLOUR,
        shows=(colours, stones[:_STONES_ON_THE_COVER]),
        key_shows=(colours, [land.icon for land in definition.lands.values()], definition.paths),
        pile_colours=colours,
    )
