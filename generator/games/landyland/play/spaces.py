"""The numbers that stand for spaces. They are packed and unpacked here.

A path is the index of its colour, and so is a land. Along a path, the next space has the next number.
"""

from generator.files import limits
from generator.games.landyland.definition import COLOURS

_NUMBERS_IN_A_PATH = limits.LANDYLAND_PATH + 1
ENTRY, START = 0, 1  # A stone from the hand counts its pips from the entry, one step short of the Start (Y6).
HAND = len(COLOURS) * _NUMBERS_IN_A_PATH
FINISH = HAND + 1
NOWHERE = -1
SPACES = range(FINISH + 1)


def space_at(path: int, number: int) -> int:
    """`red7` is number 7 of the red path."""
    return path * _NUMBERS_IN_A_PATH + number


def path_of(space: int) -> int:
    return space // _NUMBERS_IN_A_PATH


# By space. The hand and the Finish have no number, which counts as 0.
NUMBER = [space % _NUMBERS_IN_A_PATH if space < HAND else 0 for space in SPACES]


def label(space: int) -> str:
    """As the notation has it."""
    if space >= HAND:
        return "hand" if space == HAND else "finish"
    return f"{COLOURS[path_of(space)]}{NUMBER[space]}"
