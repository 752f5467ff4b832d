"""What `tune` may vary in a Landyland definition. Unasked, it leaves the standard dice and the paths as they are."""

from collections.abc import Iterator

from generator.games.dice import SIDES, numbered
from generator.games.landyland.definition import LandylandDefinition
from generator.games.landyland.house_rules import MOST_DICE, STANDARD_DICE, STANDARD_DIE
from generator.simulation.reporting import Parameter

_REACH = 2  # How far from a number its usual values lie.
_NO_PATH = "[]"


def parameters(definition: LandylandDefinition) -> Iterator[Parameter]:
    rules = definition.rules
    for rule in ("stones", "stones_to_win", "lands_per_player"):
        number = getattr(rules, rule)
        lowest = max(number - _REACH, min(number, 1))
        yield Parameter(rule, ("rules", rule), number, range(lowest, number + _REACH + 1))
    for rule in ("exact_finish", "zapping", "starting_lands", "finish_round"):
        yield Parameter(rule, ("rules", rule), getattr(rules, rule), (True, False))
    hands = range(max(rules.opening_hand - _REACH, 0), rules.opening_hand + _REACH + 1)
    yield Parameter("opening_hand", ("rules", "opening_hand"), rules.opening_hand, hands)
    yield Parameter("dice", ("rules", "dice"), rules.dice, range(1, MOST_DICE + 1), rules.dice != STANDARD_DICE)
    die = f"d{len(rules.die)}" if rules.die == numbered(len(rules.die)) else " ".join(map(str, rules.die))
    dice = list(dict.fromkeys([die, *(f"d{sides}" for sides in SIDES)]))
    yield Parameter("die", ("rules", "die"), die, dice, rules.die != STANDARD_DIE)
    for path, colours in definition.paths_in_play.items():
        spaces = " ".join(colours)
        yield Parameter(path, ("paths", path), spaces, (spaces, _NO_PATH), False)
