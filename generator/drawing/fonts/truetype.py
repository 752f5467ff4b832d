"""A TrueType file made from outlines. Every kind of font is embedded this way, with only the glyphs in use."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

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


class _Compiled(NamedTuple):
    data: bytes = b""
    bounds: tuple[int, int, int, int] = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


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
    from fontTools.ttLib.tables import _g_l_y_f
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

    names = {code: f"g{code}" for code in sorted(by_code)}
    glyphs = {".notdef": Glyph((), EM // 2)} | {name: by_code[code] for code, name in names.items()}
    widths = {name: min(max(glyph.width, 0), _FARTHEST) for name, glyph in glyphs.items()}
    compiled = {name: _compiled(tuple(glyph.contours)) for name, glyph in glyphs.items()}
    lefts, bottoms, rights, tops = zip(*(each.bounds for each in compiled.values()), strict=True)
    left, bottom, right, top = min(lefts), min(bottoms), max(rights), max(tops)
    builder = FontBuilder(EM)
    # To work out the bounds itself, fontTools would unpack and compile every glyph again.
    builder.font.recalcBBoxes = False
    # With no dates, the same text always gives the same bytes.
    builder.updateHead(created=0, modified=0, xMin=left, yMin=bottom, xMax=right, yMax=top)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf({})
    builder.font["glyf"].glyphs = {name: _g_l_y_f.Glyph(each.data) for name, each in compiled.items()}
    builder.font["maxp"].maxPoints = max(each.points for each in compiled.values())
    builder.font["maxp"].maxContours = max(each.contours for each in compiled.values())
    builder.setupHorizontalMetrics({name: (widths[name], each.bounds[0]) for name, each in compiled.items()})
    builder.setupHorizontalHeader(
        ascent=ASCENT, descent=DESCENT, advanceWidthMax=max(widths.values()), minLeftSideBearing=left, xMaxExtent=right
    )
    builder.setupPost(keepGlyphNames=False)
    maps = builder.font["cmap"] = newTable("cmap")
    maps.tableVersion, maps.tables = 0, []
    for (kind, platform, encoding), first in first_codes.items():
        table = CmapSubtable.newSubtable(kind)
        table.platformID, table.platEncID, table.language = platform, encoding, 0
        table.cmap = {first + code: name for code, name in names.items()}
        maps.tables.append(table)
    builder.font.save(file := io.BytesIO(), reorderTables=None)
    return TrueType(file.getvalue(), (left, bottom, right, top))


@lru_cache(maxsize=2048)
def _compiled(contours: tuple[GlyphContour, ...]) -> _Compiled:
    """Cached, as the PDFs of one build share most of their letters."""
    from fontTools.ttLib.tables import _g_l_y_f, ttProgram

    rings = [ring for contour in contours if len(ring := _ring(contour)) > 1]
    if not rings:
        return _Compiled()
    *axes, on_curve = zip(*chain.from_iterable(rings), strict=True)
    xs, ys = map(_coordinates, axes)
    glyph = _g_l_y_f.Glyph()
    glyph.coordinates, glyph.flags = _g_l_y_f.GlyphCoordinates(zip(xs, ys, strict=True)), bytearray(on_curve)
    glyph.numberOfContours, glyph.endPtsOfContours = len(rings), [end - 1 for end in accumulate(map(len, rings))]
    glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax = bounds = min(xs), min(ys), max(xs), max(ys)
    glyph.program = ttProgram.Program()
    glyph.program.fromBytecode(b"")
    return _Compiled(glyph.compile(None, recalcBBoxes=False, optimizeSize=False), bounds, len(xs), len(rings))


def _coordinates(values: Iterable[float]) -> list[int]:
    rounded = list(map(round, values))
    if max(map(abs, rounded)) <= _FARTHEST:
        return rounded
    return [min(max(value, -_FARTHEST), _FARTHEST) for value in rounded]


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
