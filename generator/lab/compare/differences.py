"""Differences between two variants that were played on the same seeds, each with its 95% interval.

Game n of one is paired with game n of the other, so whatever the dice did to both cancels out.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from math import ceil, fsum, sqrt
from statistics import NormalDist
from typing import Any

from generator.simulation.match import Result
from generator.simulation.statistics import Interval, critical, standard_error

_POWER = NormalDist().inv_cdf(0.8)
# Differences too small to be worth settling.
_NEGLIGIBLE = {
    "points": (1.0, "a point"),
    "rounds": (0.25, "a quarter of a round"),
    "tiles": (0.01, "a tile in a hundred layings"),
}
Games = Sequence[Result]


@dataclass(frozen=True)
class Difference:
    """`value` is the variant's measure minus the baseline's. Shares are in percentage points."""

    measure: str
    unit: str
    baseline: float
    variant: float
    value: float
    interval: Interval
    games_to_settle: int | None  # None if it is settled.
    verdict: str

    @property
    def clear(self) -> bool:
        return not self.interval[0] <= 0 <= self.interval[1]

    @property
    def short_verdict(self) -> str:
        return self.verdict if self.clear else "no clear difference"

    @property
    def in_brief(self) -> str:
        """What a clear difference says of the variant."""
        lower, higher = _IN_BRIEF[self.measure]
        return higher if self.value > 0 else lower

    @property
    def title(self) -> str:
        return TITLES[self.measure]

    @property
    def _digits(self) -> str:
        return ".3f" if self.unit == "tiles" else ".1f"

    @property
    def change(self) -> str:
        return f"{self.value:+{self._digits}} {self.unit}"

    @property
    def span(self) -> str:
        return f"{self.change} ({self.interval[0]:+{self._digits}} to {self.interval[1]:+{self._digits}})"

    def shown(self, value: float) -> str:
        return f"{value:{self._digits}}" + (
            "%" if self.measure in ("unwinnable", "turn_limit", "with_set_aside") else ""
        )

    def as_json(self) -> dict[str, Any]:
        rounded = {key: _rounded(value) for key, value in asdict(self).items() if isinstance(value, float)}
        interval = [_rounded(end) for end in self.interval]
        return asdict(self) | rounded | {"interval": interval, "clear": self.clear}


TITLES = {
    "seat_gap": "Best seat over worst",
    "first_seat": "First seat over last",
    "rounds": "Mean rounds",
    "unwinnable": "Unwinnable games",
    "turn_limit": "Games at the turn limit",
    "with_set_aside": "Layings with a tile set aside",
    "mean_set_aside": "Tiles set aside a laying",
}
_IN_BRIEF = {
    "seat_gap": ("is fairer", "is less fair"),
    "first_seat": ("does less for the first seat", "does more for the first seat"),
    "rounds": ("is shorter", "is longer"),
    "unwinnable": ("has fewer unwinnable games", "has more unwinnable games"),
    "turn_limit": ("reaches the turn limit less often", "reaches the turn limit more often"),
    "with_set_aside": ("leaves a tile with no place less often", "leaves a tile with no place more often"),
    "mean_set_aside": ("sets fewer tiles aside", "sets more tiles aside"),
}
_WORDS = {
    "seat_gap": ("fairer", "less fair"),
    "first_seat": ("the first seat does worse", "the first seat does better"),
    "rounds": ("shorter", "longer"),
}


def differences(baseline: Games, variant: Games, players: int) -> list[Difference]:
    """Seats and length are left out where either side won fewer than two games."""
    alike = list(map(_ending, baseline)) == list(map(_ending, variant))
    games, found = len(baseline), []
    difference = partial(_difference, games, alike)
    if all(sum(game.winner is not None for game in side) > 1 for side in (baseline, variant)):
        (first, error), (second, other) = (_seat_gap(side, players) for side in (baseline, variant))
        # The best and worst seats are picked from all the pairs, so the interval must hold for every pair.
        z = critical(players * (players - 1) // 2 or 1)
        found += [
            difference("seat_gap", "points", first, second, sqrt(error**2 + other**2), z),
            difference("first_seat", "points", *_of_won(baseline, variant, lambda game: _over(game, 0, players - 1))),
            difference("rounds", "rounds", *_of_won(baseline, variant, lambda game: game.rounds)),
        ]
    for measure, outcome in (("unwinnable", "stalemate"), ("turn_limit", "turn_limit")):
        pairs = [(a.outcome == outcome, b.outcome == outcome) for a, b in zip(baseline, variant, strict=True)]
        found.append(difference(measure, "points", *_of_all(pairs), floor=100 * sqrt(2) / (games + 2)))
    return found


def laying_differences(baseline: Sequence[int], variant: Sequence[int]) -> list[Difference]:
    """From the number of tiles that each laying set aside."""
    games, pairs = len(baseline), list(zip(baseline, variant, strict=True))
    difference, floor = partial(_difference, games, baseline == variant), sqrt(2) / (games + 2)
    # One more laying each way keeps a short run from claiming to be sure.
    error = standard_error([1, -1, *(new - old for old, new in pairs)])
    return [
        difference("with_set_aside", "points", *_of_all([(old > 0, new > 0) for old, new in pairs]), floor=100 * floor),
        difference("mean_set_aside", "tiles", sum(baseline) / games, sum(variant) / games, error, floor=floor),
    ]


def _difference(
    games: int,
    alike: bool,
    measure: str,
    unit: str,
    first: float,
    second: float,
    error: float,
    z: float = critical(),
    floor: float = 0,
) -> Difference:
    """`floor` is the part of the error that only allows for rare games that a short run may have missed."""
    value, half = second - first, z * error
    (least, named), settle = _NEGLIGIBLE[unit], None
    if abs(value) > half:
        lower, higher = _WORDS.get(measure, ("fewer", "more"))
        verdict = higher if value > 0 else lower
    elif alike:
        verdict = "no clear difference: every game ended the same way"
    elif abs(value) + half <= least:
        verdict = f"no clear difference; if any, it is under {named}"
    else:
        # Enough to find a difference of the size seen four times in five.
        growth = (error**2 - floor**2) * ((z + _POWER) / max(abs(value), least)) ** 2
        settle = _roughly(max(games * growth, (games + 2) * z * floor / least, 1.5 * games))
        verdict = f"no clear difference; about {settle:,} games would settle it"
    return Difference(measure, unit, first, second, value, (value - half, value + half), settle, verdict)


def _ending(game: Result) -> tuple[str, int | None, int]:
    return game.outcome, game.winner, game.rounds


def _rounded(value: float) -> float:
    """For JSON, and never minus zero."""
    return round(value, 4) or 0.0


def _roughly(number: float) -> int:
    """Rounded up to two figures."""
    step: int = 10 ** max(0, len(str(int(number))) - 2)
    return ceil(number / step) * step


def _over(game: Result, seat: int, other: int) -> float:
    if game.winner == seat:
        return 100
    return -100 if game.winner == other else 0


def _seat_gap(games: Games, players: int) -> tuple[float, float]:
    wins = [sum(game.winner == seat for game in games) for seat in range(players)]
    total, most, least = sum(wins), max(wins), min(wins)
    # One win more for each of the two keeps a short run from claiming to be sure.
    spread = (most + least + 2) / (total + 2) - ((most - least) / (total + 2)) ** 2
    return 100 * (most - least) / total, 100 * sqrt(spread / total)


def _of_won(baseline: Games, variant: Games, measure: Callable[[Result], float]) -> tuple[float, float, float]:
    """Both sides' means over their won games, and the standard error of the difference (the delta method)."""
    means, influences = [], []
    for side in (baseline, variant):
        won = [measure(game) for game in side if game.winner is not None]
        means.append(mean := fsum(won) / len(won))
        influences.append(
            [0 if game.winner is None else (measure(game) - mean) * len(side) / len(won) for game in side]
        )
    fewest = min(sum(game.winner is not None for game in side) for side in (baseline, variant))
    # Student's t, closely enough: it matters only for a few dozen games.
    widening = 1 + 1.25 / (fewest - 1) + 4 / (fewest - 1) ** 3
    return means[0], means[1], widening * standard_error([b - a for a, b in zip(*influences, strict=True)])


def _of_all(pairs: list[tuple[bool, bool]]) -> tuple[float, float, float]:
    """Both sides' shares, and the difference's standard error, which holds for rare outcomes (Bonett and Price)."""
    games = len(pairs)
    lost, gained = ((pairs.count(pair) + 1) / (games + 2) for pair in ((True, False), (False, True)))
    first, second = (100 * sum(side) / games for side in zip(*pairs, strict=True))
    return first, second, 100 * sqrt((lost + gained - (gained - lost) ** 2) / (games + 2))
