"""A TrueType file made from outlines. Every kind of font is embedded this way, with only the glyphs in use."""

import io
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

from generator.drawing.fonts.font import EM, GlyphContour

ASCENT, DESCENT = EM * 4 // 5, -EM // 5
# Half the range of a coordinate, so that the step from one point to the next always fits too.
_FARTHEST = 16_383
_CURVE_TOLERANCE = EM / 4000
# A character map's format, platform and encoding. PDF viewers look a byte up in one of the first two.
_MAC_ROMAN, _WINDOWS_SYMBOL, _WINDOWS_UNICODE = (6, 1, 0), (4, 3, 0), (12, 3, 10)
_SYMBOL_CODES = 0xF000


class Glyph(NamedTuple):
    contours: Sequence[GlyphContour]
    width: int


class TrueType(NamedTuple):
    data: bytes
    bounds: tuple[int, int, int, int]


def by_byte(glyphs: Mapping[int, Glyph]) -> TrueType:
    """A font for a PDF, whose glyphs are found by a code from 0 to 255."""
    return _font(glyphs, {_MAC_ROMAN: 0, _WINDOWS_SYMBOL: _SYMBOL_CODES})


def by_character(glyphs: Mapping[str, Glyph]) -> TrueType:
    """A font for HarfBuzz, whose glyphs are found by their characters."""
    return _font({ord(character): glyph for character, glyph in glyphs.items()}, {_WINDOWS_UNICODE: 0})


def _font(by_code: Mapping[int, Glyph], first_codes: Mapping[tuple[int, int, int], int]) -> TrueType:
    """It has no `name` table, which a PDF does not need and fontTools is slow to load."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import newTable
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

    names = {code: f"g{code}" for code in sorted(by_code)}
    glyphs = {".notdef": Glyph((), EM // 2)} | {name: by_code[code] for code, name in names.items()}
    outlines = {name: _outline(glyph.contours) for name, glyph in glyphs.items()}
    builder = FontBuilder(EM)
    # With no dates, the same text always gives the same bytes.
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (min(max(glyph.width, 0), _FARTHEST), outlines[name].xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    builder.setupPost(keepGlyphNames=False)
    maps = builder.font["cmap"] = newTable("cmap")
    maps.tableVersion, maps.tables = 0, []
    for (kind, platform, encoding), first in first_codes.items():
        table = CmapSubtable.newSubtable(kind)
        table.platformID, table.platEncID, table.language = platform, encoding, 0
        table.cmap = {first + code: name for code, name in names.items()}
        maps.tables.append(table)
    builder.save(file := io.BytesIO())
    head = builder.font["head"]
    return TrueType(file.getvalue(), (head.xMin, head.yMin, head.xMax, head.yMax))


def _outline(contours: Sequence[GlyphContour]) -> Any:
    from fontTools.ttLib.tables import _g_l_y_f, ttProgram

    rings = [ring for contour in contours if len(ring := _ring(contour)) > 1]
    glyph = _g_l_y_f.Glyph()
    if rings:
        *axes, on_curve = zip(*chain.from_iterable(rings), strict=True)
        xs, ys = ([min(max(round(value), -_FARTHEST), _FARTHEST) for value in axis] for axis in axes)
        glyph.coordinates, glyph.flags = _g_l_y_f.GlyphCoordinates(zip(xs, ys, strict=True)), bytearray(on_curve)
        glyph.numberOfContours, glyph.endPtsOfContours = len(rings), [end - 1 for end in accumulate(map(len, rings))]
        glyph.program = ttProgram.Program()
        glyph.program.fromBytecode(b"")
    return glyph


def _ring(contour: GlyphContour) -> list[tuple[float, float, bool]]:
    points = list(_quadratic_points(contour))
    return points[:-1] if points[-1] == points[0] else points


def _quadratic_points(contour: GlyphContour) -> Iterator[tuple[float, float, bool]]:
    here = contour[0]
    for segment in contour:
        if len(segment) == 4:
            yield segment[0], segment[1], False
        elif len(segment) == 6:
            from fontTools.cu2qu import curve_to_quadratic

            spline = curve_to_quadratic([here, segment[:2], segment[2:4], segment[4:]], _CURVE_TOLERANCE)
            yield from ((x, y, False) for x, y in spline[1:-1])
        here = segment[-2:]
        yield here[0], here[1], True
