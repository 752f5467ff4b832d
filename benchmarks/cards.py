"""1,500 different cards from a CSV to a PDF, beside protograf, and then ten times as many.

Usage: python benchmarks/cards.py PYTHON, where PYTHON is an interpreter (3.13) that has protograf installed.
"""

import csv
import sys
import tempfile
from pathlib import Path
from random import Random

from measure import TILEPRESS, side_by_side, verdict
from pypdf import PdfReader

WORDS = "draw move roll take lose gain every player card stone tile path river forest twice again unless next turn hand"
DEFINITION = "format: 1\ngame: custom\ndecks:\n  events: {{template: basic, size: poker, cards: {}.csv}}\n"
# A coloured card with a panel, a title and wrapped text, as `basic` has.
PROTOGRAF = """
from protograf import *
Create(filename="protograf.pdf", paper="A4", margin=0.5)
Data(filename="few.csv")
Deck(cards=1, width=6.3, height=8.8, grid_marks=True)
Card("*", rectangle(x=0, y=0, width=6.3, height=8.8, fill=T("{{ colour }}")))
Card("*", rectangle(x=0.35, y=1.7, width=5.6, height=6.75, rounding=0.25, fill="#fdf8ea"))
Card("*", text(text=T("{{ title }}"), x=3.15, y=1.1, font_size=15, stroke="white"))
Card("*", text(text=T("{{ text }}"), x=0.7, y=2.8, width=4.9, height=5.3, wrap=True, align="centre", font_size=12))
Save()
"""


def write_deck(folder: Path, name: str, cards: int) -> list[str]:
    chance = Random(1)
    with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["title", "text", "colour"])
        for number in range(cards):
            text = " ".join(chance.choices(WORDS.split(), k=20)).capitalize()
            rows.writerow([f"Event {number + 1}", f"{text} {number}.", f"#{chance.randrange(1 << 24):06x}"])
    (folder / f"{name}.yaml").write_text(DEFINITION.format(name), encoding="utf-8")
    return [TILEPRESS, "build", f"{name}.yaml", "--format", "pdf"]


if len(sys.argv) != 2:
    sys.exit(__doc__)
with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    (folder / "like_cards.py").write_text(PROTOGRAF, encoding="utf-8")
    commands = [write_deck(folder, "few", 1500), write_deck(folder, "many", 15_000), [sys.argv[1], "like_cards.py"]]
    few, many, protograf = side_by_side(commands, folder, 3)
    for pdf in ("output/few/few.pdf", "protograf.pdf"):
        if "Event 1500" not in PdfReader(folder / pdf).pages[-1].extract_text():
            sys.exit(f"{pdf} lacks the last card")
print(f"1,500 cards: {few}\n15,000 cards: {many}\nprotograf, 1,500 cards: {protograf}")
results = [
    verdict("times as fast as protograf", protograf.seconds / few.seconds, 10, at_most=False),
    verdict("share of its memory", few.megabytes / protograf.megabytes, 0.5),
    verdict("ten times the cards / 1,500", many.seconds / few.seconds, 12),
]
sys.exit(not all(results))
