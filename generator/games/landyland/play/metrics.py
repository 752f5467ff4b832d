"""What is counted in each finished game of Landyland, and why its games go unwon."""

from collections import Counter
from typing import Any

from generator.games.landyland.definition import LANDS, LandylandDefinition
from generator.games.landyland.play.state import LandylandState, Rank
from generator.problems import Problem, warning
from generator.simulation.charts import Metrics


def count(state: LandylandState) -> Metrics:
    metrics: Counter[Any] = Counter(state.events)
    dry = [land for land in range(len(LANDS)) if ("dry", land) in metrics]
    metrics.update(("ran dry", land) for land in dry)
    if dry:
        metrics["ran dry"] = 1
    if state.winner is None:
        board = state.board
        is_stranded = any(board.to_go[stone] in board.dead_ends for own in state.stones for stone in own)
        metrics["unwon", "stranded" if is_stranded else "slow"] = 1
    elif state.finish_round:
        metrics["decided by", deciding_count(state)] = 1
        if state.winner != state.first_home:
            metrics["overtaken"] = 1
    return metrics


def deciding_count(state: LandylandState) -> str:
    """The field of `Rank` in which the winner of a played-out round first beats the runner-up."""
    *_, second, first = sorted(state.ranks())
    return next(field for field, ours, theirs in zip(Rank._fields, first, second, strict=True) if ours != theirs)


def advice(definition: LandylandDefinition, metrics: Metrics) -> Problem | None:
    stranded, slow = (metrics.get(("unwon", cause), 0) for cause in ("stranded", "slow"))
    if stranded > slow:
        hint = "put a 1 among the faces of the house rule `die`, or set `exact_finish: false`"
        return warning("stones are stranded where no throws reach the Finish", definition.place("rules", "die"), hint)
    if slow:
        hint = "try shorter paths, more dice, fewer stones_to_win or lands_per_player, or `zapping: false`"
        return warning("the turn limit comes before enough stones finish", definition.place("rules"), hint)
    return None
