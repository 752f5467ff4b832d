"""The board as tables (Y2), and the ways to share dice on it (Y5 to Y8).

A space is 128 times its path's index, plus its number. Number 0 stands for a stone about to enter that path.
A set of dice is an index into `DICE`. A move is 64 times the space that it leaves, plus its dice.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from generator.games.landyland.definition import COLOURS, LandylandDefinition

HAND, FINISH = 5 * 128, 5 * 128 + 1
ENTRIES = tuple(128 * path for path in range(5))
NO_COLOUR = -1
LARGEST_ROLL = 12

DICE = [dice for size in range(4) for dice in combinations_with_replacement(range(1, 5), size)]
PIPS = [sum(dice) for dice in DICE]
ROLLS = list(product(range(1, 5), repeat=3))
DICE_OF_ROLL = [DICE.index(tuple(sorted(roll))) for roll in ROLLS]
# For each set of dice: each part of it that one stone could take, with what is then left.
SHARES = [
    {
        DICE.index(part): DICE.index(tuple((Counter(dice) - Counter(part)).elements()))
        for size in range(1, len(dice) + 1)
        for part in combinations(dice, size)
    }
    for dice in DICE
]


class Board:
    def __init__(self, definition: LandylandDefinition) -> None:
        self.rules = definition.rules
        self.paths = [[COLOURS.index(colour) for colour in definition.paths[name]] for name in COLOURS]
        self.worth = [[path.count(colour) for colour in range(5)] for path in self.paths]  # Y11
        # By space. `colour` is only for spaces that hold one stone; `room` is the most pips a stone there can take.
        self.colour = [NO_COLOUR] * (FINISH + 1)
        self.to_go = [0] * (FINISH + 1)
        for entry, path in zip(ENTRIES, self.paths, strict=True):
            self.colour[entry + 2 : entry + len(path) + 1] = path[1:]
            self.to_go[entry : entry + len(path) + 1] = range(len(path) + 1, 0, -1)
        self.to_go[HAND] = max(self.to_go)
        exact = definition.rules.exact_finish
        self.room = [min(left, LARGEST_ROLL) if exact or not left else LARGEST_ROLL for left in self.to_go]
        self._moves: dict[int, tuple[int, ...]] = {}

    def end(self, move: int) -> int:
        origin, pips = move >> 6, PIPS[move & 63]
        return origin + pips if pips < self.to_go[origin] else FINISH

    def moves(self, stones: list[int], dice: int) -> list[int]:
        """The moves of these unmoved stones after which as many dice can be used as ever could (Y8)."""
        room, known = self.room, self._moves
        rooms = sorted(map(room.__getitem__, stones))
        # With two stones that could each take every die, any move that fits leaves the rest usable.
        free = len(rooms) > 1 and rooms[-2] >= PIPS[dice]
        moves: list[int] = []
        for stone in dict.fromkeys(stones):
            fitting = known.get(stone * 64 + dice)
            if fitting is None:
                fitting = known[stone * 64 + dice] = self._fitting(stone, dice)
            if free:
                moves += fitting
            elif fitting:
                parts = _best_parts(dice, tuple(rooms[-4:]), room[stone])
                moves += [move for move in fitting if move & 63 in parts]
        return moves

    def _fitting(self, stone: int, dice: int) -> tuple[int, ...]:
        origins = ENTRIES if stone == HAND else [stone]
        return tuple(at * 64 + part for at in origins for part in SHARES[dice] if PIPS[part] <= self.room[at])


@lru_cache(maxsize=1 << 14)
def _best_parts(dice: int, rooms: tuple[int, ...], room: int) -> frozenset[int]:
    """The parts that a stone with this room may take. Three dice need no more than the four roomiest stones."""
    others = list(rooms)
    others.remove(room if room in others else others[0])
    most = _usable(dice, rooms)
    return frozenset(part for part, left in SHARES[dice].items() if len(DICE[part]) + _usable(left, (*others,)) == most)


@lru_cache(maxsize=1 << 14)
def _usable(dice: int, rooms: tuple[int, ...]) -> int:
    """The most of these dice that stones with these rooms can take."""
    if not rooms:
        return 0
    taken = (
        len(DICE[part]) + _usable(left, rooms[1:]) for part, left in SHARES[dice].items() if PIPS[part] <= rooms[0]
    )
    return max([_usable(dice, rooms[1:]), *taken])
