"""Where an element draws its tile, and what the tile is made of."""

from collections.abc import Iterable

from generator.components.cards.elements.canvas import Canvas, Slot, covers
from generator.components.tiles.networks import Network, networks
from generator.components.tiles.paths import into_lake
from generator.components.tiles.regions import regions
from generator.components.tiles.styles import Style, areas_along, ground_of, styles_of
from generator.definitions.fields import Row
from generator.definitions.tiles import Scenery, Tile, TileFormat
from generator.drawing.geometry import bounds, polygon
from generator.drawing.ports import TileShape
from generator.drawing.shapes import Group, Shape, Symbol, placement
from generator.layout.pieces import ART_OVERRUN
from generator.problems import NOWHERE

# The radius at which each shape is drawn, by its sides. It is then scaled to the piece.
_DRAWN_RADII = {3: 18.0, 4: 22.5, 6: 25.0}
_ICON_SIZE = 9.0


class Stage:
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
