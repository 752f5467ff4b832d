"""1,500 different text cards from a CSV to a PDF, and then ten times as many, beside Typst making like cards.

Usage: python benchmarks/cards.py [PYTHON]. With PYTHON, an interpreter (3.13) that has protograf, that is timed too.
"""

import csv
import sys
import tempfile
from pathlib import Path
from random import Random

from measure import TILEPRESS, Cost, side_by_side, verdict
from pypdf import PdfReader
from typst_peer import typst_command

WORDS = "draw move roll take lose gain every player card stone tile path river forest twice again unless next turn hand"
DEFINITION = "format: 1\ngame: custom\ndecks:\n  events: {{template: basic, size: poker, cards: {}.csv}}\n"
# What `basic` draws, nine to a sheet: a coloured card, a panel, a frame, an ornament, a title and wrapped text.
TYPST = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16mm))
#set text(font: "Source Sans Pro", size: 12pt)
#let ornament = curve(
  fill: rgb("#c9a55a"), curve.move((2mm, 0mm)), curve.quad((2.2mm, 1.8mm), (4mm, 2mm)),
  curve.quad((2.2mm, 2.2mm), (2mm, 4mm)), curve.quad((1.8mm, 2.2mm), (0mm, 2mm)),
  curve.quad((1.8mm, 1.8mm), (2mm, 0mm)),
)
#let card(row) = box(width: 63mm, height: 88mm, fill: rgb(row.colour), {
  place(dx: 3.5mm, dy: 16.7mm, rect(
    width: 56mm, height: 67.8mm, radius: 2.5mm, fill: rgb("#fdf8ea"), stroke: 0.5mm + rgb(row.colour)))
  place(dx: 5mm, dy: 18.3mm, rect(width: 53mm, height: 64.7mm, radius: 1.5mm, stroke: 0.2mm + rgb("#c9a55a")))
  place(dx: 29.5mm, dy: 21mm, ornament)
  place(dx: 4mm, dy: 2.6mm, box(width: 55mm, height: 13.6mm, align(center + horizon,
    text(font: "Source Serif Pro", weight: "bold", size: 17pt, fill: white, row.title))))
  place(dx: 7mm, dy: 26mm, box(width: 49mm, height: 55mm, align(center + horizon, row.text)))
})
#let rows = csv("ROWS", row-type: dictionary)
"""
# The targets are against one grid that flows over the pages. Given each sheet apart, Typst does more work but spreads
# it over all cores, so that ratio depends on the machine, and is only shown.
ONE_GRID = "#grid(columns: 3, ..rows.map(card))"
SHEET_BY_SHEET = "#for sheet in rows.chunks(9) { page(grid(columns: 3, ..sheet.map(card))) }"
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


def compare(folder: Path, name: str, cards: int, rounds: int) -> tuple[Cost, Cost]:
    """Prints what each program takes, and gives Tilepress's cost and Typst's."""
    source = TYPST.replace("ROWS", f"{name}.csv")
    commands = [
        write_deck(folder, name, cards),
        typst_command(folder, name, source + ONE_GRID),
        typst_command(folder, f"{name}-sheets", source + SHEET_BY_SHEET),
    ]
    ours, typst, by_sheet = side_by_side(commands, folder, rounds, warm=name == "few")
    for who, pdf, cost in (
        ("Tilepress", folder / "output" / name / f"{name}.pdf", ours),
        ("Typst", folder / f"{name}-typst.pdf", typst),
        ("Typst, sheet by sheet", folder / f"{name}-sheets-typst.pdf", by_sheet),
    ):
        require_last_card(pdf, cards)
        print(f"{cards:,} cards, {who}: {cost}, a PDF of {pdf.stat().st_size / 1e6:.2f} MB")
    print(f"{cards:,} cards / Typst's time sheet by sheet: {ours.seconds / by_sheet.seconds:.2f}")
    return ours, typst


def require_last_card(pdf: Path, number: int) -> None:
    if f"Event {number}" not in PdfReader(pdf).pages[-1].extract_text():
        sys.exit(f"{pdf.name} lacks the last card")


def main(protograf_python: str | None = None) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        few, few_typst = compare(folder, "few", 1500, rounds=7)
        many, many_typst = compare(folder, "many", 15_000, rounds=3)
        results = [
            verdict("1,500 cards / Typst's time", few.seconds / few_typst.seconds, 1.1),
            verdict("15,000 cards / Typst's time", many.seconds / many_typst.seconds, 1),
            verdict("15,000 cards / Typst's memory", many.megabytes / many_typst.megabytes, 0.25),
            verdict("ten times the cards / 1,500", many.seconds / few.seconds, 12),
        ]
        alone = [TILEPRESS, "build", "few.csv", "--format", "pdf"]
        templated, sheet = side_by_side([write_deck(folder, "few", 1500), alone], folder, 7)
        require_last_card(folder / "output" / "few" / "few.pdf", 1500)
        results.append(verdict("a sheet alone / its rows with a template", sheet.seconds / templated.seconds, 1.05))
        if protograf_python:
            (folder / "like_cards.py").write_text(PROTOGRAF, encoding="utf-8")
            ours = write_deck(folder, "few", 1500)
            few, protograf = side_by_side([ours, [protograf_python, "like_cards.py"]], folder, 3)
            require_last_card(folder / "protograf.pdf", 1500)
            print(f"protograf, 1,500 cards: {protograf}")
            results += [
                verdict("times as fast as protograf", protograf.seconds / few.seconds, 10, at_most=False),
                verdict("share of its memory", few.megabytes / protograf.megabytes, 0.5),
            ]
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:2]))
