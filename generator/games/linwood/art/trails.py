"""What pawns walk on between spaces: trails, and boardwalks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.components.context import DrawingContext
from generator.drawing.colours import mix
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import between, lines, smooth
from generator.drawing.organic import joined
from generator.drawing.shapes import Contour, Path, Point, Shape, Symbol
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.glades import Glade
from generator.games.linwood.art.routes import HEX, TILE_WIDTH, TRAIL_WIDTH, Route, TileLayout, port_of

# Every trail is this wide where it meets the tile's edge, at the midpoint.
MOUTH_WIDTH = 9.0
_EDGING = 0.4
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
        discs += [(HEX.port(port_of(edge), past), MOUTH_WIDTH / 2 + 1.2) for past in (0.5, 4.5)]
    return discs


def trails(
    context: DrawingContext,
    plan: TileLayout,
    glades: Sequence[Glade],
    surrounds: Iterable[Shape],
    verge: str | None,
) -> Iterator[Shape]:
    """The trails, with grass of the colour `verge` beside them. They stop at the rim of each glade.

    They run over the `surrounds` of the other spaces.
    """
    colours, curves, is_painted = context.colours, joined(map(smooth, ways(plan))), context.theme.ink == 100

    def band(colour: str, wider: float) -> Iterator[Shape]:
        yield Path(curves, stroke=colour, width=TRAIL_WIDTH + 2 * wider)
        yield _mouths(tuple(plan.exits), colour, wider)

    if verge and is_painted:
        yield from band(verge, _VERGE)
    yield from (shape for glade in glades for shape in glade.surround)
    yield from surrounds
    earth = mix(colours["trail"], colours["trail_edge"], 0.3 if is_painted else 0.15)
    yield from band(colours["trail_edge"], 0)
    yield from band(earth, -_EDGING)
    if is_painted:
        onward = lines([way[-1], HEX.port(port_of(edge), HEX.radius)] for edge, way in plan.exits.items())
        yield Path(curves + onward, stroke=mix(earth, colours["trail"], 0.6), width=3.6)
    yield from (shape for glade in glades for shape in glade.ground)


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
        number, neck, mouth = port_of(edge) - 1, TRAIL_WIDTH / 2 + wider, MOUTH_WIDTH / 2 + wider
        side = [(27.0, neck), (28.4, neck + 0.2), (TILE_WIDTH / 2 - 0.4, mouth), (TILE_WIDTH, mouth)]
        both = [*side, *((out, -aside) for out, aside in reversed(side))]
        contours.append(Contour(tuple(HEX.toward(number, out, aside) for out, aside in reversed(both))))
    return Symbol((Path(tuple(contours), colour),))
