"""Timing whole commands side by side, so that each figure is a ratio within one run. Needs Linux or macOS."""

import compileall
import os
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from typing import NamedTuple

TILEPRESS = str(Path(sysconfig.get_path("scripts"), "tilepress"))


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def run(command: list[str], folder: Path, status: int = 0) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, outcome, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(outcome)
    if process.returncode != status:
        sys.exit(f"{' '.join(command)} exited with {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def side_by_side(commands: list[list[str]], folder: Path, rounds: int, warm: bool = True) -> list[Cost]:
    """Each command's median time and peak memory. They take turns, after a round to `warm` the caches."""
    # As pip does when it installs. Where Python may not write bytecode, a checkout would be compiled on every run.
    compileall.compile_dir(Path(__file__).parents[1] / "generator", quiet=1)
    if warm:
        for command in commands:
            run(command, folder)
    runs = [[run(command, folder) for command in commands] for _ in range(rounds)]
    return [
        Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*runs, strict=True)
    ]


def verdict(what: str, value: float, target: float, at_most: bool = True) -> bool:
    met = value <= target if at_most else value >= target
    print(f"{what}: {value:.2f} ({'at most' if at_most else 'at least'} {target:g}: {'met' if met else 'MISSED'})")
    return met
