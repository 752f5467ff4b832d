"""Blocks of same-shaped pieces with their marks, and the pages that blocks make once they are filled."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.geometry import area_of, bounds
from generator.drawing.shapes import Box, Matrix, Point, Shape, Symbol, compose, transformed
from generator.layout import marks
from generator.layout.bleed import with_bleed
from generator.layout.cuts import Cut
from generator.layout.grids import Grid, Spacing, grids, ordered
from generator.layout.pieces import ART_OVERRUN, Copy, Kind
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
        for grid in grids(cut, room, Spacing(settings.bleed, settings.gap))
    ]
    if not options:
        return None
    frame, grid, place = max(options, key=merit)
    return Plan(frame, grid.moved_to(place.corner), place)


def plan_to_order(cut: Cut, has_backs: bool, settings: PrintSettings) -> Plan | None:
    """The settings' grid, centred. None if it does not fit."""
    assert settings.grid
    (columns, rows), area = settings.grid, settings.printable
    if columns * rows * area_of(cut.outline) > area.width * area.height + 1e-3:
        return None
    for grid in ordered(cut, columns, rows, Spacing(settings.bleed, settings.gap)):
        for frame in settings.frames(has_backs):
            if marks.lies_within(Box(*frame.area[:2], *grid.size), frame.area):
                place = marks.place_block(grid.size, frame, centred=True)
                return Plan(frame, grid.moved_to(place.corner), place)
    return None


def block_of(
    copies: Sequence[Copy], slots: Sequence[Matrix], free: Box, frame: Frame, settings: PrintSettings
) -> PieceBlock:
    """The block for pieces like these. `free` is the paper that the block's bleed and marks may use."""
    component, design, _ = copies[0]
    cut, slots = design.cut, slots[: len(copies)]
    bleed = settings.bleed if cut.bleeds else 0
    outlines = [transformed(cut.trimmed, slot) for slot in slots]
    # Rounded corners are inked, so that a punch of any radius finds art.
    bare = [transformed(cut.outline, slot) for slot in slots] if cut.rounding else outlines

    def spots(past_cut: float) -> list[FaceSpot]:
        inked = with_bleed(cut, slots, past_cut, free) if past_cut else bare
        return [FaceSpot(*each) for each in zip(slots, outlines, inked, strict=True)]

    # Tiles bleed over whatever paper there is to spare. On a back, a white sliver would mark a piece in the pool.
    is_tile = component.kind is Kind.TILE
    fronts, backs = spots(max(bleed, settings.tile_bleed) if is_tile else bleed), []
    if frame.mirror and cut.is_flat:
        on_backs = max(bleed, marks.WORST_DRIFT) if is_tile or component.drawn_blind else bleed
        backs = [behind(spot, cut, frame.mirror) for spot in spots(on_backs)]
    if len(slots) == 1 and marks.lies_within(frame.paper, bounds(outlines[0]).inset(-bleed)) and cut.is_straight:
        # The page is the piece, as a print shop wants it.
        return PieceBlock(fronts, backs, (), ())
    under, over = marks.cut_marks(cut, outlines, bleed, free, settings.marks)
    return PieceBlock(fronts, backs, (Symbol(under),) if under else (), (Symbol(over),) if over else ())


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
