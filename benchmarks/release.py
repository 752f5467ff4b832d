"""Builds beside those of an earlier release, as whole commands. Needs Linux.

Usage: python benchmarks/release.py TILEPRESS, where TILEPRESS is that release's command in an environment of its own.
The first release guessed no encodings, so what chardet takes to load is measured too, and taken off our figures.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from measure import TILEPRESS, Cost, run, verdict

SLOWEST = 1.05
# The modules that chardet imports and that Tilepress loads in any case.
IMPORTS = "import dataclasses, enum, importlib.resources, logging, re, typing"
# Made by another process: a child's peak memory starts from its parent's.
MAKE = """
import pathlib, sys, cards, photos
folder = pathlib.Path(sys.argv[1])
cards.write_deck(folder, "few", 1500), cards.write_deck(folder, "many", 15_000)
photos.write_photos(folder, 30), photos.write_deck(folder, "photos", list(range(30)))
(folder / "card.yaml").write_text(photos.TEMPLATE, encoding="utf-8")
"""
# What to build, and how many times.
BUILDS = {"both games": ("", 7), "1,500 cards": ("few", 15), "15,000 cards": ("many", 3), "30 photos": ("photos", 3)}


def together(commands: list[list[str]], folder: Path) -> list[Cost]:
    """Each one's CPU time. They share one core, so that a noisy machine slows them alike."""
    pinned = ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0)))]
    costs = []
    for process in [subprocess.Popen([*pinned, *each], cwd=folder, stdout=subprocess.DEVNULL) for each in commands]:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        if status:
            sys.exit(f"{process.args} failed")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6))
    return costs


def ratios(release: str, deck: str, folder: Path) -> tuple[float, float]:
    """Our time and memory over the release's. Bundled files need no guess, so with no `deck` nothing is taken off."""
    build = ["build", f"{deck}.yaml", "--format", "pdf"] if deck else ["build"]
    probes = [[sys.executable, "-c", code] for code in (IMPORTS, f"{IMPORTS}, chardet; chardet.detect(b'text')")]
    now, then, bare, detecting = together([[TILEPRESS, *build], [release, *build, "-o", "earlier"], *probes], folder)
    seconds, megabytes = (more - less if deck else 0 for more, less in zip(detecting, bare, strict=True))
    return (now.seconds - seconds) / then.seconds, (now.megabytes - megabytes) / then.megabytes


def main(release: str) -> bool:
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run([sys.executable, "-c", MAKE, scratch], Path(__file__).parent)
        compileall.compile_dir(Path(__file__).parents[1] / "generator", quiet=1)
        for name, (deck, rounds) in BUILDS.items():
            times, memories = zip(*(ratios(release, deck, folder) for _ in range(rounds)), strict=True)
            results.append(verdict(f"{name} / the release's time", median(times), SLOWEST))
            if deck in ("many", "photos"):
                results.append(verdict(f"{name} / its memory", median(memories), 1))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1]))
