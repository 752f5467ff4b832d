"""Text in an SVG is set in the bundled fonts, so that it prints alike on every machine."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from generator.drawing.fonts.families import bundled_folder
from generator.pictures.svg.vocabulary import TEXT_ELEMENTS
from generator.problems import refusal

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
TO_PATHS = "convert its text to paths"
_AT_HAND = {
    "sans-serif": SANS,
    "sans": SANS,
    "system-ui": SANS,
    "serif": SERIF,
    SANS.lower(): SANS,
    SERIF.lower(): SERIF,
}
_SERIF_NAMES = re.compile(
    r"(?<!sans[ -])serif|times|georgia|garamond|palatino|baskerville|cambria|minion|caslon|bodoni|didot|antiqua|bookman"
)


def font_folders() -> list[str]:
    return [str(bundled_folder(kind)) for kind in ("sans", "serif")]


def set_fonts(root: Element) -> list[tuple[str, str]]:
    """Names a bundled font wherever a font is named, and returns a warning for each that had to be replaced."""
    missing: dict[str, str] = {}

    def visit(element: Element, inherited: str) -> None:
        families = element.attrib.pop("font-family", "inherit")
        if families == "inherit":
            families = inherited
        else:
            element.set("font-family", _stand_in(families))
            _keep_style_in_name(element, _names(families)[0])
        words = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
        if words and element.tag in TEXT_ELEMENTS:
            _refuse_missing_glyphs(words)
            if (first := _names(families)[0]).lower() not in _AT_HAND:
                missing[first] = _stand_in(families)
        for child in element:
            visit(child, families)

    visit(root, SANS)
    root.attrib.setdefault("font-family", SANS)
    return [(f'has text in the font "{name[:60]}", which prints in {used}', TO_PATHS) for name, used in missing.items()]


def _keep_style_in_name(element: Element, name: str) -> None:
    """Illustrator names a style only in the font's own name, as in `MyriadPro-BoldIt`."""
    style = name.partition("-")[2]
    if re.search("Bold|Black|Heavy|Semibold", style):
        element.attrib.setdefault("font-weight", "bold")
    if re.search("Italic|Oblique|It$", style):
        element.attrib.setdefault("font-style", "italic")


def _names(families: str) -> list[str]:
    return [name.strip(" \t\n'\"") for name in families.split(",")]


def _stand_in(families: str) -> str:
    names = [name.lower() for name in _names(families)]
    listed = next((_AT_HAND[name] for name in names if name in _AT_HAND), None)
    return listed or (SERIF if _SERIF_NAMES.search(names[0]) else SANS)


def _refuse_missing_glyphs(words: str) -> None:
    for character in words:
        if character.isprintable() and not character.isspace() and ord(character) not in _characters():
            message = f'has text that cannot be drawn: {SANS} has no glyph for "{character}" (U+{ord(character):04X})'
            raise refusal(message, TO_PATHS)


@cache
def _characters() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(bundled_folder("sans") / "SourceSansPro-Regular.ttf", lazy=True) as font:
        return frozenset(font.getBestCmap())
