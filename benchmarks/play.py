"""The simulator's speed beside OpenSpiel's C++ Ludo, the experts' strength, the gain from a second core, and memory.

Run `python benchmarks/play.py` on a quiet machine, after `pip install open_spiel psutil`. It exits 1 on a miss.
`--speed` or `--experts` measures that part alone. `--against PYTHON` only compares `sensible`'s CPU time with that of
the Tilepress which another Python has installed, such as the last release.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from statistics import median

import psutil

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.match import play
from generator.simulation.statistics import wilson

REPEATS, SECONDS = 21, 0.2
SLOWEST = 1.15  # `sensible` may take this many times as long as in the first release, whose target was 0.2 of Ludo.
SPEED_TARGETS = {"random": 0.25, "default": 0.2 / SLOWEST}
GAMES = ("linwood", "landyland")
SEATS, GAMES_IN_EACH_SEAT = 4, 600
EXPERTS_SHARE, EXPERTS_SPEED = 1.25, 1 / 30
TIME_AN_ACTION = """
import os, sys, time
from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.match import play
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
seating, start = seat_bots(load(sys.argv[1]), 4, ["sensible"]), time.process_time()
actions = sum(play(seating, number + 1).result.actions for number in range(int(sys.argv[2])))
print(1e6 * (time.process_time() - start) / actions)
"""


def ludo() -> Callable[[], int]:
    """Its fastest random loop: the die is fair, so chance is drawn from the legal actions as moves are."""
    import pyspiel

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
    seating = seat_bots(loaded, SEATS, [bot])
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
    target = f"at least {least:.3g}" if least else f"at most {most}"
    print(f"{what:38} {detail:44} {ratio:6.3f}  {target:14} {'ok' if met else 'MISSED'}", flush=True)
    return met


def speeds() -> Iterator[bool]:
    yardstick = ludo()
    for game in GAMES:
        for bot, target in SPEED_TARGETS.items():
            one_game = ours(game, bot)
            pairs = [(rate(one_game), rate(yardstick)) for _ in range(REPEATS)]
            detail = "{:,.0f} actions/s; Ludo {:,.0f} steps/s".format(*map(median, zip(*pairs, strict=True)))
            yield row(f"{game}, {bot} bots", detail, median(a / b for a, b in pairs), least=target)


def against(python: str) -> Iterator[bool]:
    """Both versions play at the same time, on one core where the system allows, so that noise slows them alike."""
    for game, games in (("linwood", 1500), ("landyland", 6000)):
        # -P keeps the current folder, which may hold this version, out of the other's path.
        commands = [[each, "-P", "-c", TIME_AN_ACTION, game, str(games)] for each in (sys.executable, python)]
        runs = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
        now, then = (float(run.communicate()[0]) for run in runs)
        yield row(f"{game}, sensible's time", f"{now:.2f} µs an action, against {then:.2f}", now / then, most=SLOWEST)


def experts() -> Iterator[bool]:
    """Strength is the low end of the 95% interval, over an equal share. Speed is with an expert in every seat."""
    for game in GAMES:
        loaded = load(game)
        wins, games = 0, SEATS * GAMES_IN_EACH_SEAT
        for seat in range(SEATS):
            bots = ["expert" if other == seat else "sensible" for other in range(SEATS)]
            seating = seat_bots(loaded, SEATS, bots, seed=seat + 1)
            wins += sum(play(seating, number + 1).result.winner == seat for number in range(GAMES_IN_EACH_SEAT))
        low, high = wilson(wins, games)
        detail = f"{wins / games:.1%} of {games:,} games ({low:.1%} to {high:.1%})"
        yield row(f"{game}, expert against 3 sensible", detail, low * SEATS, least=EXPERTS_SHARE)
        expert, sensible = ours(game, "expert"), ours(game, "sensible")
        pairs = [(rate(expert), rate(sensible)) for _ in range(REPEATS)]
        detail = "{:,.0f} actions/s; sensible {:,.0f}".format(*map(median, zip(*pairs, strict=True)))
        yield row(f"{game}, expert's speed", detail, median(a / b for a, b in pairs), least=EXPERTS_SPEED)


def cores_and_memory() -> Iterator[bool]:
    for game, games in (("linwood", 4000), ("landyland", 16000)):
        runs = [(*simulate(game, games, "--jobs", "1"), *simulate(game, games, "--jobs", "2")) for _ in range(5)]
        one, _, two, large = map(median, zip(*runs, strict=True))
        detail = f"{games:,} games: {one:.1f} s on one, {two:.1f} s on two"
        yield row(f"{game}, two cores", detail, one / two, least=1.7)
        _, small = simulate(game, games // 10, "--jobs", "2")
        detail = f"{small:.0f} MB; {large:.0f} MB for ten times the games"
        yield row(f"{game}, memory", detail, large / small, most=1.1)


def main() -> int:
    if "--against" in sys.argv:
        return not all(list(against(sys.argv[sys.argv.index("--against") + 1])))
    parts = {"--speed": speeds, "--experts": experts}
    chosen = [part for option, part in parts.items() if option in sys.argv] or [speeds, experts, cores_and_memory]
    met = [verdict for part in chosen for verdict in part()]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
