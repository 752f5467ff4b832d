"""The sheets of a piece in panels: each with its flaps, the marks to join it by, and a map of the whole."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.drawing.colours import BLACK, WHITE
from generator.drawing.discs import Discs
from generator.drawing.fonts.families import Family
from generator.drawing.geometry import between, bounds, common_area, line, lines, polygon, rectangle, regular
from generator.drawing.shapes import Box, Group, Path, Point, Shape, Symbol, at, compose, group, placement, transformed
from generator.drawing.text.fitting import Style, fitted, label, plain
from generator.layout import marks
from generator.layout.bleed import kept_within
from generator.layout.blocks import FaceSpot, PieceBlock, behind, pages
from generator.layout.cuts import Line
from generator.layout.pieces import ART_OVERRUN, Always, Copy, Design
from generator.layout.sheets import Marks, PrintSettings, Side
from generator.layout.tilings import Panel, Tiling
from generator.phrases import Phrases

_GUIDE_DEPTH = 30.0
_SHORTEST_GUIDE = 120.0
_DIAMOND = 1.6
_HATCH_PITCH = 2.5
# A flap's hatching starts this far past the seam, so that the next panel hides all of it.
_HIDDEN = 0.3


def panel_pages(copy: Copy, tiling: Tiling, settings: PrintSettings, say: Phrases, family: Family) -> Iterator[Side]:
    (component, design, number), bleed = copy, min(settings.bleed, ART_OVERRUN)
    # Each face is drawn once and stored once, however many sheets show a part of it.
    design = replace(design, front=Always(Symbol((design.front(number),))), back=design.back and Symbol((design.back,)))
    diamonds = _diamonds(tiling)
    board_map = _Map(design, tiling, Box(0, 0, _GUIDE_DEPTH, _GUIDE_DEPTH))
    for panel in tiling.panels:
        size, (left, top) = _with_room_for_bleed(tiling, panel, bleed)
        place = marks.place_block(size, tiling.frame)
        corner, guide = _guide_place(size, place) if tiling.count > 1 else (place.corner, None)
        block = _block(tiling, panel, (corner[0] + left, corner[1] + top), place.free, bleed, settings.marks)
        matrix, outline, _ = block.fronts[0]
        joins = Group((*_hatched_flaps(panel), *diamonds[panel.number]), matrix)
        over = [Group((joins,), clip=polygon(outline)), *block.over]
        if guide:
            words = say("panel.guide", number=panel.number, count=tiling.count)
            over.append(_guide(board_map.drawing(panel), words, family, guide))
        yield from pages([(block._replace(over=tuple(over)), [(component, design, number)])], tiling.frame, place.strip)


def _with_room_for_bleed(tiling: Tiling, panel: Panel, bleed: float) -> tuple[Point, Point]:
    """A panel's size on its sheet with all the bleed that fits, and where it stands in that. A flap needs none."""
    window, shown = panel.window, panel.finished
    right, bottom = (bleed if flap < 1e-6 else 0 for flap in (window.right - shown.right, window.bottom - shown.bottom))
    across, down = (bleed, window.width, right), (bleed, window.height, bottom)
    axes = (down[::-1], across) if tiling.turned else (across, down)
    sizes, leads = [], []
    for (before, length, after), room in zip(axes, tiling.frame.area[2:], strict=True):
        share = min(1.0, (room - length) / (before + after)) if bleed else 0
        sizes.append(length + (before + after) * share)
        leads.append(before * share)
    return (sizes[0], sizes[1]), (leads[0], leads[1])


def _block(tiling: Tiling, panel: Panel, corner: Point, free: Box, bleed: float, style: Marks) -> PieceBlock:
    cut, window, mirror = tiling.cut, panel.window, tiling.frame.mirror
    turn = placement(window.height, 0, turn=90) if tiling.turned else placement(0, 0)
    matrix = compose(compose(placement(-window.x, -window.y), turn), placement(*corner))

    outline = transformed(common_area(window.corners, cut.trimmed), matrix)
    inked = transformed(common_area(window.inset(-bleed).corners, cut.inset(-bleed)), matrix)
    front = FaceSpot(matrix, outline, kept_within(inked, free))
    backs = [behind(front, cut, mirror)] if mirror else []
    number = panel.number if tiling.count > 1 else None
    if not cut.is_straight and style != "none":
        return PieceBlock([front], backs, (), (marks.haloed(polygon(outline), free),), number)
    under, over = marks.cut_marks(cut, [outline], bleed, free, style)
    return PieceBlock([front], backs, under, over, number)


def _hatched_flaps(panel: Panel) -> Iterator[Shape]:
    """The strips that the next panels are glued over, or that are cut off for a hinge."""
    window, shown = panel.window, panel.finished
    right, bottom = shown.right + _HIDDEN, shown.bottom + _HIDDEN
    flaps = (
        Box(right, window.y, window.right - right, window.height),
        Box(window.x, bottom, window.width, window.bottom - bottom),
    )
    for flap in flaps:
        if min(flap[2:]) > 0:
            depth, is_upright = min(flap[2:]), flap.width < flap.height
            steps = [step * _HATCH_PITCH - depth for step in range(int((max(flap[2:]) + depth) / _HATCH_PITCH) + 1)]
            starts = [(flap.x, flap.y + step) if is_upright else (flap.x + step, flap.y) for step in steps]
            strokes = lines(((x, y), (x + depth, y + depth)) for x, y in starts)
            yield marks.haloed(strokes + rectangle(flap.inset(0.1)), flap)


def _seam(first: Panel, second: Panel) -> Line:
    top_left, top_right, _, bottom_left = second.finished.corners
    return top_left, bottom_left if first.row == second.row else top_right


def _diamonds(tiling: Tiling) -> dict[int, list[Shape]]:
    """Two across each seam, by the numbers of the panels that show them.

    They stay on the finished board, so each takes the first clear spot in from its end of the seam.
    """
    found: dict[int, list[Shape]] = defaultdict(list)
    room = _DIAMOND + 1
    # Each seam looks only at what lies along its own line.
    near_line = {
        (axis, place): Discs(disc for disc in tiling.keep_clear if abs(disc[0][axis] - place) < disc[1] + room)
        for axis, places in enumerate((tiling.across, tiling.down))
        for place in places[1:-1]
    }
    for first, second in tiling.neighbours:
        start, end = _seam(first, second)
        axis = 0 if first.row == second.row else 1
        on_board = common_area([start, end], tiling.cut.outline)
        for percents in (range(8, 50), range(92, 50, -1)) if on_board else ():
            spots = [between(min(on_board), max(on_board), percent / 100) for percent in percents]
            gap = near_line[axis, start[axis]].gap
            centre = next((spot for spot in spots if gap(spot) >= room), None) or max(spots, key=gap)
            diamond = Path(polygon(regular(4, _DIAMOND, centre)), WHITE, BLACK, 0.25)
            found[first.number].append(diamond)
            found[second.number].append(diamond)
    return found


class _Map:
    """The whole board in a box, with its panels numbered and a bar across each seam that is hinged."""

    def __init__(self, design: Design, tiling: Tiling, box: Box) -> None:
        self.box, self.scale = box, min(box.width / design.size[0], box.height / design.size[1])
        self.radius = min(2.6, min(min(panel.finished[2:]) for panel in tiling.panels) * self.scale * 0.3)
        frames = tuple(part for panel in tiling.panels for part in polygon(self._scaled(panel.finished.corners)))
        shapes = [at(design.cut_out(), 0, 0, self.scale)]
        shapes += [group([Path(frames, stroke=WHITE, width=0.7), Path(frames, stroke=BLACK, width=0.25)])]
        seams = (self._scaled(_seam(*pair)) for pair in tiling.hinges)
        tapes = tuple(part for a, b in seams for part in line(between(a, b, 0.3), between(a, b, 0.7)))
        width = self.radius * 0.5
        shapes += [group([Path(tapes, stroke=WHITE, width=width * 1.5), Path(tapes, stroke=BLACK, width=width)])]
        self.whole = Symbol((*shapes, *(self._badge(panel, WHITE, BLACK) for panel in tiling.panels)))

    def drawing(self, current: Panel) -> Shape:
        return at(group([self.whole, self._badge(current, BLACK, WHITE)]), self.box.x, self.box.y)

    def _scaled(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return transformed(points, placement(0, 0, self.scale))

    def _badge(self, panel: Panel, fill: str, ink: str) -> Shape:
        (centre,) = self._scaled([panel.finished.centre])
        disc = Path(rectangle(bounds(regular(4, self.radius, centre)), self.radius), fill, BLACK, self.radius / 13)
        return group([disc, *label(str(panel.number), *centre, plain(self.radius * 3.6, ink, True, "centre"))])


def _guide_place(block: Point, place: marks.BlockPlace) -> tuple[Point, Box | None]:
    """Where the panel stands, and the room for the map and its words if the sheet has any."""
    free, needed = place.free, _GUIDE_DEPTH + 12
    if free.height - block[1] >= needed and free.width >= _SHORTEST_GUIDE:
        top = free.y + (free.height - block[1] - needed) / 2 + 3
        return (place.corner[0], top), Box(free.x + 3, top + block[1] + 8, free.width - 6, _GUIDE_DEPTH)
    if free.width - block[0] >= needed and free.height >= _SHORTEST_GUIDE:
        left = free.x + (free.width - block[0] - needed) / 2 + 3
        return (left, place.corner[1]), Box(left + block[0] + 8, free.y + 3, _GUIDE_DEPTH, free.height - 6)
    return place.corner, None


def _guide(board_map: Shape, words: str, family: Family, box: Box) -> Shape:
    beside_map = Box(_GUIDE_DEPTH + 5, 0, min(max(box[2:]) - _GUIDE_DEPTH - 5, 160), _GUIDE_DEPTH)
    guide = group([board_map, *fitted(words, beside_map, Style(family, 10, valign="middle", floor=4))])
    return at(guide, box.x, box.y) if box.width > box.height else at(guide, box.right, box.y, turn=90)
