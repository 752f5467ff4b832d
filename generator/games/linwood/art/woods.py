"""The forest from above: stands of trees and occasional landmarks, scattered clear of whatever a pawn walks on."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from generator.components.art.artwork import illustration
from generator.components.art.lighting import NOON
from generator.components.context import DrawingContext
from generator.drawing.colours import lighter
from generator.drawing.discs import Disc, Discs, spread
from generator.drawing.geometry import polar, polygon
from generator.drawing.organic import Luck
from generator.drawing.shapes import Box, Path, Point, Shape, at, group
from generator.games.linwood.art.routes import inside_by
from generator.games.linwood.art.trees import CROWN_RADIUS, Species, crown, sketched_crown

Tree = tuple[Species, str]
# Motifs from above are drawn to this radius.
LANDMARK_RADIUS = 6.0
_LANDMARKS = ("cottage", "ruin", "standing-stones", "deer", "fallen-log", "fairy-ring", "boulders", "fox", "well")
_SMALLEST_BUSH, _SMALLEST_TREE, _LARGEST_TREE = 1.7, 2.6, 7.4
_LARGEST_LITTER = 3.8
# Leaves and shadows reach this far past a crown's radius.
_OVERHANG = 1.15
# Crowns stand this share of their radii apart, and so overlap.
_CROWDING = 0.7
_BLEED, _GRID = 4.0, 3.0
_GROUND = polygon(Box(-70, -70, 140, 140).corners)


class Habitat(NamedTuple):
    """What grows on a tile. `stand` crowds round one spot, and `landmarks` are motifs with their colours."""

    ground: str
    shrubs: str
    verge: str
    trees: Sequence[Tree]
    stand: Sequence[Tree] = ()
    landmarks: Sequence[tuple[str, str]] = ()
    # Small things that take the place of some bushes, or in `open_share` of the cases of a tree.
    litter: Sequence[tuple[str, str]] = ()
    open_share: float = 0


class Woods:
    def __init__(self, context: DrawingContext) -> None:
        self.context, self.colours = context, context.colours
        # The woods fade faster than other scenery, so that the trails stand out.
        ink = context.theme.ink / 100
        self.ink = min(ink, 0.06 + ink**2)
        self.light = NOON._replace(sketch=context.theme.ink < 100)

    def ordinary(self, seed: str) -> Habitat:
        """Oaks, with a stand of firs, birches or autumn trees on most tiles and a landmark on some."""
        colours, luck = self.colours, Luck(f"habitat/{seed}")
        oaks: list[Tree] = [("oak", colours[f"crown_{number}"]) for number in (1, 2, 2, 3, 3)]
        firs: list[Tree] = [("fir", colours["crown_4"]), ("fir", colours["crown_1"])]
        birches: list[Tree] = [("birch", colours["crown_5"])]
        autumn: list[Tree] = [
            ("oak", colours["autumn_1"]),
            ("birch", colours["autumn_2"]),
            ("oak", colours["autumn_2"]),
        ]
        stand = luck.pick([firs, firs, firs, birches, birches, autumn, autumn])
        landmarks = [(luck.pick(_LANDMARKS), colours["rock"])] if luck.one_in(2.2) else []
        return Habitat(
            colours["ground"], colours["crown_2"], colours["undergrowth"], [*oaks, firs[0]], stand, landmarks
        )

    def tree(self, tree: Tree, spot: Point, radius: float, variety: int = 0) -> Shape:
        drawn = crown(*tree, variety) if self.ink == 1 else sketched_crown(*tree, self.ink, variety)
        return at(drawn, *spot, radius / CROWN_RADIUS)

    def grow(self, habitat: Habitat, keep_clear: tuple[Disc, ...], seed: str) -> tuple[Shape, Shape]:
        """What lies under the trails, and what stands beside them."""
        luck = Luck(f"look/{seed}")
        sites, trees = _scatter(keep_clear, seed, len(habitat.landmarks))
        shapes = [
            self.landmark(*landmark, spot, radius, luck.between(-25, 25))
            for landmark, (spot, radius) in zip(habitat.landmarks, sites, strict=False)
        ]
        heart, extent = luck.pick(trees or [((0, 0), 0)])[0], luck.between(14, 27)
        for spot, radius in trees:
            is_in_stand = habitat.stand and math.dist(spot, heart) < extent * luck.between(0.7, 1.2)
            species, colour = luck.pick(habitat.stand if is_in_stand else habitat.trees)
            is_tree = radius >= _SMALLEST_TREE
            if habitat.litter and luck.share() < (habitat.open_share if is_tree else 0.55):
                size = min(radius * 1.05, _LARGEST_LITTER)
                if inside_by(spot) > size / 2:
                    shapes.append(self.landmark(*luck.pick(habitat.litter), spot, size, luck.between(-25, 25)))
            elif is_tree:
                shapes.append(self.tree((species, colour), spot, radius, luck.pick((0, 1))))
            elif self.context.theme.ink == 100:
                shapes.append(self.tree(("bush", colour), spot, radius))
        floor: list[Shape] = [Path(_GROUND, lighter(habitat.ground, 1 - self.ink))]
        if self.context.theme.ink == 100:
            lawn = illustration("lawn", habitat.shrubs)
            floor += [at(lawn, *spot, radius / LANDMARK_RADIUS) for spot, radius in sites if habitat.open_share < 0.5]
        return group(floor), group(shapes)

    def landmark(self, motif: str, colour: str, spot: Point, radius: float, turn: float = 0) -> Shape:
        return at(self.context.scenery(illustration(motif, colour, self.light)), *spot, radius / LANDMARK_RADIUS, turn)


@cache
def _candidates() -> list[Point]:
    """Where a tree may stand: a jittered grid over the tile and its bleed."""
    luck, steps = Luck("grid"), range(-14, 15)
    grid = (polar(luck.share(), luck.between(0, 360), (x * _GRID, y * _GRID)) for x in steps for y in steps)
    return [spot for spot in grid if inside_by(spot) > -_BLEED]


@lru_cache(maxsize=256)
def _room(keep_clear: tuple[Disc, ...]) -> list[Disc]:
    """The spots where something can grow, each with the largest radius that it may have."""
    spots = _candidates()
    # The spaces come first and rule out half of the spots, which then need no more measuring.
    for centre, radius in keep_clear:
        if radius > _LARGEST_TREE:
            spots = [spot for spot in spots if math.dist(spot, centre) > radius + _SMALLEST_BUSH]
    taken = Discs(keep_clear)
    return [(spot, gap) for spot in spots if (gap := taken.gap(spot)) > _SMALLEST_BUSH]


@lru_cache(maxsize=256)
def _scatter(keep_clear: tuple[Disc, ...], seed: str, landmarks: int) -> tuple[list[Disc], list[Disc]]:
    """Sites for the landmarks, wholly on the tile, and then sites for trees, smallest first."""
    luck, room, shade = Luck(seed), _room(keep_clear), Discs()
    sites: list[Disc] = []
    if landmarks:
        widest = [(min(gap / _OVERHANG, inside_by(spot), LANDMARK_RADIUS + luck.share()), spot) for spot, gap in room]
        for radius, spot in sorted(widest, reverse=True):
            if len(sites) < landmarks and radius > 4 and shade.gap(spot) > radius:
                sites.append((spot, radius))
                shade.add(spot, radius * 1.05)
    share = luck.share
    wishes = [(spot, min(gap / _OVERHANG, 4 + share() * (_LARGEST_TREE - 4))) for spot, gap in room]
    wishes.sort(key=lambda wish: -wish[1] - 2.5 * share())
    return sites, spread(wishes, _CROWDING, zip(shade.centres, shade.radii, strict=True))[::-1]
