"""Where tiles lie, how their spaces are numbered, and what each kind of space costs to enter.

A side is an index in `SPACES`: 0 to 5 for the edges, and CENTRE. Spaces are numbered as their tiles are laid, seven to
a tile, so the starting tile's spaces have the numbers of their sides.
"""

from functools import cache
from typing import Any

from generator.games.linwood.tiles import HIGHEST_ROLL, SPACES

SPACES_PER_TILE = len(SPACES)
CENTRE = SPACES.index("c")
EDGE_SIDES = range(CENTRE)
OPPOSITE = (3, 4, 5, 0, 1, 2)
_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))  # By side.
NOWHERE = -1

# A space is of exactly one kind (L2, L21). The definition's terrains follow on from FIRST_TERRAIN.
CLEARING, NO_SPACE, START_EDGE, START_CENTRE, STONE, TUNNEL, FIRST_TERRAIN = range(7)

# The costs of entering, besides a number of pips.
CLOSED, ALL_PIPS = 0, HIGHEST_ROLL


class Hex:
    """A position on the table where a tile may lie (L2). Get one from `hex_at`, as they compare by identity."""

    def __init__(self, q: int, r: int) -> None:
        self.q, self.r = q, r
        self.from_start = max(abs(q), abs(r), abs(q + r))

    def __reduce__(self) -> tuple[Any, ...]:
        return hex_at, (self.q, self.r)

    def __str__(self) -> str:
        return f"{self.q} {self.r}"


@cache
def hex_at(q: int, r: int) -> Hex:
    return Hex(q, r)


@cache
def neighbours(position: Hex) -> tuple[tuple[int, Hex], ...]:
    """Each side, with the hex beyond it."""
    return tuple(enumerate(hex_at(position.q + q, position.r + r) for q, r in _DIRECTIONS))


def apart(a: Hex, b: Hex) -> int:
    """The distance in tiles."""
    q, r = a.q - b.q, a.r - b.r
    return (abs(q) + abs(r) + abs(q + r)) // 2


class Gait:
    """What each kind of space costs one walker to enter: a number of pips, or CLOSED.

    Walkers with the same costs share one gait, and with it the tables that are kept for it.
    """

    def __init__(self, costs: tuple[int, ...], usual_loss: int) -> None:
        self.costs = costs
        # For planning. Nobody pays more pips than they have, so an expensive space costs about half a roll.
        self.usual_costs = tuple(min(cost, usual_loss) for cost in costs)
        self.is_even = max(costs) == 1


def tile_of(space: int) -> int:
    return space // SPACES_PER_TILE


def side_of(space: int) -> int:
    return space % SPACES_PER_TILE


def space_name(space: int) -> str:
    """`n`, `ne`, ... or `c`, as the tile lies on the table."""
    return SPACES[side_of(space)]
