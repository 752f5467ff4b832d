"""Water: a pond with a bank, which becomes a stream where the tile is free on both sides of it."""

from collections.abc import Iterator, Mapping

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter, mix
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import bearing, polar, smooth
from generator.drawing.organic import Luck, blob, joined
from generator.drawing.shapes import Outline, Path, Point, Shape, at
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.routes import TileLayout, edge_bearing, inside_by
from generator.games.linwood.tiles import EDGES

_BANK = 1.3
# Plants keep this far from the middle of every other space.
_ELBOW_ROOM = 12.0
_STREAM_WIDTHS = (4.6, 3.3, 2.9, 2.7, 2.4, 2.0)


class Waters:
    """All of one tile's water, from its ponds by space."""

    def __init__(self, plan: TileLayout, ponds: Mapping[str, Clearing], luck: Luck) -> None:
        self.plan, self.ponds, self.luck = plan, ponds, luck
        self.streams = [self._stream(heading) for heading in self._outflows()]
        self.channels = joined(
            smooth(route.points) for route in plan.routes if not route.raised and set(route.ends) <= set(ponds)
        )

    def footprint(self) -> list[Disc]:
        discs = [disc for pond in self.ponds.values() for disc in pond.discs(_BANK)]
        return discs + [(spot, width + _BANK) for stream in self.streams for spot, width in stream[1:-2]]

    def banks(self, context: DrawingContext) -> Iterator[Shape]:
        """They go under the trails, which run right down to the water."""
        yield from self._ring(_BANK + 0.6, context.wash(context.colours["crown_2"]))
        yield from self._ring(_BANK - 0.2, context.colours["bank"])

    def drawing(self, context: DrawingContext, colour: str) -> Iterator[Shape]:
        colours = context.colours
        rings = (0.25, colours["water_edge"]), (0, lighter(colour, 0.42)), (-0.9, lighter(colour, 0.18)), (-2.2, colour)
        for beyond, fill in rings:
            yield from self._ring(beyond, fill)
        if context.theme.ink == 100:
            deeps = joined(pond.outline(-5) for pond in self.ponds.values())
            yield Path(deeps, mix(colour, colours["water_edge"], 0.22))
        for space, pond in self.ponds.items():
            yield from self._surface(context, space, pond)

    def _ring(self, beyond: float, fill: str) -> Iterator[Shape]:
        """All the water's outline, so far beyond its edge."""
        yield from (Path(pond.outline(beyond), fill) for pond in self.ponds.values())
        yield from (Path(_banks(stream, beyond), fill) for stream in self.streams)
        if self.channels:
            yield Path(self.channels, stroke=fill, width=2 * (3.2 + beyond))

    def _outflows(self) -> list[float]:
        free = [edge_bearing(edge) for edge in EDGES if edge not in self.plan.spots]
        crosses = any(route.raised for route in self.plan.routes)
        through = [heading for heading in free if heading + 180 in free]
        return [through[0], through[0] + 180] if through and "c" in self.ponds and not crosses else []

    def _stream(self, heading: float) -> list[Disc]:
        """It narrows as it winds off among the trees, and ends before the edge, where no stream would meet it."""
        sway = self.luck.pick((-1, 1))
        return [
            (polar(7 + 3.8 * step, heading + sway * bend), width)
            for step, (width, bend) in enumerate(zip(_STREAM_WIDTHS, (0, 3, 8, 4, -4, -7), strict=True))
        ]

    def _surface(self, context: DrawingContext, space: str, pond: Clearing) -> Iterator[Shape]:
        colours, luck, (x, y) = context.colours, self.luck, pond.centre
        for dx, dy, scale in ((-0.8, -2.8, 0.5), (0.6, 0.3, 0.7), (-0.4, 3.4, 0.5)):
            yield at(illustration("ripple", colours["ripple"]), x + dx, y + dy, scale)
        crossings = [route.points[2] for route in self.plan.routes if space in route.ends and not route.raised]
        crossings += self.plan.exits.get(space, ())[-1:]
        landings = [bearing(pond.centre, spot) for spot in crossings]
        steps = [pond.toward(heading + aside, back) for heading in landings for aside, back in ((-7, -0.9), (9, -2.9))]
        stones = joined(blob(spot, 1.05, luck, 5) for spot in steps)
        yield Path(stones, lighter(colours["rock"], 0.45), darker(colours["rock"], 0.35), 0.2)
        taken = Discs((spot, 3.6) for spot in steps)
        for other in self.plan.spots.values():
            if other != pond.centre:
                taken.add(other, _ELBOW_ROOM)
        for motif, beyond in (("lilies", -2.8), ("rushes", 0.3), ("lilies", -2.6), ("rushes", 0.2), ("rushes", 0.4)):
            tries = (pond.toward(luck.between(0, 360), beyond) for _ in range(4))
            if spot := next((spot for spot in tries if taken.gap(spot) > 0 and inside_by(spot) > 3), None):
                taken.add(spot, 4.5)
                yield at(context.scenery(illustration(motif, colours["crown_3"])), *spot, 1, luck.between(-30, 30))


def _banks(stream: list[Disc], beyond: float) -> Outline:
    wet = [(spot, width + beyond) for spot, width in stream if width + beyond > 0.2]
    heading = bearing(stream[0][0], stream[-1][0])
    sides: list[list[Point]] = [[polar(width, heading + side, spot) for spot, width in wet] for side in (-90, 90)]
    return smooth([*sides[0], polar(wet[-1][1], heading, wet[-1][0]), *sides[1][::-1]], closed=True)
