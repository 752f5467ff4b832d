"""Whether skill pays: the game's `expert` against ordinary bots, in each seat in turn."""

from dataclasses import dataclass, replace

from generator.games.loading import LoadedGame
from generator.lab.options import Advance
from generator.lab.seating import panel_of
from generator.problems.wording import counted
from generator.simulation.batches import run
from generator.simulation.bots import seated_bot
from generator.simulation.match import Seating
from generator.simulation.statistics import Interval, wilson
from generator.simulation.workers import Workers

EXPERT = "expert"
# The expert is slow, so it plays only a share of the run's games, and no more than it takes to show a clear edge.
_SHARE_OF_THE_RUN, _MOST_GAMES = 0.3, 400
_FEWEST_WINS_A_SEAT = 10
# It stops after so many games if its edge is already this many standard errors.
_ENOUGH_GAMES, _BEYOND_DOUBT = 200, 3


@dataclass(frozen=True)
class Skill:
    """Of the games that were `won`, the expert had `wins`."""

    rivals: str
    players: int
    wins: int
    won: int

    @property
    def interval(self) -> Interval:
        return wilson(self.wins, self.won)

    @property
    def verdict(self) -> str:
        low, high = self.interval
        if self.won < _FEWEST_WINS_A_SEAT * self.players:
            return "Too few games were won to judge whether skill pays"
        if low > 1 / self.players:
            return "Skill pays"
        return "Looking ahead does not pay here" if high < 1 / self.players else "Skill does not clearly pay"

    def in_words(self) -> str:
        if self.won < _FEWEST_WINS_A_SEAT * self.players:
            return f"{self.verdict}."
        share, equal, (low, high) = self.wins / self.won, 1 / self.players, self.interval
        rivals = counted(self.players - 1, f"{self.rivals} bot")
        found = (
            f"{self.verdict}: against {rivals}, the expert takes {share:.1%} of {self.won:,} wins "
            f"({low:.0%} to {high:.0%}), {share / equal:.2f} times an equal share."
        )
        if low <= equal:
            return f"{found} As far as these games show, luck picks the winner."
        # As if skill gave some games to the expert, and the rest were drawn by lot among all the seats.
        luck = (1 - share) / (1 - equal)
        return f"{found} That is as if skill decided {1 - luck:.0%} of games, and luck {luck:.0%}."


def skill_games(loaded: LoadedGame, players: int, games_of_the_run: int) -> int:
    """The same number in each seat; none if the game has no expert, or no rival for it."""
    if players < 2 or EXPERT not in loaded.game.bots(loaded.definition).strategies():
        return 0
    return players * max(1, int(min(_MOST_GAMES, _SHARE_OF_THE_RUN * games_of_the_run)) // players)


def experts_rivals(loaded: LoadedGame, styles: list[str]) -> list[str]:
    """Each style that the run plays, or the default one if it has no panel."""
    return styles or panel_of(loaded)[:1]


def measure_skill(
    loaded: LoadedGame, usual: Seating, rivals: str, games: int, workers: Workers, advance: Advance
) -> Skill:
    """Plays up to `games`. Each has a number of its own, so that no two share their dice."""
    bots, players = loaded.game.bots(loaded.definition), usual.players
    expert, rival = seated_bot(bots, EXPERT), seated_bot(bots, rivals)
    first_stage = min(games, _ENOUGH_GAMES) // players
    wins = won = played = 0
    for each in (first_stage, games // players - first_stage):
        for seat in range(players):
            seated = tuple(expert if other == seat else rival for other in range(players))
            numbers = range(played + 1, played + each + 1)
            summary = run(replace(usual, bots=seated), numbers, workers, watch=lambda result: advance(1))
            wins, won, played = wins + summary.wins[seat], won + sum(summary.wins), played + each
        if wilson(wins, won, _BEYOND_DOUBT)[0] > 1 / players:
            break
    advance(games - played)
    return Skill(rival.name, players, wins, won)
