"""The font families that a definition names."""

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from generator.definitions.base import FontFiles
from generator.drawing.fonts.families import Family, bundled_family
from generator.drawing.fonts.font import Font
from generator.files import limits
from generator.files.reading import read_bytes
from generator.files.tree import Text
from generator.problems import InputError, fault
from generator.problems.wording import quoted, suggest

INSTALLED = "installed"  # The fallback that stands for the fonts of this computer.
# Finds a named file, and refuses one that the definition may not read.
Allowed = Callable[[Text], Path]
# Keeps what goes wrong inside as a problem of the subject that it is given.
Reporting = Callable[[str], AbstractContextManager[None]]


def load_families(fonts: Mapping[str, FontFiles], allowed: Allowed, reporting: Reporting) -> dict[str, Family]:
    """By name in lower case, with `sans` and `serif`. A faulty family is reported, and a bundled one stands in."""
    written = {name.lower(): files for name, files in fonts.items()}
    own = {name: bundled_family("serif" if name == "serif" else "sans") for name in ("sans", "serif", *written)}
    fallbacks: dict[str, list[Family | str]] = {name: [] for name in own}
    borrowing = {name for name, files in written.items() if INSTALLED in files.fallbacks and INSTALLED not in own}
    for name, files in fonts.items():
        named = [each for each in files.fallbacks if each != INSTALLED or INSTALLED in own]
        with reporting(f"the font family {quoted(name)}"):
            own[name.lower()] = _family(files, own[name.lower()], allowed)
            fallbacks[name.lower()] = [_fallback(each, own, allowed) for each in named]

    def chain(name: str, seen: set[str]) -> list[Family]:
        seen.add(name)
        families = [own[name]]
        for each in fallbacks[name]:
            if isinstance(each, Family):
                families.append(each)
            elif each not in seen:
                families += chain(each, seen)
        return families

    def completed(name: str) -> Family:
        others = (*chain(name, set())[1:], bundled_family("sans"))
        if name in borrowing and own[name].bundled and not fallbacks[name]:
            others = own[name].fallbacks  # It keeps its fingerprint, as all that it could print looks the same.
        return replace(own[name], fallbacks=others, borrows=name in borrowing)

    return {name: completed(name) if name in written else family for name, family in own.items()}


def _fallback(name: Text, families: Mapping[str, Family], allowed: Allowed) -> Family | str:
    """The family in a file, or the name of another."""
    if name.lower() in families:
        return name.lower()
    if "." not in name:
        hint = f"name a font file, or a family under `fonts`; {suggest(name, families)}"
        raise fault(f"unknown fallback {quoted(name)}", name.place, hint)
    return _family(FontFiles.model_construct(regular=name), bundled_family("sans"), allowed)


def _family(files: FontFiles, bundled: Family, allowed: Allowed) -> Family:
    """A style that is not named comes from the axes or the collection of one that is, where they have it."""
    from generator.drawing.fonts.formats import restyled

    if not (files.regular or files.bold or files.italic or files.bold_italic):
        return bundled
    siblings: dict[Font, tuple[Font, ...]] = {}

    def named(name: Text | None, bold: bool = False, italic: bool = False) -> Font | None:
        if not name:
            return None
        font, members = _font(name, allowed, bold, italic)
        siblings[font] = members
        return font

    def derived(font: Font | None, bold: bool = False, italic: bool = False) -> Font | None:
        if font is None or font not in siblings or not (found := restyled(font, siblings[font], bold, italic)):
            return None
        siblings[found] = siblings[font]
        return found

    regular = named(files.regular) or bundled.regular
    bold = named(files.bold, bold=True) or derived(regular, bold=True)
    italic = named(files.italic, italic=True) or derived(regular, italic=True)
    both = named(files.bold_italic, True, True) or derived(italic, bold=True) or derived(bold, italic=True)
    if files.regular:
        return Family(regular, bold, italic, both)
    return Family(regular, bold or bundled.bold, italic or bundled.italic, both or bundled.bold_italic)


def _font(name: Text, allowed: Allowed, bold: bool, italic: bool) -> tuple[Font, tuple[Font, ...]]:
    """The font that `FILE` or `FILE#CHOICE` names, and all those in its file."""
    from generator.drawing.fonts.formats import choose, fonts_in

    found = re.fullmatch(r"(.+\.(?:[ot]t[fc]|woff2?)) ?#([^/\\]*)", name, re.IGNORECASE)
    file, choice = (Text(found[1], name.place), found[2].strip()) if found else (name, "")
    data = read_bytes(allowed(file), limits.FONT_BYTES, name.place)
    try:
        fonts = fonts_in(data, limits.FONT_BYTES)
        return choose(fonts, choice, bold, italic), fonts
    except InputError as error:
        raise fault(f"the font {quoted(file)} {error.message}", name.place, error.hint) from None
