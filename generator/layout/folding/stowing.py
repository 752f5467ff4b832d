"""The smallest box that holds some piles of pieces, and where each of them goes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.drawing.shapes import Box, Point
from generator.layout.folding.cartons import Size

# Sizes go in steps, so that a few more pieces seldom call for another box.
_STEP = 5
_SMALLEST = Size(90, 65, 20)
# Room for fingers and for uneven cutting: round each stack, and over everything.
_PLAY = 3.0
_HEADROOM = 2.0


class Pile(NamedTuple):
    """Identical pieces, with their flat `size` and thickness. A `cover`, such as a board, lies over the stacks."""

    name: str
    size: Point
    thickness: float
    pieces: int = 1
    is_cover: bool = False


class Stack(NamedTuple):
    """Some of a pile, at a `place` on the floor of the box, and at a height `above` it."""

    pile: Pile
    pieces: int
    place: Box
    above: float


class Stowage(NamedTuple):
    size: Size
    stacks: tuple[Stack, ...]


@dataclass
class _Column:
    """Stacks on top of each other, none larger than the one below it."""

    size: Point
    height: float = 0
    layers: list[tuple[Pile, int]] = field(default_factory=list)

    def take(self, pile: Pile, pieces: int, ceiling: float) -> int:
        """Returns how many of the pieces there was room for."""
        below = self.layers[-1][0].size if self.layers else pile.size
        if max(pile.size) > max(below) or min(pile.size) > min(below):
            return 0
        if taken := min(pieces, math.floor((ceiling - self.height) / pile.thickness + 1e-9)):
            self.layers.append((pile, taken))
            self.height += taken * pile.thickness
        return taken


def stow(piles: Sequence[Pile], largest: Size) -> Stowage | None:
    """The box that takes least card. Its floor is larger than the `largest` only if a single piece is."""
    covers = [pile for pile in piles if pile.is_cover]
    stacked = sorted((pile for pile in piles if not pile.is_cover), key=lambda pile: -math.prod(pile.size))
    least_width = _stepped(max([_SMALLEST.width, *(max(pile.size) + _PLAY for pile in piles)]))
    least_depth = _stepped(max([_SMALLEST.depth, *(min(pile.size) + _PLAY for pile in piles)]))
    most_width, most_depth = max(least_width, int(largest.width)), max(least_depth, int(largest.depth))
    overhead = _HEADROOM + sum(pile.thickness * pile.pieces for pile in covers)
    lowest = _stepped(max(_SMALLEST.height, overhead + max((pile.thickness for pile in stacked), default=0)))
    best: Stowage | None = None
    for height in range(lowest, int(largest.height) + 1, _STEP):
        if best and _card_for(Size(least_width, least_depth, height)) >= _card_for(best.size):
            break
        columns = _columns(stacked, height - overhead)
        if sum(math.prod(column.size) for column in columns) > most_width * most_depth:
            continue
        for width in range(least_width, most_width + 1, _STEP):
            for places in (_rows(columns, width, lengthways) for lengthways in (True, False)):
                depth = _stepped(max([least_depth, *(place.bottom + _PLAY / 2 for place in places)]))
                size = Size(width, depth, height)
                if depth <= min(width, most_depth) and (not best or _card_for(size) < _card_for(best.size)):
                    stacks = (*_stacks(columns, places), *_laid_over(covers, size, height - overhead))
                    best = Stowage(size, stacks)
    return best


def _stepped(length: float) -> int:
    return _STEP * math.ceil(length / _STEP - 1e-9)


def _card_for(size: Size) -> float:
    return size.width * size.depth + 2 * (size.width + size.depth) * size.height


def _columns(piles: Sequence[Pile], ceiling: float) -> list[_Column]:
    columns: list[_Column] = []
    for pile in piles:
        left = pile.pieces
        for column in columns:
            left -= column.take(pile, left, ceiling)
        while left:
            columns.append(_Column(pile.size))
            left -= columns[-1].take(pile, left, ceiling)
    return columns


def _rows(columns: Sequence[_Column], width: float, lengthways: bool) -> list[Box]:
    """Each column's place, in the first row that has room for it."""
    places: list[Box] = []
    rows: list[Box] = []  # What is left of each.
    for column in columns:
        across, down = sorted((side + _PLAY for side in column.size), reverse=lengthways)
        index = next((index for index, row in enumerate(rows) if across <= row.width and down <= row.height), len(rows))
        if index == len(rows):
            rows.append(Box(0, rows[-1].bottom if rows else 0, width, down))
        row = rows[index]
        places.append(Box(row.x, row.y, across, down).inset(_PLAY / 2))
        rows[index] = row._replace(x=row.x + across, width=row.width - across)
    return places


def _stacks(columns: Sequence[_Column], places: Sequence[Box]) -> Iterator[Stack]:
    for column, place in zip(columns, places, strict=True):
        above = 0.0
        for pile, pieces in column.layers:
            yield Stack(pile, pieces, _centred(pile, place), above)
            above += pieces * pile.thickness


def _laid_over(covers: Sequence[Pile], size: Size, above: float) -> Iterator[Stack]:
    for pile in covers:
        yield Stack(pile, pile.pieces, _centred(pile, Box(0, 0, size.width, size.depth)), above)
        above += pile.pieces * pile.thickness


def _centred(pile: Pile, place: Box) -> Box:
    across, down = sorted(pile.size, reverse=place.width >= place.height)
    return Box(place.centre[0] - across / 2, place.centre[1] - down / 2, across, down)
