"""What `tune` aims for, and how far a trial falls short of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from typing import Any, NamedTuple

from generator.simulation.statistics import median, percentile, wilson

_NO_WINS = 100.0
_LENGTH_WEIGHT = 10  # A median that is a tenth too long falls short by 1.
_CLEAR = 2  # Standard errors.
_HOPE = 0.5  # The standard errors of good luck that an unfinished trial is allowed in the games still to come.


class Sample(NamedTuple):
    """Games with one number of players. `rounds` is the won ones' histogram."""

    games: int
    wins: Sequence[int]
    rounds: dict[int, int]

    def joined(self, more: "Sample") -> "Sample":
        wins = [first + second for first, second in zip(self.wins, more.wins, strict=True)]
        return Sample(self.games + more.games, wins, dict(Counter(self.rounds) + Counter(more.rounds)))


class Check(NamedTuple):
    """`is_clear` if more games are unlikely to change `met`.

    `shortfall` guides the search. For length and unwon games it is 0 only with a standard error to spare.
    """

    target: str
    players: int
    wanted: str
    found: str
    met: bool
    is_clear: bool
    shortfall: float

    def as_json(self) -> dict[str, Any]:
        said = {"target": self.target, "players": self.players, "wanted": self.wanted, "found": self.found}
        return said | {"met": self.met, "clear": self.is_clear}


@dataclass(frozen=True)
class Targets:
    """Shares are in percent. `seats` is how many points any seat's share of the wins may be from equal."""

    unwinnable: float
    rounds: tuple[float, float] | None = None
    seats: float | None = None

    def check(self, sample: Sample, out_of: int | None = None) -> list[Check]:
        """If the sample is the start of `out_of` games, each shortfall is an optimistic estimate for them all."""
        done = sample.games / (out_of or sample.games)
        checks = [_length(sample, done, *self.rounds)] if self.rounds else []
        checks.append(_unwon(sample, done, self.unwinnable))
        if self.seats is not None:
            checks.append(_seats(sample, done, self.seats))
        return checks


def _luck(done: float) -> float:
    """In standard errors of the games so far, which are the share `done` of all."""
    return _HOPE * sqrt(1 - done)


def _length(sample: Sample, done: float, low: float, high: float) -> Check:
    wanted = f"{low:g} to {high:g}"
    if not low or high == inf:
        wanted = f"at least {low:g}" if low else f"at most {high:g}"
    if (middle := median(sample.rounds)) is None:
        return Check("median rounds", len(sample.wins), wanted, "no game won", False, True, _NO_WINS)
    fine, error = _fine_median(sample.rounds)
    outside = max(low - 0.5 - fine, fine - high - 0.5)
    beyond = max(0, outside + error * (sqrt(done) - _luck(done)))
    met, is_clear = low <= middle <= high, abs(outside) > _CLEAR * error
    shortfall = _LENGTH_WEIGHT * beyond / fine
    return Check("median rounds", len(sample.wins), wanted, f"{middle:g}", met, is_clear, shortfall)


def _unwon(sample: Sample, done: float, most: float) -> Check:
    unwon = sample.games - sum(sample.wins)
    share, (low, high) = 100 * unwon / sample.games, wilson(unwon, sample.games)
    found = f"{share:.1f}% ({low:.1%} to {high:.1%})"
    # One rare game says little, so it is allowed twice the luck.
    hoped = max(0, unwon - 2 * _luck(done) * sqrt(unwon))
    beyond = max(0, 100 * (hoped + sqrt(hoped * done)) / sample.games - most) / max(most, 1)
    is_clear = not unwon or not 100 * low <= most <= 100 * high
    return Check("games not won", len(sample.wins), f"at most {most:g}%", found, share <= most, is_clear, beyond)


def _seats(sample: Sample, done: float, most: float) -> Check:
    players, won, wanted = len(sample.wins), sum(sample.wins), f"within {most:g} points"
    if not won:
        return Check("equal seats", players, wanted, "no game won", False, True, _NO_WINS)
    off = max(abs(100 * wins / won - 100 / players) for wins in sample.wins)
    error = 100 * sqrt((players - 1) / won) / players
    hoped = max(0, off - _luck(done) * error)
    # Subtract what chance alone adds to the worst seat, or the search would chase luck in a game that is fair.
    beyond = max(0, sqrt(max(0, hoped**2 - (_CLEAR * error) ** 2)) - most) / max(most, 1)
    found = f"{off:.1f} points off (+/-{_CLEAR * error:.1f})"
    return Check("equal seats", players, wanted, found, off <= most, abs(off - most) > _CLEAR * error, beyond)


def _fine_median(rounds: dict[int, int]) -> tuple[float, float]:
    """The median as if each round's games were spread over it, which shows the search small gains; and its error."""
    total, middle = sum(rounds.values()), percentile(rounds, 50) or 0
    below = sum(games for length, games in rounds.items() if length < middle)
    spread = (percentile(rounds, 75) or 0) - (percentile(rounds, 25) or 0)
    return middle - 0.5 + (total / 2 - below) / rounds[middle], spread / sqrt(total)
