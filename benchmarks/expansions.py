"""Whether each rule of the bundled Linwood expansions matters: the same seeds are played again with it switched off."""

import sys
from collections import Counter

from measure import verdict

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.match import play

GAMES = 500
# What is counted for each rule, and the change that switches it off.
RULES = {
    "linwood-wilds": {
        ("pips lost", "bramble"): {"terrains": {"bramble": {"cost": "1"}}},
        ("pips lost", "bog"): {"terrains": {"bog": {"cost": "1"}}},
        ("ended", "shrine"): {"terrains": {"shrine": {"safe": "false"}}},
        ("eased", "bramble"): {"terrains": {"bramble": {"unless": None}}},
    },
    "linwood-twilight": {
        ("effect", name): {"terrains": {name: {"effect": "none"}}}
        for name in ("fireflies", "ring", "cobweb", "magpie", "wisp")
    },
}


def endings(game: str, changes: dict) -> tuple[list[tuple[int | None, int]], Counter]:
    """Each game's winner and length, and the metrics of them all."""
    seating, metrics, found = seat_bots(load(game, changes), 4), Counter(), []
    for number in range(1, GAMES + 1):
        played = play(seating, number)
        metrics.update(seating.reporting.metrics(played.state))
        found.append((played.result.winner, played.result.rounds))
    return found, metrics


results = []
for game, rules in RULES.items():
    usual, metrics = endings(game, {})
    for counted, changes in rules.items():
        differing = sum(a != b for a, b in zip(usual, endings(game, changes)[0], strict=True)) / GAMES
        what = f"{game}, {' '.join(counted)} {metrics[counted] / GAMES:.1f} a game; games that end otherwise without it"
        results.append(verdict(what, differing, 0.1, at_most=False))
sys.exit(not all(results))
