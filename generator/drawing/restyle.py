"""Redrawing finished art in other inks."""

from collections.abc import Callable
from dataclasses import replace

from generator.drawing.colours import brightness, darker, grey, lighter
from generator.drawing.shapes import Group, Path, Picture, Shape, Symbol, TextRun

_PALE = 0.6
# A stroke wider than this, in the art's units, counts as an area.
_BROAD_STROKE = 2.5

Leaf = Path | TextRun | Picture


class Restyler:
    """Applies `change` to every path, text and picture. Symbols stay shared."""

    def __init__(self, change: Callable[[Leaf], Leaf]) -> None:
        self.change = change
        self.symbols: dict[Symbol, Symbol] = {}

    def __call__(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return Group(tuple(map(self, shape.children)), shape.transform, shape.clip, shape.tag, shape.opacity)
        if isinstance(shape, Symbol):
            if shape not in self.symbols:
                self.symbols[shape] = Symbol(tuple(map(self, shape.children)))
            return self.symbols[shape]
        return self.change(shape)


def in_grey(leaf: Leaf) -> Leaf:
    if isinstance(leaf, Picture):
        return replace(leaf, grey=True)
    if isinstance(leaf, TextRun):
        return leaf.recoloured(grey)
    return replace(leaf, fill=leaf.fill and grey(leaf.fill), stroke=leaf.stroke and grey(leaf.stroke))


def as_line_art(leaf: Leaf, strength: float, pen: float) -> Leaf:
    """Areas keep `strength` of their ink and gain a fine outline, like a tinted pen drawing."""
    if not isinstance(leaf, Path):
        return leaf
    if leaf.fill:
        edge = darker(leaf.fill, 0.15) if brightness(leaf.fill) > _PALE else lighter(leaf.fill, 0.45)
        return replace(leaf, fill=lighter(leaf.fill, 1 - strength), stroke=edge, width=pen)
    return replace(leaf, stroke=leaf.stroke and lighter(leaf.stroke, 1 - strength if leaf.width > _BROAD_STROKE else 0.3))
