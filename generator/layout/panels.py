"""A board on as many sheets as it takes, in panels that overlap."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from generator.drawing.colours import BLACK, WHITE
from generator.drawing.discs import Discs
from generator.drawing.geometry import between, bounds, line, polygon, rectangle, regular
from generator.drawing.shapes import Box, Group, Path, Point, Shape, at, compose, group, placement, transformed
from generator.drawing.text import Style, fitted, label, plain
from generator.layout import marks
from generator.layout.blocks import Copy
from generator.layout.pieces import Design
from generator.layout.sheets import Face, PrintSettings, Side

OVERLAP = 10.0
_SMALLEST_PANEL = 40.0
_GUIDE_DEPTH = 30.0
_DIAMOND = 1.6
_INSTRUCTIONS = (
    "**Panel {number} of {count}.** Cut along the outer marks. Join the panels in order: each lies over the strips "
    "beyond the dashed lines of the ones to its left and above it, with the halves of each diamond meeting."
)


@dataclass(frozen=True)
class Tiling:
    columns: int
    rows: int
    turned: bool

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def windows(self, size: Point) -> list[Box]:
        """Each panel's part of the board, row by row."""
        step_x, step_y = (size[0] - OVERLAP) / self.columns, (size[1] - OVERLAP) / self.rows
        spots = ((column * step_x, row * step_y) for row in range(self.rows) for column in range(self.columns))
        return [Box(x, y, step_x + OVERLAP, step_y + OVERLAP) for x, y in spots]


def tiling(size: Point, settings: PrintSettings) -> Tiling | None:
    """The fewest panels, with the board either way round and the ruler along either side."""
    width, height = settings.printable[2:]
    found = []
    for room in ((width, height - marks.STRIP), (width - marks.STRIP, height)):
        for turned in (False, True):
            if min(room) >= _SMALLEST_PANEL:
                limits = zip(size, room[::-1] if turned else room, strict=True)
                columns, rows = (math.ceil((side - OVERLAP) / (most - OVERLAP) - 1e-9) for side, most in limits)
                found.append(Tiling(columns, rows, turned))
    return min(found, key=lambda each: (each.count, each.turned), default=None)


def panel_sheets(copy: Copy, chosen: Tiling, settings: PrintSettings) -> Iterator[Side]:
    design = copy[1]
    windows = chosen.windows(design.size)
    for number, window in enumerate(windows, 1):
        block = (window.height, window.width) if chosen.turned else window[2:]
        place = marks.place_block(block, settings.printable)
        corner, guide = _guide_place(block, place) if chosen.count > 1 else (place.corner, None)
        turn = placement(block[0], 0, turn=90) if chosen.turned else placement(0, 0)
        matrix = compose(compose(placement(-window.x, -window.y), turn), placement(*corner))
        outline = transformed(window.corners, matrix)
        joins = Group((Group(tuple(_joins(windows, window, Discs(design.keep_clear))), matrix),), clip=polygon(outline))
        over = [joins, marks.corner_marks([outline], 0, place.free)]
        if guide:
            over.append(_guide(design, chosen, number, guide))
        face = Face(*copy, matrix, outline, outline, panel=number if chosen.count > 1 else None)
        yield Side([face], place.strip, [marks.guide_lines([outline], 0, place.free)], over)


def _guide_place(block: Point, place: marks.BlockPlace) -> tuple[Point, Box | None]:
    """Where the panel stands, and the room for the assembly diagram if the sheet has any."""
    free, needed = place.free, _GUIDE_DEPTH + 12
    if free.height - block[1] >= needed and free.width >= 120:
        top = free.y + (free.height - block[1] - needed) / 2 + 3
        return (place.corner[0], top), Box(free.x + 3, top + block[1] + 8, free.width - 6, _GUIDE_DEPTH)
    if free.width - block[0] >= needed and free.height >= 120:
        left = free.x + (free.width - block[0] - needed) / 2 + 3
        return (left, place.corner[1]), Box(left + block[0] + 8, free.y + 3, _GUIDE_DEPTH, free.height - 6)
    return place.corner, None


def _joins(windows: list[Box], own: Box, markings: Discs) -> Iterator[Shape]:
    """A dashed line where a later panel's edge will lie, hidden once it does, and diamonds across each seam."""
    for window in windows:
        seams = [((window.x, window.y), (window.x, window.bottom))] * (window.x > 0)
        seams += [((window.x, window.y), (window.right, window.y))] * (window.y > 0)
        for (x, y), (end_x, end_y) in seams:
            if (x > own.x and x == end_x) or (y > own.y and y == end_y):
                nudge_x, nudge_y = (0.25, 0) if x == end_x else (0, 0.25)
                seam = line((x + nudge_x, y + nudge_y), (end_x + nudge_x, end_y + nudge_y))
                yield from (Path(seam, stroke=WHITE, width=0.4), Path(seam, stroke=BLACK, width=0.4, dash=(2, 2)))
            # The diamonds stay on the finished board, so each takes the first clear spot in from its end of the seam.
            for percents in (range(8, 50), range(92, 50, -1)):
                spots = (between((x, y), (end_x, end_y), percent / 100) for percent in percents)
                centre = max(spots, key=lambda spot: min(markings.gap(spot), _DIAMOND + 1))
                yield Path(polygon(regular(4, _DIAMOND, centre)), WHITE, BLACK, 0.25)


def diagram(design: Design, chosen: Tiling, box: Box, current: int | None = None) -> Shape:
    """The whole board in a box, with its panels numbered."""
    scale = min(box.width / design.size[0], box.height / design.size[1])
    shapes: list[Shape] = [at(design.cut_out(), 0, 0, scale)]
    cell = design.size[0] * scale / chosen.columns, design.size[1] * scale / chosen.rows
    radius = min(2.6, min(cell) * 0.4)
    for index in range(chosen.count):
        panel = Box(index % chosen.columns * cell[0], index // chosen.columns * cell[1], *cell)
        fill, ink = (BLACK, WHITE) if index + 1 == current else (WHITE, BLACK)
        badge = bounds(regular(4, radius, panel.centre))
        shapes += [Path(rectangle(panel), stroke=WHITE, width=0.7), Path(rectangle(panel), stroke=BLACK, width=0.25)]
        shapes.append(Path(rectangle(badge, radius), fill, BLACK, 0.2))
        shapes += label(str(index + 1), *panel.centre, plain(radius * 3.6, ink, bold=True, align="centre"))
    return at(group(shapes), box.x, box.y)


def _guide(design: Design, chosen: Tiling, number: int, box: Box) -> Shape:
    length = max(box[2:])
    words = _INSTRUCTIONS.format(number=number, count=chosen.count)
    style = Style(plain(10).family, 10, valign="middle", floor=7)
    note = fitted(words, Box(_GUIDE_DEPTH + 5, 0, min(length - _GUIDE_DEPTH - 5, 130), _GUIDE_DEPTH), style)
    guide = group([diagram(design, chosen, Box(0, 0, _GUIDE_DEPTH, _GUIDE_DEPTH), number), *note])
    return at(guide, box.x, box.y) if box.width > box.height else at(guide, box.right, box.y, turn=90)
