"""A Linwood position, laid out in the printed tiles and pawns."""

import math
from collections.abc import Sequence

from generator.components.context import DrawingContext
from generator.drawing.geometry import bounds, circle, polar
from generator.drawing.shapes import Path, Point, Shape, at, group, placement, transformed
from generator.games.linwood.art.routes import CORNERS, tile_position
from generator.games.linwood.art.tiles import TileArt
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play.actions import BANDIT, EFFECT, LAY, WALK
from generator.games.linwood.play.spaces import NOWHERE, side_of, space_name, tile_of
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.tiles import EDGES
from generator.games.table_view import Seat, Sprite, SpriteArt, TableView

_PAWN_RADIUS = 8.5


class LinwoodTableView(TableView[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.art = definition, context, TileArt(definition, context)
        self.pawns = list(definition.seats.values())

    def piece(self, piece: str | int) -> SpriteArt:
        """A tile's id, a seat, or -1 for the Bandit. A pawn is seen from above, as the tiles are."""
        if isinstance(piece, str):
            return SpriteArt(self.art.cut(piece), *bounds(CORNERS)[2:])
        pawn = self.pawns[piece] if piece >= 0 else self.definition.bandit
        shapes: list[Shape] = [
            Path(circle((0, 0), _PAWN_RADIUS), "#ffffff", self.context.colours["text"], 0.7),
            Path(circle((0, 0), _PAWN_RADIUS - 1.4), pawn.colour),
            at(self.context.icon(pawn.icon, self.context.on(pawn.colour)), 0, 0, _PAWN_RADIUS * 1.1),
        ]
        return SpriteArt(group(shapes), 2 * _PAWN_RADIUS, 2 * _PAWN_RADIUS)

    def sprites(self, state: LinwoodState) -> list[Sprite]:
        sprites = [
            Sprite(f"tile {index}", design.name, *tile_position(place.q, place.r), 60 * turning, layer="ground")
            for index, (place, design, turning) in enumerate(state.forest.tiles)
        ]
        standing = [*state.pawns, state.bandit]
        for index, space in enumerate(standing):
            seat, crowd = index if index < len(state.pawns) else -1, standing.count(space)
            apart = 0 if crowd == 1 else 5.8 / math.sin(math.pi / crowd)
            spot = polar(apart, 90 + 360 * standing[:index].count(space) / crowd, self.point(state, space))
            sprites.append(Sprite(f"pawn {seat}", seat, *spot, scale=1 if crowd == 1 else 0.8))
        return sprites

    def seats(self, state: LinwoodState) -> list[Seat]:
        cards = {bit: self.definition.stones[stone] for bit, stone in state.setup.stones.items()}
        return [
            Seat(
                pawn.name,
                pawn.colour,
                [(card.name, card.colour) for bit, card in cards.items() if held & bit],
                note="skips a turn" if seat in state.skipping else "",
            )
            for seat, (pawn, held) in enumerate(zip(self.pawns, state.held, strict=False))
        ]

    def trails(self, before: LinwoodState, actions: Sequence[int]) -> list[tuple[str, list[Point]]]:
        state, mover = before.copy(), before.mover
        pawn, bandit = [state.pawns[mover]], [state.bandit]
        for action in actions:
            phase, entered = state.phase, state.space_entered(action)
            state.apply(action)
            if phase == BANDIT:
                bandit.append(state.bandit)
            if entered != NOWHERE:
                pawn.append(entered)
            if phase in (WALK, LAY, EFFECT) and state.pawns[mover] != pawn[-1]:  # It has jumped, or been sent home.
                pawn.append(state.pawns[mover])
        walks = (self.pawns[mover].colour, pawn), (self.definition.bandit.colour, bandit)
        return [(colour, [self.point(state, space) for space in walk]) for colour, walk in walks if walk[1:]]

    def point(self, state: LinwoodState, space: int) -> Point:
        """Spaces are named as the tile lies on the table, and the art knows them as it was printed."""
        place, design, turning = state.forest.tiles[tile_of(space)]
        name = space_name(space)
        printed = name if name == "c" else EDGES[(side_of(space) - turning) % len(EDGES)]
        laid = placement(*tile_position(place.q, place.r), turn=60 * turning)
        return transformed([self.art.spot(design.name, printed)], laid)[0]
