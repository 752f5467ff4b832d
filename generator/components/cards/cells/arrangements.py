"""Where each cell goes within a box, and its shape."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from generator.components.cards.elements.element import Misplaced
from generator.drawing.shapes import Box, Point
from generator.files import limits
from generator.files.tree import Map, place_of
from generator.layout import cuts
from generator.problems import fault
from generator.problems.wording import quoted

# The space between cells if none is given, as a share of a cell. A track needs some, to show which way it runs.
_USUAL_GAPS = {"snake": 0.16, "ring": 0.14}
_SMALLEST_CELL = 2.0
_LARGEST_IN_A_RING = 0.28  # Of the ring's radius.
_FEWEST_IN_A_LOOP = 4
_WORTH_OF_FULL_LINES = 1.25
_HEX_LENGTH = 2 / math.sqrt(3)  # From corner to corner, for 1 across the flats.

Square = tuple[int, int]  # A column and a row.


class Spot(NamedTuple):
    """`square` is its place in the grid. Those that are `on_track` follow each other, and were not placed by hand."""

    cut: cuts.Cut
    box: Box
    square: Square
    on_track: bool


class Arrangement(NamedTuple):
    """`gap` is in mm, or None for the usual one."""

    name: str
    box: Box
    columns: int | None
    gap: float | None
    point_up: bool

    def spots(self, rows: Sequence[Map]) -> list[Spot]:
        pinned = [_pinned(row) for row in rows]
        if self.name == "ring":
            if row := next((row for row, square in zip(rows, pinned, strict=True) if square), None):
                raise fault("a ring has no columns or rows", place_of(row["column"]), "leave them out of this cell")
            return self._ring(len(rows))
        taken = _taken(rows, pinned)
        if self.name == "loop" and len(rows) - len(taken) >= _FEWEST_IN_A_LOOP:
            return self._loop(rows, pinned)
        # Counting from 0 works as well as from 1.
        left, top = (min([1, *(square[axis] for square in taken)]) for axis in (0, 1))
        widest = max((column - left + 1 for column, _ in taken), default=0)
        columns = self.columns or (widest if len(taken) == len(rows) else max(widest, self._best_columns(len(rows))))
        for (column, _), row in taken.items():
            if column - left >= columns:
                message = f"a cell is in column {row['column']}, but there are only {columns}"
                raise fault(message, place_of(row["column"], row.place), "move it, or raise `columns`")
        free = (square for square in self._reading_order(columns, left, top) if square not in taken)
        squares = [square or next(free) for square in pinned]
        lines = max(line for _, line in squares) - top + 1
        place = self._hexes(columns, lines) if self.name == "hexes" else self._grid(columns, lines)
        return [
            Spot(*place.at(square[0] - left, square[1] - top), square, on_track=not by_hand)
            for square, by_hand in zip(squares, pinned, strict=True)
        ]

    def _reading_order(self, columns: int, left: int, top: int) -> Iterator[Square]:
        for line in count():
            across = range(columns)[:: -1 if self.name == "snake" and line % 2 else 1]
            yield from ((left + column, top + line) for column in across)

    def _best_columns(self, cells: int) -> int:
        """As many as make the cells largest. A full last line is worth somewhat smaller ones."""

        def worth(columns: int) -> float:
            lines = math.ceil(cells / columns)
            if self.name == "hexes":
                size = self._hex_step(columns, lines)
            else:
                size = min(self.box.width / columns, self.box.height / lines)
            return size * (1 if cells % columns or self.name == "hexes" else _WORTH_OF_FULL_LINES)

        return max(range(1, cells + 1), key=worth)

    def _gap(self, step: float) -> float:
        return _USUAL_GAPS.get(self.name, 0) * step if self.gap is None else self.gap

    def _grid(self, columns: int, lines: int) -> "_Lattice":
        box = self.box
        gap = self._gap(min(box.width / columns, box.height / lines))
        step = (box.width + gap) / columns, (box.height + gap) / lines
        cut = cuts.rectangle(_roomy(step[0] - gap), _roomy(step[1] - gap))
        return _Lattice(cut, (box.x, box.y), step)

    def _hex_span(self, columns: int, lines: int) -> Point:
        """Of the whole map, if each hex is 1 across the flats."""
        straight, staggered = (lines, columns) if self.point_up else (columns, lines)
        span = _HEX_LENGTH * (0.75 * straight + 0.25), staggered + (0.5 if straight > 1 else 0)
        return (span[1], span[0]) if self.point_up else span

    def _hex_step(self, columns: int, lines: int) -> float:
        width, height = self._hex_span(columns, lines)
        return min(self.box.width / width, self.box.height / height)

    def _hexes(self, columns: int, lines: int) -> "_Lattice":
        """Every second column is half a hex lower or, with a point up, every second row is further right."""
        step, (width, height) = self._hex_step(columns, lines), self._hex_span(columns, lines)
        gap = self._gap(step)
        cut = cuts.hexagon(_roomy(step - gap), self.point_up)
        x, y = self.box.centre[0] - width * step / 2, self.box.centre[1] - height * step / 2
        tight, margin = step * _HEX_LENGTH * 0.75, gap * _HEX_LENGTH / 2
        if self.point_up:
            return _Lattice(cut, (x + gap / 2, y + margin), (step, tight), (step / 2, 0))
        return _Lattice(cut, (x + margin, y + gap / 2), (tight, step), (0, step / 2))

    def _loop(self, rows: Sequence[Map], pinned: Sequence[Square | None]) -> list[Spot]:
        """Clockwise from the top left. With an odd number, the left side has one cell fewer, and they are taller."""
        cells, box = pinned.count(None), self.box
        both = math.ceil(cells / 2) + 2
        columns = self.columns or max(2, min(cells // 2, round(both * box.width / (box.width + box.height))))
        if not 2 <= columns <= cells // 2:
            hint = f"give it from 2 to {cells // 2} `columns`, or leave that out"
            raise Misplaced(f"cannot make a loop of {cells} cells that is {columns} across", hint)
        lines = both - columns
        grid = self._grid(columns, lines)
        squares = [(column, 1) for column in range(1, columns)] + [(columns, line) for line in range(1, lines)]
        squares += [(column, lines) for column in range(columns, 0, -1)]
        track = [Spot(*grid.at(column - 1, line - 1), (column, line), True) for column, line in squares]
        if rest := cells - len(track):
            side = Box(box.x, box.y + grid.step[1], grid.cut.size[0], box.height - 2 * grid.step[1])
            up = self._replace(box=side, gap=grid.step[1] - grid.cut.size[1])._grid(1, rest)
            track += [Spot(*up.at(0, line - 1), (1, line + 1), True) for line in range(rest, 0, -1)]
        elif lines > 2:  # The left side has no cell of its own, so the corner reaches up it.
            width, height = grid.cut.size[0], box.height - grid.step[1]
            corner = Box(box.x, box.bottom - height, width, height)
            track[-1] = track[-1]._replace(cut=cuts.rectangle(width, height), box=corner)
        for row, square in zip(rows, pinned, strict=True):
            if square and not (1 < square[0] < columns and 1 < square[1] < lines):
                hint = (
                    f"the loop is {columns} across and {lines} down; leave out the column and row to put it on the loop"
                )
                raise fault("a cell with a column and a row must be inside the loop", row.place, hint)
        following = iter(track)
        return [Spot(*grid.at(at[0] - 1, at[1] - 1), at, False) if at else next(following) for at in pinned]

    def _ring(self, cells: int) -> list[Spot]:
        """Clockwise from the top."""
        outer, sine = min(self.box[2:]) / 2, math.sin(math.pi / max(cells, 2))
        gap = self._gap(2 * outer * sine / (1 + sine))
        radius = min((outer * sine - gap / 2) / (1 + sine), outer * _LARGEST_IN_A_RING)
        cut, (x, y), reach = cuts.circle(_roomy(2 * radius)), self.box.centre, outer - radius
        angles = (math.tau * index / cells for index in range(cells))
        centres = ((x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in angles)
        return [Spot(cut, Box(*centre, 0, 0).inset(-radius), (n, 1), True) for n, centre in enumerate(centres, 1)]


class _Lattice(NamedTuple):
    """Cells `step` apart. `stagger` moves every second row across, and every second column down."""

    cut: cuts.Cut
    corner: Point
    step: Point
    stagger: Point = (0, 0)

    def at(self, column: int, line: int) -> tuple[cuts.Cut, Box]:
        x = self.corner[0] + column * self.step[0] + line % 2 * self.stagger[0]
        y = self.corner[1] + line * self.step[1] + column % 2 * self.stagger[1]
        return self.cut, Box(x, y, *self.cut.size)


def _roomy(length: float) -> float:
    if length < _SMALLEST_CELL:
        hint = "use fewer cells, a smaller `gap` or a larger box"
        raise Misplaced(f"has cells of less than {_SMALLEST_CELL:g} mm", hint)
    return round(length, 6)


def _pinned(row: Map) -> Square | None:
    column, line = row.get("column", ""), row.get("row", "")
    if not (column and line):
        if column or line:
            message = f"a cell has a {'column but no row' if column else 'row but no column'}"
            raise fault(message, place_of(column or line, row.place), "give it both, or neither")
        return None
    return _index(column, "column"), _index(line, "row")


def _index(typed: str, noun: str) -> int:
    """A number, or a letter as on a chessboard."""
    if re.fullmatch("[A-Za-z]", typed.strip()):
        return ord(typed.strip().upper()) - ord("A") + 1
    if (found := re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0)?", typed.strip())) and abs(int(found[1])) <= limits.PIECES:
        return int(found[1])
    raise fault(f"a cell's {noun} cannot be {quoted(typed)}", place_of(typed), "write a whole number or one letter")


def _taken(rows: Sequence[Map], pinned: Sequence[Square | None]) -> dict[Square, Map]:
    taken: dict[Square, Map] = {}
    for row, square in zip(rows, pinned, strict=True):
        if square in taken:
            message = f"two cells are in column {row['column']} of row {row['row']}"
            raise fault(message, place_of(row["column"], row.place), "move one of them")
        if square:
            taken[square] = row
    return taken
