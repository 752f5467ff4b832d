"""Metrics summed over many games, and the charts in which a report shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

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
    """A histogram as shares, from 0. The last column takes all that lies beyond it."""
    total = sum(counts.values())
    shares = [sum(n for value, n in counts.items() if min(value, last) == column) / total for column in range(last + 1)]
    labels = [*map(str, range(last)), f"{last}+"]
    return [Bar(label, share, f"{share:.0%}") for label, share in zip(labels, shares, strict=True)]
