"""The tiles that players look for: each stone's setting, the tunnels' cave mouths, and the camp."""

from collections.abc import Iterator, Mapping

from generator.components.art.artwork import GEM_WIDTH, illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter, mix
from generator.drawing.geometry import circle, line, polar, regular, star
from generator.drawing.organic import Luck, joined
from generator.drawing.shapes import Path, Point, Shape, at, group
from generator.games.linwood.art.woods import Habitat, Tree, Woods
from generator.games.sections import Emblem

# The camp's gear stands in the tile's corners, where no tree may grow.
CAMP_GROUND = [(corner, 3.2) for corner in regular(6, 29.3, turn=30)]
# The bearings of the rocks round a cave's mouth, the keystone last.
_ARCH = (-122, 122, -92, 92, -62, 62, -31, 31, 0)
_SETTINGS = {
    "forest": Habitat(
        ground="#24503a",
        shrubs="#4f9c48",
        verge="#8fc860",
        trees=[("blossom", "#e58fab"), ("blossom", "#f0b4c6"), ("blossom", "#e9a0b8"), ("oak", "#5fae4a")],
        landmarks=[("deer", "#9a9c98")],
        litter=[("toadstools", "#d9482f")],
    ),
    "river": Habitat(
        ground="#2a7f9e",
        shrubs="#4f9a7c",
        verge="#8cc48c",
        trees=[("birch", "#58a883"), ("oak", "#3f8f74")],
        landmarks=[("cascade", "#d8f1fa"), ("swan", "#ffffff"), ("lily-pads", "#62a040")],
        litter=[("lily-pads", "#62a040"), ("wavelets", "#a9dcec"), ("wavelets", "#a9dcec")],
        open_share=0.7,
    ),
    "wind": Habitat(
        ground="#a8883a",
        shrubs="#c9a63f",
        verge="#dcc35e",
        trees=[("birch", "#e9c244"), ("birch", "#d6a52e"), ("oak", "#b9ae3e")],
        landmarks=[("mill", "#ffffff"), ("eddy", "#fffbe8"), ("eddy", "#fffbe8")],
        litter=[("blown-leaves", "#f7e08a")],
        open_share=0.1,
    ),
    "fire": Habitat(
        ground="#3a2528",
        shrubs="#8a3f2c",
        verge="#a5603a",
        trees=[("fir", "#6a4038"), ("oak", "#c8431f"), ("oak", "#e0702a")],
        landmarks=[("crater", "#ff8a2a"), ("crater", "#ff8a2a")],
        litter=[("embers", "#ff8a2a")],
    ),
}
_CAMP_GEAR = ("wagon", "firewood", "barrels", "wagon", "firewood", "barrels")


def gem(context: DrawingContext, stone: Emblem, width: float) -> Shape:
    emblem = context.icon(stone.icon, context.on(stone.colour))
    return group([at(illustration("gem", stone.colour), 0, 0, width / GEM_WIDTH), at(emblem, 0, 0, width * 0.53)])


def stone_habitat(name: str, colour: str) -> Habitat:
    """The four standard stones have settings of their own. Any other grows crystals, and tints the wood around it."""
    if name in _SETTINGS:
        return _SETTINGS[name]
    leaves, crystals = mix(colour, "#4f8a45", 0.2), [("crystals", lighter(colour, 0.3))]
    trees: list[Tree] = [("fir", leaves), ("oak", lighter(leaves, 0.18))]
    return Habitat(darker(leaves, 0.5), darker(leaves, 0.1), lighter(leaves, 0.3), trees, (), crystals * 3, crystals)


def dais(context: DrawingContext, stone: Emblem) -> Shape:
    """A ring of flagstones with the stone at its heart."""
    paving = lighter(mix(context.colours["rock"], stone.colour, 0.12), 0.5)
    joints = joined(line(polar(7.2, turn), polar(9.6, turn)) for turn in range(15, 360, 30))
    mortar = darker(paving, 0.45)
    return group(
        [
            Path(circle((0.5, 0.6), 9.8), context.wash(darker(paving, 0.6))),
            Path(circle((0, 0), 9.6), context.wash(paving), mortar, 0.3),
            Path(joints, stroke=mortar, width=0.25),
            Path(circle((0, 0), 7.4), context.wash(lighter(stone.colour, 0.75)), mortar, 0.3),
            Path(star(16, 7.2, 5.6), context.wash(lighter(stone.colour, 0.4))),
            gem(context, stone, 11.6),
        ]
    )


def cave(context: DrawingContext) -> Shape:
    """A dark mouth in a heap of rocks, with the tunnels' star in it."""
    colours, luck = context.colours, Luck("cave")
    rock = boulder(context, colours["rock"])
    mouth = illustration("cave-mouth", colours["tunnel"])
    arch = [at(rock, *polar(8, turn, (0, 0.6)), luck.between(0.42, 0.55), luck.between(-50, 50)) for turn in _ARCH]
    return group(
        [
            context.scenery(illustration("crag", colours["rock"])),
            mouth,
            *arch,
            at(Path(star(5, 4.5, 1.95), colours["tunnel_star"], darker(colours["tunnel"], 0.4), 0.25), 0, 0.7),
        ]
    )


def boulder(context: DrawingContext, colour: str) -> Shape:
    """Of radius 5. It marks a space, so it stays bold where scenery fades."""
    return illustration("boulder" if context.theme.ink == 100 else "boulder-outline", colour)


def signboard(context: DrawingContext) -> Shape:
    """For a name in a box 34 by 12."""
    colours = context.colours
    board = illustration("signboard", colours["paper"])
    return group([at(illustration("signboard-frame", context.wash(colours["trail_edge"])), 0, 0), board])


def camp(woods: Woods, spots: Mapping[str, Point], seats: Mapping[str, Emblem], bandit: Emblem) -> Iterator[Shape]:
    """A pavilion for each player, round the fire at which the Bandit starts."""
    context = woods.context
    for (corner, _), motif in zip(CAMP_GROUND, _CAMP_GEAR, strict=True):
        yield woods.landmark(motif, "#f3e7c6", corner, 3.9)
    for edge, seat in seats.items():
        yield at(_pavilion(context, seat), *spots[edge], 0.88)
    yield at(illustration("campfire", context.colours["rock"]), 0, -1.6, 0.95)
    yield at(context.icon(bandit.icon, bandit.colour), 0, 6, 6.4)


def _pavilion(context: DrawingContext, seat: Emblem) -> Shape:
    emblem = context.icon(seat.icon, context.on(seat.colour))
    return group([illustration("pavilion", seat.colour), at(emblem, 0, 2.9, 5)])
