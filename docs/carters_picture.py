"""The picture of the tile-laying example: a game in progress, with every tile laid where it matches."""

import math
from pathlib import Path

from harbour_picture import TABLE, on_table

from generator.components.cards.rows import read_deck
from generator.definitions.tiles import Tile
from generator.drawing.geometry import polar, rectangle
from generator.drawing.organic import Luck
from generator.drawing.shapes import Box, Point, Shape, at, group
from generator.drawing.shapes import Path as Outlined
from generator.games.loading import load
from generator.printing.checked_game import check_game

GAME = Path(__file__).parent / "carters" / "river.yaml"
SIZE = (680.0, 350.0)
_START, _TILES = (238.0, 175.0), 46
# Each piece's component and number, the place of its middle, and its turn. A `~` shows its back.
_LAID_OUT = """
track 0 574 106 0
markers 0 527 30 0
markers 1 589 30 0
markers 2 650 75 0
tiles ~0 526 246 4
tiles ~0 523 243 -3
goods 0 590 228 -8
goods 0 607 236 6
goods 1 630 224 10
goods 2 644 246 -5
goods 2 622 252 8
carts 0 514 308 -5
carts 1 538 310 3
carts 2 562 307 -2
stalls 0 598 300 10
stalls 1 622 312 -12
stalls 2 646 298 5
"""


def _laid(tiles: dict[str, Tile], start: str, step: float) -> list[tuple[str, Point, int]]:
    """Each free place, from the middle outwards, takes a matching tile that has been used least."""
    luck, used = Luck("carters"), dict.fromkeys(tiles, 0)
    del used[start]
    places = [
        (q * step * math.sqrt(3) / 2, (r + q / 2) * step)
        for q in range(-6, 7)
        for r in range(-8, 9)
        if (q, r) != (0, 0)
    ]
    places.sort(key=lambda place: math.hypot(place[0] / 1.45, place[1]))

    def middles(place: Point) -> list[tuple[int, ...]]:
        return [tuple(round(each + 0.1) for each in polar(step / 2, 60 * edge, place)) for edge in range(6)]

    laid, edges = [(start, (0.0, 0.0), 0)], dict(zip(middles((0, 0)), tiles[start].edges, strict=True))
    for place in places[:_TILES]:
        fitting = [
            (used[name] + luck.share() + tiles[name].edges.count("road") / 3, name, steps)
            for name in used
            for steps, tile in enumerate(tiles[name].turnings())
            if all(edges.get(middle, kind) == kind for middle, kind in zip(middles(place), tile.edges, strict=True))
        ]
        if fitting:
            _, name, steps = min(fitting)
            used[name] += 1
            laid.append((name, place, steps))
            edges.update(zip(middles(place), tiles[name].turned(steps).edges, strict=True))
    return laid


def carters() -> list[Shape]:
    designs = {each.name: each.designs for each in check_game(GAME).components}
    faces = {design.id: design for design in designs["tiles"]}
    laid = _laid(read_deck(load(GAME).definition, "tiles", []).tiles, "inn", faces["inn"].size[1])
    cut, (width, height) = faces["inn"].cut.path(), faces["inn"].size
    shadow, edge = Outlined(cut, "#a89878"), Outlined(cut, stroke="#5c7f35", width=0.15)

    def lying(shape: Shape, place: Point, steps: int) -> Shape:
        return at(at(shape, -width / 2, -height / 2), _START[0] + place[0], _START[1] + place[1], turn=60 * steps)

    shapes: list[Shape] = [Outlined(rectangle(Box(0, 0, *SIZE)), TABLE)]
    shapes += [lying(shadow, (x + 0.8, y + 1.2), 0) for _, (x, y), _ in laid]
    shapes += [lying(group([group([faces[name].front(1)], cut), edge]), place, steps) for name, place, steps in laid]
    for line in _LAID_OUT.strip().splitlines():
        name, number, x, y, turn = line.split()
        piece = on_table(designs[name][int(number.lstrip("~"))], face_down="~" in number)
        shapes.append(at(piece, float(x), float(y), turn=float(turn)))
    return shapes
