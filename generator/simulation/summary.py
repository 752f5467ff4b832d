"""The totals of a run of games, as JSON and in words. Memory does not grow with the number of games."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.problems.wording import listed
from generator.simulation.match import OUTCOMES, Outcome, Result, Seating
from generator.simulation.statistics import median, percentile, uneven_seats, wilson

ENDINGS: dict[Outcome, str] = {"won": "Won", "stalemate": "Stalemate", "turn_limit": "Turn limit"}


class Summary:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.games = self.actions = 0
        self.outcomes = dict.fromkeys(OUTCOMES, 0)
        self.wins = [0] * seating.players
        self.rounds: Counter[int] = Counter()
        self.metrics: Counter[Any] = Counter()
        # The first game of each ending and length, from which the report takes its replays.
        self.examples: dict[tuple[Outcome, int], int] = {}

    def add(self, result: Result) -> None:
        self.games += 1
        self.actions += result.actions
        self.outcomes[result.outcome] += 1
        self.examples.setdefault((result.outcome, result.rounds), result.number)
        if result.winner is not None:
            self.wins[result.winner] += 1
            self.rounds[result.rounds] += 1

    def as_json(self) -> dict[str, Any]:
        uneven = uneven_seats(self.wins)
        return {
            "games": self.games,
            "players": self.seating.players,
            "seed": self.seating.seed,
            "actions": self.actions,
            "outcomes": dict(self.outcomes),
            "seats": [
                {
                    "wins": wins,
                    "rate": wins / self.games,
                    "interval": [round(end, 6) for end in wilson(wins, self.games)],
                }
                for wins in self.wins
            ],
            "rounds": {"median": median(self.rounds), "p90": percentile(self.rounds, 90)},
            "bots": [bot.name for bot in self.seating.bots],
            "max_rounds": self.seating.max_rounds,
            "uneven_seats": None if uneven is None else [seat + 1 for seat in uneven],
            "not_played": list(self.seating.not_played),
        }

    def played_by(self) -> str:
        names = [bot.name for bot in self.seating.bots]
        if len(set(names)) == 1:
            return f"{len(names)} {names[0]} bots"
        return f"{len(names)} bots ({', '.join(names)})"

    @property
    def median_rounds(self) -> float | None:
        return median(self.rounds)

    def shares(self) -> list[float]:
        """Each seat's share of the games that were won, which is the figure that tables and charts show."""
        return [wins / (self.outcomes["won"] or 1) for wins in self.wins]

    def is_ahead(self, seat: int) -> bool:
        return self.wins[seat] * len(self.wins) > sum(self.wins)

    def seat_labels(self, names: Sequence[str] = ()) -> list[str]:
        return [seat_label(seat, names) for seat in range(len(self.wins))]

    def on_seats(self, names: Sequence[str] = ()) -> str:
        """In plain words, whether a seat's edge is more than chance. `names` are the players' colours, if known."""
        uneven, players, shares = uneven_seats(self.wins), len(self.wins), self.shares()
        if uneven is None:
            return f"Too few games were won to judge the seats; it takes at least {10 * players}."
        labels = [label if names else label.lower() for label in self.seat_labels(names)]

        def with_share(share: float) -> str:
            tied = [labels[seat] for seat in range(players) if shares[seat] == share]
            return f"{share:.1%} for {listed(tied)}"

        if min(shares) == max(shares):
            return f"No seat's edge is more than chance: each has {shares[0]:.1%} of the wins."
        if not uneven:
            spread = f"{with_share(min(shares))} to {with_share(max(shares))}"
            return f"No seat's edge is more than chance: their shares of the wins run from {spread}."
        parts = []
        for word, ahead in (("more", True), ("less", False)):
            if seats := [seat for seat in uneven if self.is_ahead(seat) == ahead]:
                named, figures = listed([labels[seat] for seat in seats]), [f"{shares[seat]:.1%}" for seat in seats]
                parts.append(f"{named} {'win' if seats[1:] else 'wins'} {word}, with {listed(figures)}")
        verdict = f"The seats differ by more than chance: against an equal share of {1 / players:.1%} of the wins, "
        mixed = len({bot.name for bot in self.seating.bots}) > 1
        return verdict + "; ".join(parts) + "." + (" The bots differ too, which may be why." if mixed else "")

    def on_not_played(self, name: str = "") -> str:
        return not_played_note(self.seating.not_played, name)

    def on_length(self) -> str:
        if not self.rounds:
            return "No game was won, so there is no length to give."
        typical, most = median(self.rounds), percentile(self.rounds, 90)
        return f"A won game takes a median of {typical} rounds, and nine in ten are over within {most}."

    def on_endings(self) -> str:
        stalled, cut = self.outcomes["stalemate"], self.outcomes["turn_limit"]
        if not stalled and not cut:
            return "Every game was won."
        parts = [f"{self.outcomes['won']:,} of {self.games:,} games were won"]
        if stalled:
            parts.append(f"{stalled:,} reached a stalemate, from which nobody could win")
        if cut:
            parts.append(f"{cut:,} ran into the limit of {self.seating.max_rounds:,} rounds")
        return "; ".join(parts) + "."


def not_played_note(parts: Sequence[str], name: str = "") -> str:
    """Names every part that the bots ignored, in the game called `name`. Empty if they played everything."""
    if not parts:
        return ""
    where, them = f" in {name}" if name else "", "them" if parts[1:] else "it"
    return f"Not played{where}: {listed(parts, most=len(parts))}. The figures are for the game without {them}."


def seat_label(seat: int, names: Sequence[str] = ()) -> str:
    """How every page names a player."""
    return f"{names[seat]} (seat {seat + 1})" if names else f"Seat {seat + 1}"
