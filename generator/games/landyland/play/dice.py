"""Handfuls of dice, and how much of one a player's stones can take (Y5, Y8)."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import Any


class Dice:
    """Some dice, whatever their order. `dice_of` makes one object for each handful, so they compare quickly."""

    __slots__ = ("faces", "lowest", "pips", "shares")

    def __init__(self, faces: tuple[int, ...]) -> None:
        self.faces, self.pips, self.lowest = faces, sum(faces), min(faces, default=0)
        # Each part that one stone could take, with what is then left.
        self.shares: dict[Dice, Dice] = {}
        for size in range(1, len(faces)):
            for part in combinations(faces, size):
                self.shares[dice_of(part)] = dice_of((Counter(faces) - Counter(part)).elements())
        if faces:
            self.shares[self] = dice_of(())

    def __reduce__(self) -> tuple[Any, ...]:
        return dice_of, (self.faces,)


_made: dict[tuple[int, ...], Dice] = {}


def dice_of(faces: Iterable[int]) -> Dice:
    ordered = tuple(sorted(faces))
    return _made.get(ordered) or _made.setdefault(ordered, Dice(ordered))


NO_DICE = dice_of(())


@lru_cache(maxsize=2**14)
def best_parts(dice: Dice, rooms: tuple[int, ...], room: int) -> frozenset[Dice]:
    """The parts that a stone with this room may take, so that as many dice are used as ever could be.

    `rooms` are those of the roomiest stones, in rising order: one more stone than there are dice is enough.
    """
    others = list(rooms)
    others.remove(room if room in others else others[0])
    most = _most_usable(dice, rooms)
    return frozenset(
        part for part, left in dice.shares.items() if len(part.faces) + _most_usable(left, tuple(others)) == most
    )


@lru_cache(maxsize=2**14)
def _most_usable(dice: Dice, rooms: tuple[int, ...]) -> int:
    """How many of these dice stones with these rooms can take."""
    if not rooms:
        return 0
    room, others = rooms[0], rooms[1:]
    most = _most_usable(dice, others)
    for part, left in dice.shares.items():
        if part.pips <= room:
            most = max(most, len(part.faces) + _most_usable(left, others))
    return most


@cache
def exact_counts(die: tuple[int, ...], furthest: int) -> frozenset[int]:
    """The distances up to `furthest` that throws of this die can add up to, over any number of turns."""
    counts = {0}
    for distance in range(1, furthest + 1):
        if any(distance - face in counts for face in die):
            counts.add(distance)
    return frozenset(counts)
