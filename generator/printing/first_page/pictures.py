"""Small pictures of how pieces are made, drawn from the job's own sheets and pieces."""

import math
from collections.abc import Sequence

from generator.components.booklets.diagrams import badge
from generator.components.context import DrawingContext
from generator.components.thumbnails import finished_piece, piece
from generator.drawing.colours import WHITE, darker, lighter
from generator.drawing.geometry import between, bounds, line, lines, polygon, rectangle, sides
from generator.drawing.shapes import Box, Group, Path, Point, Shape, Symbol, at, group, transformed
from generator.layout.pieces import Design
from generator.layout.sheets import Face
from generator.layout.tilings import Tiling
from generator.printing.first_page.facts import FLAT_METHODS, JobFacts, MadeAlike

HEIGHT = 19.0
_KNIFE = "#c0392b"
_BOARD = "#b9a98c"
_SQUARE_ENDS = (5000, 1)  # A dash longer than any line.
_ARROW_ROOM = 4.5
_PIECES_ACROSS = 3.3  # How much of a sheet the picture of its cuts shows.

# A drawing round the origin, and its width. None is taller than `HEIGHT`.
Stage = tuple[Shape, float]


def assembly_picture(job: JobFacts, batch: MadeAlike) -> Stage:
    """From the sheet to the finished piece, round the origin."""
    printed, painter = batch.printed[0], _Painter(job.context)
    design = printed.design
    if tiling := printed.tiling:
        stages = painter.hinging(design, tiling) if batch.method == "hinge" else painter.joining(design, tiling)
    elif job.is_cut_by_machine and batch.method in FLAT_METHODS:
        stages = [painter.on_paper(design), painter.finished(design)]
    elif batch.method in ("cards", "slanting", "squares"):
        stages = [*painter.cuts(next(iter(printed.sheets.values()))), painter.finished(design)]
    elif batch.method == "standees":
        stages = [painter.flat(design), painter.tent(), painter.standing(design)]
    elif batch.method == "box-parts":
        stages = [painter.wall(printed.component.designs), painter.ring(design), painter.finished(design)]
    elif batch.method in ("box", "tuck-boxes"):
        stages = [painter.flat(design), painter.finished(design)]
    elif batch.method in ("dice", "nets"):
        stages = [painter.flat(design), painter.finished(design)] if design.faces else [painter.flat(design)]
    else:
        stages = [painter.on_paper(design), painter.finished(design, is_mounted=not printed.has_backs)]
    return painter.in_a_row(stages)


class _Painter:
    def __init__(self, context: DrawingContext) -> None:
        self.context, self.ink, self.tab = context, context.colours["text"], context.colours["tab"]

    def in_a_row(self, stages: Sequence[Stage]) -> Stage:
        whole = sum(width for _, width in stages) + _ARROW_ROOM * (len(stages) - 1)
        shapes: list[Shape] = []
        x = -whole / 2
        for drawing, width in stages:
            if shapes:
                tip = x - _ARROW_ROOM / 2 + 0.7
                chevron = line((tip - 1.3, -1.5), (tip, 0), (tip - 1.3, 1.5))
                shapes.append(Path(chevron, stroke=self.context.colours["trim"], width=0.55))
            shapes.append(at(drawing, x + width / 2, 0))
            x += width + _ARROW_ROOM
        return group(shapes), whole

    def flat(self, design: Design) -> Stage:
        scale = min(HEIGHT / design.size[1], 30 / design.size[0])
        return piece(design, scale), design.size[0] * scale

    def finished(self, design: Design, is_mounted: bool = False) -> Stage:
        drawn, (width, _) = finished_piece(design, (17, 15))
        if not is_mounted:
            return drawn, width
        scale = width / design.size[0]
        board = Path(design.cut.path(), _BOARD, self.ink, 0.15 / scale)
        under = at(board, 0.7 - width / 2, 1 - design.size[1] * scale / 2, scale)
        return group([under, drawn]), width + 1

    def on_paper(self, design: Design) -> Stage:
        scale = min((HEIGHT - 5) / design.size[1], 20 / design.size[0])
        width, height = (side * scale for side in design.size)
        knife = at(Path(design.cut.path(), stroke=_KNIFE, width=0.4 / scale), -width / 2, -height / 2, scale)
        return group(
            [self._paper(Box(-width / 2, -height / 2, width, height).inset(-2.5)), piece(design, scale), knife]
        ), width + 5

    def _paper(self, box: Box) -> Shape:
        return Path(rectangle(box), WHITE, self.context.colours["note"], 0.15)

    def cuts(self, faces: Sequence[Face]) -> list[Stage]:
        """A corner of the first sheet, once for each direction in which it is cut."""
        outlines = [face.straight_cuts for face in faces if face.side == "front"]
        corner, first = bounds(point for outline in outlines for point in outline), bounds(outlines[0])
        right, bottom = corner.x + first.width * _PIECES_ACROSS, corner.y + first.height * _PIECES_ACROSS
        outlines = [
            each for each in outlines if bounds(each).right < right and bounds(each).bottom < bottom
        ] or outlines
        block = bounds(point for outline in outlines for point in outline)
        scale = min((HEIGHT - 5) / block.height, 13 / block.width)
        to_picture = (scale, 0, 0, scale, -block.centre[0] * scale, -block.centre[1] * scale)
        outlines = [transformed(outline, to_picture) for outline in outlines]
        reach = bounds(point for outline in outlines for point in outline).inset(-0.9)
        tint = lighter(self.context.colours["heading"], 0.72)
        pieces = Path(tuple(part for outline in outlines for part in polygon(outline)), tint)
        directions: dict[int, list[tuple[Point, Point]]] = {}
        for (x, y), (end_x, end_y) in (side for outline in outlines for side in sides(outline)):
            angle = math.atan2(end_y - y, end_x - x)
            along_x, along_y = HEIGHT * 2 * math.cos(angle), HEIGHT * 2 * math.sin(angle)
            cut = (x - along_x, y - along_y), (x + along_x, y + along_y)
            directions.setdefault(round(math.degrees(angle)) % 180, []).append(cut)
        stages: list[Stage] = []
        made: list[Shape] = []
        for _, cuts in sorted(directions.items()):
            knife = group([*made, Path(lines(cuts), stroke=_KNIFE, width=0.26)], rectangle(reach))
            stages.append((group([self._paper(reach.inset(-1.1)), pieces, knife]), reach.width + 2.2))
            made.append(Path(lines(cuts), stroke=self.context.colours["note"], width=0.08))
        return stages

    def tent(self) -> Stage:
        """A standee from the side, with its glued base about to close."""
        strip = line((2.6, 6.2), (-4.2, 6.2), (0, -8), (4.4, 6.6), (-2.2, 8.6))
        glue = line((-2.6, 7), (2.2, 7))
        return group(
            [Path(strip, stroke=self.ink, width=0.5), Path(glue, stroke=_KNIFE, width=0.5, dash=(0.5, 0.5))]
        ), 9.5

    def standing(self, design: Design) -> Stage:
        """A standee from a corner: its front, and the open side of the tent."""
        face = design.upright or design
        scale = min(15 / face.size[1], 12 / face.size[0])
        width, height = (side * scale for side in face.size)
        ridge, foot = (width / 2 + 1, -height / 2), (width / 2 - 1, height / 2)
        side = Path(polygon([ridge, foot, (foot[0] + 5, foot[1] - 2)]), darker(self.tab, 0.25), self.ink, 0.15)
        leaning = Group((piece(face, scale),), (1, 0, -2 / height, 1, 0, 0))
        return at(group([side, leaning]), -1.5, 0), width + 5

    def wall(self, parts: Sequence[Design]) -> Stage:
        """One of a box's walls, on end."""
        wall = next((part for part in parts if part.cut.folds), parts[0])
        scale = HEIGHT / wall.size[0]
        return at(piece(wall, scale), 0, 0, turn=90), wall.size[1] * scale

    def ring(self, part: Design) -> Stage:
        """A box's walls glued into a ring, from a corner, with the panel about to go onto their ledges."""

        def level(inset: float, y: float) -> tuple[Point, ...]:
            return transformed(Box(-7, -6, 14, 12).inset(inset).corners, (0.9, 0.2, -0.5, 0.42, 0, y))

        colour, rim, foot = self.context.wash(part.colour), level(0, 2), level(0, 5.5)
        walls = [polygon([rim[near], rim[near + 1], foot[near + 1], foot[near]]) for near in (1, 2)]
        shapes = [Path(wall, colour, self.ink, 0.15) for wall in walls]
        shapes += [Path(polygon(rim), _KNIFE, self.ink, 0.15), Path(polygon(level(1.6, 2)), WHITE, self.ink, 0.15)]
        return group([*shapes, Path(polygon(level(0.5, -5)), lighter(colour, 0.6), self.ink, 0.15)]), 19

    def joining(self, design: Design, tiling: Tiling) -> list[Stage]:
        """The numbered panels apart, with their flaps, and then the whole."""
        scale = (HEIGHT - 3) / max(design.size)
        gap = 3 / (max(len(tiling.across), len(tiling.down)) - 2) / scale
        art, shapes = Symbol((design.cut_out(),)), []
        for panel in tiling.panels:
            box, outline = panel.finished, rectangle(panel.finished)
            # The flaps are drawn wider than they are, or they would not show.
            flaps = Box(
                box.x,
                box.y,
                *(
                    side + (gap * 0.6 if whole > side else 0)
                    for side, whole in zip(box[2:], panel.window[2:], strict=True)
                ),
            )
            number = badge(self.context, str(panel.number), box.centre, min(1.9 / scale, min(box[2:]) * 0.4))
            edge = Path(outline, stroke=self.ink, width=0.15 / scale)
            drawn = group([Path(rectangle(flaps), _KNIFE), Group((art,), clip=outline), edge, number])
            shapes.append(at(drawn, panel.column * gap, panel.row * gap))
        last = tiling.panels[-1]
        width, height = (design.size[0] + last.column * gap) * scale, (design.size[1] + last.row * gap) * scale
        return [(at(group(shapes), -width / 2, -height / 2, scale), width), self.flat(design)]

    def hinging(self, design: Design, tiling: Tiling) -> list[Stage]:
        """The panels with the tape that hinges them, two of them face to face, and the board half folded."""
        scale = (HEIGHT - 1) / max(design.size)
        width, height = (side * scale for side in design.size)
        shapes: list[Shape] = []
        for panel in tiling.panels:
            box = panel.finished
            number = badge(self.context, str(panel.number), box.centre, min(1.9 / scale, min(box[2:]) * 0.3))
            shapes += [Path(rectangle(box), WHITE, self.ink, 0.15 / scale), number]
        for first, second in tiling.hinges:
            box = second.finished
            start, end = (box.x, box.y), (box.x, box.bottom) if first.row == second.row else (box.right, box.y)
            tape = line(between(start, end, 0.15), between(start, end, 0.85))
            shapes.append(Path(tape, stroke=_KNIFE, width=min(box[2:]) * 0.16, dash=_SQUARE_ENDS))
        return [(at(group(shapes), -width / 2, -height / 2, scale), width), self._face_to_face(), self._folded()]

    def _face_to_face(self) -> Stage:
        """From the side, with the tape round the edge."""
        boards = [Path(rectangle(Box(-4, top, 10, 1.5)), _BOARD, self.ink, 0.15) for top in (-1.7, 0.2)]
        tape = line((0, -2.1), (-4.5, -2.1), (-4.5, 2.1), (0, 2.1))
        return at(group([*boards, Path(tape, stroke=_KNIFE, width=0.6)]), -0.6, 0), 11

    def _folded(self) -> Stage:
        leaves = (
            ((0, -4), (8, -6.5), (8, 2.5), (0, 5)),
            ((0, -4), (7.2, -4.4), (7.2, 4.6), (0, 5)),
            ((0, -4), (6, -2), (6, 7), (0, 5)),
        )
        shades = (darker(self.tab, 0.25), darker(self.tab, 0.12), self.tab)
        shapes = [Path(polygon(leaf), shade, self.ink, 0.15) for leaf, shade in zip(leaves, shades, strict=True)]
        return at(group([*shapes, Path(line((0, -4), (0, 5)), stroke=_KNIFE, width=0.7)]), -4, 0), 8.5
