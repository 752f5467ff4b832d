"""The phases of a Landyland turn, and the numbers that stand for actions in each. They are packed and unpacked here."""

from itertools import zip_longest

from generator.games.dice import HIGHEST_FACE
from generator.games.landyland.definition import LANDS
from generator.games.landyland.house_rules import MOST_DICE
from generator.games.landyland.play.dice import Dice, dice_of

# The phases, each with the actions that it offers. Actions below 0 are not written.
ROLL = 0  # Which of the equally likely rolls came up; see `faces_rolled`.
MOVE = 1  # `move_by` some dice.
DUEL = 2  # Each player's secret `pick`, joined as a `duel`.
SEND = 3  # The path to whose Start the beaten stone goes.
ZAP = 4  # The space to attack, or PASS.
DEFEND = 5  # SAVE or PASS.
OVER = 6

PASS, SAVE = -1, 0
NO_CARD = len(LANDS)  # Any other card is its land's index.

_CARDS = NO_CARD + 1
_FIRST_PICK = -2
_FACE_VALUES = HIGHEST_FACE + 1  # 0 is for a die that the move does not take.


def faces_rolled(roll: int, die: tuple[int, ...], count: int) -> list[int]:
    """A roll's digits say which side of each die came up."""
    faces: list[int] = []
    for _ in range(count):
        roll, side = divmod(roll, len(die))
        faces.insert(0, die[side])
    return faces


def roll_of(faces: list[int], die: tuple[int, ...]) -> int:
    roll = 0
    for face in faces:
        roll = roll * len(die) + die.index(face)
    return roll


def move_by(origin: int, dice: Dice) -> int:
    action = origin
    for _, face in zip_longest(range(MOST_DICE), dice.faces, fillvalue=0):
        action = action * _FACE_VALUES + face
    return action


def origin_and_dice(move: int) -> tuple[int, Dice]:
    faces = []
    for _ in range(MOST_DICE):
        move, face = divmod(move, _FACE_VALUES)
        faces.append(face)
    return move, dice_of(face for face in faces if face)


def pick(card: int) -> int:
    return _FIRST_PICK - card


def card_of(picked: int) -> int:
    return _FIRST_PICK - picked


def duel(movers_card: int, defenders_card: int) -> int:
    return movers_card * _CARDS + defenders_card


def cards_of(action: int) -> tuple[int, int]:
    """The mover's card in a duel, then the defender's."""
    return divmod(action, _CARDS)
