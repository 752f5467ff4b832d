"""How far the seats of `landyland-even` are from equal shares, for each style and the expert, and 3 to 6 players.

Run `python benchmarks/even.py`. It exits 1 on a miss. `--help` tells how to try another game, or fewer games.
"""

import argparse
import sys

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.match import play
from generator.simulation.statistics import wilson

MOST_POINTS = 3


def row(game: str, bot: str, players: int, games: int) -> bool:
    """Every seat is played by the same bot."""
    seating = seat_bots(load(game), players, [bot])
    winners = [play(seating, number).result.winner for number in range(1, games + 1)]
    shares = [100 * winners.count(seat) / games for seat in range(players)]
    worst = max(abs(share - 100 / players) for share in shares)
    low, high = wilson(games // players, games)
    detail = f"{' '.join(f'{share:.1f}' for share in shares)} (±{50 * (high - low):.1f})"
    verdict = "ok" if worst <= MOST_POINTS else "MISSED"
    print(f"{f'{game}, {players} {bot}':30} {detail:38} {worst:4.1f}  at most {MOST_POINTS}  {verdict}", flush=True)
    return worst <= MOST_POINTS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="landyland-even")
    parser.add_argument("--games", type=int, default=5000, help="for each row")
    parser.add_argument("--players", type=int, nargs="+", default=[3, 4, 5, 6])
    parser.add_argument("--bots", nargs="+", help="the panel and the expert, if left out")
    options = parser.parse_args()
    loaded = load(options.game)
    bots = options.bots or [*loaded.game.bots(loaded.definition).panel(), "expert"]
    met = [row(options.game, bot, players, options.games) for bot in bots for players in options.players]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
