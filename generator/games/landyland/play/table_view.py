"""A Landyland position, laid out on the printed board."""

import math
from collections.abc import Sequence

from generator.components.context import DrawingContext
from generator.drawing.geometry import circle, polar, rectangle
from generator.drawing.shapes import Box, Path, Point, at, group
from generator.games.landyland.art.board import BoardArt
from generator.games.landyland.art.stones import stone
from generator.games.landyland.definition import COLOURS, LANDS, LandylandDefinition
from generator.games.landyland.play.actions import MOVE
from generator.games.landyland.play.spaces import FINISH, HAND, NUMBER, path_of
from generator.games.landyland.play.state import LandylandState
from generator.games.table_view import Seat, Sprite, SpriteArt, TableView

_ON_A_START = 7
_ALONG_THE_WALL = (180, 216, 144, 252, 108, 288, 324, 72, 0, 36)


class LandylandTableView(TableView[LandylandState]):
    def __init__(self, definition: LandylandDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.art = definition, context, BoardArt(definition, context)
        self.players = list(definition.seats.values())
        self.radius = definition.board.space * 0.37
        # Each path's spaces, and last the Finish.
        self.points = [
            [self.art.position(path, number) for number in range(1, len(spaces) + 2)] if spaces else []
            for path in COLOURS
            for spaces in [definition.paths.get(path)]
        ]

    def piece(self, piece: str | int) -> SpriteArt:
        """The board, or a seat's stone."""
        if isinstance(piece, str):
            size = self.art.size
            board = group([self.art.drawing()], rectangle(Box(0, 0, size, size)))
            return SpriteArt(at(board, -size / 2, -size / 2), size, size)
        rim = Path(circle((0, 0), self.radius * 1.14), "#ffffff", self.context.colours["text"], 0.8)
        return SpriteArt(group([rim, stone(self.context, self.players[piece], self.radius)]), *[2.3 * self.radius] * 2)

    def sprites(self, state: LandylandState) -> list[Sprite]:
        middle = self.art.size / 2
        sprites = [Sprite("board", "board", middle, middle, layer="ground")]
        placed = [(seat, index, space) for seat, own in enumerate(state.stones) for index, space in enumerate(own)]
        spaces = [space for _, _, space in placed]
        for order, (seat, index, space) in enumerate(placed):
            if space == HAND:
                continue
            crowd, centre = spaces.count(space), (middle, middle) if space == FINISH else self._point(space)
            place = spaces[:order].count(space)
            if space == FINISH:
                spot, scale = self._in_courtyard(centre, place), 1.0
            else:
                is_start = centre in [points[0] for points in self.points if points]
                scale = 1 if crowd == 1 or (is_start and crowd <= _ON_A_START) else 0.75
                spot = _in_crowd(centre, place, crowd, self.radius * scale * (1 if is_start else 0.8))
            sprites.append(Sprite(f"stone {seat} {index}", seat, *spot, scale=scale))
        return sprites

    def seats(self, state: LandylandState) -> list[Seat]:
        lands = [self.definition.lands[land] for land in LANDS]
        return [
            Seat(
                player.name,
                player.colour,
                [(f"{land.name} {count}", land.colour) for land, count in zip(lands, hand, strict=True) if count],
                f"{own.count(FINISH)} of {state.stones_to_win} finished, {own.count(HAND)} in hand",
            )
            for player, own, hand in zip(self.players, state.stones, state.cards, strict=False)
        ]

    def trails(self, before: LandylandState, actions: Sequence[int]) -> list[tuple[str, list[Point]]]:
        state, trails = before.copy(), []
        for action in actions:
            if state.phase == MOVE:
                move = state.board.move(action)
                path, number = path_of(move.origin), NUMBER[move.origin]
                points = self.points[path][max(number - 1, 0) : number + move.dice.pips]
                trails.append((self.players[before.mover].colour, points))
            state.apply(action)
        return trails

    def spot(self, name: str) -> tuple[float, float, float]:
        path = name.rstrip("0123456789")
        return *self.points[COLOURS.index(path)][int(name[len(path) :]) - 1], self.definition.board.space / 2

    def _in_courtyard(self, centre: Point, place: int) -> Point:
        """Along the wall from the foot of the castle, which stays in view, and then in the middle."""
        if place >= len(_ALONG_THE_WALL):
            return _in_crowd(centre, place - len(_ALONG_THE_WALL), 4, self.radius)
        return polar(self.art.finish_radius - self.radius, _ALONG_THE_WALL[place], centre)

    def _point(self, space: int) -> Point:
        return self.points[path_of(space)][NUMBER[space] - 1]


def _in_crowd(centre: Point, place: int, crowd: int, radius: float) -> Point:
    """Up to five stones stand in a ring. More stand in rings round one in the middle."""
    if 1 < crowd < 6:
        return polar(radius / math.sin(math.pi / crowd), 360 * place / crowd, centre)
    ring = 0
    while place >= max(6 * ring, 1):
        place -= max(6 * ring, 1)
        ring += 1
    return polar(2 * radius * ring, 60 * place / max(ring, 1), centre)
