"""2,000 trial layings of 72 tiles beside 2,000 games of Linwood, as whole commands on one core.

Linwood is read from a user's file, as the tiles are, so that both load chardet.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import TILEPRESS, side_by_side, verdict

GAMES, TILES = 2000, 72
KINDS = ["field", "city", "road", "wood", "lake", "river"]
# The hexes have many kinds and seldom fit, so that every place must often be tried.
DECKS = {
    "squares": {"generate": {"edges": KINDS[:3], "count": 3}},
    "triangles": {"shape": "triangle", "generate": {"edges": KINDS[:4], "count": 3}},
    "hexes": {
        "shape": "hex",
        "cards": [{"edges": [KINDS[(tile + edge * (tile // 6)) % 6] for edge in range(6)]} for tile in range(TILES)],
    },
}


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, deck in DECKS.items():
            edges, decks = {kind: {} for kind in KINDS}, {"tiles": {"size": "45mm", **deck}}
            path = folder / f"{name}.yaml"
            path.write_text(json.dumps({"format": 1, "game": "custom", "edges": edges, "decks": decks}), "utf-8")
            # In another process: a child's peak memory starts from its parent's.
            said = subprocess.check_output([TILEPRESS, "simulate", path, "--games", "1", "--json"])
            if (found := json.loads(said)["laying"]["tiles"]["tiles"]) != TILES:
                sys.exit(f"{name} has {found} tiles")
        (folder / "linwood.yaml").write_text("extends: linwood\n", "utf-8")
        games = ["linwood.yaml", *(f"{name}.yaml" for name in DECKS)]
        commands = [[TILEPRESS, "simulate", game, "--games", str(GAMES), "--jobs", "1"] for game in games]
        linwood, *costs = side_by_side(commands, folder, rounds=5)
    print(f"Linwood: {linwood}")
    results = []
    for name, cost in zip(DECKS, costs, strict=True):
        print(f"{TILES} {name}: {cost}")
        results += [
            verdict(f"{name} / Linwood's time", cost.seconds / linwood.seconds, 1),
            verdict(f"{name} / Linwood's memory", cost.megabytes / linwood.megabytes, 1),
        ]
    return all(results)


if __name__ == "__main__":
    sys.exit(not main())
