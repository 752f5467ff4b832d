"""What a sheet carries besides its pieces: cut marks, the fold line, a ruler and a caption."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.drawing.colours import BLACK, WHITE
from generator.drawing.fonts.families import Family
from generator.drawing.geometry import between, bounds, circle, line, lines, overlap, polygon, rectangle, sides
from generator.drawing.shapes import PT, Box, Outline, Path, Point, Shape, Symbol, at, group
from generator.drawing.text.fitting import Style, label, printable, width_of
from generator.drawing.text.markup import escape
from generator.layout.cuts import Cut, Line
from generator.layout.pieces import Component, Design
from generator.layout.sheets import Frame, Marks
from generator.phrases import ENGLISH, Phrases

Polygon = Sequence[Point]

STRIP = 5.0
TICK = 2.0
# How far a home printer's second side may drift.
WORST_DRIFT = 4.0
_REACH = 5.0
_GUIDE = "#555555"
_PEN, _HALO = 0.16, 0.4
# A dash that is longer than any line gives it square ends, which keep off the piece.
_SQUARE_ENDS = (5000, 1)
_CAPTION_SIZE, _SMALLEST_CAPTION = 7.0, 2.0
_NAME_KEPT = 24


class BlockPlace(NamedTuple):
    """Where a block of pieces stands, the strip for the ruler, and what is left for the block's marks."""

    corner: Point
    strip: Box | None
    free: Box


def lies_within(inner: Box, outer: Box) -> bool:
    loose = outer.inset(-1e-6)
    return inner.x >= loose.x and inner.y >= loose.y and inner.right <= loose.right and inner.bottom <= loose.bottom


def rooms_beside_strip(area: Box) -> tuple[Point, Point]:
    """What the strip leaves of an area, if it runs along the bottom and if it runs up the side."""
    return (area.width, area.height - STRIP), (area.width - STRIP, area.height)


def place_block(block: Point, frame: Frame, centred: bool = False) -> BlockPlace:
    """The block in the middle; unless it must be `centred`, it moves aside as far as the strip needs.

    With no room to spare the strip is in the margin, and with no margin either there is none.
    """
    area = frame.area
    spare_x, spare_y = area.width - block[0], area.height - block[1]

    def lead(spare: float) -> float:
        return spare / 2 if centred or spare / 2 >= STRIP + TICK else max(0.0, (spare - STRIP) / 2)

    if spare_y >= min(spare_x, STRIP + 2 * WORST_DRIFT):
        corner = area.x + spare_x / 2, area.y + lead(spare_y)
        top = max(area.bottom - STRIP, corner[1] + block[1])
        strip, free = Box(area.x, top, area.width, STRIP), area._replace(height=top - area.y)
    else:
        corner = area.x + lead(spare_x), area.y + spare_y / 2
        left = max(area.right - STRIP, corner[0] + block[0])
        strip, free = Box(left, area.y, STRIP, area.height), area._replace(width=left - area.x)
    if lies_within(strip, frame.paper):
        return BlockPlace(corner, strip, free)
    return BlockPlace((area.x + spare_x / 2, area.y + spare_y / 2), None, area)


def cut_marks(
    cut: Cut, outlines: Sequence[Polygon], bleed: float, free: Box, style: Marks
) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
    """What goes under a block's pieces, and what goes over them."""
    if style == "none":
        return (), ()
    if cut.shape == "circle":
        # Just outside the cut, so that none of the line is left on the piece.
        rings = tuple(part for each in outlines for part in circle(bounds(each).centre, cut.radius + _HALO / 2))
        return (), (haloed(rings, free),)
    over = [cut_line(outline) for outline in outlines] if cut.is_outlined else []
    if not cut.is_straight:
        return (), tuple(over)
    if style == "outline":
        return (), tuple(over) or (haloed(tuple(part for each in outlines for part in polygon(each)), free),)
    if cut.rounding:
        over.append(haloed(lines(arc for outline in outlines for arc in _arcs(outline)), free))
        outlines = [bounds(outline).corners for outline in outlines]
    if style == "lines":
        return (), (haloed(_cuts_across(outlines, free), free), *over)
    # Each cut runs on under the pieces, and shows in the waste round them.
    reach = overlap(bounds(point for outline in outlines for point in outline).inset(-bleed - _REACH), free)
    guides = Path(_cuts_across(outlines, reach), stroke=_GUIDE, width=0.12, dash=_SQUARE_ENDS)
    # Ticks of the usual length would all but meet along a small piece's side.
    tick = max(min(TICK, cut.radius / 4), bleed)
    return (guides,), (corner_marks(outlines, tick, free), *over)


def _arcs(outline: Polygon) -> Iterator[Polygon]:
    """The corners of a rounded rectangle."""
    for is_curved, run in groupby(sides(outline), lambda side: min(bounds(side)[2:]) > 1e-6):
        if is_curved:
            starts, ends = zip(*run, strict=True)
            yield (*starts, ends[-1])


def _cuts_across(outlines: Sequence[Polygon], reach: Box) -> Outline:
    """Every cut, run from one side of a box to another."""
    cuts: dict[Point, Line] = {}
    for a, b in (side for outline in outlines for side in sides(outline)):
        angle = round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))) % 180
        from_origin = a[1] * math.cos(math.radians(angle)) - a[0] * math.sin(math.radians(angle))
        cuts.setdefault((angle, round(from_origin, 3)), (a, b))
    return lines(filter(None, (_across(a, b, reach) for a, b in cuts.values())))


def _across(a: Point, b: Point, box: Box) -> Line | None:
    """The line through two points, from one side of the box to another."""
    first, last = -math.inf, math.inf
    for start, step, low, high in ((a[0], b[0] - a[0], box.x, box.right), (a[1], b[1] - a[1], box.y, box.bottom)):
        if abs(step) > 1e-6:
            enter, leave = sorted(((low - start) / step, (high - start) / step))
            first, last = max(first, enter), min(last, leave)
    return (between(a, b, first), between(a, b, last)) if -math.inf < first < last else None


def corner_marks(outlines: Sequence[Polygon], length: float, free: Box) -> Shape:
    """Each side drawn on past its corners. These stand between the pieces, so the first cut does not take them away."""
    ticks = (
        (start, between(other, start, 1 + length / math.dist(start, other)))
        for outline in outlines
        for a, b in sides(outline)
        for start, other in ((a, b), (b, a))
    )
    # Neighbours that share a cut have the same ticks.
    distinct = dict.fromkeys(tuple((round(x, 3), round(y, 3)) for x, y in tick) for tick in ticks)
    return haloed(lines(distinct), free)


def haloed(outline: Outline, free: Box) -> Shape:
    """A fine line that shows on dark art as well as on paper."""
    inks = ((WHITE, _HALO), (BLACK, _PEN))
    return group((Path(outline, stroke=ink, width=width, dash=_SQUARE_ENDS) for ink, width in inks), rectangle(free))


def cut_line(outline: Polygon) -> Shape:
    return Path(polygon(outline), stroke=BLACK, width=_PEN)


def alone(component: Component, design: Design) -> Shape:
    """A design as a picture of its own. Pieces that are cut out one by one keep their outline."""
    return group([design.cut_out(), cut_line(design.outline)]) if design.cut.is_outlined else design.cut_out()


def fold_line(fold: Line) -> Shape:
    return Path(line(*fold), stroke=BLACK, width=0.2, dash=(3, 1.5))


def legend(strip: Box, name: str, details: str, family: Family, say: Phrases = ENGLISH) -> Shape:
    """The caption and the ruler. Only the game's name, which the first page has in full, is ever shortened."""
    length = max(strip[2:])
    ruler_length = 50 if length >= 150 else 20 if length >= 60 else 10
    ruler, room = _ruler(length, ruler_length, say("sheet.ruler", length=ruler_length), family)
    style = Style(family, _CAPTION_SIZE)
    name, details = (printable(" ".join(text.split()), style) for text in (name, details))
    while True:
        caption = f"**{escape(name)}** · {escape(details)}"
        # Few captions need measuring, as no letter is much wider than the type's size.
        is_short = len(caption) * style.size * PT <= room
        if is_short or width_of(caption, style) <= room or style.size <= _SMALLEST_CAPTION:
            break
        if len(name) > _NAME_KEPT:
            name = name[: len(name) * 3 // 4].rstrip() + "…"
        else:
            style = replace(style, size=style.size - 0.5)
    heading, width = _heading(name, style)
    row = group([*heading, *label(escape(details), 0.2 + width, 2.9, style), ruler])
    return at(row, strip.x, strip.y) if strip.width >= strip.height else at(row, strip.x, strip.bottom, turn=-90)


@lru_cache(maxsize=16)
def _heading(name: str, style: Style) -> tuple[list[Shape], float]:
    """The start of every sheet's caption, and its width with the space after it."""
    words = f"\N{LEFT-TO-RIGHT MARK}**{escape(name)}** ·"
    return label(words, 0.2, 2.9, style), width_of(words, style) + width_of("· ·", style) - width_of("··", style)


@lru_cache(maxsize=16)
def _ruler(strip_length: float, length: int, advice: str, family: Family) -> tuple[Symbol, float]:
    """The ruler, at the strip's far end, and how much of the strip it leaves for the caption."""
    start = strip_length - length - 0.1
    style = Style(family, _CAPTION_SIZE, align="right")
    advice = printable(advice, style)
    # The caption has the greater share of a short strip.
    style = replace(style, size=style.size * min(1.0, start * 0.35 / max(1.0, width_of(advice, style))))
    ticks = [
        ((start + mm, 4.2), (start + mm, 1.2 if mm % 10 == 0 else 2.2 if mm % 5 == 0 else 3.1))
        for mm in range(length + 1)
    ]
    scale = Path(lines([((start, 4.2), (start + length, 4.2)), *ticks]), stroke=BLACK, width=0.13)
    return Symbol((*label(advice, start - 1.5, 2.9, style), scale)), start - width_of(advice, style) - 4.5
