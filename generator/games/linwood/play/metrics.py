"""What is counted in each finished game of Linwood, and why its games go unwon."""

from collections import Counter
from math import ceil
from typing import Any

from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play.state import LinwoodState
from generator.problems import Problem, warning
from generator.simulation.charts import Metrics

_MOST_OPENING_TILES = 12
# Each with its hint. {closed} names the closed terrains.
_CAUSES = {
    "closed": (
        "the forest closes with a stone still in the pool",
        "add tiles with three or more edge spaces, or take out dead ends",
    ),
    "flooded": (
        "the forest closes with a stone still in the pool, its last open edges behind {closed}a break in the paths",
        "take out dead ends and tiles with closed spaces, or add tiles with three or more edge spaces that are open",
    ),
    "cut off": (
        "enough stones are laid, but no pawn can gather them and get home",
        "give each stone, above all one that opens a terrain, an open path from every edge of its tile",
    ),
    "unlayable": (
        "a stone stays in the pool, as every edge space of its tile is closed",
        "leave one of that tile's edge spaces open",
    ),
    "slow": (
        "the turn limit comes first, as stones stay in the pool or far away",
        "use fewer tiles, or fewer that cannot be laid",
    ),
    "hard to land": (
        "the turn limit comes first, although enough stones are laid",
        "try `stone_landing: early`, dice with more different faces, or more paths that join up",
    ),
}


def opening(pool: int) -> int:
    """How many tiles make a game's opening: few enough that nearly every game lays them."""
    return max(1, min(_MOST_OPENING_TILES, pool // 4))


def count(state: LinwoodState) -> Metrics:
    """Keys name stones, terrains and tiles by their ids."""
    players, setup = len(state.pawns), state.setup
    metrics: Counter[Any] = Counter()
    for what, uses in state.uses.items():
        metrics[("uses", what) if isinstance(what, str) else (what[0], setup.terrains[what[1]])] = uses
    for turn, kind, _, stone in state.events:
        if kind == "found":
            metrics["found", setup.stones[stone], turn // players + 1] += 1
    metrics["robberies", sum(event.kind == "robbed" for event in state.events)] = 1
    if state.winner is None:
        metrics["unwon", _cause(state)] = 1
        return metrics
    metrics.update(("brought home", setup.stones[stone]) for stone in setup.stones_in(state.held[state.winner]))
    # A long game draws more of every design, so only the opening's tiles, which chance alone picks, show a cause.
    rounds, early_tiles = ceil(state.turns / players), state.forest.tiles[1 : 1 + opening(len(setup.pool))]
    metrics.update({"won": 1, "rounds": rounds, "rounds²": rounds * rounds})
    for name, copies in Counter(design.name for _, design, _ in early_tiles).items():
        metrics.update({("x", name): copies, ("x²", name): copies * copies, ("xy", name): copies * rounds})
    return metrics


def _cause(state: LinwoodState) -> str:
    setup = state.setup
    best_gait = setup.abilities[sum(state.forest.stones)].gait
    waiting = [setup.designs[index] for index in set(state.pool)]
    unlayable = [design for design in waiting if design.stone and not any(design.passage(best_gait).turnings)]
    if len(setup.stones) - len(unlayable) < setup.stones_to_win:
        return "unlayable"
    if len(state.forest.stones) >= setup.stones_to_win:
        return "cut off" if state.stalemate() else "hard to land"
    if not state.stalemate():
        return "slow"
    return "flooded" if state.forest.open_edges else "closed"


def advice(definition: LinwoodDefinition, metrics: Metrics) -> Problem | None:
    """The commonest cause of unwon games, and any that tie with it."""
    most = max(metrics.get(("unwon", cause), 0) for cause in _CAUSES)
    if not most:
        return None
    reasons, hints = zip(*(_CAUSES[cause] for cause in _CAUSES if metrics.get(("unwon", cause)) == most), strict=True)
    closed = "".join(f"{name} or " for name, terrain in definition.terrains_in_play.items() if terrain.closed)
    message = "; or, as often, ".join(reasons).format(closed=closed)
    return warning(message, definition.place("tiles"), "; ".join(hints))
