"""The faces of a game's pieces, drawn without laying out any sheets."""

import numpy as np
import pypdfium2

from generator.drawing.shapes import Page, at
from generator.printing.checked_game import check_game
from generator.writers.pdf import pdf_bytes

PIXELS_PER_MM = 5
# How much of the bleed is drawn, in mm.
BLEED = 3
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def designs(game):
    """By id, of all its components."""
    return {design.id: design for component in check_game(game).components for design in component.designs}


class Face:
    """One side of a design as a PDF shows it, with its bleed. Places are in mm from the piece's top left."""

    def __init__(self, design, back=False):
        self.design = design
        size = tuple(side + 2 * BLEED for side in design.size)
        pdf = pdf_bytes([Page(size, at(design.back if back else design.front(1), BLEED, BLEED))], "")
        with pypdfium2.PdfDocument(pdf) as document:
            self.text = " ".join(document[0].get_textpage().get_text_range().split())
            image = document[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil()
        self.pixels = np.array(image.convert("RGB"), dtype=int)

    def at(self, x, y):
        return tuple(self.pixels[int((y + BLEED) * PIXELS_PER_MM), int((x + BLEED) * PIXELS_PER_MM)])

    def points(self, colour):
        """All that is of this colour, as rows of x and y."""
        found = np.argwhere(np.abs(self.pixels - colour).max(axis=2) < 100)
        return (found[:, ::-1] + 0.5) / PIXELS_PER_MM - BLEED

    def bounds(self, colour):
        """Left, top, right and bottom."""
        points = self.points(colour)
        return (*points.min(axis=0), *points.max(axis=0))

    def area(self, colour):
        return len(self.points(colour)) / PIXELS_PER_MM**2
