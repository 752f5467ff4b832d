"""About 1,000 generated tiles beside as many text cards, and then ten times the tiles, as whole commands to a PDF.

Every tile is different. No set has just 1,000, so the cards are as many as the tiles, and growth is scaled to tenfold.
"""

import json
import sys
import tempfile
from pathlib import Path

from cards import write_deck
from measure import TILEPRESS, side_by_side, verdict

import generator

AREAS = ["field", "city", "wood", "lake", "desert", "swamp", "hill", "snow", "heath", "marsh", "dune"]
PATHS = ["road", "river", "rail"]
# Each set's deck, and its size.
SETS = {
    "squares": ({"size": "45mm", "generate": {"edges": [*AREAS[:5], *PATHS]}}, 1044),
    "more-squares": ({"size": "45mm", "generate": {"edges": [*AREAS, *PATHS]}}, 9660),
    "maze": ({"shape": "hex", "size": "50mm", "ports": 2, "generate": {"paths": "pairs"}}, 1799),
}


def write_tiles(folder: Path, name: str) -> list[str]:
    kinds = {kind: {"path": kind in PATHS} for kind in [*AREAS, *PATHS]}
    definition = {"format": 1, "game": "custom", "edges": kinds, "decks": {"tiles": SETS[name][0]}}
    (folder / f"{name}.yaml").write_text(json.dumps(definition), encoding="utf-8")
    return [TILEPRESS, "build", f"{name}.yaml", "--format", "pdf"]


def require_all_tiles(folder: Path, name: str) -> None:
    if (built := generator.count(folder / "output" / name / f"{name}.pdf").components["tiles"].found) != SETS[name][1]:
        sys.exit(f"{name}.pdf has {built} tiles")


def main() -> bool:
    results, costs = [], {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("squares", "maze"):
            size = SETS[name][1]
            commands = [write_tiles(folder, name), write_deck(folder, "cards", size)]
            costs[name], cards = side_by_side(commands, folder, rounds=5)
            require_all_tiles(folder, name)
            print(f"{size:,} tiles ({name}): {costs[name]}; as many text cards: {cards}")
            results += [
                verdict(f"{name} / the cards' time", costs[name].seconds / cards.seconds, 2),
                verdict(f"{name} / the cards' memory", costs[name].megabytes / cards.megabytes, 2),
            ]
        (many,) = side_by_side([write_tiles(folder, "more-squares")], folder, rounds=3, warm=False)
        require_all_tiles(folder, "more-squares")
        print(f"{SETS['more-squares'][1]:,} tiles: {many}")
        tenfold = 10 * SETS["squares"][1] / SETS["more-squares"][1]
        results.append(verdict("ten times the tiles / 1,044", tenfold * many.seconds / costs["squares"].seconds, 12))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main())
