"""A TrueType file made from outlines. Every kind of font is embedded this way, with only the glyphs in use.

fontTools' `FontBuilder` would do it too, but loading and running it takes longer than drawing a whole deck's text.
"""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from generator.drawing.fonts.families import EM, GlyphContour

ASCENT, DESCENT = EM * 4 // 5, -EM // 5
_VERSION_1, _VERSION_3 = 0x00010000, 0x00030000
_HEAD_MAGIC, _FILE_CHECKSUM = 0x5F0F3CF5, 0xB1B0AFBA
# Half the range of a coordinate, so that the step from one point to the next always fits too.
_FARTHEST = 16_383
_CURVE_TOLERANCE = EM / 4000
_POSTSCRIPT_NAME = 6
# A character map's platform and encoding. PDF viewers look a byte up in one of the first two.
_MAC_ROMAN, _WINDOWS_SYMBOL, _WINDOWS_UNICODE = (1, 0), (3, 0), (3, 10)
_SYMBOL_CODES = 0xF000


class Glyph(NamedTuple):
    contours: Sequence[GlyphContour]
    width: int


class _Compiled(NamedTuple):
    data: bytes = b""
    bounds: tuple[int, int, int, int] = (0, 0, 0, 0)
    points: int = 0


class TrueType(NamedTuple):
    data: bytes
    bounds: tuple[int, int, int, int]


def by_byte(name: str, glyphs: Mapping[int, Glyph]) -> TrueType:
    """A font for a PDF, whose glyphs are found by a code from 0 to 255."""
    numbers = {code: number for number, code in enumerate(sorted(glyphs), 1)}
    in_order = struct.pack(">256H", *(numbers.get(code, 0) for code in range(256)))
    trimmed = struct.pack(">5H", 6, 10 + len(in_order), 0, 0, 256) + in_order
    # Format 4, with one range that points into the same list, and the range that must close it.
    ranges = (_SYMBOL_CODES + 255, 0xFFFF, 0, _SYMBOL_CODES, 0xFFFF, 0, 1, 4, 0)
    segmented = struct.pack(">16H", 4, 32 + len(in_order), 0, 4, 4, 1, 0, *ranges) + in_order
    return _font(name, glyphs, {_MAC_ROMAN: trimmed, _WINDOWS_SYMBOL: segmented})


def by_character(name: str, glyphs: Mapping[str, Glyph]) -> TrueType:
    """A font for HarfBuzz, whose glyphs are found by their characters."""
    coded = {ord(character): glyph for character, glyph in glyphs.items()}
    groups = b"".join(struct.pack(">3I", code, code, number) for number, code in enumerate(sorted(coded), 1))
    return _font(name, coded, {_WINDOWS_UNICODE: struct.pack(">2H3I", 12, 0, 16 + len(groups), 0, len(coded)) + groups})


def _font(name: str, by_code: Mapping[int, Glyph], maps: Mapping[tuple[int, int], bytes]) -> TrueType:
    glyphs = [Glyph((), EM // 2), *(by_code[code] for code in sorted(by_code))]
    compiled = [_compile(glyph.contours) for glyph in glyphs]
    lefts, bottoms, rights, tops = zip(*(each.bounds for each in compiled), strict=True)
    bounds = min(lefts), min(bottoms), max(rights), max(tops)
    widths = [min(max(glyph.width, 0), _FARTHEST) for glyph in glyphs]
    most_points, most_contours = max(each.points for each in compiled), max(len(each.contours) for each in glyphs)
    title = name.encode("utf-16-be")
    tables = {
        b"cmap": _character_maps(maps),
        b"glyf": b"".join(each.data for each in compiled),
        b"head": struct.pack(">4I2H16x4h5H", _VERSION_1, _VERSION_1, 0, _HEAD_MAGIC, 3, EM, *bounds, 0, 6, 2, 1, 0),
        b"hhea": struct.pack(
            ">I8h14xH", _VERSION_1, ASCENT, DESCENT, 0, max(widths), bounds[0], 0, bounds[2], 1, len(glyphs)
        ),
        b"hmtx": b"".join(struct.pack(">2h", *each) for each in zip(widths, lefts, strict=True)),
        b"loca": struct.pack(f">{len(glyphs) + 1}I", *accumulate((len(each.data) for each in compiled), initial=0)),
        b"maxp": struct.pack(">I6H16x", _VERSION_1, len(glyphs), most_points, most_contours, 0, 0, 1),
        b"name": struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, _POSTSCRIPT_NAME, len(title), 0) + title,
        b"post": struct.pack(">I28x", _VERSION_3),
    }
    # The header holds what brings the whole file's checksum to a fixed value.
    adjustment = struct.pack(">I", (_FILE_CHECKSUM - _checksum(file := _file(tables))) % 2**32)
    place = file.index(tables[b"head"]) + 8
    return TrueType(file[:place] + adjustment + file[place + 4 :], bounds)


def _character_maps(maps: Mapping[tuple[int, int], bytes]) -> bytes:
    offsets = accumulate(map(len, maps.values()), initial=4 + 8 * len(maps))
    records = (struct.pack(">2HI", *kind, offset) for kind, offset in zip(maps, offsets, strict=False))
    return b"".join([struct.pack(">2H", 0, len(maps)), *records, *maps.values()])


def _file(tables: Mapping[bytes, bytes]) -> bytes:
    search_steps = len(tables).bit_length() - 1
    search_range = 16 * 2**search_steps
    header = struct.pack(">I4H", _VERSION_1, len(tables), search_range, search_steps, 16 * len(tables) - search_range)
    records, body = b"", b""
    for tag, table in tables.items():
        offset = len(header) + 16 * len(tables) + len(body)
        records += struct.pack(">4s3I", tag, _checksum(_padded(table)), offset, len(table))
        body += _padded(table)
    return header + records + body


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32)


def _compile(contours: Sequence[GlyphContour]) -> _Compiled:
    rings = [ring for contour in contours if len(ring := _ring(contour)) > 1]
    if not rings:
        return _Compiled()
    *axes, on_curve = zip(*chain.from_iterable(rings), strict=True)
    xs, ys = map(_coordinates, axes)
    bounds = min(xs), min(ys), max(xs), max(ys)
    last_points = [end - 1 for end in accumulate(map(len, rings))]
    steps = [b - a for axis in (xs, ys) for a, b in pairwise((0, *axis))]
    header = struct.pack(f">5h{len(rings)}H2x", len(rings), *bounds, *last_points)
    return _Compiled(_padded(header + bytes(on_curve) + struct.pack(f">{len(steps)}h", *steps)), bounds, len(xs))


def _ring(contour: GlyphContour) -> list[tuple[float, float, bool]]:
    points = list(_quadratic_points(contour))
    return points[:-1] if points[-1] == points[0] else points


def _coordinates(values: Iterable[float]) -> list[int]:
    rounded = list(map(round, values))
    if max(map(abs, rounded)) <= _FARTHEST:
        return rounded
    return [min(max(value, -_FARTHEST), _FARTHEST) for value in rounded]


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
