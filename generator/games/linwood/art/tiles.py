"""Any legal tile, drawn from its definition."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.components.context import DrawingContext
from generator.drawing.colours import darker
from generator.drawing.discs import Disc
from generator.drawing.geometry import bounds, polygon
from generator.drawing.organic import Luck
from generator.drawing.shapes import Box, Group, Path, Point, Shape, Symbol, at, group
from generator.games.linwood.art import ponds, sights, terrains, trails
from generator.games.linwood.art.clearings import Clearing, clearing, pond
from generator.games.linwood.art.glades import glade
from generator.games.linwood.art.routes import CORNERS, TILE_WIDTH, TileLayout, plan
from generator.games.linwood.art.woods import Habitat, Woods
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.tiles import EDGES, WATER, Tile
from generator.games.sections import Emblem
from generator.problems.wording import quoted

# A design's copies share this many layouts of its trails. Each copy has trees of its own.
_WINDINGS = 3
# Water in this colour, the standard one, takes the theme's instead.
_STANDARD_WATER = "#4a9fe0"


class _Layout(NamedTuple):
    """What the copies with one winding share: the drawing under the trees, the one over them, and where none grows."""

    under: Symbol
    over: Symbol
    footprint: tuple[Disc, ...]


class TileArt:
    """Tiles `TILE_WIDTH` across, around the origin. `face` runs on into the bleed, and `cut` stops at the edge."""

    def __init__(self, definition: LinwoodDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.colours = definition, context, context.colours
        self.woods = Woods(context)
        self.scale = definition.tile_size / TILE_WIDTH
        self._faces: dict[tuple[str, int], Shape] = {}
        self._layouts: dict[tuple[Tile, int], _Layout] = {}

    def face(self, name: str, copy: int = 1, tile: Tile | None = None) -> Shape:
        """The deck's tile `name`; or a `tile` that is only an example, whose spaces stay at their `space_position`."""
        if tile:
            return self._face(name, copy, tile, 0)
        if (name, copy) not in self._faces:
            self._faces[name, copy] = self._face(name, copy, self.definition.tiles[name], _winding(copy))
        return self._faces[name, copy]

    def _face(self, name: str, copy: int, tile: Tile, winding: int) -> Shape:
        seed = f"{name}/{copy}"
        habitat = self._habitat(tile, seed)
        if (layout := self._layouts.get((tile, winding))) is None:
            layout = self._layouts[tile, winding] = self._layout(tile, winding, habitat)
        under, over, footprint = layout
        if tile.image:
            return group([*self._picture(name, tile), under, over])
        floor, trees = self.woods.grow(habitat, footprint, seed)
        # Painted trees lean over the trails. Sketched ones would break the trails' outlines.
        layers = (under, trees) if self.context.theme.ink == 100 else (trees, under)
        return group([floor, *layers, over])

    def cut(self, name: str, copy: int = 1, tile: Tile | None = None) -> Shape:
        edge = Path(polygon(CORNERS), stroke=darker(self.colours["crown_4"], 0.4), width=0.3)
        return group([Group((self.face(name, copy, tile),), clip=polygon(CORNERS)), edge])

    def spot(self, name: str, space: str, copy: int = 1) -> Point:
        """The centre of a space of the deck's tile `name`."""
        return plan(self.definition.tiles[name], _winding(copy)).spots[space]

    def back(self) -> Symbol:
        """Unbroken canopy, the same on every tile, with the game's name on a signboard."""
        habitat = self.woods.ordinary("back")._replace(stand=(), landmarks=())
        return Symbol(
            (
                *self.woods.grow(habitat, (), "back"),
                sights.signboard(self.context),
                *self.context.text(self.definition.name, Box(-17, -6, 34, 12), self.context.heading(21, floor=4)),
            )
        )

    def gem(self, stone: Emblem, width: float) -> Shape:
        return sights.gem(self.context, stone, width)

    def clearings(self, tile: Tile, winding: int) -> dict[str, Clearing]:
        laid, luck = plan(tile, winding), Luck(f"clearings/{tile.paths}/{winding}")
        wet = self._ponds(tile)
        return {space: (pond if space in wet else clearing)(laid, space, luck) for space in laid.spots}

    def _ponds(self, tile: Tile) -> list[str]:
        water = self.definition.terrains[WATER]
        return [space for space, name in tile.terrain_at.items() if name == WATER and not water.image]

    def _habitat(self, tile: Tile, seed: str) -> Habitat:
        if tile.stone and tile.stone in self.definition.stones:
            return sights.stone_habitat(tile.stone, self.definition.stones[tile.stone].colour)
        habitat = self.woods.ordinary(seed)
        if tile.start:
            return habitat._replace(ground=habitat.shrubs, stand=(), landmarks=())
        if tile.tunnel:
            return habitat._replace(landmarks=[("boulders", self.colours["rock"])])
        return habitat

    def _picture(self, name: str, tile: Tile) -> Iterator[Shape]:
        # Measured at the printed size, so that the warning about coarse pictures is true.
        box = Box(*(number * self.scale for number in bounds(CORNERS)))
        with self.context.drawing(f"tile {quoted(name)}"):
            assert tile.image
            yield at(self.context.assets.picture(tile.image, box, bleeds=True), 0, 0, 1 / self.scale)

    def _layout(self, tile: Tile, winding: int, habitat: Habitat) -> _Layout:
        context, laid, luck = self.context, plan(tile, winding), Luck(f"ground/{tile.paths}/{winding}")
        spaces = self.clearings(tile, winding)
        wet = {space: spaces[space] for space in self._ponds(tile) if space in spaces}
        dry = [each for space, each in spaces.items() if space not in wet]
        waters = ponds.Waters(laid, wet, luck)
        shrubs, verge = (None, None) if tile.image else (habitat.shrubs, habitat.verge)
        plain = [glade(context, each, shrubs, luck) for space, each in spaces.items() if space not in tile.terrain_at]
        surrounds = [*waters.banks(context)]
        for space, name in tile.terrain_at.items():
            if space not in wet and not tile.image:
                surrounds += terrains.surround(context, self.definition.terrains[name], spaces[space], luck)
        under = [*trails.trails(context, laid, plain, surrounds, verge)]
        if wet:
            colour = self.definition.terrains[WATER].colour
            under += waters.drawing(context, self.colours["water"] if colour == _STANDARD_WATER else colour)
        over = [*self._features(tile, laid, spaces, luck)]
        over += [shape for route in laid.routes if route.raised for shape in trails.boardwalk(context, route)]
        for space, name in tile.terrain_at.items():
            over += terrains.badges(context, self.definition.terrains[name], spaces[space])
        footprint = trails.footprint(laid, dry) + waters.footprint() + (sights.CAMP_GROUND if tile.start else [])
        return _Layout(Symbol(tuple(under)), Symbol(tuple(over)), tuple(footprint))

    def _features(self, tile: Tile, laid: TileLayout, spaces: dict[str, Clearing], luck: Luck) -> Iterator[Shape]:
        context, definition = self.context, self.definition
        for space, name in tile.terrain_at.items():
            if space not in self._ponds(tile):
                yield from terrains.patch(context, definition.terrains[name], spaces[space], luck, self.scale)
        if tile.tunnel and tile.tunnel in laid.spots:
            yield at(sights.cave(context), *laid.spots[tile.tunnel], 1 if tile.tunnel == "c" else 0.85)
        if tile.stone and tile.stone in definition.stones:
            yield sights.dais(context, definition.stones[tile.stone])
        if tile.start:
            seats = {
                str(edge): seat for edge, seat in zip(EDGES, definition.seats.values(), strict=False) if edge in spaces
            }
            yield from sights.camp(self.woods, laid.spots, seats, definition.bandit)


def _winding(copy: int) -> int:
    return (copy - 1) % _WINDINGS + 1
