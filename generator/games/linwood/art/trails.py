"""The ground that pawns walk on: trails, the sunlit clearings along them, and boardwalks."""

import math
from collections.abc import Iterator, Sequence

from generator.components.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, mix
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import between, lines, polar, smooth
from generator.drawing.organic import Luck, joined
from generator.drawing.shapes import Contour, Outline, Path, Point, Shape, at
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.routes import TILE_WIDTH, TRAIL_WIDTH, Plan, Route, edge_bearing
from generator.games.linwood.art.trees import shaded

# Every trail is this wide where it meets the tile's edge, at the midpoint.
MOUTH_WIDTH = 9.0
_EDGING = 0.4
_BOARDWALK_WIDTH = 3.0
_VERGE = 1.0


def ways(plan: Plan) -> list[tuple[Point, ...]]:
    return [*(route.points for route in plan.routes if not route.raised), *plan.exits.values()]


def footprint(plan: Plan, clearings: Sequence[Clearing]) -> list[Disc]:
    """Discs that cover the tile's spaces and paths."""
    discs = [disc for each in clearings for disc in each.discs()]
    covered = Discs(discs)
    for route in plan.routes:
        radius = (_BOARDWALK_WIDTH if route.raised else TRAIL_WIDTH) / 2
        discs += [(spot, radius + 0.3) for spot in route.points if covered.gap(spot) > -radius / 2]
    for edge in plan.exits:
        discs += [(polar(TILE_WIDTH / 2 + past, edge_bearing(edge)), MOUTH_WIDTH / 2 + 1.2) for past in (0, 4)]
    return discs


def verges(context: DrawingContext, plan: Plan, grass: str) -> Iterator[Shape]:
    """The grass between the trails and the trees."""
    if context.theme.ink == 100:
        yield Path(joined(map(smooth, ways(plan))), stroke=grass, width=TRAIL_WIDTH + 2 * _VERGE)
        yield Path(_mouths(plan, _VERGE), grass)


def hedges(context: DrawingContext, clearings: Sequence[Clearing], shrub: str, luck: Luck) -> Iterator[Shape]:
    """Low growth round each clearing, which parts it from its neighbours where no tree has room."""
    if context.theme.ink == 100:
        for beyond, colour in ((2.6, shaded(shrub, 0.35)), (1.3, shrub)):
            yield Path(joined(each.bushy(luck, beyond) for each in clearings), colour)


def trails(context: DrawingContext, plan: Plan, glades: Sequence[Clearing], luck: Luck) -> Iterator[Shape]:
    """The trails, which widen and pale by steps into the bare ground at the heart of each glade."""
    colours, curves = context.colours, joined(map(smooth, ways(plan)))
    trail, light = colours["trail"], colours["clearing"]
    if context.theme.ink == 100:
        # Each glade's grass lies in the shade of the trees on its upper left.
        lit = (each._replace(centre=polar(0.6, 135, each.centre)) for each in glades)
        yield Path(joined(each.ragged(luck, 0.5) for each in glades), colours["undergrowth"])
        yield Path(joined(each.ragged(luck, -0.3) for each in lit), colours["meadow"])
        edging, bare = mix(colours["trail_edge"], trail, 0.55), [each.uneven(luck, -0.8) for each in glades]
    else:
        edging, bare = colours["trail_edge"], [each.outline(-_EDGING / 2) for each in glades]
    yield Path(joined(bare), stroke=edging, width=2 * _EDGING)
    for colour, narrower in ((edging, 0), (trail, _EDGING)):
        yield Path(curves, stroke=colour, width=TRAIL_WIDTH - 2 * narrower)
        yield Path(_mouths(plan, -narrower), colour)
    yield Path(joined(bare), trail)
    if context.theme.ink == 100:
        onward = lines([way[-1], polar(TILE_WIDTH, edge_bearing(edge))] for edge, way in plan.exits.items())
        yield Path(curves + onward, stroke=mix(trail, light, 0.35), width=4.6)
        for beyond, share in ((-1.5, 0.35), (-2.2, 0.7), (-3.1, 1)):
            yield Path(joined(each.uneven(luck, beyond) for each in glades), mix(trail, light, share))
    else:
        yield Path(joined(each.outline(-0.7) for each in glades), light)
    yield from _grass(context, plan, glades, luck)


def boardwalk(context: DrawingContext, route: Route) -> Iterator[Shape]:
    """It stops short of each space's middle, where a pawn or an emblem stands."""
    first, second, *_, last_but_one, last = route.points
    start, end = (between(a, b, min(0.9, 5.5 / math.dist(a, b))) for a, b in ((first, second), (last, last_but_one)))
    way, rail = smooth([start, *route.points[1:-1], end]), context.colours["boardwalk_edge"]
    yield Path(way, stroke=rail, width=_BOARDWALK_WIDTH + 0.5)
    yield Path(way, stroke=context.colours["boardwalk"], width=_BOARDWALK_WIDTH - 0.4)
    yield Path(way, stroke=rail, width=_BOARDWALK_WIDTH, dash=(0.15, 0.95))


def _mouths(plan: Plan, wider: float) -> Outline:
    """Each trail flares to the edge, and runs straight on through the bleed."""
    contours = []
    for edge in plan.exits:
        outward, neck, mouth = edge_bearing(edge), TRAIL_WIDTH / 2 + wider, MOUTH_WIDTH / 2 + wider
        side = [(27.0, neck), (28.4, neck + 0.2), (TILE_WIDTH / 2 - 0.4, mouth), (TILE_WIDTH, mouth)]
        both = [*side, *((out, -aside) for out, aside in reversed(side))]
        contours.append(
            Contour(tuple(polar(aside, outward + 90, polar(out, outward)) for out, aside in reversed(both)))
        )
    return tuple(contours)


def _grass(context: DrawingContext, plan: Plan, clearings: Sequence[Clearing], luck: Luck) -> Iterator[Shape]:
    """Tufts and flowers round each rim, and pebbles on the trail."""
    colours = context.colours
    trodden = Discs((spot, TRAIL_WIDTH / 2 + 1.2) for way in ways(plan) for spot in way[1:])
    tuft = illustration("grass", darker(colours["undergrowth"], 0.05))
    plants = [
        tuft,
        tuft,
        illustration("grass-clump", colours["undergrowth"]),
        illustration("daisies", colours["blossom"]),
    ]
    for each in clearings:
        for _ in range(9):
            spot = each.toward(luck.between(0, 360), -luck.between(0.4, 3.2))
            if trodden.gap(spot) > 0:
                yield at(luck.pick(plants), *spot, luck.between(0.8, 1.15))
    pebbles = illustration("pebbles", darker(colours["trail"], 0.12))
    for way in ways(plan):
        yield at(
            pebbles,
            *polar(luck.between(1, 2.2), luck.between(0, 360), way[luck.pick((1, 2, 3))]),
            1,
            luck.between(0, 360),
        )
