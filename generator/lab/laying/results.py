"""What trial layings found, as numbers, JSON and words."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from generator.games.loading import LoadedGame
from generator.makeup.odds import percent
from generator.makeup.tile_decks import TileDeck
from generator.problems import Problem
from generator.problems.wording import counted
from generator.simulation.laying import Layings
from generator.simulation.statistics import Interval, mean_interval, wilson


class Mean(NamedTuple):
    """Tiles set aside in a laying, with the 95% interval."""

    value: float
    interval: Interval

    @property
    def text(self) -> str:
        return _tiles(self.value)

    @property
    def span(self) -> str:
        return " to ".join(map(_tiles, self.interval))


@dataclass(frozen=True)
class LaidDeck:
    deck: TileDeck
    layings: Layings

    @property
    def games(self) -> int:
        return len(self.layings.set_aside)

    @cached_property
    def histogram(self) -> Counter[int]:
        """The layings that set aside each number of tiles."""
        return Counter(self.layings.set_aside)

    @property
    def with_set_aside(self) -> float:
        return (self.games - self.histogram[0]) / self.games

    @property
    def interval(self) -> Interval:
        return wilson(self.games - self.histogram[0], self.games)

    @property
    def span(self) -> str:
        return " to ".join(percent(end) for end in self.interval)

    @cached_property
    def mean(self) -> Mean:
        return Mean(*mean_interval(self.histogram, self.games, self.deck.size))

    @cached_property
    def designs(self) -> dict[str, Mean]:
        histograms: list[dict[int, int]] = [{} for _ in self.deck.copies]
        for (design, copies), games in self.layings.by_design.items():
            histograms[design][copies] = games
        return {
            name: Mean(*mean_interval(histogram, self.games, copies))
            for (name, copies), histogram in zip(self.deck.copies.items(), histograms, strict=True)
        }

    @property
    def hardest(self) -> list[str]:
        """The designs that were ever set aside, the most often first."""
        found = [name for name, mean in self.designs.items() if mean.value]
        return sorted(found, key=lambda name: -self.designs[name].value)

    def finding(self) -> str:
        if not self.deck.kinds:
            return "These tiles have no kinds of edge, so any of them fits anywhere."
        if not self.with_set_aside:
            bound = percent(self.interval[1])
            return f"Every tile found a place in every laying. At most {bound} of layings would set one aside (95%)."
        return (
            f"{percent(self.with_set_aside)} of layings set a tile aside (95% interval {self.span}). The mean is "
            f"{self.mean.text} tiles a laying ({self.mean.span}), and the most was {max(self.histogram):,}."
        )

    def on_others(self, shown: int) -> str:
        """About the designs that are not among the `hardest` so many."""
        more, never = len(self.hardest[shown:]), len(self.designs) - len(self.hardest)
        said = (
            [f"{counted(more, 'more design was', 'more designs were')} set aside, which --json lists."] if more else []
        )
        said += [f"{counted(never, 'other design')} always found a place."] if never and self.hardest else []
        return " ".join(said)

    def as_json(self) -> dict[str, Any]:
        return {
            "tiles": self.deck.size,
            "with_set_aside": self.with_set_aside,
            "mean_set_aside": self.mean.value,
            "set_aside": {name: mean.value for name, mean in self.designs.items()},
            "intervals": {
                "with_set_aside": _rounded(self.interval),
                "mean_set_aside": _rounded(self.mean.interval),
                "set_aside": {name: _rounded(mean.interval) for name, mean in self.designs.items()},
            },
        }


@dataclass(frozen=True)
class TileGame:
    """A game's decks of tiles for so many `players`, with the warnings from reading them."""

    loaded: LoadedGame
    players: int
    decks: Mapping[str, TileDeck]
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class LaidGame:
    """Each deck was laid by itself, once for each of the `numbers`."""

    game: TileGame
    seed: int
    numbers: range
    decks: Mapping[str, LaidDeck]

    def decks_json(self) -> dict[str, Any]:
        return {"laying": {name: each.as_json() for name, each in self.decks.items()}}

    def run_json(self) -> dict[str, Any]:
        return {"games": len(self.numbers), "players": self.game.players, "seed": self.seed}

    def as_json(self) -> dict[str, Any]:
        return self.run_json() | self.decks_json()


def _tiles(mean: float) -> str:
    """Never 0 for what did happen."""
    return "0" if not mean else "under 0.0001" if mean < 1e-4 else f"{mean:,.{4 if mean < 0.001 else 3}f}"


def _rounded(interval: Interval) -> list[float]:
    return [round(end, 6) for end in interval]
