"""Blank components of any cut, for tests of layout alone."""

from generator.drawing.shapes import group
from generator.layout import cuts
from generator.layout.pieces import Always, Component, Design, usual_kind

FLAT_SHAPES = ["rectangle", "hex", "circle", "triangle"]


def cut_of(shape, size):
    """A rectangle is 1.4 times as tall as it is wide."""
    if shape == "standee":
        return cuts.standee(size, size * 3, (size / 2, size * 1.5, size * 2.5))
    return cuts.flat(shape, (size, size * 1.4))


def blank(cut, count, name="pieces", kind=None, has_back=True, **more):
    back = group([]) if has_back and cut.is_flat else None
    return Component(name, name, kind or usual_kind(cut), (Design("a", count, cut, Always(group([])), back, **more),))
