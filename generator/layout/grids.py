"""As many like pieces as an area holds, set so that straight cuts separate them all wherever their shape allows."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Matrix, Point, compose, placement, transformed
from generator.layout.cuts import Cut, CutShape

_SLACK = 1e-6
# Room for the line round a circle, and for scissors between nets.
_BETWEEN_CIRCLES = 0.4
_BETWEEN_NETS = 4.0


class Grid(NamedTuple):
    """Where each piece goes within a block of `size`, which includes the bleed."""

    slots: list[Matrix]
    size: Point

    def moved_to(self, corner: Point) -> list[Matrix]:
        shift = placement(*corner)
        return [compose(slot, shift) for slot in self.slots]


def grids(cut: Cut, room: Point, bleed: float) -> Iterator[Grid]:
    """Each way to fill the room, upright and then turned a quarter: the same as trying the paper both ways."""
    bleed = bleed if cut.bleeds else 0
    inside = room[0] - 2 * bleed, room[1] - 2 * bleed
    quarter = placement(0, 0, turn=90)
    for arrange in _ARRANGEMENTS[cut.shape]:
        if upright := arrange(cut, inside, bleed):
            yield _grid_of(cut, upright, bleed)
        if lying := arrange(cut, (inside[1], inside[0]), bleed):
            yield _grid_of(cut, [compose(slot, quarter) for slot in lying], bleed)


def shallowest(cut: Cut, count: int, room: Point, bleed: float) -> Grid | None:
    """So many pieces in as little of the room's height as they can be, or None if they do not fit."""

    def top_then_left(slot: Matrix) -> Point:
        ((x, y),) = transformed([cut.box.centre], slot)
        return round(y, 3), x

    # A few pieces in a large room are quick to arrange, if only the part that they could need is filled.
    step = max(cut.size) + 4 * bleed + _BETWEEN_NETS
    rows = math.ceil(count / max(1, room[0] // step - 1))
    room = min(room[0], (count + 1) * step), min(room[1], (rows + 1) * step)
    options = (
        _grid_of(cut, sorted(grid.slots, key=top_then_left)[:count], bleed if cut.bleeds else 0)
        for grid in grids(cut, room, bleed)
        if len(grid.slots) >= count
    )
    return min(options, key=lambda grid: (round(grid.size[1], 3), grid.size[0]), default=None)


def narrowest(cut: Cut, count: int, room: Point, bleed: float) -> Grid | None:
    """So many pieces in as little of the room's width as they can be, or None if they do not fit."""
    lying = shallowest(cut, count, (room[1], room[0]), bleed)
    quarter = placement(0, 0, turn=90)
    return lying and _grid_of(cut, [compose(slot, quarter) for slot in lying.slots], bleed if cut.bleeds else 0)


def _grid_of(cut: Cut, slots: list[Matrix], bleed: float) -> Grid:
    corners = cut.box.corners
    reach = bounds(point for slot in slots for point in transformed(corners, slot)).inset(-bleed)
    return Grid(Grid(slots, reach[2:]).moved_to((-reach.x, -reach.y)), reach[2:])


def _steps(room: float, piece: float, pitch: float) -> range:
    """One step for each piece that fits along a line, at a pitch."""
    return range(math.floor((room - piece) / pitch + _SLACK) + 1)


def _rows(size: Point, room: Point, pitch: Point, stagger: float = 0) -> list[Matrix]:
    """Every other row starts further in by `stagger`."""
    return [
        placement(column * pitch[0] + row % 2 * stagger, row * pitch[1])
        for row in _steps(room[1], size[1], pitch[1])
        for column in _steps(room[0] - row % 2 * stagger, size[0], pitch[0])
    ]


def _columns(cut: Cut, room: Point, bleed: float) -> list[Matrix]:
    least = {"circle": _BETWEEN_CIRCLES, "net": _BETWEEN_NETS}.get(cut.shape, 0)
    gap = max(2 * bleed, least)
    return _rows(cut.size, room, (cut.size[0] + gap, cut.size[1] + gap))


def _hex_rows(cut: Cut, room: Point, bleed: float) -> list[Matrix]:
    """Point to point, with every other row shifted by half a tile. The triangles between them hold the bleed."""
    width, height = cut.size
    if height > width:  # With a point up, the rows run down the sheet.
        rows = _rows((height, width), (room[1], room[0]), (height, width), stagger=height / 2)
        return [placement(slot[5], slot[4]) for slot in rows]
    return _rows(cut.size, room, cut.size, stagger=cut.size[0] / 2)


def _staggered_circles(cut: Cut, room: Point, bleed: float) -> list[Matrix]:
    """Spreading a row to the room's full width lets the next one sink further between its circles."""
    apart, spare = cut.size[0] + max(2 * bleed, _BETWEEN_CIRCLES), room[0] - cut.size[0]
    most = math.floor(spare / (apart / 2) + _SLACK)
    staggers = [apart / 2, *(spare / steps for steps in (most, most - 1) if steps > 0)]
    options = (
        _rows(cut.size, room, (2 * stagger, math.sqrt(apart**2 - stagger**2)), stagger)
        for stagger in staggers
        # Any wider, and a circle would meet the one two rows below it.
        if stagger <= apart * math.sqrt(3) / 2
    )
    return max(options, key=len)


def _triangle_strips(cut: Cut, room: Point, bleed: float) -> list[Matrix]:
    """Point up and point down by turns, in one lattice. With bleed, each stands in a cell that much larger."""
    width, height = cut.size
    half_cell, cell_height = width / 2 + math.sqrt(3) * bleed, height + 3 * bleed
    slots = []
    for row in _steps(room[1] + bleed, height + bleed, cell_height):
        for column in _steps(room[0], width, half_cell):
            # A point stands twice as far inside its cell as a base does. The first piece starts at the very top.
            x, y = column * half_cell, row * cell_height
            points_down = (row + column) % 2 == 0
            if points_down:
                slots.append(placement(x + width, y + height, turn=180))
            elif y + bleed + height <= room[1] + _SLACK:
                slots.append(placement(x, y + bleed))
    return slots


_ARRANGEMENTS: dict[CutShape, tuple[Callable[[Cut, Point, float], list[Matrix]], ...]] = {
    "rectangle": (_columns,),
    "standee": (_columns,),
    "net": (_columns,),
    "hex": (_hex_rows,),
    "triangle": (_triangle_strips,),
    "circle": (_columns, _staggered_circles),
}
