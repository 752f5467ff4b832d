"""Fingerprints that tell whether two drawings would print alike."""

import hashlib
from collections.abc import Iterable

from generator.drawing.shapes import Group, Outline, Path, Shape, Symbol, TextRun


class Fingerprinter:
    """Numbers are rounded, so that the last digits of one machine's arithmetic are not taken for a change."""

    def __init__(self) -> None:
        self.known: dict[Symbol | Outline, str] = {}

    def __call__(self, shape: Shape) -> str:
        return _hash(self._describe(shape).encode())

    def _describe(self, shape: Shape) -> str:
        if isinstance(shape, TextRun):
            face = shape.face
            numbers = _numbers((shape.x, shape.y, shape.size, face.slanted, face.thickened))
            return f"T{numbers}{face.font.key}{shape.fill}{shape.text!r}"
        if isinstance(shape, Path):
            numbers = _numbers((shape.width, shape.holes, *shape.dash))
            return f"P{self._outline(shape.outline)}{shape.fill}{shape.stroke}{numbers}"
        if isinstance(shape, Group):
            children = "".join(map(self._describe, shape.children))
            return f"G{_numbers(shape.transform)}{self._outline(shape.clip or ())}({children})"
        if isinstance(shape, Symbol):
            if shape not in self.known:
                self.known[shape] = self(Group(shape.children))
            return self.known[shape]
        return _hash(shape.data)

    def _outline(self, outline: Outline) -> str:
        if (known := self.known.get(outline)) is None:
            numbers = (n for contour in outline for segment in (*contour.segments, [contour.closed]) for n in segment)
            known = self.known[outline] = _hash(_numbers(numbers).encode())
        return known


def _numbers(numbers: Iterable[float]) -> str:
    # The odd addend keeps round numbers such as 0.125 off the boundary between two steps.
    return str([round(number * 100 + 0.0137) for number in numbers])


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
