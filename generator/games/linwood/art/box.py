"""What Linwood's boxes and player aids are dressed in."""

from collections.abc import Iterable
from functools import partial

from generator.components.context import DrawingContext
from generator.components.covers import Cover
from generator.games.linwood.art.cover import cover
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.sections import Emblem

_PAWNS_ON_THE_COVER = 3


def box_cover(definition: LinwoodDefinition, context: DrawingContext) -> Cover:
    stones, pawns = _looks(definition.stones_in_play.values()), _looks(definition.seats.values())
    bandit = _looks([definition.bandit])
    terrains = [
        (each.colour, each.icon, context.assets.fingerprint(each.image))
        for each in definition.terrains_in_play.values()
    ]
    return Cover(
        partial(cover, definition, context),
        context.colours["heading"],
        shows=(stones, pawns[:_PAWNS_ON_THE_COVER], bandit),
        key_shows=(stones, terrains, pawns, bandit),
    )


def _looks(emblems: Iterable[Emblem]) -> list[tuple[str, str]]:
    return [(each.colour, each.icon) for each in emblems]
