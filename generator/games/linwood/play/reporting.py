"""Linwood, as the lab sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play import metrics
from generator.games.linwood.play.charts import charts
from generator.games.linwood.play.parameters import parameters
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.play.story import tell
from generator.problems import Problem
from generator.simulation.charts import Chart, Metrics
from generator.simulation.reporting import Parameter, Reporting


class LinwoodReporting(Reporting[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition = definition

    def metrics(self, state: LinwoodState) -> Metrics:
        return metrics.count(state)

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart]:
        return charts(self.definition, summed, games)

    def advice(self, summed: Metrics) -> Problem | None:
        return metrics.advice(self.definition, summed)

    def parameters(self) -> Iterator[Parameter]:
        return parameters(self.definition)

    def counts(self) -> Mapping[str, int]:
        return {"tiles": sum(tile.count for tile in self.definition.tiles.values())}

    def tell(self, before: LinwoodState, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)
