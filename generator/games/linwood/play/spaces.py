"""How spaces are numbered, what kinds there are, and which of them a walker may enter at what cost.

A side is an index in `SPACES`: 0 to 5 for the edges, and CENTRE. Spaces are numbered as their tiles are laid, seven to
a tile, so the starting tile's spaces have the numbers of their sides.
"""

from generator.games.linwood.tiles import HIGHEST_ROLL, SPACES

SPACES_PER_TILE = len(SPACES)
CENTRE = SPACES.index("c")
EDGE_SIDES = range(CENTRE)
OPPOSITE = (3, 4, 5, 0, 1, 2)
NOWHERE = -1

# A space is of exactly one kind (L2, L21). The definition's terrains follow on from FIRST_TERRAIN.
CLEARING, NO_SPACE, START_EDGE, START_CENTRE, STONE, TUNNEL, FIRST_TERRAIN = range(7)

# The costs of entering, besides a number of pips.
CLOSED, ALL_PIPS = 0, HIGHEST_ROLL


class Gait:
    """How a walker meets the ground: the pips that entering each kind of space takes, or CLOSED.

    Walkers with the same costs share one gait, and with it the tables that are kept for it.
    """

    __slots__ = ("costs", "is_even", "usual_costs")

    def __init__(self, costs: tuple[int, ...], usual_loss: int) -> None:
        self.costs = costs
        # For planning. Nobody pays more pips than they have, so a dear space costs about half a roll.
        self.usual_costs = tuple(min(cost, usual_loss) for cost in costs)
        self.is_even = max(costs) == 1


def tile_of(space: int) -> int:
    return space // SPACES_PER_TILE


def side_of(space: int) -> int:
    return space % SPACES_PER_TILE


def space_name(space: int) -> str:
    """`n`, `ne`, ... or `c`, as the tile lies on the table."""
    return SPACES[side_of(space)]
