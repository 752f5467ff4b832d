"""Builds beside those of an earlier release, as whole commands. Needs Linux.

Usage: python benchmarks/release.py TILEPRESS, where TILEPRESS is that release's command in an environment of its own.
The first release guessed no encodings, so what chardet takes to load is measured too, and taken off our figures.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from measure import TILEPRESS, Cost, run, side_by_side, verdict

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
BUILDS = {"both games": ("", 7), "1,500 cards": ("few", 9), "15,000 cards": ("many", 3), "30 photos": ("photos", 3)}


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


def main(release: str) -> bool:
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run([sys.executable, "-c", MAKE, scratch], Path(__file__).parent)
        probes = [[sys.executable, "-c", code] for code in (IMPORTS, f"{IMPORTS}, chardet; chardet.detect(b'text')")]
        bare, detecting = side_by_side(probes, folder, 15)
        chardet = Cost(detecting.seconds - bare.seconds, detecting.megabytes - bare.megabytes)
        print(f"chardet: {chardet}")
        for name, (deck, rounds) in BUILDS.items():
            build = ["build", f"{deck}.yaml", "--format", "pdf"] if deck else ["build"]
            pairs = [together([[TILEPRESS, *build], [release, *build, "-o", "earlier"]], folder) for _ in range(rounds)]
            aside = chardet if deck else Cost(0, 0)  # Bundled files need no guess.
            now, then = pairs[-1]
            print(f"{name}: {now}, against {then}")
            ratio = median((now.seconds - aside.seconds) / then.seconds for now, then in pairs)
            results.append(verdict(f"{name} / the release's time", ratio, SLOWEST))
            if deck in ("many", "photos"):
                results.append(verdict(f"{name} / its memory", (now.megabytes - aside.megabytes) / then.megabytes, 1))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1]))
