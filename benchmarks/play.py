"""The simulator's speed beside OpenSpiel's C++ Ludo, its gain from a second core, and its memory.

Run `python benchmarks/play.py` on a quiet machine, after `pip install open_spiel psutil`. It exits 1 on a miss.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from statistics import median

import psutil
import pyspiel

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.match import play

REPEATS, SECONDS = 21, 0.2
SPEED_TARGETS = {"random": 0.25, "default": 0.08}


def ludo() -> Callable[[], int]:
    """Its fastest random loop: the die is fair, so chance is drawn from the legal actions as moves are."""
    game, choice = pyspiel.load_game("maedn(players=4)"), random.Random(1).choice

    def one_game() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            steps += 1
        return steps

    return one_game


def ours(game: str, bot: str) -> Callable[[], int]:
    loaded, numbers = load(game), count(1)
    seating = seat_bots(loaded, 4, [bot])
    return lambda: play(seating, next(numbers)).result.actions


def rate(one_game: Callable[[], int]) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        steps += one_game()
    return steps / spent


def simulate(game: str, games: int, *options: str) -> tuple[float, float]:
    """The command's seconds, and the most memory (MB) that it and its workers held together."""
    command = [sys.executable, "-m", "generator", "simulate", game, "--games", str(games), "--json", *options]
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children()]))
        with suppress(psutil.TimeoutExpired):
            process.wait(0.25)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 1e6


def row(what: str, detail: str, ratio: float, least: float = 0, most: float = float("inf")) -> bool:
    met = least <= ratio <= most
    target = f"at least {least}" if least else f"at most {most}"
    print(f"{what:36} {detail:44} {ratio:6.3f}  {target:14} {'ok' if met else 'MISSED'}", flush=True)
    return met


def main() -> int:
    met, yardstick = [], ludo()
    for game in ("linwood", "landyland"):
        for bot, target in SPEED_TARGETS.items():
            one_game = ours(game, bot)
            pairs = [(rate(one_game), rate(yardstick)) for _ in range(REPEATS)]
            detail = "{:,.0f} actions/s; Ludo {:,.0f} steps/s".format(*map(median, zip(*pairs, strict=True)))
            met.append(row(f"{game}, {bot} bots", detail, median(a / b for a, b in pairs), least=target))
    if "--speed" in sys.argv:
        return not all(met)
    for game, games in (("linwood", 4000), ("landyland", 16000)):
        runs = [(*simulate(game, games, "--jobs", "1"), *simulate(game, games, "--jobs", "2")) for _ in range(5)]
        one, _, two, large = map(median, zip(*runs, strict=True))
        met.append(
            row(f"{game}, two cores", f"{games:,} games: {one:.1f} s on one, {two:.1f} s on two", one / two, 1.7)
        )
        _, small = simulate(game, games // 10, "--jobs", "2")
        detail = f"{small:.0f} MB; {large:.0f} MB for ten times the games"
        met.append(row(f"{game}, memory", detail, large / small, most=1.1))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
