"""Blocks of same-shaped pieces with their marks, and the pages that blocks make once they are filled."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Box, Matrix, Point, Shape, Symbol, compose, transformed
from generator.layout import marks
from generator.layout.bleed import with_bleed
from generator.layout.cuts import Cut
from generator.layout.grids import Grid, grids
from generator.layout.pieces import ART_OVERRUN, Component, Copy, Kind
from generator.layout.sheets import Face, Frame, PrintSettings, Side


class FaceSpot(NamedTuple):
    """One face's place on a page, in the order of `Face`'s fields."""

    matrix: Matrix
    outline: tuple[Point, ...]
    inked: tuple[Point, ...]


class PieceBlock(NamedTuple):
    """Places for pieces. It is worked out once, and serves every sheet that is laid out alike."""

    fronts: list[FaceSpot]
    backs: list[FaceSpot]
    under: tuple[Shape, ...]
    over: tuple[Shape, ...]
    panel: int | None = None


class Plan(NamedTuple):
    """A whole sheet of one cut."""

    frame: Frame
    slots: list[Matrix]
    place: marks.BlockPlace


def plan(cut: Cut, count: int, has_backs: bool, settings: PrintSettings) -> Plan | None:
    """The arrangement that takes fewest sheets; None if not even one piece fits, or the art has less bleed."""
    if settings.bleed > ART_OVERRUN and cut.bleeds:
        return None

    def merit(option: tuple[Frame, Grid, marks.BlockPlace]) -> tuple[int, bool, bool, int]:
        """The ruler is kept out of the margin, or at least on the paper, unless that would cost a sheet."""
        _, grid, (_, strip, _) = option
        is_printable = strip is not None and marks.lies_within(strip, settings.printable)
        return -math.ceil(count / len(grid.slots)), is_printable, strip is not None, len(grid.slots)

    options = [
        (frame, grid, marks.place_block(grid.size, frame))
        for frame in settings.frames(has_backs)
        for room in (frame.area[2:], *marks.rooms_beside_strip(frame.area))
        for grid in grids(cut, room, settings.bleed)
    ]
    if not options:
        return None
    frame, grid, place = max(options, key=merit)
    return Plan(frame, grid.moved_to(place.corner), place)


def back_bleed(component: Component, bleed: float) -> float:
    """A white sliver would mark a tile in the pool, so its back bleeds over whatever paper there is to spare."""
    return max(bleed, marks.WORST_DRIFT) if component.kind is Kind.TILE or component.drawn_blind else bleed


def block_of(copies: Sequence[Copy], slots: Sequence[Matrix], free: Box, frame: Frame, bleed: float) -> PieceBlock:
    """The block for pieces like these. `free` is the paper that the block's bleed and marks may use."""
    component, design, _ = copies[0]
    cut, slots = design.cut, slots[: len(copies)]
    bleed = bleed if cut.bleeds else 0
    outlines = [transformed(cut.outline, slot) for slot in slots]

    def spots(past_cut: float) -> list[FaceSpot]:
        inked = with_bleed(cut, slots, past_cut, free) if past_cut else outlines
        return [FaceSpot(*each) for each in zip(slots, outlines, inked, strict=True)]

    fronts, backs = spots(bleed), []
    if frame.mirror and cut.is_flat:
        backs = [behind(spot, cut, frame.mirror) for spot in spots(back_bleed(component, bleed))]
    if len(slots) == 1 and marks.lies_within(frame.paper, bounds(outlines[0]).inset(-bleed)) and cut.is_straight:
        # The page is the piece, as a print shop wants it.
        return PieceBlock(fronts, backs, (), ())
    under, over = marks.cut_marks(cut, outlines, bleed, free)
    return PieceBlock(fronts, backs, (Symbol(under),) if under else (), (Symbol(over),))


def behind(front: FaceSpot, cut: Cut, mirror: Matrix) -> FaceSpot:
    """Two mirrorings leave the art as it was drawn, and upright when the piece is turned over left to right."""
    turned_over: Matrix = (-1, 0, 0, 1, cut.size[0], 0)
    matrix = compose(compose(turned_over, front.matrix), mirror)
    return FaceSpot(matrix, transformed(front.outline, mirror), transformed(front.inked, mirror))


def pages(filled: Sequence[tuple[PieceBlock, Sequence[Copy]]], frame: Frame, strip: Box | None) -> Iterator[Side]:
    """One sheet's front and, for duplex, its reverse. Backs have no cut marks, which would show the printer's drift."""
    front = Side(strip=strip, fold=frame.fold)
    backs: list[Face] = []
    for block, copies in filled:
        front.faces += [
            Face(*copy, *spot, "front", block.panel) for copy, spot in zip(copies, block.fronts, strict=True)
        ]
        backs += [
            Face(component, design, number, *spot, "back", block.panel)
            for (component, design, number), spot in zip(copies, block.backs, strict=False)
            if design.back
        ]
        front.under += block.under
        front.over += block.over
    if frame.fold:
        front.faces += backs
        front.over.append(marks.fold_line(frame.fold))
    yield front
    if frame.mirror and not frame.fold:
        yield Side(backs, bounds(transformed(strip.corners, frame.mirror)) if strip and backs else None)
