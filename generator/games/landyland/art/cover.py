"""Landyland's cover: a road of coloured spaces climbs through the five lands to the castle."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from generator.components.art.panorama import Panorama
from generator.components.context import DrawingContext
from generator.components.covers import Cover
from generator.drawing.colours import darker
from generator.drawing.geometry import between, polygon
from generator.drawing.organic import Luck
from generator.drawing.shapes import Box, Path, Shape, at
from generator.games.landyland.art.board import title_scroll
from generator.games.landyland.art.stones import stone
from generator.games.landyland.definition import LandylandDefinition

# The road's left and right sides, from the castle's gate down.
_ROAD = (
    ((-2, -41), (2, -41)),
    ((0, -38), (6, -38.6)),
    ((0, -35), (9, -34)),
    ((-5, -32), (5, -29)),
    ((-14, -28), (-2, -24.6)),
    ((-21, -21), (-5, -20)),
    ((-19, -12), (-1, -15)),
    ((-11, -4), (9, -9)),
    ((-4, 6), (23, 0)),
)
# Stones stand on these of its spaces, this large.
_STONES = ((7, 5.4), (5, 4.2), (3, 2.9))
_COLOUR = "#1f3d6b"
_STONES_ON_THE_COVER = 3


def cover(definition: LandylandDefinition, context: DrawingContext, box: Box, titled: bool = True) -> Shape:
    """It fills a box of any size and shape. If `titled`, it shows the game's name."""
    view = Panorama(context, box)
    view.sky("#58a8e0", "#e6f4ee", -36)
    _far(view)
    _near(view)
    front = list(_road(definition, context))
    if titled:
        # Over the castle; or, where the sky is too low for that, beside it.
        x, y, scale = (0, -(view.height + 73) / 2, 0.85) if view.height > 90 else (-view.reach / 2 - 10, -61, 0.85)
        front.append(at(title_scroll(context, definition.title), x, y, scale * max(1, min(view.height / 100, 1.35))))
    return view.drawing(*front)


def _far(view: Panorama) -> None:
    luck, reach = Luck("far"), int(view.reach) + 20
    for x in range(42, reach, 58):
        view.add("cloud", "#ffffff", x, -luck.between(62, 72), luck.between(0.8, 1.2))
        view.add("cloud", "#ffffff", -x - 6, -luck.between(64, 74), luck.between(0.8, 1.2))
    for x in range(reach - reach % 27, 20, -27):
        view.add("peak", "#c8583a", -x - 8, -32, luck.between(1.2, 1.8), haze=12)
    view.add("dragon", "#8a2a2c", -88, -64, 0.8)
    view.ground("#5fb0dc", [(0, -39), (reach, -39)])
    view.add("beacon-isle", "#ffffff", 54, -34, 0.62)
    view.add("ship", "#ffffff", 92, -31, 0.9)
    view.add("serpent", "#ffffff", 134, -31, 0.9)
    view.add("boat", "#ffffff", 166, -33, 0.7)
    crest = [(-reach - 60, -34), (-60, -33), (-26, -36), (0, -42), (24, -36), (44, -26), (80, -22), (reach + 90, -23)]
    view.ground("#93c95f", crest, "#f6e7b8")
    view.add("castle", "#c8402c", 0, -41, 0.72)


def _near(view: Panorama) -> None:
    luck, reach = Luck("near"), int(view.reach) + 20
    for x in range(-29, -reach, -7):
        view.add(
            *luck.pick((("fir", "#2c7350"), ("oak", "#56a046"), ("fir", "#3c8a58"))),
            x,
            luck.between(-30, -23),
            luck.between(0.6, 0.8),
        )
    view.ground("#ebc257", [(-8, 0), (6, -18), (30, -23), (70, -16), (110, -17), (reach + 120, -14)])
    view.add("windmill", "#ffffff", 36, -18, 0.8)
    view.add("farmhouse", "#b9532f", 76, -9, 1)
    for x in range(50, reach, 23):
        view.add("wheat-stand", "#fbe7a6", x, 3, luck.between(0.42, 0.55))
        view.add(luck.pick(("haystack", "sheep")), "#dca83c", x + 48, -luck.between(8, 12), 0.9)
    view.ground("#6f7f78", [(-reach - 120, -15), (-100, -14), (-64, -17), (-34, -14), (-18, -2), (-10, 8)])
    view.add("stilt-hut", "#6c5088", -52, -6, 0.9)
    view.add("heron", "#ffffff", -84, -3, 1)
    for x in range(-34, -reach, -33):
        view.add("toadstool", "#a86ac0", x, -2, luck.between(0.7, 1))
        view.add("reeds", "#3f5240", x - 30, 1, 0.9)
        view.add("snag", "#3c3550", x - 72, -5, 0.5)


def _road(definition: LandylandDefinition, context: DrawingContext) -> Iterator[Shape]:
    lands = list(definition.lands.values())
    slabs = [(*far, *near[::-1]) for far, near in pairwise(_ROAD)]
    for index, corners in enumerate(slabs):
        colour = lands[index % len(lands)].colour
        edge = context.colours["paper"] if context.theme.ink == 100 else darker(colour, 0.2)
        yield Path(polygon(corners), context.wash(colour), edge, 0.7)
    for player, (index, radius) in zip(definition.seats.values(), _STONES, strict=False):
        x, y = between(slabs[index][0], slabs[index][2])
        yield at(stone(context, player, radius), x, y - radius * 0.7)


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
