"""Drawing a tile's paths: lines, roads, rivers and railways, with a bridge wherever two cross."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.components.tiles.networks import Link, Network
from generator.components.tiles.regions import Region
from generator.components.tiles.scenery import waves
from generator.components.tiles.styles import Style, tint
from generator.drawing.colours import darker, lighter, mix
from generator.drawing.geometry import circle, polar
from generator.drawing.organic import Luck, blob
from generator.drawing.ports import Curve, TileShape, nearness
from generator.drawing.shapes import Outline, Path, Point, Shape, Symbol, at

_WIDTHS = {"plain": 4.0, "road": 5.0, "rail": 6.0, "water": 6.6}
# What lies lowest comes first.
_LEVELS = ("water", "road", "rail", "plain")
# The marks along the middle of each further kind of one scenery, as a dash and a gap in widths.
_MARKINGS = ((0.5, 0.5), (0.16, 0.34), (1.5, 0.5), (0.16, 1.1))
_STONE, _TIMBER, _STEEL = "#b9b3a6", "#7a5637", "#3a3a40"
# The largest pond's radius, as a share of the tile's.
_POND = 0.28
# A dash too long to end, which gives a stroke square ends.
_UNBROKEN = (1000.0, 1.0)


class Stroke(NamedTuple):
    """One layer of a path: a line along it, or a pair of them `aside` from its middle."""

    colour: str
    width: float
    dash: tuple[float, float] | None = None
    aside: float = 0


def usual_width(shape: TileShape, style: Style) -> float:
    """Narrow enough that the paths of one edge stay apart."""
    return min(_WIDTHS[style.scenery], shape.side / (shape.ports + 1) * (0.26 if style.scenery == "plain" else 0.42))


class PathArt:
    """Draws the paths of one deck's tiles, which share all that they can. They run `bleed` past the edge."""

    def __init__(
        self,
        context: DrawingContext,
        shape: TileShape,
        styles: Mapping[str, Style],
        icon: Callable[[str, str], Symbol],
        bleed: float,
        width: float | None = None,
        outline: str | None = None,
    ) -> None:
        self.context, self.shape, self.styles, self.icon = context, shape, styles, icon
        self.bleed, self.outline = bleed, outline
        self.widths = {kind: width or usual_width(shape, style) for kind, style in styles.items()}
        self.is_painted = context.theme.ink == 100
        self._network, self._layers, self._bridge = cache(self._draw_network), cache(self._draw_link), cache(self._span)

    def draw(self, networks: list[Network]) -> list[Shape]:
        shapes: list[Shape] = []
        below: list[Link] = []
        for network in sorted(networks, key=lambda each: _LEVELS.index(self.styles[each[0].kind].scenery)):
            if self.styles[network[0].kind].scenery != "plain":
                shapes += [shape for link in network for under in below for shape in self._bridge(link, under)]
            shapes.append(self._network(network))
            below += network
        return shapes

    def _inks(self, kind: str) -> tuple[str, str]:
        """Of its middle, and of its sides."""
        colour, is_plain = self.styles[kind].colour, self.styles[kind].scenery == "plain"
        if self.is_painted:
            return colour, self.outline or (
                darker(colour, 0.8) if is_plain else darker(mix(colour, _TIMBER, 0.6), 0.12)
            )
        is_water = self.styles[kind].scenery == "water"
        return tint(colour, self.context.theme.ink) if is_water else lighter(colour, 0.55), self.outline or darker(
            colour, 0.7
        )

    def _strokes(self, kind: str) -> list[Stroke]:
        style, width, (colour, side) = self.styles[kind], self.widths[kind], self._inks(kind)
        if style.scenery == "rail":
            strokes = [
                Stroke(darker(colour, 0.22), width),
                Stroke(colour, 0.88 * width),
                Stroke(_TIMBER, 0.74 * width, (0.14 * width, 0.2 * width)),
                Stroke(self.outline or _STEEL, 0.085 * width, aside=0.21 * width),
            ]
        elif style.scenery == "water":
            bank = self.context.colours["bank"] if self.is_painted else side
            strokes = [Stroke(self.outline or bank, width * (1.14 if self.is_painted else 1))]
            strokes += [Stroke(darker(colour, 0.18), 0.92 * width)] if self.is_painted else []
            strokes += [Stroke(colour, width * (0.8 if self.is_painted else 0.9))]
        elif style.scenery == "road":
            ruts = Stroke(mix(colour, side, 0.28), 0.05 * width, (0.5 * width, 0.3 * width), 0.2 * width)
            strokes = [Stroke(side, width), Stroke(colour, 0.84 * width), ruts]
        else:
            strokes = [Stroke(side, width), Stroke(colour, (0.58 if self.is_painted else 0.74) * width)]
        if style.rank:
            dash, gap = _MARKINGS[(style.rank - 1) % len(_MARKINGS)]
            strokes.append(Stroke(self.context.on(colour), 0.16 * width, (dash * width, gap * width)))
        return strokes

    def _draw_link(self, link: Link) -> list[list[Path]]:
        """By layer, so that the links of a network can merge."""
        curves = [link.curve, *(self.shape.way_out(port, self.bleed) for port in link.ports if self.bleed)]
        strokes = self._strokes(link.kind)
        if link.is_mouth:
            # The banks stop short, and the water runs on.
            strokes[:-1] = [stroke._replace(dash=_UNBROKEN) for stroke in strokes[:-1]]
        return [_stroked(curves, stroke) for stroke in strokes]

    def _draw_network(self, network: Network) -> Symbol:
        kind = network[0].kind
        is_water, ends = self.styles[kind].scenery == "water", Counter(link.stop for link in network)
        stops = [self._stop(kind, stop) for stop, links in ends.items() if stop and not (is_water and links > 1)]
        shapes: list[Shape] = []
        for level, layer in enumerate(zip(*map(self._layers, network), strict=True)):
            shapes += [path for paths in layer for path in paths]
            shapes += [rim for rim, _ in stops] if level == 0 else []
        shapes += [shape for _, tops in stops for shape in tops]
        shapes += [ripple for link in network for ripple in self._ripples(link)] if is_water else []
        if name := self.styles[kind].icon:
            colour, side = self._inks(kind)
            spot, size = network[0].stop or network[0].curve.at(0.5), self.widths[kind]
            shapes.append(Path(circle(spot, 0.8 * size), colour, side, 0.08 * size))
            shapes.append(at(self.icon(name, self.context.on(colour)), *spot, 1.1 * size))
        return Symbol(tuple(shapes))

    def _ripples(self, link: Link) -> list[Shape]:
        (colour, side), width = self._inks(link.kind), self.widths[link.kind]
        ripple, count = waves(lighter(colour, 0.6) if self.is_painted else side), round(link.curve.length / width)
        spots = (link.curve.at((step + 0.5) / count) for step in range(count))
        return [at(ripple, *polar(0.1 * width, 140 * step, spot), 0.24 * width) for step, spot in enumerate(spots)]

    def _stop(self, kind: str, spot: Point) -> tuple[Path, list[Shape]]:
        """Where paths end or meet: a pool, a turntable, or a square with a well. Its rim lies under the paths."""
        scenery, width, (colour, side) = self.styles[kind].scenery, self.widths[kind], self._inks(kind)
        rim = self._strokes(kind)[0]
        if scenery == "water":
            size = min(1.3 * width, _POND * self.shape.radius, (self.shape.inside_by(spot) - 0.2 * width) / 1.1)
            pond = blob(spot, size, Luck("pond"), 9, 0.08)
            lilies = self.context.scenery(at(illustration("lilies", "#5fa04a"), *polar(0.5 * size, 50, spot), size / 8))
            return Path(pond, stroke=rim.colour, width=rim.width - 0.8 * width), [Path(pond, colour), lilies]
        radius = min(0.85 * width, self.shape.inside_by(spot) - 0.3 * width)
        tops: list[Shape] = [Path(circle(spot, radius - (0.17 if scenery == "plain" else 0.04) * width), colour)]
        if scenery == "rail":
            tops.append(Path(circle(spot, 0.7 * radius), lighter(_TIMBER, 0.3), _STEEL, 0.085 * width))
            tops.append(Path(circle(spot, 0.2 * radius), _STEEL))
        elif scenery == "road":
            tops.append(Path(circle(spot, 0.36 * radius), _STONE, darker(_STONE, 0.5), 0.05 * width))
            tops.append(Path(circle(spot, 0.2 * radius), self.context.colours["water"]))
        else:
            tops.append(Path(circle(spot, 0.35 * radius), side))
        return Path(circle(spot, radius + 0.04 * width), rim.colour), tops

    def _span(self, link: Link, under: Link) -> list[Shape]:
        """A bridge's parapets, if the link crosses the other."""
        gaps = [nearness(point, under.curve.samples) for point in link.curve.samples]
        width, reach = self.widths[link.kind], self.widths[under.kind] / 2
        if min(gaps) > reach or (link.stop and link.stop == under.stop):
            return []
        inside = [self.shape.inside_by(point) > 0.4 * width for point in link.curve.samples]
        over = [step for step, gap in enumerate(gaps) if gap < reach + 0.5 * width and inside[step]]
        if len(over) < 2:
            return []
        deck = link.curve.part(over[0] / (len(gaps) - 1), over[-1] / (len(gaps) - 1)).outline
        layers = ((darker(_STONE, 0.55), 1.42), (_STONE if self.is_painted else lighter(_STONE, 0.7), 1.3))
        return [Path(deck, stroke=colour, width=share * width, dash=_UNBROKEN) for colour, share in layers]


def into_lake(river: Network, lake: Region) -> Network:
    """A river that would end in the lake stops at its shore. A lone one runs on from the centre to get there."""
    return tuple([_as_far_as(lake, link, len(river) == 1 and link.stop == (0, 0)) for link in river])


@lru_cache(maxsize=256)
def _as_far_as(lake: Region, link: Link, runs_on: bool) -> Link:
    if runs_on and lake.inside_by((0, 0)) < 1:
        curve = lake.shape.way_in(link.ports[0], lake.heart)
    elif link.stop and lake.inside_by(link.stop) >= -1:
        curve = Curve(link.curve.controls[::-1]) if link.curve.controls[0] == link.stop else link.curve
    else:
        return link
    points = curve.samples
    wet = next((step for step, point in enumerate(points) if step and lake.inside_by(point) > 0), len(points) - 1)
    return Link(link.kind, curve.split(wet / (len(points) - 1))[0], link.ports, is_mouth=True)


def _stroked(curves: list[Curve], stroke: Stroke) -> list[Path]:
    def lines(curve: Curve) -> list[Curve]:
        return [curve.beside(stroke.aside), curve.beside(-stroke.aside)] if stroke.aside else [curve]

    if stroke.dash is None or stroke.dash == _UNBROKEN:
        whole: Outline = tuple(line.outline[0] for curve in curves for line in lines(curve))
        return [Path(whole, stroke=stroke.colour, width=stroke.width, dash=stroke.dash or ())]
    # Half a gap at each end, so that two tiles make a whole one at their join.
    (dash, gap), paths = stroke.dash, []
    for line in (line for curve in curves for line in lines(curve)):
        if count := round(line.length / (dash + gap)):
            space = max(line.length / count - dash, gap / 2)
            paths.append(Path(line.after(space / 2).outline, None, stroke.colour, stroke.width, dash=(dash, space)))
    return paths
