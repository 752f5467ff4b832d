"""What a sheet carries besides its pieces: cut marks, the fold line, a ruler and a caption."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.drawing.colours import BLACK, WHITE
from generator.drawing.fonts import Family
from generator.drawing.geometry import between, bounds, line, lines, polygon, rectangle, sides
from generator.drawing.markup import escape
from generator.drawing.shapes import Box, Path, Point, Shape, at, group
from generator.drawing.text import Style, label, plain, printable, width_of
from generator.layout.grids import overlap
from generator.layout.pieces import Component, Design
from generator.layout.sheets import Line

STRIP = 5.0
_TICK = 2.0
_REACH = 5.0
_GUIDE = "#555555"


class BlockPlace(NamedTuple):
    """Where a block of pieces stands, the strip for the ruler, and what is left for the block's marks."""

    corner: Point
    strip: Box
    free: Box


def place_block(block: Point, area: Box) -> BlockPlace:
    """The block centred, or moved aside as far as the strip needs. With no room at all, the strip is in the margin."""
    spare_x, spare_y = area.width - block[0], area.height - block[1]

    def lead(spare: float) -> float:
        return spare / 2 if spare / 2 >= STRIP + _TICK else max(0.0, (spare - STRIP) / 2)

    if spare_y >= min(spare_x, STRIP + 2 * _TICK):
        top = max(area.bottom - STRIP, area.y + block[1])
        strip, free = Box(area.x, top, area.width, STRIP), area._replace(height=top - area.y)
        return BlockPlace((area.x + spare_x / 2, area.y + lead(spare_y)), strip, free)
    left = max(area.right - STRIP, area.x + block[0])
    strip, free = Box(left, area.y, STRIP, area.height), area._replace(width=left - area.x)
    return BlockPlace((area.x + lead(spare_x), area.y + spare_y / 2), strip, free)


def guide_lines(outlines: Sequence[Sequence[Point]], bleed: float, free: Box) -> Shape:
    """Every cut, run right across the block. It lies under the pieces, and shows in the waste round them."""
    reach = overlap(bounds(point for outline in outlines for point in outline).inset(-bleed - _REACH), free)
    cuts: dict[tuple[int, int], Line] = {}
    for a, b in (side for outline in outlines for side in sides(outline)):
        angle = round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))) % 180
        distance = a[1] * math.cos(math.radians(angle)) - a[0] * math.sin(math.radians(angle))
        if (angle, round(distance * 20 + 0.137)) not in cuts and (cut := _across(a, b, reach)):
            cuts[angle, round(distance * 20 + 0.137)] = cut
    return Path(lines(cuts.values()), stroke=_GUIDE, width=0.12, dash=(5000, 1))


def _across(a: Point, b: Point, box: Box) -> Line | None:
    """The line through two points, from one side of the box to another."""
    first, last = -math.inf, math.inf
    for start, step, low, high in ((a[0], b[0] - a[0], box.x, box.right), (a[1], b[1] - a[1], box.y, box.bottom)):
        if abs(step) > 1e-6:
            enter, leave = sorted(((low - start) / step, (high - start) / step))
            first, last = max(first, enter), min(last, leave)
    return (between(a, b, first), between(a, b, last)) if first < last else None


def corner_marks(outlines: Sequence[Sequence[Point]], bleed: float, free: Box) -> Shape:
    """Each side drawn on past its corners. These stand between the pieces, so the first cut does not take them away."""
    ticks = [
        (start, between(other, start, 1 + max(_TICK, bleed) / math.dist(start, other)))
        for outline in outlines
        for a, b in sides(outline)
        for start, other in ((a, b), (b, a))
    ]
    # A dash longer than any tick gives it square ends, which keep off the piece.
    inks = ((WHITE, 0.4), (BLACK, 0.16))
    return group((Path(lines(ticks), stroke=ink, width=width, dash=(5000, 1)) for ink, width in inks), rectangle(free))


def cut_line(outline: Sequence[Point]) -> Shape:
    return Path(polygon(outline), stroke=BLACK, width=0.16)


def alone(component: Component, design: Design) -> Shape:
    """A design as a picture of its own. Pieces that are cut out one by one keep their outline."""
    return design.cut_out() if component.kind.shares_cuts else group([design.cut_out(), cut_line(design.outline)])


def fold_line(fold: Line) -> Shape:
    return Path(line(*fold), stroke=BLACK, width=0.2, dash=(3, 1.5))


def legend(strip: Box, name: str, details: str, family: Family) -> Shape:
    """The caption and the ruler. Only the game's name, which the first page has in full, is ever shortened."""
    length = max(strip[2:])
    ruler_length = 50 if length >= 150 else 20 if length >= 60 else 10
    advice = f"{ruler_length} mm: print at 100%"
    room = length - ruler_length - 4
    style = Style(family, 7)
    name, details = (printable(" ".join(text.split()), style) for text in (name, details))
    while width_of(escape(f"{name} · {details}   {advice}"), style) + 3 > room and style.size > 2:
        if len(name) > 24:
            name = name[: len(name) * 3 // 4].rstrip() + "…"
        else:
            style = replace(style, size=style.size - 0.5)
    start = length - ruler_length - 0.1
    ticks = [
        ((start + mm, 4.2), (start + mm, 1.2 if mm % 10 == 0 else 2.2 if mm % 5 == 0 else 3.1))
        for mm in range(ruler_length + 1)
    ]
    row = group(
        [
            *label(f"**{escape(name)}** · {escape(details)}", 0.2, 2.9, style),
            *label(advice, start - 1.5, 2.9, plain(style.size, align="right")),
            Path(lines([((start, 4.2), (start + ruler_length, 4.2)), *ticks]), stroke=BLACK, width=0.13),
        ]
    )
    return at(row, strip.x, strip.y) if strip.width >= strip.height else at(row, strip.x, strip.bottom, turn=-90)
