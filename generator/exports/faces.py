"""Single faces of pieces, as pages to turn into pictures."""

from generator.drawing.shapes import Page, Point, Shape, at
from generator.layout.pieces import Design


def centred(art: Shape, size: Point, page: Point, scale: float = 1, turn: float = 0) -> Page:
    """Art of a `size`, scaled and turned clockwise about its middle, in the middle of a page."""
    about_origin = at(art, -size[0] / 2, -size[1] / 2)
    return Page(page, at(about_origin, page[0] / 2, page[1] / 2, scale, turn))


def back_key(design: Design) -> object:
    """Equal for designs whose backs look alike."""
    return design.back and (design.back_fingerprint or id(design.back), design.cut)
