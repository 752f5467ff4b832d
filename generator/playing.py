"""Playing and judging games from Python. Faulty input raises `InputError`."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.files.fence import Folders, allowing
from generator.games.loading import LoadedGame, load
from generator.lab.options import RunOptions
from generator.lab.record_files import judge_file
from generator.lab.seating import seat_bots, usual_players
from generator.lab.simulate import simulate_game
from generator.problems import Problem, fault, warning
from generator.problems.wording import listed
from generator.simulation.batches import play_batch
from generator.simulation.bots import Bot, View
from generator.simulation.match import MAX_ROUNDS
from generator.simulation.statistics import wilson

__all__ = ["View", "judge", "simulate"]

_CHECK_GAMES, _CHECK_ACTIONS, _CHECK_ROUNDS = 100, 35_000, 200
_WHILE_IN_DOUBT = 3  # Times as much play, once a game has gone unwon.
_OFTEN = 0.02  # The share of unwon games that the whole interval must lie above.


def simulate(
    game: str | os.PathLike[str],
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: str | Bot | type | Sequence[str | Bot | type] = "default",
    jobs: int | None = 1,
    max_rounds: int = MAX_ROUNDS,
    allow: Folders = (),
    panel: bool = False,
) -> dict[str, Any]:
    """Have bots play a game, or lay its tiles that match, and return what `tilepress simulate --json` prints.

    `bots` is one bot for every seat, or one for each. A bot is a name as for `--bots`, a function that takes a `View`
    and returns one of its `legal` actions, or a class whose instances do so. `jobs=None` uses every core; with more
    than one job, call this under `if __name__ == "__main__":`. `panel` repeats the run with each of the game's
    styles of play in every seat.
    """
    for name, number in {"games": games, "max_rounds": max_rounds, "jobs": 1 if jobs is None else jobs}.items():
        if number < 1:
            raise fault(f"{name} must be at least 1, not {number}")
    seated = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    options = RunOptions(
        players=players, games=games, seed=seed, bots=seated, jobs=jobs, max_rounds=max_rounds, panel=panel
    )
    with allowing(allow):
        return simulate_game(load(game), options).as_json()


def judge(record: str | os.PathLike[str], *, allow: Folders = ()) -> dict[str, Any]:
    """Referee a record, and return what `tilepress referee --json` prints for it."""
    with allowing(allow):
        return judge_file(Path(record)).as_json()


def play_warnings(loaded: LoadedGame) -> list[Problem]:
    """For `check`: a warning if the default bots often fail to finish the game. Not part of the public API."""
    if loaded.game.rules(loaded.definition) is None:
        return []
    seating = seat_bots(loaded, usual_players(loaded), max_rounds=_CHECK_ROUNDS)
    metrics: Counter[Any] = Counter()
    games = unwon = actions = 0
    # The limit is on actions and not on time, so that every machine gives the same answer.
    while True:
        batch = play_batch(seating, range(games + 1, games + 2), metrics=True, record=False)
        metrics.update(batch.metrics)
        (result,) = batch.results
        games, unwon, actions = games + 1, unwon + (result.winner is None), actions + result.actions
        often = unwon > 1 and wilson(unwon, games)[0] > _OFTEN
        effort = _WHILE_IN_DOUBT if unwon and not often else 1
        if games >= effort * _CHECK_GAMES or actions >= effort * _CHECK_ACTIONS:
            break
    if not often:
        return []
    why = seating.reporting.advice(metrics) or warning(f"no win comes within {_CHECK_ROUNDS} rounds")
    message = f"{unwon} of {games} test games by {seating.players} bots had no winner; most often, {why.message}"
    if seating.not_played:
        message += f" (not played: {listed(seating.not_played)})"
    hint = "; ".join(filter(None, [why.hint, "`tilepress simulate` measures it closely"]))
    return [warning(message, why.place if why.place.file else loaded.definition.place(), hint)]
