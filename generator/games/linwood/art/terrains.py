"""A terrain's patch of ground, from its colour and icon or the user's picture. Its rim shows its rule."""

from collections.abc import Iterator

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import brightness, darker, lighter, mix
from generator.drawing.geometry import bounds, circle, polar
from generator.drawing.organic import Luck, blob, joined
from generator.drawing.shapes import Box, Group, Path, Point, Shape, at, group
from generator.drawing.text.fitting import label
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.effect_marks import effect_mark
from generator.games.linwood.art.sights import boulder
from generator.games.linwood.art.trees import shaded
from generator.games.linwood.tiles import Terrain
from generator.problems.wording import quoted

_BADGE_RADIUS = 2.5


def patch(context: DrawingContext, terrain: Terrain, clearing: Clearing, luck: Luck, scale: float) -> Iterator[Shape]:
    """`scale` is the size at which the tile is printed, so that a warning about a coarse picture is true."""
    outline, colour = clearing.outline(), terrain.colour
    if terrain.image:
        box = Box(*(number * scale for number in bounds(clearing.rim(0.3))))
        with context.drawing(f"the terrain {quoted(terrain.name)}"):
            yield Group((at(context.assets.picture(terrain.image, box), 0, 0, 1 / scale),), clip=outline)
        yield Path(outline, stroke=darker(colour, 0.3), width=0.6)
    else:
        yield from _ground(context, terrain, clearing, luck)
    yield from _rim(context, terrain, clearing, luck)


def surround(context: DrawingContext, terrain: Terrain, clearing: Clearing, luck: Luck) -> Iterator[Shape]:
    """Growth in its colour, which spreads from it in among the trees."""
    if context.theme.ink == 100:
        growth = mix(terrain.colour, context.colours["crown_2"], 0.55)
        yield Path(clearing.bushy(luck, 2.2), growth, shaded(growth, 0.4), 1.2)


def badges(context: DrawingContext, terrain: Terrain, clearing: Clearing) -> Iterator[Shape]:
    """Small signs on the rim, beyond a pawn's base: the cost, a shield, a picture's emblem, and the effect."""
    if terrain.effect and not terrain.closed:
        yield effect_mark(context, terrain.effect, clearing)
    colours, signs = context.colours, []
    if terrain.cost == "all":
        signs.append(at(context.icon("hourglass", colours["text"]), 0, 0, 3.6))
    elif terrain.cost > 1:
        signs.append(group(label(str(terrain.cost), 0, 0, context.heading(10 if terrain.cost < 10 else 8))))
    if terrain.safe and not terrain.closed:
        signs.append(at(context.icon("shield", colours["text"]), 0, 0, 3.5))
    if terrain.image:
        signs.append(at(context.icon(terrain.icon, colours["text"]), 0, 0, 3.6))
    disc = Path(circle((0, 0), _BADGE_RADIUS), colours["paper"], colours["text"], 0.3)
    for index, sign in enumerate(signs):
        yield at(group([disc, sign]), *clearing.toward(clearing.turn + 55 + 38 * index, -2.7))


def _ground(context: DrawingContext, terrain: Terrain, clearing: Clearing, luck: Luck) -> Iterator[Shape]:
    """Its colour in uneven patches, overgrown with small emblems round a large one."""
    colour = terrain.colour
    yield Path(clearing.ragged(luck, -0.4), context.wash(shaded(colour, 0.22)), darker(colour, 0.45), 0.3)
    yield Path(clearing.uneven(luck, -1.6), context.wash(colour))
    yield Path(clearing.uneven(luck, -3.4), context.wash(lighter(colour, 0.16)))
    tones = context.icon(terrain.icon, lighter(colour, 0.42)), context.icon(terrain.icon, shaded(colour, 0.35))
    for step in range(10):
        spot = clearing.toward(36 * step + luck.between(-9, 9), -luck.between(3, 3.5))
        yield at(tones[step % 2], *spot, luck.between(1.8, 2.8), luck.between(-30, 30))
    # The emblem is in a shade or a tint of the ground, and stands up from it.
    deep, pale = shaded(darker(colour, 0.25), 0.6), lighter(colour, 0.85)
    face, relief = (deep, pale) if brightness(context.wash(colour)) > 0.52 else (pale, deep)
    yield at(context.icon(terrain.icon, relief), *polar(0.45, 135, clearing.centre), 8.4)
    yield at(context.icon(terrain.icon, face), *clearing.centre, 8.4)


def _rim(context: DrawingContext, terrain: Terrain, clearing: Clearing, luck: Luck) -> Iterator[Shape]:
    """Boulders wall off a closed space, thorns ring a costly one, and a string of pale stones guards a safe one."""
    colour = terrain.colour

    def around(count: int, beyond: float, start: float = 0) -> list[Point]:
        return [clearing.toward(start + 360 * step / count, beyond) for step in range(count)]

    if terrain.closed:
        rock = boulder(context, lighter(colour, 0.1))
        yield Path(clearing.outline(-1.2), stroke=darker(colour, 0.6), width=1.2)
        yield from (at(rock, *spot, luck.between(0.3, 0.37), luck.between(-40, 40)) for spot in around(17, -1.5))
    elif terrain.cost != 1:
        briar = illustration("briar", shaded(colour, 0.45))
        for step in range(11):
            turn = 360 * step / 11
            yield at(briar, *clearing.toward(turn, -1.4), luck.between(0.9, 1.1), turn + luck.between(-12, 12))
    elif terrain.safe:
        yield Path(
            joined(blob(spot, 0.9, luck, 5) for spot in around(17, -1.1)),
            context.colours["paper"],
            darker(colour, 0.5),
            0.22,
        )
