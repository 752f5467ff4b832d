"""Sheets of cards or tiles, which stand in a block and share their cuts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.drawing.shapes import Box, Matrix, Point, compose, placement, transformed
from generator.layout import marks
from generator.layout.backs import back_of
from generator.layout.grids import grids, with_bleed
from generator.layout.pieces import ART_OVERRUN, Component, Design
from generator.layout.sheets import Face, PrintSettings, Side

Copy = tuple[Component, Design, int]
_FOLD_GAP = 2.0


class Plan(NamedTuple):
    slots: list[Matrix]
    place: marks.BlockPlace
    folds_sideways: bool


def plan(outline: Sequence[Point], settings: PrintSettings) -> Plan | None:
    """The arrangement that holds most pieces; None if not even one fits, or the bleed is more than the art has."""
    if settings.bleed > ART_OVERRUN:
        return None
    whole = settings.printable
    areas = [(whole, False)]
    if settings.backs == "fold":
        areas = [
            (whole._replace(height=whole.height / 2 - _FOLD_GAP), False),
            (whole._replace(width=whole.width / 2 - _FOLD_GAP), True),
        ]
    plans = [found for area, sideways in areas for found in _plans(outline, settings, area, sideways)]
    return max(plans, key=lambda each: (len(each.slots), _within(each.place.strip, whole)), default=None)


def _plans(outline: Sequence[Point], settings: PrintSettings, area: Box, sideways: bool) -> Iterator[Plan]:
    # Only where the paper has no other place for the ruler does the block give way to it.
    for room in (area[2:], (area.width, area.height - marks.STRIP), (area.width - marks.STRIP, area.height)):
        for grid in grids(outline, room, settings.bleed):
            place = marks.place_block(grid.size, area)
            paper = Box(0, 0, *settings.paper)
            if settings.backs == "fold":
                paper = paper._replace(width=paper.width / 2) if sideways else paper._replace(height=paper.height / 2)
            if _within(place.strip, paper):
                yield Plan([compose(slot, placement(*place.corner)) for slot in grid.slots], place, sideways)


def _within(inner: Box, outer: Box) -> bool:
    return inner.right <= outer.right + 1e-6 and inner.bottom <= outer.bottom + 1e-6


def block_sheets(copies: Sequence[Copy], chosen: Plan, settings: PrintSettings) -> Iterator[Side]:
    full = len(chosen.slots)
    cuts = [transformed(copies[0][1].outline, slot) for slot in chosen.slots]
    blanks: dict[int, tuple[Side, list[tuple[Point, ...]]]] = {}
    for first in range(0, len(copies), full):
        batch = copies[first : first + full]
        if (count := len(batch)) not in blanks:
            under, over = (
                draw(cuts[:count], settings.bleed, chosen.place.free)
                for draw in (marks.guide_lines, marks.corner_marks)
            )
            blanks[count] = Side([], chosen.place.strip, [under], [over]), with_bleed(cuts[:count], settings.bleed)
        blank, inked = blanks[count]
        faces = [
            Face(*copy, slot, cut, ink) for copy, slot, cut, ink in zip(batch, chosen.slots, cuts, inked, strict=False)
        ]
        side = replace(blank, faces=faces)
        yield _with_folded_backs(side, settings, chosen.folds_sideways) if settings.backs == "fold" else side


def _with_folded_backs(side: Side, settings: PrintSettings, sideways: bool) -> Side:
    area = settings.printable
    x, y = area.centre
    fold = ((x, area.y), (x, area.bottom)) if sideways else ((area.x, y), (area.right, y))
    backs = [back_of(face, settings.mirror(sideways)) for face in side.faces if face.design.back]
    return replace(side, faces=side.faces + backs, over=[*side.over, marks.fold_line(fold)], fold=fold)
