"""Landyland, as the lab sees it."""

from collections.abc import Iterable, Iterator, Sequence

from generator.games.landyland.definition import LandylandDefinition
from generator.games.landyland.play import metrics
from generator.games.landyland.play.state import LandylandState
from generator.games.landyland.play.story import tell
from generator.simulation.charts import Chart, HeatMap, Metrics
from generator.simulation.reporting import Parameter, Reporting, Setting


class LandylandReporting(Reporting[LandylandState]):
    def __init__(self, definition: LandylandDefinition) -> None:
        self.definition = definition

    def metrics(self, state: LandylandState) -> Metrics:
        return metrics.count(state)

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart | HeatMap]:
        return metrics.charts(self.definition, summed, games)

    def parameters(self) -> Iterator[Parameter]:
        for rule, value in self.definition.rules:
            usual: Sequence[Setting] = (True, False)
            if not isinstance(value, bool):
                usual = range(max(min(value, 1), value - 2), value + 3)
            yield Parameter(rule, ("rules", rule), value, usual)

    def tell(self, before: LandylandState, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)
