"""Linwood in the lab: what its reports show, what its bots ignore, and what `tune` may vary."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.games.dice import SIDES, numbered
from generator.games.linwood.definition import POWERS, HouseRules, LinwoodDefinition
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.play import metrics
from generator.games.linwood.play.charts import charts
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.play.story import tell
from generator.problems import Problem
from generator.problems.wording import quoted
from generator.simulation.charts import Chart, Metrics
from generator.simulation.reporting import Parameter, Reporting, Setting

_CHOICES: dict[str, Sequence[Setting]] = {
    "stone_landing": ("exact", "early"),
    "home": ("tile", "centre"),
    "bandit_robs_mover": (True, False),
}
_COSTS = ("1", "2", "3", "4", "all")
_FEW_COPIES = 4


class LinwoodReporting(Reporting[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition = definition

    def metrics(self, state: LinwoodState) -> Metrics:
        return metrics.count(state)

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart]:
        return charts(self.definition, summed, games)

    def advice(self, summed: Metrics) -> Problem | None:
        return metrics.advice(self.definition, summed)

    def tell(self, before: LinwoodState, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)

    def not_played(self) -> Iterator[str]:
        definition = self.definition
        for name, terrain in definition.terrains_in_play.items():
            if terrain.text:
                yield f"the text of the terrain {quoted(name)}"
        for name, stone in definition.stones_in_play.items():
            if stone.ability:
                yield f"the ability text of the stone {quoted(name)}"
        if definition.reminder_cards.notes:
            yield "the notes on the reminder cards"
        for kind in ("white", "black"):
            dice = [name for name, die in definition.dice.items() if die.count and definition.kind_of_die(name) == kind]
            yield from (f"the extra die {quoted(name)}" for name in dice[1:])

    def counts(self) -> Mapping[str, int]:
        return {"tiles": sum(tile.count for tile in self.definition.tiles.values())}

    def parameters(self) -> Iterator[Parameter]:
        yield from _tile_counts(self.definition)
        yield from _house_rules(self.definition)
        yield from _terrains_and_stones(self.definition)


def _tile_counts(definition: LinwoodDefinition) -> Iterator[Parameter]:
    """The starting tile and the stones' tiles are not among them, since a deck has one of each."""
    for name, tile in definition.tiles.items():
        if not tile.start and not tile.stone:
            usual = range(max(2 * tile.count, _FEW_COPIES) + 1)
            yield Parameter(str(name), ("tiles", str(name), "count"), tile.count, usual, tile.count > 0)


def _house_rules(definition: LinwoodDefinition) -> Iterator[Parameter]:
    """A die is varied by default only if the designer has changed it."""
    rules = definition.rules
    for rule, choices in _CHOICES.items():
        yield Parameter(rule, ("rules", rule), getattr(rules, rule), choices)
    possible = range(1, len(definition.stones_in_play) + 1)
    yield Parameter("stones_to_win", ("rules", "stones_to_win"), definition.stones_to_win, possible)
    for rule in ("white_die", "black_die"):
        faces = getattr(rules, rule)
        written = f"d{len(faces)}" if faces == numbered(len(faces)) else " ".join(map(str, faces))
        is_changed = faces != HouseRules.model_fields[rule].default
        yield _choice(rule, ("rules", rule), written, [f"d{sides}" for sides in SIDES], is_changed)


def _terrains_and_stones(definition: LinwoodDefinition) -> Iterator[Parameter]:
    """Of these, only the cost of a slow terrain is varied by default."""
    for name, terrain in definition.terrains_in_play.items():
        path = ("terrains", str(name))
        yield _choice(f"{name}.cost", (*path, "cost"), str(terrain.cost), _COSTS, terrain.cost != 1)
        yield Parameter(f"{name}.closed", (*path, "closed"), terrain.closed, (True, False), False)
        yield Parameter(f"{name}.safe", (*path, "safe"), terrain.safe, (True, False), False)
        yield _choice(f"{name}.effect", (*path, "effect"), terrain.effect or "none", ["none", *EFFECTS], False)
        if terrain.unless:
            stones = [str(stone) for stone in definition.stones_in_play]
            yield _choice(f"{name}.unless", (*path, "unless"), str(terrain.unless), stones, False)
    for name, stone in definition.stones_in_play.items():
        written = " ".join(stone.powers) or "none"
        yield _choice(f"{name}.powers", ("stones", str(name), "powers"), written, ["none", *POWERS], False)


def _choice(name: str, path: tuple[str, ...], value: str, usual: Sequence[str], by_default: bool) -> Parameter:
    return Parameter(name, path, value, usual if value in usual else [value, *usual], by_default)
