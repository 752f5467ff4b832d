"""As many like pieces as an area holds, set so that straight cuts separate them all wherever their shape allows."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Matrix, Point, compose, placement, transformed
from generator.layout.cuts import Cut, CutShape

_SLACK = 1e-6
# Room for the line round a circle, and for scissors between nets.
_BETWEEN_CIRCLES = 0.4
_BETWEEN_NETS = 4.0
_ENDLESS = 1e6

# Columns and rows. None is as many as fit.
_Most = tuple[int | None, int | None]


class Spacing(NamedTuple):
    """The bleed round a block, and the paper between its cuts. With no `gap`, that is as much as the bleed needs."""

    bleed: float = 0
    gap: float | None = None

    def around(self, cut: Cut) -> float:
        return self.bleed if cut.bleeds else 0

    def between(self, cut: Cut) -> float:
        # The waste between hexes holds their bleed.
        usual = 0 if cut.shape == "hex" else 2 * self.around(cut)
        least = {"circle": _BETWEEN_CIRCLES, "net": _BETWEEN_NETS}.get(cut.shape, 0)
        return max(usual if self.gap is None else self.gap, least)


class Grid(NamedTuple):
    """Where each piece goes within a block of `size`, which includes the bleed."""

    slots: list[Matrix]
    size: Point

    def moved_to(self, corner: Point) -> list[Matrix]:
        shift = placement(*corner)
        return [compose(slot, shift) for slot in self.slots]


def grids(cut: Cut, room: Point, spacing: Spacing) -> Iterator[Grid]:
    """Each way to fill the room, upright and then turned a quarter: the same as trying the paper both ways."""
    bleed, gap = spacing.around(cut), spacing.between(cut)
    inside = room[0] - 2 * bleed, room[1] - 2 * bleed
    for arrange in _ARRANGEMENTS[cut.shape]:
        if upright := arrange(cut, inside, gap, (None, None)):
            yield _grid_of(cut, upright, bleed)
        if lying := arrange(cut, (inside[1], inside[0]), gap, (None, None)):
            yield _grid_of(cut, _turned(lying), bleed)


@lru_cache(maxsize=64)
def ordered(cut: Cut, columns: int, rows: int, spacing: Spacing) -> tuple[Grid, ...]:
    """Just so many columns and rows, the best way first: upright, with each piece turned, or with the sheet turned."""
    upright, lying = (
        _ARRANGEMENTS[cut.shape][0](cut, (_ENDLESS, _ENDLESS), spacing.between(cut), most)
        for most in ((columns, rows), (rows, columns))
    )
    return tuple(_grid_of(cut, slots, spacing.around(cut)) for slots in (upright, _turned(lying), _turned(upright)))


def shallowest(cut: Cut, count: int, room: Point, spacing: Spacing) -> Grid | None:
    """So many pieces in as little of the room's height as they can be, or None if they do not fit."""

    def top_then_left(slot: Matrix) -> Point:
        ((x, y),) = transformed([cut.box.centre], slot)
        return round(y, 3), x

    # A few pieces in a large room are quick to arrange, if only the part that they could need is filled.
    step = max(cut.size) + 2 * max(2 * spacing.bleed, spacing.gap or 0) + _BETWEEN_NETS
    rows = math.ceil(count / max(1, room[0] // step - 1))
    room = min(room[0], (count + 1) * step), min(room[1], (rows + 1) * step)
    options = (
        _grid_of(cut, sorted(grid.slots, key=top_then_left)[:count], spacing.around(cut))
        for grid in grids(cut, room, spacing)
        if len(grid.slots) >= count
    )
    return min(options, key=lambda grid: (round(grid.size[1], 3), grid.size[0]), default=None)


def narrowest(cut: Cut, count: int, room: Point, spacing: Spacing) -> Grid | None:
    """So many pieces in as little of the room's width as they can be, or None if they do not fit."""
    lying = shallowest(cut, count, (room[1], room[0]), spacing)
    return lying and _grid_of(cut, _turned(lying.slots), spacing.around(cut))


def _turned(slots: list[Matrix]) -> list[Matrix]:
    quarter = placement(0, 0, turn=90)
    return [compose(slot, quarter) for slot in slots]


def _grid_of(cut: Cut, slots: list[Matrix], bleed: float) -> Grid:
    corners = cut.box.corners
    reach = bounds(point for slot in slots for point in transformed(corners, slot)).inset(-bleed)
    return Grid(Grid(slots, reach[2:]).moved_to((-reach.x, -reach.y)), reach[2:])


def _steps(room: float, piece: float, pitch: float) -> range:
    """One step for each piece that fits along a line, at a pitch."""
    return range(math.floor((room - piece) / pitch + _SLACK) + 1)


def _rows(size: Point, room: Point, pitch: Point, most: _Most, stagger: float = 0) -> list[Matrix]:
    """Every other row starts further in by `stagger`."""
    return [
        placement(column * pitch[0] + row % 2 * stagger, row * pitch[1])
        for row in _steps(room[1], size[1], pitch[1])[: most[1]]
        for column in _steps(room[0] - row % 2 * stagger, size[0], pitch[0])[: most[0]]
    ]


def _columns(cut: Cut, room: Point, gap: float, most: _Most) -> list[Matrix]:
    return _rows(cut.size, room, (cut.size[0] + gap, cut.size[1] + gap), most)


def _hex_rows(cut: Cut, room: Point, gap: float, most: _Most) -> list[Matrix]:
    """Point to point, with every other row shifted by half a tile."""
    long, short = max(cut.size), min(cut.size)
    pitch = long + gap, short * (1 + gap / long)
    if cut.is_point_up:  # The rows run down the sheet.
        rows = _rows((long, short), (room[1], room[0]), pitch, (most[1], most[0]), stagger=pitch[0] / 2)
        return [placement(slot[5], slot[4]) for slot in rows]
    return _rows(cut.size, room, pitch, most, stagger=pitch[0] / 2)


def _staggered_circles(cut: Cut, room: Point, gap: float, most: _Most) -> list[Matrix]:
    """Spreading a row to the room's full width lets the next one sink further between its circles."""
    apart, spare = cut.size[0] + gap, room[0] - cut.size[0]
    halves = math.floor(spare / (apart / 2) + _SLACK)
    staggers = [apart / 2, *(spare / steps for steps in (halves, halves - 1) if steps > 0)]
    options = (
        _rows(cut.size, room, (2 * stagger, math.sqrt(apart**2 - stagger**2)), most, stagger)
        for stagger in staggers
        # Any wider, and a circle would meet the one two rows below it.
        if stagger <= apart * math.sqrt(3) / 2
    )
    return max(options, key=len)


def _triangle_strips(cut: Cut, room: Point, gap: float, most: _Most) -> list[Matrix]:
    """Point up and point down by turns, in one lattice. Each stands in a cell that is larger by half of the gap."""
    (width, height), rim = cut.size, gap / 2
    half_cell, cell_height = width / 2 + math.sqrt(3) * rim, height + 3 * rim
    slots = []
    for row in _steps(room[1] + rim, height + rim, cell_height)[: most[1]]:
        for column in _steps(room[0], width, half_cell)[: most[0]]:
            # A point stands twice as far inside its cell as a base does. The first piece starts at the very top.
            x, y = column * half_cell, row * cell_height
            points_down = (row + column) % 2 == 0
            if points_down:
                slots.append(placement(x + width, y + height, turn=180))
            elif y + rim + height <= room[1] + _SLACK:
                slots.append(placement(x, y + rim))
    return slots


_ARRANGEMENTS: dict[CutShape, tuple[Callable[[Cut, Point, float, _Most], list[Matrix]], ...]] = {
    "rectangle": (_columns,),
    "standee": (_columns,),
    "net": (_columns,),
    "hex": (_hex_rows,),
    "triangle": (_triangle_strips,),
    "circle": (_columns, _staggered_circles),
}
