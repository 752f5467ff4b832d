"""The phases of a Linwood turn, and the numbers that stand for actions in each. They are packed and unpacked here."""

from functools import cache
from itertools import product
from typing import NamedTuple

from generator.games.dice import HIGHEST_FACE

# The phases, each with the actions that it offers.
WALK = 0  # The space to enter, `jump_to` a tunnel, STOP, DRAW or STAY.
BANDIT = 1  # The space that the Bandit enters.
CHOOSE_DICE = 2  # A key of DICE.
ROLL = 3  # `rolled` dice.
DRAWING = 4  # `drew` a design or, where it cannot be laid, the design's own number.
LAY = 5  # The turning.
TAKE = 6  # The stone.
EFFECT = 7  # One of the effect's `options`.
OVER = 8

# Every space's number is below STOP, so a step is an action from 0 up to that. Those below 0 are not written.
STOP = 1_000_000
FIRST_JUMP = STOP + 1
DRAW, STAY = -1, -2
_FIRST_DRAWN = -16


def is_step(action: int) -> bool:
    return 0 <= action < STOP


def is_jump(action: int) -> bool:
    return action >= FIRST_JUMP


def jump_to(tunnel: int) -> int:
    return FIRST_JUMP + tunnel


def tunnel_of(jump: int) -> int:
    return jump - FIRST_JUMP


def drew(design: int) -> int:
    return _FIRST_DRAWN - design


def is_miss(drawn: int) -> bool:
    return drawn >= 0


def design_of(drawn: int) -> int:
    return drawn if is_miss(drawn) else _FIRST_DRAWN - drawn


class Dice(NamedTuple):
    """What is rolled besides one white die (L5)."""

    second_white: bool
    black: bool


ONE_DIE = -4
DICE = {ONE_DIE: Dice(False, False), -5: Dice(True, False), -6: Dice(False, True), -7: Dice(True, True)}
_DICE_ACTIONS: dict[tuple[bool, bool], int] = {dice: action for action, dice in DICE.items()}


def choose_dice(second_white: bool, black: bool) -> int:
    return _DICE_ACTIONS[second_white, black]


_VALUES = HIGHEST_FACE + 1


def rolled(first: int, second: int, black: int) -> int:
    """A die that was not rolled shows 0."""
    return first + _VALUES * (second + _VALUES * black)


@cache
def roll_of(action: int) -> tuple[int, int, int]:
    """The first white die, the second, and the black one."""
    return action % _VALUES, action // _VALUES % _VALUES, action // _VALUES // _VALUES


def outcomes(dice: Dice, white: tuple[int, ...], black: tuple[int, ...]) -> tuple[int, ...]:
    """The equally likely rolls of some dice. A face that repeats makes its rolls repeat."""
    faces = product(black if dice.black else [0], white if dice.second_white else [0], white)
    return tuple(rolled(first, second, black_face) for black_face, second, first in faces)
