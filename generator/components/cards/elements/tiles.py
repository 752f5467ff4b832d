"""The elements that draw a tile's edges, and its paths."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, get_args

from pydantic import Field

from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.element import Outlined
from generator.components.cards.elements.values import Thickness
from generator.definitions.fields import Row
from generator.definitions.tiles import Scenery
from generator.definitions.values import Words, choice
from generator.drawing.shapes import Shape

if TYPE_CHECKING:
    from generator.components.tiles.stage import Stage


class _TileElement(Outlined):
    colour: Words | None = Field(None, description="Of what has no kind: the ground, or a path.")
    scenery: Annotated[Scenery, choice("scenery", get_args(Scenery))] | None = Field(
        None, description="In place of each kind's own: plain, meadow, town, forest, water, road or rail."
    )
    thickness: Thickness | None = Field(
        None, description="A path's width. Edges that have one are only bands, which leave the middle clear."
    )

    def _thickness(self, stage: "Stage") -> float | None:
        return stage.canvas.measure(self.thickness) / stage.scale if self.thickness else None

    def _colour(self, canvas: Canvas, otherwise: str) -> Callable[[Row], str]:
        phrase = canvas.phrase(self.colour)
        return lambda row: canvas.context.colour(phrase.fill(row) or otherwise)


class EdgesElement(_TileElement):
    edges: Words = Field(description='The kinds of a tile\'s edges, usually "{edges}". It draws their areas.')

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        from generator.components.tiles.areas import AreaArt
        from generator.components.tiles.stage import Stage
        from generator.components.tiles.styles import Style

        stage, phrase, edge = Stage(canvas, slot, self.scenery), canvas.phrase(self.edges), self.edge(canvas)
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
        from generator.components.tiles.paths import PathArt
        from generator.components.tiles.stage import Stage
        from generator.components.tiles.styles import Style

        stage, phrase, edge = Stage(canvas, slot, self.scenery), canvas.phrase(self.paths), self.edge(canvas)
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
