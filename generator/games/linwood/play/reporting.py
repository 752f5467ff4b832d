"""Linwood, as the lab sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.definitions.problems import Problem
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play import metrics
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.play.story import tell
from generator.simulation.charts import Chart, Metrics
from generator.simulation.reporting import Parameter, Reporting, Setting


class LinwoodReporting(Reporting[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition = definition

    def metrics(self, state: LinwoodState) -> Metrics:
        return metrics.count(state)

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart]:
        return metrics.charts(self.definition, summed, games)

    def advice(self, summed: Metrics) -> Problem | None:
        return metrics.advice(self.definition, summed)

    def parameters(self) -> Iterator[Parameter]:
        """The starting tile and the stones are not among them, since a deck has one of each."""
        for name, tile in self.definition.tiles.items():
            if not tile.start and not tile.stone:
                usual = range(max(2 * tile.count, 4) + 1)
                yield Parameter(str(name), ("tiles", str(name), "count"), tile.count, usual, tile.count > 0)
        choices: dict[str, Sequence[Setting]] = {
            "stone_landing": ("exact", "early"),
            "home": ("tile", "centre"),
            "bandit_robs_mover": (True, False),
        }
        for rule, usual in choices.items():
            yield Parameter(rule, ("rules", rule), getattr(self.definition.rules, rule), usual)

    def counts(self) -> Mapping[str, int]:
        return {"tiles": sum(tile.count for tile in self.definition.tiles.values())}

    def tell(self, before: LinwoodState, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)
