"""The approved pictures: a sheet of each component, and a page of each booklet.

`python tests/approve.py` builds the games and makes what they look like now the approved pictures.
"""

import tempfile
from pathlib import Path

import numpy as np
import paper
from PIL import Image, ImageFilter

import generator

FOLDER = Path(__file__).with_name("approved")
GAMES = ("linwood", "landyland")
DPI = 48
# Another release of the renderer may smooth edges otherwise, which a slight blur and a margin of tone forgive.
BLUR, TONE = 1, 28
MOST_PIXELS = 6


def pictures(game, output):
    """What the game's pages look like now, by the name of their approved file."""
    built = paper.Built(generator.build(game, output, formats=["pdf"], backs="duplex").folder)
    pages = {"first-page": (built.pdf, 1), "booklet": (built.folder / "rules.pdf", 1)}
    for piece in built.pieces:
        name = piece["component"] if piece["side"] == "front" else f"{piece['component']}-back"
        if (built.pdf, piece["page"]) not in pages.values():
            pages.setdefault(name, (built.pdf, piece["page"]))
    return {
        f"{game}-{name}.png": Image.fromarray(paper.rendered(pdf, page, DPI).astype(np.uint8))
        for name, (pdf, page) in pages.items()
    }


def differing_pixels(first, second):
    if first.size != second.size:
        return first.width * first.height
    one, other = (np.array(each.convert("RGB").filter(ImageFilter.BoxBlur(BLUR)), int) for each in (first, second))
    return int((np.abs(one - other).max(axis=2) > TONE).sum())


def approve():
    with tempfile.TemporaryDirectory() as output:
        now = {name: picture for game in GAMES for name, picture in pictures(game, output).items()}
    for outdated in {path.name for path in FOLDER.glob("*.png")} - set(now):
        (FOLDER / outdated).unlink()
    for name, picture in now.items():
        path = FOLDER / name
        if not path.exists() or differing_pixels(picture, Image.open(path).convert("RGB")) > MOST_PIXELS:
            picture.save(path, optimize=True)
            print(f"approved {path.name}")


if __name__ == "__main__":
    approve()
