"""The booklet's worked turn, found among the definition's own dice, paths and lands."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from generator.games.landyland.definition import COLOURS, ColourName, LandylandDefinition

_BEST_ROLL = (3, 2, 2, 1)
_FURTHEST_SHOWN = 9


class WorkedTurn(NamedTuple):
    """Each of the `moves` is the dice by which a stone enters the `path`.

    The last one lands on a rival if there are `cards` to duel with: the mover's, which wins, then the rival's.
    """

    path: ColourName
    moves: tuple[tuple[int, ...], ...]
    cards: tuple[ColourName, ColourName] | None


def example_path(definition: LandylandDefinition) -> ColourName:
    """The longest. The rule sheet's own example is on the red path."""
    return max(COLOURS, key=lambda path: (len(definition.paths.get(path, ())), path == "red"))


def duel_cards(definition: LandylandDefinition, path: ColourName) -> tuple[ColourName, ColourName] | None:
    """The best card on a path, and one that it beats; None where all are worth the same."""
    worth = definition.paths[path].count
    high, *others = sorted(COLOURS, key=worth, reverse=True)
    beaten = [colour for colour in others if worth(colour) < worth(high)]
    return (high, beaten[len(beaten) // 2]) if beaten else None


def worked_turn(definition: LandylandDefinition) -> WorkedTurn | None:
    """Every die is used (Y8), and each stone stops on a space of its own past the Start. None if no roll allows it."""
    path = example_path(definition)
    spaces = range(2, min(len(definition.paths[path]), _FURTHEST_SHOWN) + 1)
    faces = sorted(set(definition.rules.die), reverse=True)
    rolls = sorted(
        combinations_with_replacement(faces, definition.rules.dice),
        key=lambda roll: sum(abs(face - best) for face, best in zip(roll, _BEST_ROLL, strict=False)),
    )
    shared = [(roll[:1], roll[1:]) for roll in rolls if len(roll) > 1 and definition.rules.stones > 1]
    for moves in [*shared, *((roll,) for roll in rolls)]:
        stops = {sum(dice) for dice in moves}
        if len(stops) == len(moves) and stops.issubset(spaces):
            return WorkedTurn(path, moves, duel_cards(definition, path) if definition.rules.lands_per_player else None)
    return None
