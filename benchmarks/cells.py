"""A board of 700 numbered cells to a PDF in panels, and then one of ten times as many at the same size of cell."""

import sys
import tempfile
from pathlib import Path

from measure import TILEPRESS, side_by_side, verdict
from pypdfium2 import PdfDocument

FEW, SIDE_MM = 700, 500
DEFINITION = """format: 1
game: custom
decks:
  board:
    template: board
    size: {side:.0f}mm
    cards: [{{id: map, cells: 1..{cells}, arrange: {arrange}}}]
"""


def write_board(folder: Path, arrange: str, cells: int) -> list[str]:
    text = DEFINITION.format(side=SIDE_MM * (cells / FEW) ** 0.5, cells=cells, arrange=arrange)
    (folder / f"{arrange}-{cells}.yaml").write_text(text, encoding="utf-8")
    return [TILEPRESS, "build", f"{arrange}-{cells}.yaml", "--format", "pdf"]


def main(rounds: str = "3") -> bool:
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for arrange in ("snake", "hexes"):
            commands = [write_board(folder, arrange, cells) for cells in (FEW, 10 * FEW)]
            few, many = side_by_side(commands, folder, int(rounds), warm=False)
            name = f"{arrange}-{10 * FEW}"
            with PdfDocument(folder / "output" / name / f"{name}.pdf") as pages:
                if str(10 * FEW) not in pages[len(pages) - 1].get_textpage().get_text_range():
                    sys.exit(f"{name}.pdf lacks the last cell")
            print(f"{arrange}: {FEW:,} cells {few}; {10 * FEW:,} cells {many}")
            results.append(verdict(f"{arrange}: ten times the cells / {FEW:,}", many.seconds / few.seconds, 12))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:2]))
