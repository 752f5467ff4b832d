"""What `tune` aims for, and how far a trial falls short of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from generator.simulation.statistics import median, percentile, wilson

_NO_WINS = 100.0


class Sample(NamedTuple):
    """Games with one number of players. `rounds` is the won ones' histogram."""

    games: int
    wins: Sequence[int]
    rounds: dict[int, int]


class Check(NamedTuple):
    """`shortfall` guides the search. For length and unwon games it is 0 only with a standard error to spare."""

    target: str
    players: int
    wanted: str
    found: str
    met: bool
    shortfall: float


@dataclass(frozen=True)
class Targets:
    """Shares are in percent. `seats` is how many points any seat's share of the wins may be from equal."""

    unwinnable: float
    rounds: tuple[float, float] | None = None
    seats: float | None = None

    def check(self, samples: Sequence[Sample]) -> list[Check]:
        return [check for sample in samples for check in self._checks(sample)]

    def _checks(self, sample: Sample) -> Iterator[Check]:
        players, won = len(sample.wins), sum(sample.wins)
        if self.rounds:
            low, high = self.rounds
            wanted = f"at most {high:g}" if not low else f"at least {low:g}" if high == inf else f"{low:g} to {high:g}"
            if (middle := median(sample.rounds)) is None:
                yield Check("median rounds", players, wanted, "no game won", False, _NO_WINS)
            else:
                fine, error = _fine_median(sample.rounds)
                beyond = max(0, low - 0.5 - fine + error, fine + error - high - 0.5)
                yield Check("median rounds", players, wanted, f"{middle:g}", low <= middle <= high, 10 * beyond / fine)
        unwon = sample.games - won
        share, (least, most) = 100 * unwon / sample.games, wilson(unwon, sample.games)
        found = f"{share:.1f}% ({least:.1%} to {most:.1%})"
        beyond = max(0, 100 * (unwon + sqrt(unwon)) / sample.games - self.unwinnable) / max(self.unwinnable, 1)
        yield Check("games not won", players, f"at most {self.unwinnable:g}%", found, share <= self.unwinnable, beyond)
        if self.seats is not None:
            wanted = f"within {self.seats:g} points"
            if not won:
                yield Check("equal seats", players, wanted, "no game won", False, _NO_WINS)
                return
            off = max(abs(100 * wins / won - 100 / players) for wins in sample.wins)
            error = 100 * sqrt((players - 1) / won) / players
            # Less what chance alone puts the worst seat off by, or the search would chase luck in a game that is fair.
            beyond = max(0, sqrt(max(0, off**2 - 4 * error**2)) - self.seats) / max(self.seats, 1)
            yield Check(
                "equal seats", players, wanted, f"{off:.1f} points off (+/-{2 * error:.1f})", off <= self.seats, beyond
            )


def _fine_median(rounds: dict[int, int]) -> tuple[float, float]:
    """The median as if each round's games were spread over it, which shows the search small gains; and its error."""
    total, middle = sum(rounds.values()), percentile(rounds, 50) or 0
    below = sum(games for length, games in rounds.items() if length < middle)
    spread = (percentile(rounds, 75) or 0) - (percentile(rounds, 25) or 0)
    return middle - 0.5 + (total / 2 - below) / rounds[middle], spread / sqrt(total)
