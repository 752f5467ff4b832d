"""What pawns walk on between spaces: trails, and boardwalks."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, mix
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import between, lines, polar, smooth
from generator.drawing.organic import Luck, joined
from generator.drawing.shapes import Contour, Path, Point, Shape, Symbol, at
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.glades import EDGING, Glade, edging_colour
from generator.games.linwood.art.routes import TILE_WIDTH, TRAIL_WIDTH, Route, TileLayout, edge_bearing

# Every trail is this wide where it meets the tile's edge, at the midpoint.
MOUTH_WIDTH = 9.0
_WAYS_OF_A_HUB = 4
_BOARDWALK_WIDTH = 3.0
_VERGE = 1.0


def ways(plan: TileLayout) -> list[tuple[Point, ...]]:
    return [*(route.points for route in plan.routes if not route.raised), *plan.exits.values()]


def footprint(plan: TileLayout, clearings: Sequence[Clearing]) -> list[Disc]:
    """Discs that cover the tile's spaces and paths."""
    discs = [disc for each in clearings for disc in each.discs()]
    covered = Discs(discs)
    for route in plan.routes:
        radius = (_BOARDWALK_WIDTH if route.raised else TRAIL_WIDTH) / 2
        discs += [(spot, radius + 0.3) for spot in route.points if covered.gap(spot) > -radius / 2]
    for edge in plan.exits:
        discs += [(polar(TILE_WIDTH / 2 + past, edge_bearing(edge)), MOUTH_WIDTH / 2 + 1.2) for past in (0.5, 4.5)]
    return discs


def trails(
    context: DrawingContext,
    plan: TileLayout,
    glades: Mapping[str, Glade],
    surrounds: Iterable[Shape],
    verge: str | None,
    luck: Luck,
) -> Iterator[Shape]:
    """The trails, with grass of the colour `verge` beside them. They pale as they cross each glade.

    They run over the `surrounds` of the other spaces.
    """
    colours, curves, is_painted = context.colours, joined(map(smooth, ways(plan))), context.theme.ink == 100

    def band(colour: str, wider: float) -> Iterator[Shape]:
        yield Path(curves, stroke=colour, width=TRAIL_WIDTH + 2 * wider)
        yield _mouths(tuple(plan.exits), colour, wider)

    if verge and is_painted:
        yield from band(verge, _VERGE)
    yield from (glade.surround for glade in glades.values())
    yield from surrounds
    yield from band(edging_colour(context), 0)
    yield from (glade.ground for glade in glades.values())
    yield from band(colours["trail"], -EDGING)
    onward = lines([way[-1], polar(TILE_WIDTH, edge_bearing(edge))] for edge, way in plan.exits.items())

    def worn(share: float, width: float) -> list[Shape]:
        colour = mix(colours["trail"], colours["clearing"], share)
        return [Path(way, stroke=colour, width=width) for way in (curves, onward)]

    # A faint track runs on through each glade, but for a hub, which so many tracks would fill.
    hubs = [
        space for space in glades if sum(space in route.ends for route in plan.routes) >= _WAYS_OF_A_HUB and is_painted
    ]
    yield from worn(0.28, 5.6) if is_painted else ()
    yield from (glade.heart for space, glade in glades.items() if space not in hubs)
    footsteps = Path(
        curves + onward, stroke=mix(colours["trail"], colours["trail_edge"], 0.45), width=0.6, dash=(0.6, 1.2)
    )
    yield from worn(0.62, 3.2) if is_painted else [footsteps]
    yield from (glades[space].heart for space in hubs)
    pebbles = illustration("pebbles", darker(colours["trail"], 0.1))
    for way in ways(plan):
        yield at(
            pebbles, *polar(luck.between(1, 2.6), luck.between(0, 360), luck.pick(way[1:4])), 1, luck.between(0, 360)
        )


def boardwalk(context: DrawingContext, route: Route) -> Iterator[Shape]:
    """It stops short of each space's middle, where a pawn or an emblem stands."""
    first, second, *_, last_but_one, last = route.points
    start, end = (between(a, b, min(0.9, 5.5 / math.dist(a, b))) for a, b in ((first, second), (last, last_but_one)))
    way, rail = smooth([start, *route.points[1:-1], end]), context.colours["boardwalk_edge"]
    yield Path(way, stroke=rail, width=_BOARDWALK_WIDTH + 0.5)
    yield Path(way, stroke=context.colours["boardwalk"], width=_BOARDWALK_WIDTH - 0.4)
    yield Path(way, stroke=rail, width=_BOARDWALK_WIDTH, dash=(0.15, 0.95))


@lru_cache(maxsize=256)
def _mouths(edges: tuple[str, ...], colour: str, wider: float) -> Symbol:
    """Each trail flares to the edge, and runs straight on through the bleed."""
    contours = []
    for edge in edges:
        outward, neck, mouth = edge_bearing(edge), TRAIL_WIDTH / 2 + wider, MOUTH_WIDTH / 2 + wider
        side = [(27.0, neck), (28.4, neck + 0.2), (TILE_WIDTH / 2 - 0.4, mouth), (TILE_WIDTH, mouth)]
        both = [*side, *((out, -aside) for out, aside in reversed(side))]
        contours.append(
            Contour(tuple(polar(aside, outward + 90, polar(out, outward)) for out, aside in reversed(both)))
        )
    return Symbol((Path(tuple(contours), colour),))
