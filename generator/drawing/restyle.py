"""Redrawing finished art in other inks."""

from collections.abc import Callable
from dataclasses import replace

from generator.drawing.colours import brightness, darker, grey, lighter
from generator.drawing.shapes import Bitmap, Group, Path, Shape, Symbol, TextRun

Leaf = Path | TextRun | Bitmap


class Restyler:
    """Applies `change` to every path, text and bitmap. Symbols stay shared."""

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
    if isinstance(leaf, Bitmap):
        from generator.drawing import pictures

        return pictures.in_grey(leaf)
    if isinstance(leaf, TextRun):
        return leaf.recoloured(grey)
    return replace(leaf, fill=leaf.fill and grey(leaf.fill), stroke=leaf.stroke and grey(leaf.stroke))


def as_line_art(leaf: Leaf, strength: float, pen: float) -> Leaf:
    """Areas keep `strength` of their ink and gain a fine outline, like a tinted pen drawing."""
    if not isinstance(leaf, Path):
        return leaf
    if leaf.fill:
        edge = darker(leaf.fill, 0.15) if brightness(leaf.fill) > 0.6 else lighter(leaf.fill, 0.45)
        return replace(leaf, fill=lighter(leaf.fill, 1 - strength), stroke=edge, width=pen)
    return replace(leaf, stroke=leaf.stroke and lighter(leaf.stroke, 1 - strength if leaf.width > 2.5 else 0.3))
