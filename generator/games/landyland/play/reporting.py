"""Landyland, as the lab sees it."""

from collections.abc import Iterable, Iterator, Sequence

from generator.games.landyland.definition import LandylandDefinition
from generator.games.landyland.play import metrics
from generator.games.landyland.play.charts import charts
from generator.games.landyland.play.parameters import parameters
from generator.games.landyland.play.state import LandylandState
from generator.games.landyland.play.story import tell
from generator.problems import Problem
from generator.simulation.charts import Chart, HeatMap, Metrics
from generator.simulation.reporting import Parameter, Reporting


class LandylandReporting(Reporting[LandylandState]):
    def __init__(self, definition: LandylandDefinition) -> None:
        self.definition = definition

    def metrics(self, state: LandylandState) -> Metrics:
        return metrics.count(state)

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart | HeatMap]:
        return charts(self.definition, summed, games)

    def advice(self, summed: Metrics) -> Problem | None:
        return metrics.advice(self.definition, summed)

    def parameters(self) -> Iterator[Parameter]:
        return parameters(self.definition)

    def tell(self, before: LandylandState, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)
