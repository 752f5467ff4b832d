"""Drawing what lies along a tile's edges: coloured wedges, or a landscape."""

import math
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from generator.components.context import DrawingContext
from generator.components.tiles import scenery
from generator.components.tiles.networks import Link, Network
from generator.components.tiles.paths import usual_width
from generator.components.tiles.regions import Region, Run, outer_rim, region, regions, runs_of, tapered, wedge
from generator.components.tiles.styles import Style, areas_along, tint
from generator.definitions.tiles import Tile
from generator.drawing.colours import brightness, darker, lighter, on_white
from generator.drawing.geometry import between, circle, polygon, smooth
from generator.drawing.ports import TileShape, nearness
from generator.drawing.shapes import Path, Point, Shape, Symbol, at

# How many different scatterings of houses and trees a deck has.
_VARIETIES = 3
_ICON = 7.0


class AreaArt:
    """Draws the areas of one deck's tiles, which share all that they can. They run `bleed` past the edge.

    With a `depth`, each edge has only a band. `line` is the colour and width of the borders between areas.
    """

    def __init__(
        self,
        context: DrawingContext,
        shape: TileShape,
        styles: Mapping[str, Style],
        icon: Callable[[str, str], Symbol],
        bleed: float,
        depth: float | None = None,
        line: tuple[str, float] | None = None,
    ) -> None:
        self.context, self.shape, self.styles, self.icon = context, shape, styles, icon
        self.bleed, self.depth, self.line = bleed, depth, line
        self.is_painted = context.theme.ink == 100
        self._whole = region(shape, (tuple(range(shape.sides)),), bleed)
        # Sets of spots are the bits of an int, so that a tile's scenery costs only a few operations.
        self._within, self._beside, self._under = cache(self._within_), cache(self._beside_), cache(self._under_)
        self._things, self._area, self._ground = (
            cache(self._draw_things),
            cache(self._draw_area),
            cache(self._draw_ground),
        )
        self._wedge, self._emblem, self._seam = cache(self._draw_wedge), cache(self._draw_emblem), cache(self._divider)

    def draw(self, tile: Tile, networks: list[Network], ground: Style) -> tuple[list[Shape], bool]:
        """Its shapes, and whether the ground shows among them."""
        edges = areas_along(tile.edges, self.styles, ground)
        if self.depth or (any(tile.edges) and all(style.scenery == "plain" for style in edges)):
            return self._wedges(tile, edges, networks), ground in edges
        areas = regions(self.shape, edges, networks, ground, self.bleed)
        variety = zlib.crc32(repr(tile).encode()) % _VARIETIES
        links = [link for network in networks for link in network]
        shapes: list[Shape] = []
        if shows_ground := all(area.borders for _, area in areas):
            # Its icon stands by the edges that are of its own kind.
            own = runs_of([edge for edge, kind in enumerate(tile.edges) if self.styles.get(kind) == ground], len(edges))
            spots = [region(self.shape, (max(own, key=len),), self.bleed).heart] if own and ground.icon else []
            free = self._free(ground, self._whole, variety, links, spots)
            for _, area in areas:
                free &= self._within(ground.scenery, variety, area, -1)
            shapes += [self._ground(ground, variety), *self._chosen(ground, variety, free)]
            shapes += [self._emblem(ground, spot, 0) for spot in spots]
        for style, area in areas:
            spots = [area.heart] if style.icon else []
            shapes.append(self._area(style, area))
            shapes += self._chosen(style, variety, self._free(style, area, variety, links, spots))
            shapes += [self._emblem(style, spot, 0) for spot in spots]
        return shapes, shows_ground

    def _tint(self, style: Style) -> str:
        return tint(style.colour, self.context.theme.ink)

    def _draw_ground(self, style: Style, variety: int) -> Symbol:
        is_mottled = self.is_painted and style.scenery != "plain"
        patches = scenery.patches(self.shape, style.colour, variety) if is_mottled else ()
        return Symbol((Path(self._whole.outline, self.context.wash(style.colour)), *patches))

    def _draw_area(self, style: Style, area: Region) -> Symbol:
        shapes: list[Shape] = [Path(area.outline, self._tint(style))]
        for points in area.borders:
            if self.line:
                shapes.append(Path(tapered(points, self.line[1] / 2, self.line[1] / 2), self.line[0]))
            else:
                shapes.append(self.context.scenery(*scenery.border(style.scenery, style.colour, points)))
        return Symbol(tuple(shapes))

    def _free(self, style: Style, area: Region, variety: int, links: Iterable[Link], icons: Iterable[Point]) -> int:
        free = self._within(style.scenery, variety, area, 1)
        for link in links:
            free &= self._beside(style.scenery, variety, link)
        for spot in icons:
            free &= self._under(style.scenery, variety, spot)
        return free

    def _spots_where(self, name: str, variety: int, holds: Callable[[Point, float], bool]) -> int:
        spots = scenery.spots(self.shape, name, variety)
        return sum(1 << index for index, spot in enumerate(spots) if holds(spot.centre, spot.radius))

    def _within_(self, name: str, variety: int, area: Region, side: int) -> int:
        """Clear of the area's borders, on its inside or, if `side` is -1, on its outside."""
        share, margin = {"forest": (0.1, 0), "town": (0.7, 1.6)}.get(name, (0.85, 1.3)) if side > 0 else (0.85, 1.3)
        return self._spots_where(name, variety, lambda spot, size: side * area.inside_by(spot) > share * size + margin)

    def _beside_(self, name: str, variety: int, link: Link) -> int:
        reach = usual_width(self.shape, self.styles.get(link.kind, Style(""))) * 0.55
        points = link.curve.samples
        clear = self._spots_where(name, variety, lambda spot, size: nearness(spot, points) > 0.9 * size + reach)
        return clear & self._under(name, variety, link.stop) if link.stop else clear

    def _under_(self, name: str, variety: int, point: Point) -> int:
        return self._spots_where(name, variety, lambda spot, size: math.dist(spot, point) > 0.7 * size + 0.55 * _ICON)

    def _draw_things(self, style: Style, variety: int) -> list[Shape]:
        spots = scenery.spots(self.shape, style.scenery, variety)
        return [self.context.scenery(scenery.standing(style.scenery, style.colour, spot)) for spot in spots]

    def _chosen(self, style: Style, variety: int, free: int) -> list[Shape]:
        if style.scenery == "plain" and not self.is_painted:
            return []
        return [thing for index, thing in enumerate(self._things(style, variety)) if free >> index & 1]

    def _draw_emblem(self, style: Style, spot: Point, turn: float, size: float = _ICON) -> Shape:
        """On a roundel where there is scenery for it to stand out from."""
        colour = style.colour
        if style.scenery == "plain" or self.depth:
            ink = darker(colour, 0.45) if brightness(colour) > 0.6 else lighter(colour, 0.8)
            return at(self.icon(style.icon, ink if self.is_painted else on_white(colour)), *spot, size, turn)
        size, ink = min(size, 2 * self.shape.inside_by(spot) - 3), darker(colour, 0.5)
        roundel = Path(circle((0, 0), 0.5), self.context.colours["paper"], ink, 0.05)
        return at(Symbol((roundel, at(self.icon(style.icon, ink), 0, 0, 0.68))), *spot, size, turn)

    def _wedges(self, tile: Tile, edges: list[Style], networks: list[Network]) -> list[Shape]:
        shape = self.shape
        runs = [
            (style, run)
            for style in dict.fromkeys(edges)
            for run in runs_of([edge for edge, each in enumerate(edges) if each == style], shape.sides)
        ]
        shapes = [self._wedge(style, run) for style, run in runs]
        shapes += [self._seam(run[0]) for _, run in runs if len(runs) > 1]
        depth = min(self.depth or shape.radius, shape.radius)
        size = min(max(0.36 * shape.radius, 0.15 * shape.side), 0.7 * depth)
        out = shape.radius - 0.72 * size
        used = {port for network in networks for link in network for port in link.ports}
        for edge, kind in enumerate(tile.edges):
            if kind and self.styles[kind] == edges[edge] and edges[edge].icon:
                # It makes way for a path that leaves by the middle of its edge.
                is_crossed = shape.ports % 2 and edge * shape.ports + shape.ports // 2 + 1 in used
                spot = shape.toward(edge, out + 0.1 * size, 0.8 * size) if is_crossed else shape.toward(edge, out)
                shapes.append(self._emblem(edges[edge], spot, shape.bearing(edge), size * (0.6 if is_crossed else 1)))
        return shapes

    def _draw_wedge(self, style: Style, run: Run) -> Shape:
        if len(run) == self.shape.sides and not self.depth:
            return Path(polygon(outer_rim(self.shape, run, self.bleed)[1:-2]), self._tint(style))
        depth = min(self.depth or self.shape.radius, self.shape.radius)
        return Path(wedge(self.shape, run, self.bleed, depth), self._tint(style))

    def _divider(self, corner: int) -> Shape:
        """From a corner inwards. It is pointed at the corner, where the next tile may have none."""
        start = self.shape.corner(corner)
        end = between(start, (0, 0), min(1, (self.depth or math.inf) / self.shape.radius))
        colour, width = self.line or (self.context.colours["paper" if self.is_painted else "text"], 0.9)
        width *= 1 if self.is_painted or self.line else 0.4
        neck = between(start, end, min(0.5, 3 * width / math.dist(start, end)))
        point = Path(tapered([start, neck, between(start, neck, 2)], width / 2, width / 2), colour)
        return Symbol((point, Path(smooth([neck, end]), stroke=colour, width=width)))
