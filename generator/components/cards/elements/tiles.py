"""The elements that draw a tile's edges, and its paths."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, get_args

from pydantic import Field

from generator.components.cards.elements.canvas import Canvas, Draw, Slot, covers
from generator.components.cards.elements.element import Outlined
from generator.components.cards.elements.values import Thickness
from generator.components.tiles.areas import AreaArt
from generator.components.tiles.networks import Network, networks
from generator.components.tiles.paths import PathArt, into_lake
from generator.components.tiles.regions import regions
from generator.components.tiles.styles import Style, areas_along, ground_of, styles_of
from generator.definitions.fields import Row
from generator.definitions.tiles import Scenery, Tile, TileFormat
from generator.definitions.values import Words, choice
from generator.drawing.geometry import bounds, polygon
from generator.drawing.ports import TileShape
from generator.drawing.shapes import Group, Shape, Symbol, placement
from generator.layout.pieces import ART_OVERRUN
from generator.problems import NOWHERE

# The radius at which each shape is drawn, by its sides. It is then scaled to the piece.
_DRAWN_RADII = {3: 18.0, 4: 22.5, 6: 25.0}
_ICON_SIZE = 9.0


class _Stage:
    """A tile in an element's box. It has the piece's shape, or is a square if that cannot be a tile's."""

    def __init__(self, canvas: Canvas, slot: Slot, scenery: Scenery | None) -> None:
        cut, box = canvas.cut, slot.box
        sides = {"hex": 6, "triangle": 3}.get(cut.shape, 4)
        turn = 180 / sides if sides == 3 or cut.is_point_up else 0
        self.canvas, self.shape = canvas, TileShape(sides, _DRAWN_RADII[sides], turn, canvas.ports)
        self.format = TileFormat(sides, canvas.ports, canvas.context.edge_kinds)
        self.styles = styles_of(self.format.kinds, scenery)
        self.ground = ground_of(self.styles)
        self.path_kinds = {name for name, style in self.styles.items() if style.is_path}
        drawn = bounds(self.shape.corners)
        self.scale = min(box.width / drawn.width, box.height / drawn.height)
        x, y = (there - here * self.scale for there, here in zip(box.centre, drawn.centre, strict=True))
        self.placement = placement(x, y, self.scale)
        # Only a tile that is the whole piece runs into the bleed.
        is_whole = covers(box, cut.box) and cut.shape != "circle" and abs(drawn.width * self.scale - box.width) < 1e-3
        is_whole = is_whole and abs(drawn.height * self.scale - box.height) < 1e-3
        self.bleed: float = ART_OVERRUN / self.scale if is_whole else 0
        self.clip = None if is_whole else polygon(self.shape.corners)

    def read(self, row: Row) -> tuple[Tile, list[Network]]:
        tile = self.format.read(row, NOWHERE)
        self.canvas.context.budget.spend(len(tile.edges) + len(tile.paths))
        paths = networks(self.shape, tile, self.path_kinds)
        waters = {kind for kind in tile.edges if kind and self.styles[kind].scenery == "water"}
        if self.ground and (rivers := waters & self.path_kinds) and waters != rivers:
            along = areas_along(tile.edges, self.styles, self.ground)
            for style, area in regions(self.shape, along, paths, self.ground, self.bleed):
                if style.name in waters:
                    paths = [into_lake(each, area) if each[0].kind in rivers else each for each in paths]
        return tile, paths

    def icon(self, name: str, colour: str) -> Symbol:
        return self.canvas.context.known_icon(name, colour, _ICON_SIZE * self.scale)

    def placed(self, shapes: list[Shape], styles: Iterable[Style]) -> list[Shape]:
        """The piece's fingerprint takes in the `styles` that it was drawn with."""
        self.canvas.files.append(str(self.shape.ports))
        for style in dict.fromkeys(styles):
            self.canvas.files += [style.fingerprint, *self.canvas.context.icons.fingerprints([style.icon])]
        return [Group(tuple(shapes), self.placement, self.clip)] if shapes else []


class _TileElement(Outlined):
    colour: Words | None = Field(None, description="Of what has no kind: the ground, or a path.")
    scenery: Annotated[Scenery, choice("scenery", get_args(Scenery))] | None = Field(
        None, description="In place of each kind's own: plain, meadow, town, forest, water, road or rail."
    )
    thickness: Thickness | None = Field(
        None, description="A path's width. Edges that have one are only bands, which leave the middle clear."
    )

    def _thickness(self, stage: _Stage) -> float | None:
        return stage.canvas.measure(self.thickness) / stage.scale if self.thickness else None

    def _colour(self, canvas: Canvas, otherwise: str) -> Callable[[Row], str]:
        phrase = canvas.phrase(self.colour)
        return lambda row: canvas.context.colour(phrase.fill(row) or otherwise)


class EdgesElement(_TileElement):
    edges: Words = Field(description='The kinds of a tile\'s edges, usually "{edges}". It draws their areas.')

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        stage, phrase, edge = _Stage(canvas, slot, self.scenery), canvas.phrase(self.edges), self.edge(canvas)
        colour = self._colour(canvas, "panel")

        @cache
        def art(outline: str | None) -> AreaArt:
            line = (outline, max(canvas.measure(self.line), 0.05) / stage.scale) if outline else None
            depth = self._thickness(stage)
            return AreaArt(canvas.context, stage.shape, stage.styles, stage.icon, stage.bleed, depth, line)

        def draw(row: Row) -> list[Shape]:
            tile, paths = stage.read({"edges": phrase.fill(row), "paths": row.get("paths", "")})
            if not (ground := stage.ground if any(tile.edges) else None):
                ground = Style(colour(row), self.scenery if self.scenery in ("meadow", "forest", "water") else "plain")
            shapes, shows_ground = art(edge(row)).draw(tile, paths, ground)
            return stage.placed(shapes, [stage.styles[kind] for kind in tile.edges if kind] + [ground] * shows_ground)

        return draw


class PathsElement(_TileElement):
    paths: Words = Field(description='A tile\'s joined ports, usually "{paths}". It draws those of its edges too.')

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        stage, phrase, edge = _Stage(canvas, slot, self.scenery), canvas.phrase(self.paths), self.edge(canvas)
        scenery = self.scenery if self.scenery in ("road", "rail", "water") else "plain"
        colour = self._colour(canvas, {"plain": "paper", "water": "water"}.get(scenery, "panel"))

        @cache
        def art(own: str, outline: str | None) -> PathArt:
            styles = {kind: stage.styles[kind] for kind in stage.path_kinds} | {"": Style(own, scenery, is_path=True)}
            width = self._thickness(stage)
            return PathArt(canvas.context, stage.shape, styles, stage.icon, stage.bleed, width, outline)

        def draw(row: Row) -> list[Shape]:
            _, paths = stage.read({"edges": row.get("edges", ""), "paths": phrase.fill(row)})
            shapes = art(colour(row), edge(row)).draw(paths)
            return stage.placed(shapes, [stage.styles[kind] for each in paths if (kind := each[0].kind)])

        return draw
