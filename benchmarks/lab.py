"""What a report costs beside a plain run, how large it is, and how long `tune` takes by default.

Run `python benchmarks/lab.py` on a quiet machine with two cores. It exits 1 on a miss.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from play import row

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.batches import play_batch

REPEATS = 21
GAMES = {"linwood": 25, "landyland": 150}
# The standard Linwood meets the default aim at the first trial, so it gets one that takes the whole search.
AIMS = {"linwood": ["--median-rounds", "..17"], "landyland": []}


def gathering(game: str) -> float:
    """The processor time of the same games with and without their metrics."""
    seating, ratios = seat_bots(load(game)), []
    for repeat in range(REPEATS):
        seconds = {}
        for metrics in (False, True) if repeat % 2 else (True, False):
            start = time.process_time()
            play_batch(seating, range(repeat * GAMES[game], (repeat + 1) * GAMES[game]), metrics, record=False)
            seconds[metrics] = time.process_time() - start
        ratios.append(seconds[True] / seconds[False])
    return median(ratios)


def timed(folder: str, *arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "generator", *arguments, "--jobs", "2"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> int:
    met = []
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            met.append(row(f"{game}, gathering metrics", "over plain games", gathering(game), most=1.33))
            simulate = "simulate", game, "--games", "10000"
            pairs = [(timed(folder, *simulate), timed(folder, *simulate, "--report", "report.html")) for _ in range(3)]
            plain, reported = map(median, zip(*pairs, strict=True))
            detail = f"10,000 games: {reported:.1f} s; {plain:.1f} s without"
            met.append(row(f"{game}, --report", detail, reported / plain, most=1.33))
            size = Path(folder, "report.html").stat().st_size / 1e6
            met.append(row(f"{game}, the report's size", "MB", size, most=3))
            met.append(
                row(f"{game}, tune's defaults", "minutes", timed(folder, "tune", game, *AIMS[game]) / 60, most=2.25)
            )
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
