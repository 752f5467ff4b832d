"""What a report costs beside a plain run, how large it is, and what `tune` saves by dropping trials early.

Run `python benchmarks/lab.py` on a quiet machine with two cores. It exits 1 on a miss. Given the path of another
installation's `tilepress`, it also times the same searches with that.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from play import row

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.batches import play_batch

OURS = [sys.executable, "-m", "generator"]
REPEATS = 21
BATCHES = {"linwood": 25, "landyland": 150}
REPORTS, REPORTED_GAMES = 7, 10_000
# The standard Linwood meets the default aim at the first trial, so it gets one that takes the whole search.
AIMS = {"linwood": ["--median-rounds", "..17"], "landyland": []}
CONFIRMING = 5  # The trials' worth of games with which a search that plays everything in full confirms its find.


def gathering(game: str) -> float:
    """The processor time of the same games with and without their metrics."""
    seating, ratios = seat_bots(load(game)), []
    for repeat in range(REPEATS):
        seconds = {}
        for metrics in (False, True) if repeat % 2 else (True, False):
            start = time.process_time()
            play_batch(seating, range(repeat * BATCHES[game], (repeat + 1) * BATCHES[game]), metrics, record=False)
            seconds[metrics] = time.process_time() - start
        ratios.append(seconds[True] / seconds[False])
    return median(ratios)


def timed(command: Sequence[str], folder: str, *arguments: str) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run([*command, *arguments, "--jobs", "2"], cwd=folder, check=True, capture_output=True, text=True)
    return time.perf_counter() - start, done.stdout


def reporting(game: str, folder: str) -> Iterator[bool]:
    yield row(f"{game}, gathering metrics", "over plain games", gathering(game), most=1.33)
    simulate = "simulate", game, "--games", str(REPORTED_GAMES)
    pairs = [
        (timed(OURS, folder, *simulate, "--report", "report.html")[0], timed(OURS, folder, *simulate)[0])
        for _ in range(REPORTS)
    ]
    reported, plain = map(median, zip(*pairs, strict=True))
    detail = f"{REPORTED_GAMES:,} games: {reported:.1f} s; {plain:.1f} s without"
    yield row(f"{game}, --report", detail, median(a / b for a, b in pairs), most=1.33)
    yield row(f"{game}, the report's size", "MB", Path(folder, "report.html").stat().st_size / 1e6, most=3)


def tuning(game: str, folder: str, other: Sequence[str]) -> Iterator[bool]:
    tune = "tune", game, *AIMS[game], "--json"
    seconds, printed = timed(OURS, folder, *tune, "-o", "ours.yaml")
    found = json.loads(printed)
    games = found["games"]
    played, in_full = games["search"] + games["confirmation"], (found["trials"] + CONFIRMING) * games["trial"]
    yield row(f"{game}, tune's find", "1 if it meets its targets", float(found["met"]), least=1)
    yield row(f"{game}, tune's games", f"{played:,}; {in_full:,} in full", played / in_full, most=0.5)
    yield row(f"{game}, tune's defaults", "minutes", seconds / 60, most=1)
    if other:
        theirs, _ = timed(other, folder, *tune, "-o", "theirs.yaml")
        yield row(f"{game}, tune's time", f"{seconds:.0f} s; the other {theirs:.0f} s", seconds / theirs, most=0.5)


def main(other: Sequence[str]) -> int:
    met: list[bool] = []
    for game in BATCHES:
        with tempfile.TemporaryDirectory() as folder:
            met += [*reporting(game, folder), *tuning(game, folder, other)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
