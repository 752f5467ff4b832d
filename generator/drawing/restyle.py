"""Redrawing finished art in other inks."""

import math
from collections.abc import Callable
from dataclasses import replace

from generator.drawing.colours import brightness, darker, grey, lighter
from generator.drawing.shapes import Group, Path, Picture, Shape, Symbol, TextRun
from generator.drawing.text.outlines import outline_of

_INK = 0.55
_PEN_STEP = 1.6
# A stroke wider than this, in the art's units, counts as an area.
_BROAD_STROKE = 2.5

Leaf = Path | TextRun | Picture


class Restyler:
    """Applies `change` to every path, text and picture. Symbols stay shared."""

    def __init__(self, change: Callable[[Leaf], Shape]) -> None:
        self.change = change
        self.symbols: dict[Symbol, Symbol] = {}

    def __call__(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return Group(tuple(map(self, shape.children)), shape.transform, shape.clip, shape.tag, shape.opacity)
        if isinstance(shape, Symbol):
            if shape not in self.symbols:
                self.symbols[shape] = replace(shape, children=tuple(map(self, shape.children)))
            return self.symbols[shape]
        return self.change(shape)


def in_grey(leaf: Leaf) -> Leaf:
    if isinstance(leaf, Picture):
        return replace(leaf, grey=True)
    if isinstance(leaf, TextRun):
        return leaf.recoloured(grey)
    return replace(leaf, fill=leaf.fill and grey(leaf.fill), stroke=leaf.stroke and grey(leaf.stroke))


def _filled(leaf: Leaf) -> Leaf:
    return (
        replace(leaf, fill=leaf.stroke, stroke=leaf.stroke if leaf.width else None) if isinstance(leaf, Path) else leaf
    )


# One for all shadows, so that each letter is stored once.
_FILLED = Restyler(_filled)


def shadow_of(shape: Shape, colour: str) -> Shape:
    """All in one colour, and without its pictures. Text becomes paths, so that it is copied only once."""

    def darkened(leaf: Leaf) -> Shape:
        if isinstance(leaf, Picture):
            return Group(())
        if isinstance(leaf, TextRun):
            return _FILLED(outline_of(leaf, colour, 0))
        return replace(leaf, fill=leaf.fill and colour, stroke=leaf.stroke and colour)

    return Restyler(darkened)(shape)


class LineArt:
    """Redraws art as a tinted pen drawing: areas keep `strength` of their ink, and gain an outline `pen` wide."""

    def __init__(self, strength: float, pen: float) -> None:
        self.strength, self.pen = strength, pen
        self.symbols: dict[tuple[Symbol, int], Symbol] = {}

    def __call__(self, shape: Shape, scale: float = 1) -> Shape:
        """The pen is as wide on a part that is drawn at another `scale`, to within a step."""
        if isinstance(shape, Group):
            inner = scale * (math.hypot(*shape.transform[:2]) or 1)
            children = tuple(self(child, inner) for child in shape.children)
            return Group(children, shape.transform, shape.clip, shape.tag, shape.opacity)
        if isinstance(shape, Symbol):
            key = shape, round(math.log(scale, _PEN_STEP))
            if key not in self.symbols:
                self.symbols[key] = Symbol(tuple(self(child, _PEN_STEP ** key[1]) for child in shape.children))
            return self.symbols[key]
        if not isinstance(shape, Path):
            return shape
        if shape.fill:
            tint = lighter(shape.fill, 1 - self.strength)
            return replace(shape, fill=tint, stroke=_as_ink(shape.fill), width=self.pen / scale)
        if shape.stroke and shape.width > _BROAD_STROKE:
            return replace(shape, stroke=lighter(shape.stroke, 1 - self.strength))
        return replace(shape, stroke=shape.stroke and _as_ink(shape.stroke))


def _as_ink(colour: str) -> str:
    """The colour at the one brightness that all lines have, so that what was white still shows."""
    level = brightness(colour)
    return darker(colour, 1 - _INK / level) if level > _INK else lighter(colour, (_INK - level) / (1 - level))
