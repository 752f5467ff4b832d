"""How long, and how much memory, it takes to refuse input that is past each limit."""

import subprocess
import sys
import tempfile
from pathlib import Path

from measure import TILEPRESS, run, verdict

# Made by another process: a child's peak memory starts from its parent's.
MAKE = """
import pathlib, sys
from oversized import OVERSIZED
for case, make in OVERSIZED.items():
    (folder := pathlib.Path(sys.argv[1], case)).mkdir()
    for name, content in make().items():
        (folder / name).write_bytes(content)
"""

with tempfile.TemporaryDirectory() as scratch:
    subprocess.run([sys.executable, "-B", "-c", MAKE, scratch], cwd=Path(__file__).parents[1] / "tests", check=True)
    costs = {
        case.name: run([TILEPRESS, "build", "game.yaml"], case, status=1) for case in sorted(Path(scratch).iterdir())
    }
for case, cost in costs.items():
    print(f"{case}: {cost}")
results = [
    verdict("slowest refusal, s", max(cost.seconds for cost in costs.values()), 2),
    verdict("largest refusal, MB", max(cost.megabytes for cost in costs.values()), 300),
]
sys.exit(not all(results))
