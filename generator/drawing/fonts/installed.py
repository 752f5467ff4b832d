"""The fonts of this computer, for letters that a game's own fonts lack."""

import os
import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

from generator.drawing.fonts.font import Font, StyledFont
from generator.drawing.fonts.formats import choose, fonts_in
from generator.files import limits
from generator.problems import InputError

# Those of Linux, macOS and Windows.
FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_PLAIN = re.compile("sans|gothic|hei|segoe|arial|meiryo|pingfang", re.I)


class _File(NamedTuple):
    path: Path
    family: str
    style: str
    face: uharfbuzz.Font


@cache
def _files() -> list[_File]:
    """HarfBuzz maps a file into memory, so only the tables that it asks for are read."""
    folders = (Path(os.path.expandvars(each)).expanduser() for each in FOLDERS)
    names = uharfbuzz.OTNameIdPredefined
    files = []
    for path in sorted(path for folder in folders if folder.is_absolute() for path in folder.rglob("*.[oOtT][tT]?")):
        with suppress(uharfbuzz.HarfBuzzError, OSError, UnicodeError):
            face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
            family, style = (face.get_name(name, "en") or "" for name in (names.FONT_FAMILY, names.FONT_SUBFAMILY))
            # Apple's font of placeholders claims every character.
            if "LastResort" not in family and path.stat().st_size <= limits.FONT_BYTES:
                files.append(_File(path, family, style, uharfbuzz.Font(face)))
    return files


@cache
def _font(path: Path) -> Font | None:
    """None if it is damaged, or may not be put in a PDF."""
    try:
        return choose(fonts_in(path.read_bytes(), limits.FONT_BYTES), "", bold=False, italic=False)
    except (InputError, OSError):
        return None


@lru_cache(maxsize=1024)
def installed_face(character: str, bold: bool, italic: bool) -> StyledFont | None:
    """From a plain font that is made for the character's script, if there is one."""
    if unicodedata.category(character)[0] == "C":
        return None
    script = unicodedata.name(character, "?").split()[0]

    def rank(file: _File) -> tuple[object, ...]:
        is_slanted = "Italic" in file.style or "Oblique" in file.style
        is_special = script in file.family.upper()
        return is_slanted, not is_special, not _PLAIN.search(file.family), len(file.family), is_bold(file) != bold

    def is_bold(file: _File) -> bool:
        return "Bold" in file.style

    for file in sorted((each for each in _files() if each.face.get_nominal_glyph(ord(character))), key=rank):
        if (font := _font(file.path)) and font.has(character):
            return StyledFont(font, slanted=italic, thickened=bold and not is_bold(file))
    return None
