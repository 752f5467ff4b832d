"""Metrics summed over many games, and the charts in which a report shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from generator.simulation.statistics import percentile

_PERCENT_SPREAD_OUT = 75  # At least so much of a histogram lies before its last column.

# Whole numbers only, so that their sum does not depend on how the games were shared among workers.
Metrics = Mapping[Any, int]


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    interval: tuple[float, float] | None = None
    colour: str = ""


@dataclass(frozen=True)
class Chart:
    """Labelled rows, or the columns of a histogram. `mark` is where to draw a line: at a value, or so many columns in.

    The scale runs at least from `floor` to `reach`, so that tiny values do not look large.
    """

    title: str
    note: str
    bars: Sequence[Bar]
    kind: Literal["rows", "columns"] = "rows"
    mark: float | None = None
    reach: float = 0
    finding: str = ""
    floor: float = 0

    @property
    def span(self) -> tuple[float, float]:
        """The ends of the scale."""
        values = [end for bar in self.bars for end in (bar.value, *(bar.interval or ()))]
        if self.kind == "rows" and self.mark is not None:
            values.append(self.mark)
        return min([self.floor, *values]), max([self.reach, *values])


@dataclass(frozen=True)
class HeatMap:
    """Counts on the opening position's ground, by the spots that `TableView.spot` knows."""

    title: str
    note: str
    counts: Mapping[str, int]
    finding: str = ""


def histogram(metrics: Metrics, *head: object) -> dict[int, int]:
    """The metrics whose keys are `head` and then a number, by that number."""
    return {key[-1]: count for key, count in metrics.items() if isinstance(key, tuple) and key[:-1] == head}


def columns_up_to(counts: Mapping[int, int], last: int) -> list[Bar]:
    """A histogram as shares, in columns 0 to `last`, which takes all beyond it. Large values share columns."""
    reach = percentile(counts, _PERCENT_SPREAD_OUT) or 0
    width, total = reach // last + 1, sum(counts.values())
    games = [0] * (last + 1)
    for value, count in counts.items():
        games[min(value // width, last)] += count
    starts = range(0, last * width, width)
    labels = [*(f"{start}-{start + width - 1}" if width > 1 else str(start) for start in starts), f"{last * width}+"]
    return [Bar(label, count / total, f"{count / total:.0%}") for label, count in zip(labels, games, strict=True)]
