"""Linwood's cover: travellers set out along a forest trail, with the stones shining over the trees."""

from collections.abc import Iterable, Iterator
from functools import partial

from generator.components.art.panorama import Panorama
from generator.components.context import DrawingContext
from generator.components.covers import Cover
from generator.drawing.colours import lighter
from generator.drawing.geometry import from_svg_path, polar, star
from generator.drawing.organic import Luck
from generator.drawing.shapes import Box, Path, Shape, at, group
from generator.games.linwood.art import sights
from generator.games.linwood.art.pawns import figure
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.sections import Emblem

_TRAIL = "M1 -40 C-10 -35 16 -33 2 -26 C-12 -19 -34 -12 -36 4 H30 C14 -10 22 -18 20 -25 C18 -33 -2 -35 5 -40 Z"
# Where the first three players stand, and how large.
_TRAVELLERS = ((-13, -3, 0.86), (5, -6, 0.76), (18, -19, 0.5))
_TREES = (
    ("fir", "#2f7a52"),
    ("oak", "#4a9443"),
    ("fir", "#3c8a58"),
    ("oak", "#d9922f"),
    ("fir", "#2f7a52"),
    ("oak", "#6fae48"),
)
_PAWNS_ON_THE_COVER = 3


def cover(definition: LinwoodDefinition, context: DrawingContext, box: Box, titled: bool = True) -> Shape:
    """It fills a box of any size and shape. If `titled`, it shows the game's name."""
    view = Panorama(context, box)
    view.sky("#2f86a8", "#eef6bc", -44)
    _forest(view)
    seats = list(definition.seats.values())[: len(_TRAVELLERS)]
    party = [at(figure(context, pawn, seat=seat), *_TRAVELLERS[seat]) for seat, pawn in enumerate(seats)]
    front = [
        *party[::-1],
        at(figure(context, definition.bandit, is_bandit=True), 41, -9, 0.7),
        *_stones(definition, context),
    ]
    if titled:
        # Over the stones; or, where the sky is too low for that, beside them.
        x, y, scale = (0, -(view.height + 66) / 2, 1.25) if view.height > 90 else (-view.reach / 2 - 12, -48, 1.6)
        name = context.text(definition.title, Box(-17, -6, 34, 12), context.heading(22, floor=3))
        front.append(at(group([sights.signboard(context), *name]), x, y, scale * max(1, min(view.height / 100, 1.6))))
    return view.drawing(*front)


def _forest(view: Panorama) -> None:
    luck, reach = Luck("cover"), int(view.reach) + 10
    for colour, y, scale in (("#9cc29a", -41, 0.8), ("#6ba884", -36, 0.85)):
        for x in range(-reach - int(luck.between(0, 40)), reach, int(132 * scale)):
            view.add("treeline", colour, x + 20 * scale, y, scale)
    view.hill("#8cc066", -38, 2, 150)
    view.hill("#6aa854", -24, 3, 190, 2)
    view.shapes.append(Path(from_svg_path(_TRAIL), "#efd6a0"))
    for nearest, y, scale, gap in ((20, -33, 0.95, 12), (38, -20, 1.55, 21), (64, 3, 3.3, 52)):
        for side in (-1, 1):
            for x in range(nearest, reach + gap, gap):
                motif, colour = _TREES[0] if x == nearest else luck.pick(_TREES)
                size = scale * luck.between(0.85, 1.1) * (0.8 if motif == "oak" else 1)
                view.add(motif, colour, side * (x + luck.between(0, gap / 3)), y + luck.between(-2, 2), size)
    if view.height > 110:
        for side in (-1, 1):
            view.add("bough", "#3f8a44", side * (view.reach - 30), 4 - view.height, 0.9)
            view.add("bough", "#4a9443", side * (view.reach - 6), 12 - view.height, 1.3)
    for x in range(46, reach + 20, 27):
        view.add("shrub", "#3f8a44", x, 2, luck.between(1.4, 2.2))
        view.add("shrub", "#3f8a44", -x - 4, 2, luck.between(1.4, 2.2))
    for motif, colour, *place in (
        ("toadstool", "#d9482f", -38, -6, 0.8),
        ("stag", "#ffffff", -27, -21, 1.2),
        ("toadstool", "#d9482f", 31, -2, 0.6),
    ):
        view.add(motif, colour, *place)


def _stones(definition: LinwoodDefinition, context: DrawingContext) -> Iterator[Shape]:
    stones = list(definition.stones_in_play.values())
    width = min(12, 66 / len(stones))
    for index, stone in enumerate(stones):
        spot = polar(80, (index - (len(stones) - 1) / 2) * width * 0.98, (0, 17))
        yield at(Path(star(8, width * 0.8, width * 0.5), context.wash(lighter(stone.colour, 0.78))), *spot)
        yield at(sights.gem(context, stone, width * 0.92), *spot)


def box_cover(definition: LinwoodDefinition, context: DrawingContext) -> Cover:
    stones, pawns = (
        _colours_and_icons(definition.stones_in_play.values()),
        _colours_and_icons(definition.seats.values()),
    )
    bandit = _colours_and_icons([definition.bandit])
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


def _colours_and_icons(emblems: Iterable[Emblem]) -> list[tuple[str, str]]:
    return [(each.colour, each.icon) for each in emblems]
