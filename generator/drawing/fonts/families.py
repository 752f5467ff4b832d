"""Font families: four styles with their fallbacks."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

from generator.drawing.fonts.font import Font, StyledFont
from generator.drawing.fonts.symbols import symbol_font


class Faces(list[StyledFont]):
    """The faces that can stand for a style, the best first."""

    def __init__(self, family: "Family", bold: bool, italic: bool) -> None:
        super().__init__(face for each in (family, *family.fallbacks) for face in each.own_faces(bold, italic))
        self.append(StyledFont(symbol_font()))
        self.may_borrow, self.style = family.borrows, (bold, italic)

    def borrow(self, character: str) -> bool:
        """Add an installed font that has the character, if the family allows that and there is one."""
        from generator.drawing.fonts.installed import installed_face

        if not self.may_borrow or not (face := installed_face(character, *self.style)) or face in self:
            return False
        self.append(face)
        return True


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
    borrows: bool = False  # Whether installed fonts supply what all the others lack.

    def faces(self, bold: bool, italic: bool) -> Faces:
        return Faces(self, bold, italic)

    def own_faces(self, bold: bool, italic: bool) -> list[StyledFont]:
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


def bundled_folder(kind: str) -> Path:
    package = find_spec(f"font_source_{kind}_pro")
    assert package, "the font packages are dependencies"
    assert package.origin
    return Path(package.origin).parent / "files"


@cache
def bundled_family(kind: str) -> Family:
    """`sans` or `serif`. Their italics have no Greek or Cyrillic, so there the upright is slanted."""
    folder = bundled_folder(kind)
    regular, bold, italic, bold_italic = (
        Font((folder / f"Source{kind.title()}Pro-{style}.ttf").read_bytes)
        for style in ("Regular", "Bold", "It", "BoldIt")
    )
    fallbacks = (bundled_family("sans"),) if kind == "serif" else ()
    return Family(regular, bold, italic, bold_italic, fallbacks, bundled=kind)
