"""TrueType fonts, their measurements, and families of four styles."""

import hashlib
import io
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from math import fsum
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

# The lean of a made-up italic, and the stroke of a made-up bold as a share of the size.
SLANT, THICKENING = 0.2, 0.035


class MissingGlyph(Exception):
    def __init__(self, character: str, font: str) -> None:
        name = unicodedata.name(character, "a control character").lower()
        shown = f'"{character}" ' if character.isprintable() else ""
        super().__init__(f"the font {font} has no glyph for {shown}(U+{ord(character):04X}, {name})")


class Font:
    """One font file, read when it is first used."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.key = hashlib.sha256(data).hexdigest()[:12]

    @cached_property
    def embedded(self) -> Any:
        """reportlab's reading of the file, which measures text and is what a PDF embeds."""
        return TTFont(self.key, io.BytesIO(self.data))

    @cached_property
    def name(self) -> str:
        return str(self.embedded.face.name.decode("latin-1"))

    @cached_property
    def advances(self) -> dict[str, float]:
        """The width of each character that it has, at size 1."""
        face = self.embedded.face
        return {chr(code): width / 1000 for code, width in face.charWidths.items() if face.charToGlyph.get(code)}


@dataclass(frozen=True)
class StyledFont:
    """A font as it is drawn: as it stands, or leant and thickened to stand in for a style that is missing."""

    font: Font
    slanted: bool = False
    thickened: bool = False

    def width(self, text: str) -> float:
        try:
            return fsum(map(self.font.advances.__getitem__, text))
        except KeyError as missing:
            raise MissingGlyph(missing.args[0], self.font.name) from None


@dataclass(frozen=True)
class Family:
    """Fonts by style. `fallback` supplies the characters that they lack."""

    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None
    fallback: "Family | None" = None

    def faces(self, bold: bool, italic: bool) -> list[StyledFont]:
        """The faces that can stand for a style, the best first."""
        styles = ((self.bold_italic, 1, 1), (self.bold, 1, 0), (self.italic, 0, 1), (self.regular, 0, 0))
        return [
            StyledFont(font, slanted=italic and not is_italic, thickened=bold and not is_bold)
            for font, is_bold, is_italic in styles
            if font and is_bold <= bold and is_italic <= italic
        ] + (self.fallback.faces(bold, italic) if self.fallback else [])


@lru_cache(maxsize=32)
def font_from(data: bytes) -> Font:
    """One `Font` for one file, because reportlab keeps a register of them."""
    return Font(data)


def bundled_folder(kind: str) -> Path:
    package = find_spec(f"font_source_{kind}_pro")
    assert package and package.origin, "the font packages are dependencies"
    return Path(package.origin).parent / "files"


@cache
def bundled_family(kind: str) -> Family:
    """`sans` or `serif`. Their italics have no Greek or Cyrillic, so there the upright is leant."""
    files = (
        bundled_folder(kind) / f"Source{kind.title()}Pro-{style}.ttf" for style in ("Regular", "Bold", "It", "BoldIt")
    )
    regular, bold, italic, bold_italic = (font_from(file.read_bytes()) for file in files)
    return Family(regular, bold, italic, bold_italic, bundled_family("sans") if kind == "serif" else None)
