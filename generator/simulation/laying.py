"""Trial layings of tiles that match, on plain ints.

A place is a point of a lattice with four or six directions. Triangles use every other direction of the hexes' lattice.
An edge is a bit, by its direction and kind. A tile fits where it has none of the bits that its neighbours forbid.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

# A place is `u * _ROW + v`: so many steps in the first direction, and so many in the second. No table is this wide.
_ROW = 1 << 16
_STEPS = {4: (_ROW, 1, -_ROW, -1), 6: (_ROW, 1, 1 - _ROW, -_ROW, -1, _ROW - 1)}


@dataclass(frozen=True)
class Pile:
    """Each design's `edges`, clockwise, and its `copies`; the designs that may start; and what each kind `meets`."""

    edges: tuple[tuple[int, ...], ...]
    copies: tuple[int, ...]
    starts: tuple[int, ...]
    meets: tuple[frozenset[int], ...]

    @property
    def directions(self) -> int:
        return 4 if len(self.edges[0]) == 4 else 6


class Table(NamedTuple):
    """Each tile that was `laid`, in order: its design, its place, and by how many directions it is turned clockwise."""

    laid: list[tuple[int, int, int]]
    set_aside: list[int]


class _Turning(NamedTuple):
    bits: int
    forbids: tuple[tuple[int, int], ...]  # The step to each neighbour, and the bits that may not lie there.


def steps_to(place: int) -> tuple[int, int]:
    """From the first tile, in the first direction and in the second."""
    u, v = divmod(place + _ROW // 2, _ROW)
    return u, v - _ROW // 2


def lay(pile: Pile, seed: int, number: int) -> Table:
    """The luck comes from the seed and the laying's number alone, so it does not matter which worker lays it."""
    return _lay(pile, _turnings(pile), seed, number)


def _lay(pile: Pile, turnings: list[list[_Turning]], seed: int, number: int) -> Table:
    random, directions = Random(f"{seed}/{number}").random, pile.directions
    order = [design for design, copies in enumerate(pile.copies) for _ in range(copies)]
    start = [pile.starts[int(random() * len(pile.starts))]] if pile.starts else []
    if start:
        order.remove(start[0])
    order.sort(key=lambda design: random())
    table, free, forbidden = Table([], []), [0], {0: 0}
    for design in start + order:
        ways, index, turn = turnings[design], 0, 0
        if table.laid:
            # Most tiles fit at one of a few guesses. Whether guessed or listed, each way that fits is as likely.
            choices = len(free) * directions
            for _ in range(len(free)):
                index, turn = divmod(int(random() * choices), directions)
                if not forbidden[free[index]] & ways[turn][0]:
                    break
            else:
                bans = list(enumerate([forbidden[place] for place in free]))
                fits = [(index, turn) for turn, (bits, _) in enumerate(ways) for index, ban in bans if not ban & bits]
                if not fits:
                    table.set_aside.append(design)
                    continue
                index, turn = fits[int(random() * len(fits))]
        place, free[index] = free[index], free[-1]
        free.pop()
        table.laid.append((design, place, turn))
        for step, bits in ways[turn][1]:
            if (beside := place + step) in forbidden:
                forbidden[beside] |= bits
            else:
                forbidden[beside] = bits
                free.append(beside)
    return table


@lru_cache(maxsize=4)
def _turnings(pile: Pile) -> list[list[_Turning]]:
    """Each design's, in order."""
    directions, kinds = pile.directions, len(pile.meets)
    apart, every_kind = directions // len(pile.edges[0]), (1 << kinds) - 1

    def forbids(direction: int, kind: int) -> tuple[int, int]:
        unmet = every_kind - sum(1 << other for other in pile.meets[kind])
        # A triangle's neighbour points the other way, and so has no edge in this direction.
        flipped = every_kind << direction * kinds if apart > 1 else 0
        return _STEPS[directions][direction], unmet << (direction + directions // 2) % directions * kinds | flipped

    by_edge = [[forbids(direction, kind) for kind in range(kinds)] for direction in range(directions)]

    def turned(edges: tuple[int, ...], turn: int) -> _Turning:
        facing = [((edge * apart + turn) % directions, kind) for edge, kind in enumerate(edges)]
        bits = sum(1 << direction * kinds + kind for direction, kind in facing)
        return _Turning(bits, tuple(by_edge[direction][kind] for direction, kind in facing))

    by_edges = {edges: [turned(edges, turn) for turn in range(directions)] for edges in set(pile.edges)}
    return [by_edges[edges] for edges in pile.edges]


@dataclass
class Layings:
    """How many tiles each laying set aside, in order; and how many layings set aside so many of a design."""

    set_aside: list[int] = field(default_factory=list)
    by_design: Counter[tuple[int, int]] = field(default_factory=Counter)


def lay_batch(pile: Pile, seed: int, numbers: range) -> Layings:
    batch, turnings = Layings(), _turnings(pile)
    for number in numbers:
        set_aside = _lay(pile, turnings, seed, number).set_aside
        batch.set_aside.append(len(set_aside))
        if set_aside:
            batch.by_design.update(Counter(set_aside).items())
    return batch
