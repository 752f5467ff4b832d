"""The plain values in which a game describes itself to the report, the replay and `tune`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

# Whole numbers only, so that their sum does not depend on how the games were shared among workers.
Figures = Mapping[Any, int]
Setting = bool | int | str
S_contra = TypeVar("S_contra", contravariant=True)


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    interval: tuple[float, float] | None = None
    colour: str = ""


@dataclass(frozen=True)
class Chart:
    """Labelled rows, or the columns of a histogram. `mark` is a value to draw a line at.

    The scale runs at least to `reach`, so that tiny values do not look large.
    """

    title: str
    note: str
    bars: Sequence[Bar]
    kind: Literal["rows", "columns"] = "rows"
    mark: float | None = None
    reach: float = 0
    finding: str = ""


@dataclass(frozen=True)
class HeatMap:
    """Counts on the opening position's ground, by the spots that `Stage.spot` knows."""

    title: str
    note: str
    counts: Mapping[str, int]
    finding: str = ""


def histogram(figures: Figures, *head: object) -> dict[int, int]:
    """The figures whose keys are `head` and then a number, by that number."""
    return {key[-1]: count for key, count in figures.items() if isinstance(key, tuple) and key[:-1] == head}


def columns_up_to(counts: Mapping[int, int], last: int) -> list[Bar]:
    """A histogram as shares, from 0. The last column takes all that lies beyond it."""
    total = sum(counts.values())
    shares = [sum(n for value, n in counts.items() if min(value, last) == column) / total for column in range(last + 1)]
    return [Bar(f"{column}{'+' * (column == last)}", share, f"{share:.0%}") for column, share in enumerate(shares)]


class Knob(NamedTuple):
    """A value in a definition. `usual` is what to search when the user names it without bounds."""

    name: str
    path: tuple[str, ...]
    value: Setting
    usual: Sequence[Setting]
    by_default: bool = True


class Sprite(NamedTuple):
    """A piece with its centre at `x`, `y` (mm), turned clockwise. It keeps its `key` from turn to turn."""

    key: str
    piece: Hashable
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    layer: Literal["ground", "top"] = "top"


class Piece(NamedTuple):
    """A drawing around the origin, with its size in mm."""

    drawing: Any
    width: float
    height: float


class Seat(NamedTuple):
    """A player, with the name and colour of each thing that they hold."""

    name: str
    colour: str
    holds: Sequence[tuple[str, str]] = ()
    note: str = ""


class Stage(ABC, Generic[S_contra]):
    """Lays out the printed pieces as they stand in a game."""

    @abstractmethod
    def piece(self, piece: Any) -> Piece:
        """The art that a sprite names."""

    @abstractmethod
    def sprites(self, state: S_contra) -> list[Sprite]:
        """All that is on the table, from the bottom up."""

    @abstractmethod
    def seats(self, state: S_contra) -> list[Seat]:
        """Each player, and what they hold."""

    def trails(self, before: S_contra, actions: Sequence[int]) -> list[tuple[str, list[tuple[float, float]]]]:
        """The lines along which pieces moved in a turn, each with its colour."""
        return []

    def spot(self, name: str) -> tuple[float, float, float]:
        """The centre and radius of a place that a heat map counts."""
        raise KeyError(name)
