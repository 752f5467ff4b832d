"""The phases of a Linwood turn, and the numbers that stand for actions in each."""

from itertools import product

from generator.games.linwood.play.forest import FOREST, WIND

WALK = 0  # The space to enter, JUMP plus a tunnel's space, STOP, DRAW or STAY.
BANDIT = 1  # The space to enter.
CHOOSE_DICE = 2  # ONE_DIE, less TWO_WHITE and BLACK for the dice that are added.
ROLL = 3  # The first white die, plus 8 times the second, plus 64 times the black.
DRAWING = 4  # DRAWN less the design's index or, for a miss, that index.
LAY = 5  # The turning.
TAKE = 6  # The stone's bit.
OVER = 7

STOP, JUMP = 1 << 20, 1 << 21
DRAW, STAY, ONE_DIE, DRAWN = -1, -2, -4, -16
TWO_WHITE, BLACK = 1, 2


def _rolls(dice: int) -> tuple[int, ...]:
    pips = range(1, 7)
    faces = product(pips if dice & BLACK else [0], pips if dice & TWO_WHITE else [0], pips)
    return tuple(first + 8 * second + 64 * black for black, second, first in faces)


ROLLS = [_rolls(dice) for dice in range(4)]
DICE_CHOICES: dict[int, tuple[int, ...]] = {
    WIND: (ONE_DIE, ONE_DIE - TWO_WHITE),
    FOREST: (ONE_DIE, ONE_DIE - BLACK),
    WIND | FOREST: (ONE_DIE, ONE_DIE - TWO_WHITE, ONE_DIE - BLACK, ONE_DIE - TWO_WHITE - BLACK),
}
