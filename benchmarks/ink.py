"""The ink that `low-ink` takes, as a share of `colour`'s: the mean darkness of the rendered pages."""

import sys
import tempfile
from pathlib import Path

import pypdfium2
from measure import verdict
from PIL import ImageStat

import generator


def ink(pdf: Path) -> float:
    with pypdfium2.PdfDocument(pdf) as document:
        return sum(
            765 - sum(ImageStat.Stat(page.render(scale=300 / 72).to_pil().convert("RGB")).mean) for page in document
        )


results = []
with tempfile.TemporaryDirectory() as scratch:
    for game in ("linwood", "landyland"):
        low, full = (
            generator.build(game, Path(scratch, theme), theme=theme, formats=["pdf"]).files
            for theme in ("low-ink", "colour")
        )
        results.append(verdict(f"{game} sheets", ink(low[0]) / ink(full[0]), 1 / 3))
        print(f"{game} booklet, which is mostly text: {ink(low[1]) / ink(full[1]):.2f}")
sys.exit(not all(results))
