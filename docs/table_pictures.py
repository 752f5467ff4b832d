"""Each game as it lies on the table, part of the way through a game between bots."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image
from tabletop import Table

from generator.components.context import DrawingContext
from generator.components.dice.faces import cube_face
from generator.drawing.geometry import bounds, polar, polygon, rectangle, regular
from generator.drawing.shapes import Box, Path, Point, Shape, at, group
from generator.drawing.text.fitting import label
from generator.games.landyland.definition import LANDS
from generator.games.landyland.play.spaces import HAND
from generator.games.linwood.art.routes import CORNERS
from generator.games.loading import load
from generator.games.table_view import Sprite
from generator.layout.pieces import Design
from generator.simulation.bots import seated_bot
from generator.simulation.match import start_match

PLAYERS = 4
_LAST_TURN = 24


class Position:
    """The position of the bots' games that has the highest `appeal`, with the game's pieces."""

    def __init__(self, name: str, appeal: Callable[[list[Sprite]], float], games: int) -> None:
        loaded = load(name)
        game, definition = loaded.game, loaded.definition
        self.definition: Any = definition
        self.context = DrawingContext(definition)
        self.view: Any = game.table_view(definition, self.context)
        components = game.components(definition, self.context, PLAYERS)
        self.designs = {each.name: {design.id: design for design in each.designs} for each in components}
        rules, bots = game.rules(definition), [seated_bot(game.bots(definition), "sensible")] * PLAYERS
        assert rules
        best = -math.inf
        self.state: Any = None
        for seed in range(games):
            match = start_match(rules, bots, str(seed))
            while match.state.winner is None and match.state.turns < _LAST_TURN:
                match.play_until(match.state.turns + 1)
                if (score := appeal(self.view.sprites(match.state))) > best:
                    best, self.state = score, match.state.copy()


def linwood_table() -> Image.Image:
    position, table = Position("linwood", _forest_appeal, games=400), Table(500)
    sprites = position.view.sprites(position.state)
    laid = [sprite for sprite in sprites if sprite.layer == "ground"]
    middle = bounds((sprite.x, sprite.y) for sprite in laid).centre
    dx, dy = -middle[0] - 14, -middle[1] - 62
    copies: Counter[str] = Counter()
    tiles = []
    for sprite in laid:
        # Every third copy has its spaces where the first has, on which the pawns are placed.
        tile = position.view.art.cut(sprite.piece, 1 + 3 * copies[sprite.piece])
        tiles.append(at(tile, sprite.x + dx, sprite.y + dy, 1, sprite.angle))
        copies[sprite.piece] += 1
    table.lay(tiles, 1.6)
    face_down = group([position.view.art.back()], polygon(CORNERS))
    centres = [(sprite.x + dx, sprite.y + dy) for sprite in laid]
    x, y = max(
        ((x, -178) for x in range(-220, 230, 20)), key=lambda spot: min(math.dist(spot, each) for each in centres)
    )
    for layer in range(4):
        table.lay([at(face_down, x + layer % 2, y - 2.2 * layer, 1, 4 * layer - 8)], 1.6)
    stones = list(position.designs["stone-cards"].values())
    _fan(table, [_card(design) for design in stones], (-122, 108), -3, 36)
    table.lay([at(_card(position.designs["reminder-cards"]["abilities"]), 180, 100, 1, 7)])
    pawns = list(position.designs["pawns"].values())
    for sprite in sorted(sprites[len(laid) :], key=lambda sprite: sprite.y):
        _standee(table, pawns[sprite.piece], (sprite.x + dx, sprite.y + dy))
    for spot, turn, pips, colour in (
        ((104, 108), 32, (2, 4, 1), "#26262b"),
        ((36, 106), 52, (5, 1, 3), "#ffffff"),
        ((72, 130), 24, (3, 6, 2), "#ffffff"),
    ):
        _cube(table, position.context, spot, turn, pips, colour)
    return table.picture()


def landyland_table() -> Image.Image:
    position, table = Position("landyland", _race_appeal, games=10), Table(650)
    board, *stones = position.view.sprites(position.state)
    dx, dy = -board.x - 62, -board.y - 12
    table.lay([at(position.view.piece(board.piece).drawing, board.x + dx, board.y + dy)], 2)
    counters = list(position.designs["stones"].values())
    placed = [at(_centred(counters[each.piece]), each.x + dx, each.y + dy, each.scale) for each in stones]
    in_hand = [seat for seat, own in enumerate(position.state.stones) for space in own if space == HAND]
    spare = [
        at(_centred(counters[seat]), -276 - 6 * (index % 2), 22 * index - 110) for index, seat in enumerate(in_hand)
    ]
    table.lay([*placed, *spare], 3)
    lands = position.designs["lands"]
    for layer in range(3):
        piles = zip(LANDS, ((170, -166), (238, -166), (306, -166), (190, -70), (258, -70)), strict=True)
        table.lay(
            [
                at(_card(lands[land], 4 * layer + index + 3), x + layer, y - layer, 1, 2 - 2 * layer)
                for index, (land, (x, y)) in enumerate(piles)
            ]
        )
    hand = (("mountain", 3), ("island", 2), ("plains", 1), ("forest", 6))
    _fan(table, [_card(lands[land], copy) for land, copy in hand], (210, 112), 4, 26)
    for spot, turn, numbers in (((176, 8), 10, (4, 1, 2)), ((254, 12), -14, (1, 3, 4)), ((214, 30), 18, (3, 2, 1))):
        _pyramid(table, position.context, spot, turn, numbers, position.designs["dice"]["d4"].colour)
    return table.picture()


def _forest_appeal(sprites: list[Sprite]) -> float:
    """Many tiles and many sights, within the picture."""
    tiles = [sprite for sprite in sprites if sprite.layer == "ground"]
    area, names = bounds((tile.x, tile.y) for tile in tiles), {str(tile.piece) for tile in tiles}
    sights = sum(name.endswith("-stone") or name in ("tunnel", "ford", "pond", "shore") for name in names)
    return len(tiles) + 1.5 * sights if area.width <= 370 and area.height <= 185 else 0


def _race_appeal(sprites: list[Sprite]) -> float:
    """Many stones on the paths, and a few at the castle."""
    board, *stones = sprites
    finished = sum(math.dist((stone.x, stone.y), (board.x, board.y)) < 41 for stone in stones)
    return len(stones) - finished + min(finished, 3)


def _centred(design: Design, copy: int = 1) -> Shape:
    return at(design.cut_out(copy), -design.size[0] / 2, -design.size[1] / 2)


def _card(design: Design, copy: int = 1) -> Shape:
    width, height = design.size
    return group([_centred(design, copy)], rectangle(Box(-width / 2, -height / 2, width, height), 2.5))


def _fan(table: Table, cards: Sequence[Shape], centre: Point, turn: float, step: float) -> None:
    for index, card in enumerate(cards):
        place = index - (len(cards) - 1) / 2
        table.lay([at(card, centre[0] + step * place, centre[1] + 2.2 * place**2, 1, turn + 8 * place)])


def _standee(table: Table, pawn: Design, spot: Point) -> None:
    assert pawn.upright
    (x, y), (width, height) = spot, pawn.upright.size
    left, right, top = x - width / 2, x + width / 2, math.sqrt(height**2 - 25)
    corners = (left, y, top), (right, y, top), (right, y + 5, 0), (left, y + 5, 0)
    table.stand([(pawn.upright.cut_out(), Box(0, 0, width, height), corners, 1)])


def _cube(table: Table, context: DrawingContext, spot: Point, turn: float, pips: Sequence[int], colour: str) -> None:
    """`pips` are on its top, and on the two sides that show."""
    side = 20.0
    square = Box(0, 0, side, side)
    far, right, near, left = regular(4, side / math.sqrt(2), spot, turn - 45)
    walls = [[(*a, side), (*b, side), (*b, 0), (*a, 0)] for a, b in ((left, near), (near, right))]
    faces = [[(*corner, side) for corner in (far, right, near, left)], *walls]
    drawings = (
        group([Path(rectangle(square), colour, "#999999"), cube_face(square, each, context.on(colour))])
        for each in pips
    )
    table.stand(list(zip(drawings, [square] * 3, faces, (1, 0.9, 0.74), strict=True)))


def _pyramid(
    table: Table, context: DrawingContext, spot: Point, turn: float, numbers: Sequence[int], colour: str
) -> None:
    """A four-sided die, whose roll is the first of the `numbers`, at its tip."""
    edge = 30.0
    box, tip = Box(0, 0, edge, edge * math.sqrt(3) / 2), (*spot, edge * math.sqrt(2 / 3))
    right, near, left = regular(3, edge / math.sqrt(3), spot, turn + 60)
    centre, faces = (edge / 2, box.height * 2 / 3), []
    for a, b, shown, brightness in (
        (left, near, numbers, 1),
        (near, right, (numbers[0], 10 - sum(numbers), numbers[1]), 0.8),
    ):
        shapes: list[Shape] = [Path(polygon(regular(3, edge / math.sqrt(3), centre)), colour, "#8a7660", 0.4)]
        for index, number in enumerate(shown):
            digit = group(label(str(number), 0, 0, context.heading(19)))
            shapes.append(at(digit, *polar(7, 120 * index, centre), 1, 120 * index))
        dx, dy = (b[0] - a[0]) / 2, (b[1] - a[1]) / 2
        corners = (tip[0] - dx, tip[1] - dy, tip[2]), (tip[0] + dx, tip[1] + dy, tip[2]), (*b, 0), (*a, 0)
        faces.append((group(shapes), box, corners, brightness))
    table.stand(faces)
