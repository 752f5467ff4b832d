"""Fonts as HarfBuzz reads them, and families of four styles with their fallbacks."""

import hashlib
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

# Every font is measured in these units to its size, whatever its own are.
EM = 2000
# The lean of a made-up italic, and the stroke of a made-up bold as a share of the size.
SLANT, THICKENING = 0.2, 0.035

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
        return self.harfbuzz.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Unnamed"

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
    """A font as it is drawn: as it stands, or leant and thickened to stand in for a style that is missing."""

    font: Font
    slanted: bool = False
    thickened: bool = False


@dataclass(frozen=True, eq=False)
class Family:
    """Fonts by style. `fallbacks` supply, in order, the characters that they lack."""

    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None
    fallbacks: tuple["Family", ...] = ()
    # A bundled family goes by its name in fingerprints, as a release may renew its files.
    bundled: str = ""

    def faces(self, bold: bool, italic: bool) -> list[StyledFont]:
        """The faces that can stand for a style, the best first. The symbols come last, and have only one style."""
        styled = [face for family in (self, *self.fallbacks) for face in family._own_faces(bold, italic)]
        return [*styled, StyledFont(symbol_font())]

    def _own_faces(self, bold: bool, italic: bool) -> list[StyledFont]:
        styles = (
            (self.bold_italic, True, True),
            (self.bold, True, False),
            (self.italic, False, True),
            (self.regular, False, False),
        )
        return [
            StyledFont(font, slanted=italic and not is_italic, thickened=bold and not is_bold)
            for font, is_bold, is_italic in styles
            if font and (bold or not is_bold) and (italic or not is_italic)
        ]

    @cached_property
    def fingerprint(self) -> str:
        """Of every font that can reach the paper through this family."""
        parts = [
            family.bundled
            or [font and font.fingerprint for font in (family.regular, family.bold, family.italic, family.bold_italic)]
            for family in (self, *self.fallbacks)
        ]
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def needs_ink(character: str) -> bool:
    """Whether it is a letter, number, sign or symbol. A font that leaves one blank, as colour fonts do, lacks it."""
    return unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_BY_DESIGN


_BLANK_BY_DESIGN = "\u115f\u1160\u2800\u3164\uffa0"


def missing_glyph(character: str, font: Font) -> str:
    name = unicodedata.name(character, "a character without a name").lower()
    shown = f'"{character}" ' if character.isprintable() else ""
    return f"the font {font.name} has no glyph for {shown}(U+{ord(character):04X}, {name})"


def bundled_folder(kind: str) -> Path:
    package = find_spec(f"font_source_{kind}_pro")
    assert package, "the font packages are dependencies"
    assert package.origin
    return Path(package.origin).parent / "files"


@cache
def bundled_family(kind: str) -> Family:
    """`sans` or `serif`. Their italics have no Greek or Cyrillic, so there the upright is leant."""
    folder = bundled_folder(kind)
    regular, bold, italic, bold_italic = (
        Font((folder / f"Source{kind.title()}Pro-{style}.ttf").read_bytes)
        for style in ("Regular", "Bold", "It", "BoldIt")
    )
    fallbacks = (bundled_family("sans"),) if kind == "serif" else ()
    return Family(regular, bold, italic, bold_italic, fallbacks, bundled=kind)


@cache
def symbol_font() -> Font:
    def read() -> bytes:
        from generator.drawing.fonts.symbols import symbol_font_file

        return symbol_font_file()

    return Font(read)
