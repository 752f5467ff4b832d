"""The forest from above: tree crowns, scattered clear of whatever a pawn walks on."""

from functools import cache, lru_cache
from random import Random

from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import circle, lines, polar, polygon, star
from generator.drawing.shapes import Box, Contour, Outline, Path, Point, Shape, Symbol, at
from generator.games.linwood.art.routes import TILE_WIDTH

_CROWN_RADIUS = 5.0
_SMALLEST_TREE, _LARGEST_TREE = 1.9, 5.6
# Crowns stand this share of their radii apart, and so overlap a little.
_CROWDING = 0.76
_NORMALS = [polar(1, turn) for turn in (0, 60, 120)]


@cache
def _candidates() -> list[Point]:
    """Where a tree may stand: a jittered grid over the tile and its bleed."""
    jitter = Random(0)
    grid = (
        (x * 2.3 + jitter.random() * 1.4, y * 2.3 + jitter.random() * 1.4)
        for x in range(-18, 18)
        for y in range(-16, 16)
    )
    return [(x, y) for x, y in grid if all(abs(x * a + y * b) < TILE_WIDTH / 2 + 3 for a, b in _NORMALS)]


def _scallops(lobes: int, radius: float, centre: Point, chance: Random) -> Outline:
    step = 360 / lobes
    dents = [index * step + chance.random() * step * 0.35 for index in range(lobes)]
    segments: list[tuple[float, ...]] = [polar(radius * 0.82, dents[0], centre)]
    for start, end in zip(dents, [*dents[1:], dents[0] + 360], strict=True):
        reach = radius * (1.06 + chance.random() * 0.1)
        segments.append(
            (*polar(reach, start + 2, centre), *polar(reach, end - 2, centre), *polar(radius * 0.82, end, centre))
        )
    return (Contour(tuple(segments)),)


def _broadleaf(colour: str, chance: Random) -> list[Shape]:
    def layer(lobes: int, share: float, shift: float) -> Outline:
        return _scallops(lobes, _CROWN_RADIUS * share, (shift, shift), chance)

    return [
        Path(layer(10, 1, 0), darker(colour, 0.22), darker(colour, 0.45), 0.18),
        Path(layer(9, 0.8, -0.45), colour),
        Path(layer(7, 0.46, -1.1), lighter(colour, 0.17)),
    ]


def _conifer(colour: str) -> list[Shape]:
    tiers = ((1.05, darker(colour, 0.25)), (0.76, colour), (0.44, lighter(colour, 0.18)))
    return [Path(star(13, _CROWN_RADIUS * s, _CROWN_RADIUS * s * 0.7, 40 * s), fill) for s, fill in tiers]


@lru_cache(maxsize=512)
def _room(keep_clear: tuple[Disc, ...]) -> list[Disc]:
    """The spots where something can grow, each with the largest radius that it may have."""
    taken = Discs(keep_clear)
    return [(spot, gap) for spot in _candidates() if (gap := taken.gap(spot)) > 0.8]


@lru_cache(maxsize=256)
def _scatter(
    keep_clear: tuple[Disc, ...], seed: str
) -> tuple[list[tuple[Point, float]], list[tuple[Point, float, float]]]:
    """Spots for small plants, and for trees with their radii, largest last. Each has a number to pick its look by."""
    # Only `random()` is promised to repeat across Python versions, so there is no `shuffle` or `choice` here.
    chance = Random(seed).random
    wishes = [(min(gap, 3.2 + chance() * (_LARGEST_TREE - 3.2)), chance(), spot) for spot, gap in _room(keep_clear)]
    plants, trees, shade = [], [], Discs()
    for radius, luck, spot in sorted(wishes, key=lambda wish: -wish[0] - 3 * wish[1]):
        if radius < _SMALLEST_TREE:
            plants.append((spot, luck))
        elif shade.gap(spot) > _CROWDING * radius:
            trees.append((spot, radius, chance()))
            shade.add(spot, _CROWDING * radius)
    return plants, trees[::-1]


class Woods:
    def __init__(self, context: DrawingContext) -> None:
        self.context, colours, chance = context, context.colours, Random(1)
        trees = [_broadleaf(colours[f"crown_{number}"], chance) for number in (1, 2, 2, 3, 3, 5)]
        trees += [_conifer(colours[f"crown_{number}"]) for number in (4, 1)]
        # As line art, three outlines to a tree would hide the paths and cost ink.
        self.crowns = [Symbol(tuple(layers if context.theme.ink == 100 else layers[:1])) for layers in trees]
        blades = lines([(0, 0.5), polar(1.2, turn, (0, 0.5))] for turn in (-35, 0, 35))
        petals = tuple(part for spot in ((-0.6, 0.3), (0.1, -0.5), (0.6, 0.4)) for part in circle(spot, 0.28))
        self.plants = [
            Symbol((Path(blades, stroke=colours["undergrowth"], width=0.3),)),
            Symbol((Path(petals, colours["blossom"]),)),
        ]
        self.ground = Path(polygon(Box(-70, -70, 140, 140).corners), context.wash(colours["ground"]))

    def grow(self, keep_clear: tuple[Disc, ...], seed: str) -> list[Shape]:
        plants, trees = _scatter(keep_clear, seed)
        shapes = [at(self.plants[luck < 0.12], *spot) for spot, luck in plants if luck < 0.35]
        for spot, radius, luck in trees:
            shapes.append(at(self.crowns[int(luck * len(self.crowns))], *spot, radius / _CROWN_RADIUS))
        return [self.ground, self.context.scenery(*shapes)]
