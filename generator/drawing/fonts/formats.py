"""Users' font files: WOFF unpacked, damage found, and one font chosen from a collection or a variable font."""

import io
import logging
import re
import zlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import uharfbuzz

from generator.drawing.fonts.font import Font
from generator.files import limits
from generator.problems import InputError, refusal

_NAME = uharfbuzz.OTNameIdPredefined
_KINDS = "use a TrueType (.ttf), OpenType (.otf), WOFF or WOFF2 font, or a collection (.ttc)"
_REGULAR, _BOLD, _BOLDER_BY = 400, 700, 300
_ITALIC_SLANT = -12
# The embedding flags (fsType) of the OS/2 table.
_RESTRICTED, _PRINTABLE, _EDITABLE, _NO_SUBSETS, _BITMAPS_ONLY = 0x0002, 0x0004, 0x0008, 0x0100, 0x0200


@lru_cache(maxsize=16)
def fonts_in(data: bytes, most_bytes: int) -> tuple[Font, ...]:
    """The one font of a file, or those of a collection."""
    from fontTools.ttLib.sfnt import SFNTReader

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        plain = _unpacked(data, most_bytes) if data.startswith(b"wOF") else data
        count = min(uharfbuzz.Face(plain).count, limits.FONTS_IN_A_COLLECTION)
        # HarfBuzz passes over a table that is cut short, which would print the text in a fallback with no warning.
        for index in range(max(count, 1)):
            tables = SFNTReader(io.BytesIO(plain), fontNumber=index).tables.values()
            if any(table.offset + table.length > len(plain) for table in tables):
                raise refusal("is cut short", "copy or download it again")
    except InputError:
        raise
    except Exception:  # A damaged font fails in fontTools with errors of every kind.
        raise refusal("is damaged, or is not a font", _KINDS) from None
    fonts = tuple(Font(lambda: plain, index) for index in range(count))
    if not fonts or not all(map(_has_outlines, fonts)):
        raise refusal("has no outlines to print: it is damaged, or holds only coloured pictures", _KINDS)
    return fonts


def _has_outlines(font: Font) -> bool:
    glyphs = map(font.harfbuzz.get_nominal_glyph, font.harfbuzz.face.unicodes)
    return any(glyph and font.contours(glyph) for glyph in glyphs)


def _unpacked(data: bytes, most_bytes: int) -> bytes:
    from fontTools.ttLib import TTFont

    # fontTools unpacks without a limit, and the sizes that a file states may be false.
    room = most_bytes
    for packed in _packed_parts(data):
        if data.startswith(b"wOF2"):
            import brotli

            room -= len(brotli.Decompressor().process(packed, output_buffer_limit=room + 1))
        else:
            room -= len(zlib.decompressobj().decompress(packed, room + 1))
        if room < 0:
            raise refusal(f"unpacks to more than the limit of {most_bytes:,} bytes", "use a smaller font")
    font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    font.save(output := io.BytesIO(), reorderTables=None)
    return output.getvalue()


def _packed_parts(data: bytes) -> Iterator[bytes]:
    """The compressed tables and notes of a WOFF or WOFF2 file."""
    from fontTools.misc import sstruct
    from fontTools.ttLib import sfnt, woff2

    file, is_woff2 = io.BytesIO(data), data.startswith(b"wOF2")
    layout = woff2.woff2DirectoryFormat if is_woff2 else sfnt.woffDirectoryFormat
    header = sstruct.unpack(layout, file.read(sstruct.calcsize(layout)))
    for _ in range(header["numTables"]):
        table = woff2.WOFF2DirectoryEntry() if is_woff2 else sfnt.WOFFDirectoryEntry()
        table.fromFile(file)
        if not is_woff2 and table.length != table.origLength:
            yield data[table.offset : table.offset + table.length]
    if is_woff2:
        yield file.read(header["totalCompressedSize"])
    if header["metaLength"]:
        yield data[header["metaOffset"] : header["metaOffset"] + header["metaLength"]]


def choose(fonts: tuple[Font, ...], choice: str, bold: bool, italic: bool) -> Font:
    """The font that `choice` names: a member, an instance, or axes as in `wght=650`. With none, the nearest style."""
    if not choice:
        regular = restyled(fonts[0], fonts, bold=False, italic=False) or fonts[0]
        font = _varied(regular, {"wght": _REGULAR})
        font = (restyled(font, fonts, bold=True, italic=False) if bold else None) or font
        font = (restyled(font, fonts, bold=False, italic=True) if italic else None) or font
    elif "=" in choice:
        font = _at_axes(fonts[0], choice)
    else:
        font = _named(fonts, choice)
    _check_licence(font)
    return font


def _check_licence(font: Font) -> None:
    """As the OpenType specification reads fsType: where several permissions are set, the least strict one holds."""
    table = font.harfbuzz.face.reference_table("OS/2").data
    version, flags = int.from_bytes(table[:2]), int.from_bytes(table[8:10])
    if version < 2:
        # The higher bits had no meaning yet, and must be ignored.
        flags &= 0x000F
    hint = "use a font that allows embedding"
    if flags & (_RESTRICTED | _PRINTABLE | _EDITABLE) == _RESTRICTED or flags & _BITMAPS_ONLY:
        raise refusal("has a licence that forbids putting its letters in a PDF", hint)
    if flags & _NO_SUBSETS:
        raise refusal("has a licence that forbids putting only the letters in use in a PDF", f"{hint} a subset")


def restyled(font: Font, siblings: tuple[Font, ...], bold: bool, italic: bool) -> Font | None:
    """The font made bold or italic by its own axes, or by another member of its collection; None if neither can."""
    axes, weight = _axes(font), font.axes.get("wght", _REGULAR)
    if bold and "wght" in axes and axes["wght"].max_value > weight:
        return _varied(font, {"wght": max(_BOLD, weight + _BOLDER_BY)})
    if italic and axes.keys() & {"ital", "slnt"}:
        return _varied(font, {"ital": 1, "slnt": _ITALIC_SLANT})
    was = _name(font, _NAME.FONT_SUBFAMILY)
    wanted = (bold or "Bold" in was, italic or "Italic" in was) if bold or italic else (False, False)
    for sibling in siblings:
        style = _name(sibling, _NAME.FONT_SUBFAMILY)
        is_related = sibling.index != font.index and _name(sibling, _NAME.FONT_FAMILY) == _name(font, _NAME.FONT_FAMILY)
        if is_related and ("Bold" in style, "Italic" in style) == wanted and style != was:
            return _varied(sibling, font.axes)
    return None


def _named(fonts: tuple[Font, ...], choice: str) -> Font:
    by_name: dict[str, Font] = {}
    for font in fonts:
        family = _name(font, _NAME.TYPOGRAPHIC_FAMILY) or _name(font, _NAME.FONT_FAMILY)
        for instance in font.harfbuzz.face.named_instances:
            place = dict(zip(_axes(font), instance.design_coords, strict=False))
            by_name.setdefault(f"{family} {_name(font, instance.subfamily_name_id)}", _varied(font, place))
        style = _name(font, _NAME.TYPOGRAPHIC_SUBFAMILY) or _name(font, _NAME.FONT_SUBFAMILY)
        by_name.setdefault(f"{family} {style}", font)
    for name, font in by_name.items():
        family = _name(font, _NAME.TYPOGRAPHIC_FAMILY) or _name(font, _NAME.FONT_FAMILY)
        if _plain(choice) in map(_plain, (name, name.removeprefix(family), name.removesuffix("Regular"))):
            return font
    raise refusal(f'has no font named "{choice}"', f"it has {', '.join(by_name)}")


def _at_axes(font: Font, choice: str) -> Font:
    axes, place = _axes(font), {"wght": float(_REGULAR)}
    for setting in choice.split(","):
        found = re.fullmatch(r" *(\w+) *= *(-?\d+(?:\.\d+)?) *", setting)
        axis = axes.get(found[1]) if found else None
        if not found or not axis or not axis.min_value <= float(found[2]) <= axis.max_value:
            ranges = ", ".join(f"{tag} from {each.min_value:g} to {each.max_value:g}" for tag, each in axes.items())
            raise refusal(f'cannot be set to "{setting.strip()}"', f"it has {ranges}" if axes else "it is not variable")
        place[found[1]] = float(found[2])
    return _varied(font, place)


def _varied(font: Font, place: Mapping[str, float]) -> Font:
    """The font at a place on those of the axes that it has, or as near as they reach."""
    moved = {
        tag: float(min(max(place[tag], axis.min_value), axis.max_value))
        for tag, axis in _axes(font).items()
        if tag in place
    }
    return Font(font.read, font.index, font.axes | moved) if moved else font


def _axes(font: Font) -> dict[str, Any]:
    return {axis.tag: axis for axis in font.harfbuzz.face.axis_infos}


def _name(font: Font, which: int) -> str:
    return font.harfbuzz.face.get_name(which, "en") or ""


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
