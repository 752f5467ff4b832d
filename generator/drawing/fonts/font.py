"""One font, as HarfBuzz reads it."""

import hashlib
import unicodedata
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

import uharfbuzz

# Every font is measured in these units to its size, whatever its own are.
EM = 2000
# The slant of a synthetic italic, and the stroke of a synthetic bold as a share of the size.
SLANT, THICKENING = 0.2, 0.035
_BLANK_BY_DESIGN = "\u115f\u1160\u2800\u3164\uffa0"

# A starting point, then lines (two numbers), quadratic curves (four) and cubic curves (six). Y runs upwards.
GlyphContour = tuple[tuple[float, ...], ...]


class Font:
    """One font of a file, read when it is first used. `axes` place a variable font, as in `{"wght": 700}`."""

    def __init__(self, read: Callable[[], bytes], index: int = 0, axes: Mapping[str, float] | None = None) -> None:
        self.read, self.index, self.axes = read, index, dict(axes or {})
        self._contours: dict[int, tuple[GlyphContour, ...]] = {}

    @cached_property
    def harfbuzz(self) -> Any:
        font = uharfbuzz.Font(uharfbuzz.Face(self.read(), self.index))
        font.scale = EM, EM
        if self.axes:
            font.set_variations(self.axes)
        return font

    @cached_property
    def name(self) -> str:
        return self.harfbuzz.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Tilepress"

    @cached_property
    def fingerprint(self) -> str:
        return f"{hashlib.sha256(self.read()).hexdigest()[:16]} {self.index} {sorted(self.axes.items())}"

    def contours(self, glyph: int) -> tuple[GlyphContour, ...]:
        if glyph not in self._contours:
            pen = _Pen()
            self.harfbuzz.draw_glyph_with_pen(glyph, pen)
            self._contours[glyph] = tuple(map(tuple, pen.contours))
        return self._contours[glyph]

    def has(self, character: str) -> bool:
        glyph = self.harfbuzz.get_nominal_glyph(ord(character))
        return bool(glyph) and (not needs_ink(character) or bool(self.contours(glyph)))


class _Pen:
    def __init__(self) -> None:
        self.contours: list[list[tuple[float, ...]]] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.contours.append([point])

    def lineTo(self, *points: tuple[float, float]) -> None:
        self.contours[-1].append(sum(points, ()))

    curveTo = qCurveTo = lineTo

    def closePath(self) -> None:
        pass


class StyledFont(NamedTuple):
    """A font as it is drawn: unchanged, or slanted and thickened to stand in for a style that is missing."""

    font: Font
    slanted: bool = False
    thickened: bool = False


def needs_ink(character: str) -> bool:
    """Whether it is a letter, number, sign or symbol. A font that leaves one blank, as colour fonts do, lacks it."""
    return unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_BY_DESIGN
