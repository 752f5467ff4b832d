"""A plain space's ground, which differs from the trails in its colour and its rim."""

from typing import NamedTuple

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import lighter
from generator.drawing.organic import Luck
from generator.drawing.shapes import Path, Shape, Symbol, at
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.trees import shaded

_RIM = 0.5


class Glade(NamedTuple):
    """The `surround` lies under the trails, and the `ground` over them."""

    surround: list[Shape]
    ground: list[Shape]


def glade(context: DrawingContext, clearing: Clearing, shrubs: str | None, luck: Luck) -> Glade:
    """Ringed by bushes of the colour `shrubs`, which separate it from neighbours where no tree fits."""
    colours, bushes = context.colours, clearing.bushy(luck, 1.1)
    if context.theme.ink < 100:
        hedge = Path(bushes, lighter(colours["crown_3"], 0.8), lighter(colours["crown_2"], 0.45), 0.2)
        ground = Path(clearing.outline(-_RIM / 2), colours["clearing"], colours["trail_edge"], _RIM)
        return Glade([hedge], [ground, *_plants([illustration("grass", colours["undergrowth"])], clearing, luck, 2)])
    grass = Path(clearing.outline(-0.1), colours["meadow"], colours["undergrowth"], _RIM)
    sunlight = Path(clearing.uneven(luck, -1.9), colours["clearing"])
    clump, daisies = illustration("grass-clump", colours["undergrowth"]), illustration("daisies", colours["blossom"])
    return Glade(
        [Path(bushes, shaded(shrubs, 0.3), shaded(shrubs, 0.6), 0.7)] if shrubs else [],
        [grass, sunlight, *_plants([clump, clump, daisies], clearing, luck, 5)],
    )


def _plants(kinds: list[Symbol], clearing: Clearing, luck: Luck, count: int) -> list[Shape]:
    turns = (360 * (step + luck.between(0, 0.7)) / count for step in range(count))
    return [at(luck.pick(kinds), *clearing.toward(turn, -1.4), luck.between(0.75, 1), turn + 180) for turn in turns]
