"""Landyland in the lab: what its reports show, what its bots ignore, and what `tune` may vary."""

from collections.abc import Iterable, Iterator, Sequence

from generator.files.tree import place_of
from generator.games.dice import SIDES, numbered
from generator.games.landyland.definition import STANDARD, LandylandDefinition
from generator.games.landyland.house_rules import MOST_DICE, STANDARD_DICE, STANDARD_DIE
from generator.games.landyland.play import metrics
from generator.games.landyland.play.charts import charts
from generator.games.landyland.play.state import LandylandState
from generator.games.landyland.play.story import tell
from generator.problems import Problem
from generator.problems.wording import quoted
from generator.simulation.charts import Chart, HeatMap, Metrics
from generator.simulation.reporting import Parameter, Reporting

_REACH = 2  # How far from a number its usual values lie.
_NO_PATH = "[]"


class LandylandReporting(Reporting[LandylandState]):
    def __init__(self, definition: LandylandDefinition) -> None:
        self.definition = definition

    def metrics(self, state: LandylandState) -> Metrics:
        return metrics.count(state)

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart | HeatMap]:
        return charts(self.definition, summed, games)

    def advice(self, summed: Metrics) -> Problem | None:
        return metrics.advice(self.definition, summed)

    def tell(self, before: LandylandState, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)

    def not_played(self) -> Iterator[str]:
        definition = self.definition
        for name, land in definition.lands.items():
            if land.text and place_of(land.text).file != str(STANDARD):  # The standard lines are only flavour.
                yield f"the text of the land {quoted(name)}"
        if definition.bank.text or definition.bank.zapping:
            yield "the text on the bank mat"
        dice = [name for name, die in definition.dice.items() if die.count]
        yield from (f"the extra die {quoted(name)}" for name in dice[1:])

    def parameters(self) -> Iterator[Parameter]:
        """The paths, and dice that are still the standard ones, are varied only on request."""
        rules = self.definition.rules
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
        for path, colours in self.definition.paths_in_play.items():
            spaces = " ".join(colours)
            yield Parameter(path, ("paths", path), spaces, (spaces, _NO_PATH), False)
