"""The symbols that card games write in their text, drawn here as a font that stands behind every family.

They are drawn on a grid from 0 to 24, as icons are, and stand about as high as a capital letter.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise, repeat

from generator.drawing.fonts.font import EM, Font, GlyphContour
from generator.drawing.fonts.truetype import Glyph, by_character
from generator.drawing.geometry import (
    bearing,
    between,
    circle,
    from_svg_path,
    polar,
    polygon,
    rectangle,
    regular,
    sides,
    star,
)
from generator.drawing.shapes import Box, Contour, Matrix, Outline, Point, compose, placement, transformed

_MIDDLE = (12, 12)
_MIRROR: Matrix = (-1, 0, 0, 1, 24, 0)
_LINE = 1.4
_WIDTH = 0.92 * EM
_UNIT = 0.8 * EM / 24
_GRID_TO_FONT: Matrix = (_UNIT, 0, 0, -_UNIT, _WIDTH / 2 - 12 * _UNIT, 0.33 * EM + 12 * _UNIT)

# Each solid symbol comes with its hollow twin.
_SUITS = (
    ("♥♡", "M12 22.5 C9 18 1.5 14 1.5 7.8 C1.5 1.2 9.8 -0.2 12 6 C14.2 -0.2 22.5 1.2 22.5 7.8 C22.5 14 15 18 12 22.5Z"),
    ("♦♢", "M12 0.5 Q16 7 21 12 Q16 17 12 23.5 Q8 17 3 12 Q8 7 12 0.5Z"),
    (
        "♠♤",
        "M12 1 C15 5.5 22 9 22 14.2 C22 19.6 15.6 20.4 13.2 16.6 Q13.6 20.8 16.5 23 H7.5 Q10.4 20.8 10.8 16.6"
        " C8.4 20.4 2 19.6 2 14.2 C2 9 9 5.5 12 1Z",
    ),
    (
        "♣♧",
        "M8.6 9.9 A5.1 5.1 0 1 1 15.4 9.9 A5.1 5.1 0 1 1 13.1 16.4 Q13.4 20.8 16.5 23 H7.5 Q10.6 20.8 10.9 16.4"
        " A5.1 5.1 0 1 1 8.6 9.9Z",
    ),
)
_TICK = "M1.5 14 L4.2 11.4 L9 16.2 L20 2.5 L22.8 4.8 L9.4 22Z"
_CROSS = "M5 2.5 L12 9.5 L19 2.5 L21.5 5 L14.5 12 L21.5 19 L19 21.5 L12 14.5 L5 21.5 L2.5 19 L9.5 12 L2.5 5Z"
_PLUS = "M9 2 H15 V9 H22 V15 H15 V22 H9 V15 H2 V9 H9Z"
_SPARKLE = "M12 0.5 Q13.5 10.5 23.5 12 Q13.5 13.5 12 23.5 Q10.5 13.5 0.5 12 Q10.5 10.5 12 0.5Z"
_BOLT = "M15.5 0.5 L4.5 13.8 H10.8 L8.5 23.5 L19.5 9.8 H13.2Z"
_FLAG = "M4 1.5 H6 V2.5 L21 8 L6 13.5 V22.5 H4Z"
_BLOCK_ARROW = "M12 1.5 L21 11.5 H15.4 V22.5 H8.6 V11.5 H3Z"
# Arrows point up. Each string of characters goes clockwise from there, in equal steps.
_ARROWS = (
    ("↑↗→↘↓↙←↖", "M12 2 L19 9.4 L17.6 10.8 L13.1 6.4 V22 H10.9 V6.4 L6.4 10.8 L5 9.4Z"),
    ("⬆⬈➡⬊⬇⬋⬅⬉", _BLOCK_ARROW),
    ("↕⤢↔⤡", "M12 0.5 L18 7.5 H13.1 V16.5 H18 L12 23.5 L6 16.5 H10.9 V7.5 H6Z"),
    ("⇑⇗⇒⇘⇓⇙⇐⇖", "M12 1.5 L21 11 L19.7 12.3 L16 8.5 V22 H14.1 V6.5 L12 4.3 L9.9 6.5 V22 H8 V8.5 L4.3 12.3 L3 11Z"),
    ("⮝➤⮟⮜", "M12 2 L20.5 22 L12 16.5 L3.5 22Z"),
)
_TURN = "M17.2 6.9 A7.8 7.8 0 1 0 19.8 12.7 H22 A10 10 0 1 1 18.8 5.3 L21.3 2.8 V10.2 H13.9Z"
_RETURN = "M1.5 15 L8 9.9 V13.9 H16 A4 4 0 0 0 16 5.9 H13 V3.7 H16 A6.2 6.2 0 0 1 16 16.1 H8 V20.1Z"
_BOTH_WAYS = "M0 12 L7 5.5 V8.5 H17 V5.5 L24 12 L17 18.5 V15.5 H7 V18.5Z", "M5 10.4 H19 V13.6 H5Z"
_EXCHANGE = "M2 6 H16 V2 L22.5 7.1 L16 12.2 V8.2 H2Z M22 18 H8 V22 L1.5 16.9 L8 11.8 V15.8 H22Z"
# The spots of each face, among nine that are numbered in rows.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
# Characters that look enough like another to share its glyph.
_ALIKE = {"♥": "❤", "★": "⭐✭", "✓": "✔🗸", "✕": "✖✗✘❌", "➡": "➔➜⮕", "●": "⚫⬤", "○": "⚪◯", "■": "⬛◼", "□": "⬜◻"}
_ALIKE |= {"▶": "►", "◀": "◄", "↻": "⟳", "↺": "⟲", "→": "⟶", "←": "⟵", "✚": "➕", "➤": "⮞", "☆": "✩✰", "⇒": "⟹"}


@cache
def symbol_font() -> Font:
    return Font(_font_file)


@cache
def _font_file() -> bytes:
    glyphs = {symbol[0]: _glyph(*symbol[1:]) for symbol in _symbols()}
    glyphs |= {twin: glyphs[character] for character, twins in _ALIKE.items() for twin in twins}
    return by_character(glyphs).data


def _symbols() -> Iterator[tuple[str, *tuple[Outline, ...]]]:
    """Each character with its layers: solid, then cut out of that, then solid again."""
    figures = [
        *((pair, from_svg_path(path)) for pair, path in _SUITS),
        ("★☆", _moved(star(5, 12.4, 5), placement(12, 13))),
        ("✦✧", from_svg_path(_SPARKLE)),
        ("●○", circle(_MIDDLE, 9.5)),
        ("■□", rectangle(Box(3, 3, 18, 18))),
        ("◆◇", polygon(regular(4, 11, _MIDDLE))),
        ("⬢⬡", polygon(regular(6, 11, _MIDDLE))),
        ("⬟⬠", polygon(regular(5, 11, (12, 13)))),
        *((pair, polygon(regular(3, 11, _MIDDLE, 90 * turns))) for turns, pair in enumerate(("▲△", "▶▷", "▼▽", "◀◁"))),
    ]
    for pair, outline in figures:
        yield pair[0], outline
        yield pair[1], outline, _inside(outline[0], _LINE)
    for character, path in zip("✓✕✚⚡⚑", (_TICK, _CROSS, _PLUS, _BOLT, _FLAG), strict=True):
        yield character, from_svg_path(path)
    for pair, path in (("↻↺", _TURN), ("⇄⇆", _EXCHANGE), ("↩↪", _RETURN)):
        yield pair[0], from_svg_path(path)
        yield pair[1], _moved(from_svg_path(path), _MIRROR)
    yield "⇔", from_svg_path(_BOTH_WAYS[0]), from_svg_path(_BOTH_WAYS[1])
    hollow_arrow = (arrow := from_svg_path(_BLOCK_ARROW)), _inside(arrow[0], _LINE)
    for turns, character in enumerate("⇧⇨⇩⇦"):
        yield character, *(_about_middle(layer, turn=90 * turns) for layer in hollow_arrow)
    yield "✪", circle(_MIDDLE, 11), _moved(star(5, 9.6, 3.9), placement(*_MIDDLE))
    yield "⋆", _moved(star(5, 7, 2.9), placement(*_MIDDLE))
    for character, points in (("✶", 6), ("✴", 8), ("✹", 12)):
        yield character, _moved(star(points, 11.5, 3 + points / 3), placement(*_MIDDLE))
    for characters, path in _ARROWS:
        step = 45 if len(characters) == 8 or "↔" in characters else 90
        for number, character in enumerate(characters):
            yield character, _about_middle(from_svg_path(path), turn=number * step)
    frame = rectangle(Box(0.5, 0.5, 23, 23), 4), rectangle(Box(2, 2, 20, 20), 2.6)
    for character, pips in zip("⚀⚁⚂⚃⚄⚅", _PIPS, strict=True):
        spots = (circle((6.8 + 5.2 * (int(pip) % 3), 6.8 + 5.2 * (int(pip) // 3)), 2.15) for pip in pips)
        yield character, *frame, sum(spots, ())
    yield "☒", *frame, _about_middle(from_svg_path(_CROSS), scale=0.7)
    yield "✅", frame[0], _about_middle(from_svg_path(_TICK), scale=0.7)


def _glyph(*layers: Outline) -> Glyph:
    contours = [
        _wound(contour.segments, clockwise=depth % 2 == 0)
        for depth, layer in enumerate(layers)
        for contour in _moved(layer, _GRID_TO_FONT)
    ]
    return Glyph(contours, round(_WIDTH))


def _moved(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        Contour(tuple(sum(transformed(_points([segment]), matrix), ()) for segment in contour.segments))
        for contour in outline
    )


def _about_middle(outline: Outline, scale: float = 1, turn: float = 0) -> Outline:
    return _moved(outline, compose(placement(-12, -12), placement(12, 12, scale, turn)))


def _points(segments: Iterable[tuple[float, ...]]) -> list[Point]:
    return [point for segment in segments for point in zip(segment[::2], segment[1::2], strict=True)]


def _signed_area(points: list[Point]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides(points)) / 2


def _wound(contour: GlyphContour, clockwise: bool) -> GlyphContour:
    """A font tells a hole from a solid by the way round that it is drawn."""
    points = _points(contour)
    if (_signed_area(points) < 0) == clockwise:
        return contour
    backwards = reversed(points)
    lengths = [1, *(len(segment) // 2 for segment in reversed(contour[1:]))]
    return tuple(sum((next(backwards) for _ in range(length)), ()) for length in lengths)


def _inside(contour: Contour, depth: float) -> Outline:
    """The polygon that runs `depth` inside a contour, without the parts where the contour is too narrow for it."""
    edge = _traced(contour)
    turning = 1 if _signed_area(edge) > 0 else -1
    moved = (
        polar(depth, bearing(before, after) + 90 * turning, point)
        for before, point, after in zip([edge[-1], *edge], edge, [*edge[1:], edge[0]], strict=False)
    )
    return polygon(point for point in moved if min(map(math.dist, repeat(point), edge)) > 0.98 * depth)


def _traced(contour: Contour) -> list[Point]:
    """Points along a contour, close enough together to stand for it."""
    points = []
    for before, segment in pairwise([*contour.segments, contour.segments[0]]):
        handles = _points([before[-2:], segment])
        steps = math.ceil(3 * math.dist(handles[0], handles[-1]))
        for step in range(steps):
            nearer = handles
            while len(nearer) > 1:
                nearer = [between(a, b, step / steps) for a, b in pairwise(nearer)]
            points += nearer
    return points
