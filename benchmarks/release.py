"""Builds beside those of an earlier release, as whole commands.

Usage: python benchmarks/release.py TILEPRESS, where TILEPRESS is that release's command in an environment of its own.
The first release guessed no encodings, so what chardet takes to load is measured too, and taken off our figures.
"""

import sys
import tempfile
from pathlib import Path

import cards
import photos
from measure import TILEPRESS, side_by_side, verdict

SLOWEST = 1.05
# The modules that chardet imports and that Tilepress loads in any case.
IMPORTS = "import dataclasses, enum, importlib.resources, logging, re, typing"


def main(release: str) -> bool:
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        probes = [[sys.executable, "-c", code] for code in (IMPORTS, f"{IMPORTS}, chardet; chardet.detect(b'text')")]
        bare, detecting = side_by_side(probes, folder, 15)
        seconds, megabytes = detecting.seconds - bare.seconds, detecting.megabytes - bare.megabytes
        print(f"chardet: {seconds:.3f} s, {megabytes:.0f} MB")
        # Made by another process: a child's peak memory starts from its parent's.
        making = f"import photos; photos.write_photos(photos.Path({scratch!r}), photos.FEW)"
        side_by_side([[sys.executable, "-c", making]], Path(__file__).parent, 1, warm=False)
        (folder / "card.yaml").write_text(photos.TEMPLATE, encoding="utf-8")
        builds = {
            "both games": ([TILEPRESS, "build"], 15),
            "1,500 cards": (cards.write_deck(folder, "few", 1500), 15),
            "15,000 cards": (cards.write_deck(folder, "many", 15_000), 5),
            "30 photos": (photos.write_deck(folder, "photos", list(range(photos.FEW))), 5),
        }
        for name, (command, rounds) in builds.items():
            now, then = side_by_side([command, [release, *command[1:], "-o", "earlier"]], folder, rounds)
            print(f"{name}: {now}, against {then}")
            reads_a_users_file = name != "both games"
            ratio = (now.seconds - reads_a_users_file * seconds) / then.seconds
            results.append(verdict(f"{name} / the release's time", ratio, SLOWEST))
            if name in ("15,000 cards", "30 photos"):
                results.append(verdict(f"{name} / its memory", (now.megabytes - megabytes) / then.megabytes, 1))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1]))
