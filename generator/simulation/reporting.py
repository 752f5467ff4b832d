"""What a game tells the lab: what to count, how to chart it, how to word a turn, and what `tune` may vary."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, NamedTuple

from generator.engine.state import S
from generator.problems import Problem
from generator.simulation.charts import Chart, HeatMap, Metrics

Setting = bool | int | str


class Parameter(NamedTuple):
    """A value in a definition that `tune` may vary.

    `usual` is what it tries when the user gives no bounds. `by_default`: it is varied even with no `--vary`.
    """

    name: str
    path: tuple[str, ...]
    value: Setting
    usual: Sequence[Setting]
    by_default: bool = True


class Reporting(Generic[S]):
    """Every method is optional. It must pickle, as workers count the metrics."""

    def metrics(self, state: S) -> Metrics:
        """Counts from one finished game, to be summed over a run."""
        return {}

    def charts(self, summed: Metrics, games: int) -> Iterable[Chart | HeatMap]:
        """The report's pictures of the summed metrics."""
        return ()

    def advice(self, summed: Metrics) -> Problem | None:
        """Why games went unwon, from the summed metrics."""
        return None

    def not_played(self) -> Iterable[str]:
        """The parts of the definition that may change play at a table but that the bots ignore, each in a few words."""
        return ()

    def parameters(self) -> Iterable[Parameter]:
        """What `tune` may vary."""
        return ()

    def counts(self) -> Mapping[str, int]:
        """The numbers of pieces that the parameters can change, by component."""
        return {}

    def tell(self, before: S, actions: Sequence[int]) -> str | None:
        """A turn in words; None to show its notation."""
        return None
